#include "saves/pack/running_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "levels/tiled/tiled.hpp"
#include "saves/pack/contents.hpp"
#include "saves/pack/manifest.hpp"
#include "saves/pack/names.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

using FileNames = std::vector<std::string>;

/// A .toml file that is larger is taken for a level unread.
constexpr std::size_t most_settings_bytes = 64 << 10;
constexpr std::size_t most_manifest_bytes = 1 << 20;

/// With its last slash, or empty at the top.
std::string folder_in_pack(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

bool has_extension(const std::string& name, std::string_view extension) {
    return lower_case(fs::path(name).extension().string()) == extension;
}

bool is_named_as_manifest(const std::string& name) {
    return lower_case(name.substr(folder_in_pack(name).size())) == manifest_name;
}

/// A .json file is more often a tileset, or a copy of a map that was exported beside it.
bool is_json_level(const PackFile& file, const PackContents& contents) {
    if (!has_extension(file.name, ".json")) return false;
    for (const char* extension : {".toml", ".tmx", ".tmj"}) {
        if (contents.find(fs::path(file.name).replace_extension(extension).generic_string()) != nullptr) return false;
    }
    const std::string bytes = file.read().bytes;
    return holds_tiled_map(bytes) && bytes.find("\"layers\"") != std::string::npos;
}

struct SortedFiles {
    FileNames levels, manifests;
    std::vector<LeftOut> foreign;
};

/// It stops once there are more than `most_levels`.
SortedFiles sort_files(const PackContents& contents, std::size_t most_levels) {
    SortedFiles sorted;
    for (const PackFile& file : contents.files) {
        if (sorted.levels.size() > most_levels) return sorted;
        const bool may_be_settings = has_extension(file.name, ".toml") && file.size <= most_settings_bytes;
        const TomlRole role = may_be_settings ? role_of_toml(file.read().bytes) : TomlRole::Undecided;
        if (is_named_as_manifest(file.name) && role != TomlRole::Level) {
            sorted.manifests.push_back(file.name);
        } else if (role == TomlRole::Foreign) {
            sorted.foreign.push_back({file.name, "it has none of a level's keys"});
        } else if (is_named_as_level(file.name) || is_json_level(file, contents)) {
            sorted.levels.push_back(file.name);
        }
    }
    std::ranges::sort(sorted.levels, natural_less);
    return sorted;
}

/// The pack begins at its pack.toml, however many folders a download has put round it. That is the one nearest the
/// top, unless it has a rival or a level lies above it: then this is a collection, and no pack.toml speaks for it.
std::string ruling_manifest(const SortedFiles& sorted) {
    if (sorted.manifests.empty()) return {};
    const auto depth = [](const std::string& name) { return std::ranges::count(name, '/'); };
    const std::string& top = *std::ranges::min_element(sorted.manifests, {}, depth);
    const auto is_above = [&](const std::string& level) {
        return depth(level) < depth(top) && top.starts_with(folder_in_pack(level));
    };
    const bool has_rival = std::ranges::count(sorted.manifests, depth(top), depth) > 1;
    return has_rival || std::ranges::any_of(sorted.levels, is_above) ? "" : top;
}

const PackFile* find_listed(const PackContents& contents, const std::string& folder, const std::string& name) {
    if (name.empty() || name.starts_with('/')) return nullptr;
    for (const char* extension : {"", ".toml", ".tmx", ".tmj"}) {
        if (const PackFile* file = contents.find(folder + name + extension)) return file;
    }
    return nullptr;
}

std::string explain_missing_level(const Pack& pack, const std::string& name) {
    const std::string folder = folder_in_pack(pack.manifest);
    if (!path_inside(folder + name) || name.starts_with('/'))
        return fmt::format("{} is outside the pack; move it into the pack's folder", in_quotes(name));
    std::vector<std::string_view> choices;
    for (const std::string& level : pack.levels) choices.push_back(std::string_view(level).substr(folder.size()));
    const std::optional<std::size_t> near = closest(name, choices);
    return fmt::format("the pack has no file {}; {}", in_quotes(name),
                       near ? did_you_mean(name, choices[*near]) : "add the file, or remove it from 'levels'");
}

/// `pack.levels` holds every level that was found.
FileNames listed_order(const Pack& pack, const std::vector<ListedLevel>& listed, Findings& findings) {
    FileNames order;
    std::set<std::string> taken;
    const std::string folder = folder_in_pack(pack.manifest);
    for (const auto& [name, source] : listed) {
        if (findings.stopped()) break;
        const PackFile* file = find_listed(*pack.contents, folder, name);
        if (file == nullptr) {
            findings.error(source, explain_missing_level(pack, name));
        } else if (file->name == pack.manifest) {
            findings.error(source, "pack.toml is not a level; remove it from 'levels'");
        } else if (!taken.insert(file->name).second) {
            findings.warning(source, fmt::format("{} is listed twice, and is played once", in_quotes(name)));
        } else {
            order.push_back(file->name);
        }
    }
    for (const std::string& level : findings.playable() ? pack.levels : FileNames{}) {
        if (taken.contains(level)) continue;
        findings.warning(listed.back().source, fmt::format("{} is left out of the pack; to play it, add it to 'levels'",
                                                           in_quotes(level.substr(folder.size()))));
    }
    return order;
}

void apply_manifest(Pack& pack) {
    const std::string folder = folder_in_pack(pack.manifest);
    std::erase_if(pack.levels, [&](const std::string& level) { return !level.starts_with(folder); });
    const PackFile& file = *pack.contents->find(pack.manifest);
    const FileContent content =
        file.size > most_manifest_bytes ? FileContent{.error = too_large(most_manifest_bytes)} : file.read();
    const Decoded decoded = decode(content.bytes);
    Findings findings;
    if (!content.error.empty()) findings.fatal({}, content.error);
    if (!decoded.error.empty()) findings.fatal({1, 1}, decoded.error + "; pack.toml is TOML text");
    if (decoded.guessed.line > 0)
        findings.warning(decoded.guessed, "this text is in an old encoding; save the file as UTF-8");
    const Manifest manifest = findings.stopped() ? Manifest{} : read_manifest(decoded.text, findings);
    if (!manifest.name.empty()) pack.name = manifest.name;
    pack.author = manifest.author;
    pack.version = manifest.version;
    pack.description = manifest.description;
    if (manifest.levels) pack.levels = listed_order(pack, *manifest.levels, findings);
    for (Diagnostic& diagnostic : findings.in_order(decoded.text, (pack.path / pack.manifest).string()))
        pack.diagnostics.push_back(std::move(diagnostic));
}

void report_left_out(Pack& pack, const SortedFiles& sorted) {
    Findings findings;
    const auto add = [&](Severity severity, const LeftOut& file) {
        findings.add({severity, {}, fmt::format("{} is left out: {}", in_quotes(file.name), file.why)});
    };
    for (const LeftOut& file : pack.contents->left_out) {
        if (is_named_as_level(file.name)) add(Severity::Warning, file);
    }
    for (const LeftOut& file : sorted.foreign) add(Severity::Note, file);
    for (const std::string& name : pack.manifest.empty() ? sorted.manifests : FileNames{})
        add(Severity::Note, {name, "it speaks for only some of the levels"});
    pack.diagnostics = findings.in_order("", pack.path.string());
}

}  // namespace

std::string too_many_levels(std::size_t most_levels) {
    return fmt::format("this pack has more than the limit of {} levels; split it", with_commas(most_levels));
}

void find_running_order(Pack& pack, std::size_t most_levels) {
    const auto refuse = [&](std::string message) {
        pack.levels.clear();
        pack.diagnostics.push_back({.message = std::move(message), .file = pack.path.string()});
    };
    const SortedFiles sorted = sort_files(*pack.contents, most_levels);
    if (sorted.levels.size() > most_levels) return refuse(too_many_levels(most_levels));
    pack.levels = sorted.levels;
    pack.manifest = ruling_manifest(sorted);
    report_left_out(pack, sorted);
    if (!pack.manifest.empty()) apply_manifest(pack);
    if (pack.levels.size() > most_levels) return refuse(too_many_levels(most_levels));
    if (!pack.levels.empty() || !pack.ok()) return;
    const auto is_zip = [](const PackFile& file) { return has_extension(file.name, ".zip"); };
    const auto inner = std::ranges::find_if(pack.contents->files, is_zip);
    refuse(inner != pack.contents->files.end()
               ? fmt::format("there are no levels here, only in zips such as {}; open that", in_quotes(inner->name))
               : "there are no levels here; a pack holds .toml files or Tiled maps");
}

}  // namespace coop
