#include "saves/store/transfer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <functional>
#include <map>
#include <utility>

#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "saves/pack/manifest.hpp"
#include "saves/pack/pack.hpp"
#include "saves/pack/proof.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> json_saves{progress_file, settings_file, rush_file};
constexpr std::array<std::string_view, 5> exported_folders{"best", "levels", "lab", "replays", "pack-drafts"};

/// A name such as "best.reset-2/a.replay", taken apart.
struct AsideName {
    std::string before, after;
    bool damaged = false;
    int number = 0;

    std::string original() const { return before + after; }
    std::string numbered(int n) const {
        return fmt::format("{}.{}-{}{}", before, damaged ? "damaged" : "reset", n, after);
    }
};

std::optional<AsideName> aside_name(const std::string& name) {
    for (const std::string_view mark : {".reset-", ".damaged-"}) {
        const std::size_t at = name.find(mark);
        if (at == std::string::npos) continue;
        std::uint16_t number = 0;
        const char* end = name.data() + name.size();
        const auto [rest, error] = std::from_chars(name.data() + at + mark.size(), end, number);
        AsideName aside{name.substr(0, at), {rest, end}, mark == ".damaged-", number};
        if (error == std::errc{} &&
            (is_mergeable(aside.before) ? aside.after.empty() : aside.before == "best" && aside.after.starts_with('/')))
            return aside;
    }
    return std::nullopt;
}

bool is_exported(const std::string& name) {
    const auto holds = [&](std::string_view folder) { return name.starts_with(std::string(folder) + '/'); };
    return is_mergeable(name) || aside_name(name) || std::ranges::any_of(exported_folders, holds);
}

/// Lists `name` and what was set aside from it, which lies at the far end if `name` is a symbolic link.
void list_with_set_aside(const fs::path& folder, std::string_view name, PackContents& all) {
    const fs::path target = link_target(folder / name);
    const std::string stem = target.filename().string();
    for (const fs::path& path : list_folder(target.parent_path())) {
        if (!path.filename().string().starts_with(stem)) continue;
        const std::string top = std::string(name) + path.filename().string().substr(stem.size());
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            if (is_exported(top))
                all.files.push_back({.name = top, .read = [path] { return read_ordinary_file(path); }});
        } else if (is_exported(top + "/.")) {
            PackContents inside = list_pack_folder(path);
            if (!inside.error.empty()) all.error = top + ": " + inside.error;
            for (PackFile& file : inside.files) all.files.push_back({top + '/' + file.name, file.size, file.read});
        }
    }
}

PackContents list_store(const Store& store) {
    PackContents all;
    if (store.folder().empty()) return all;
    for (const std::string_view name : json_saves) list_with_set_aside(store.folder(), name, all);
    for (const std::string_view name : exported_folders) list_with_set_aside(store.folder(), name, all);
    return all;
}

/// Moves each batch of set-aside files up to the first number under which none of them meets a different file.
void renumber_set_aside(const fs::path& folder, std::vector<PackFile>& files) {
    std::map<std::pair<bool, int>, std::vector<std::pair<AsideName, PackFile*>>> batches;
    for (PackFile& file : files) {
        if (const std::optional<AsideName> aside = aside_name(file.name))
            batches[{aside->damaged, aside->number}].emplace_back(*aside, &file);
    }
    std::map<bool, int> last_used;
    for (const auto& [ending, batch] : batches) {
        int& number = last_used[ending.first];
        number = std::max(number + 1, ending.second);
        const auto clashes = [&](const auto& entry) {
            const FileContent there = read_file(folder / entry.first.numbered(number));
            return there.error.empty() && there.bytes != entry.second->read().bytes;
        };
        while (std::ranges::any_of(batch, clashes)) ++number;
        for (const auto& [aside, file] : batch) file->name = aside.numbered(number);
    }
}

/// A pack draft lists levels by name, so it has to follow those that came in under another.
std::string following(const std::string& draft, const std::map<std::string, std::string>& new_names) {
    Findings findings;
    Manifest manifest = read_manifest(decode(draft).text, findings);
    if (!findings.playable() || !manifest.levels) return draft;
    bool changed = false;
    for (ListedLevel& level : *manifest.levels) {
        const auto found = new_names.find("levels/" + level.name);
        if (found != new_names.end()) level.name = found->second;
        changed |= found != new_names.end();
    }
    return changed ? manifest_text(manifest) : draft;
}

/// Returns false for a sound file that cannot be made one with the store's, and so has to go beside it.
bool merge_into(Store& store, const std::string& name, std::string bytes, Intake& result) {
    if (const Reading reading = reading_of(name, bytes); reading != Reading::Good) {
        result.troubles.push_back({reading == Reading::Newer ? Trouble::Newer : Trouble::Damaged, name});
        const std::optional<std::string> part = reading == Reading::Damaged ? salvaged(name, bytes) : std::nullopt;
        if (!part) return true;
        bytes = *part;
    }
    const std::optional<std::string> mine = store.read(name);
    const std::optional<std::string> both = mine ? merged_file(name, {}, *mine, bytes) : bytes;
    if (!both) return false;
    if (const std::optional<Trouble> trouble = store.save(name, *both, mine.value_or(""))) {
        result.troubles.push_back({Trouble::Unwritten, name, trouble->detail});
    } else {
        ++result.taken;
    }
    return true;
}

}  // namespace

Written keep_beside(const fs::path& wanted, const std::string& bytes) {
    const auto is_same = [&](const fs::path& path) {
        std::error_code ignored;
        return fs::file_size(path, ignored) == bytes.size() && read_file(path).bytes == bytes;
    };
    if (is_same(wanted)) return {wanted};
    if (std::error_code absent; !fs::exists(wanted, absent)) return write_new_file(wanted, bytes);
    for (const fs::path& path : list_folder(wanted.parent_path())) {
        if (path.filename().string().starts_with(wanted.stem().string() + '-') && is_same(path)) return {path};
    }
    return write_under_free_name(wanted, bytes);
}

FileContent exported(const Store& store) {
    const PackContents all = list_store(store);
    if (!all.error.empty()) return {.error = all.error};
    std::map<std::string, std::string> contents;
    for (const PackFile& file : all.files) {
        FileContent content = file.read();
        if (!content.error.empty()) return {.error = file.name + ": " + content.error};
        contents[file.name] = std::move(content.bytes);
    }
    for (const std::string& name : store.waiting()) contents[name] = store.read(name).value_or("");
    // This file is what tells an export from a pack.
    contents.try_emplace(progress_file, format_saved(Progress{}));
    std::vector<NamedBytes> files;
    files.reserve(contents.size());
    for (auto& [name, bytes] : contents) files.push_back({name, std::move(bytes)});
    return zip_bytes(files);
}

std::vector<PackFile> list_export(const fs::path& path) {
    if (std::error_code absent; !fs::is_regular_file(path, absent)) return {};
    if (const std::string name = path.filename().string(); std::ranges::count(json_saves, name) > 0)
        return {{.name = name, .read = [path] { return read_file(path); }}};
    if (!is_pack(path)) return {};
    std::vector<PackFile> files = list_pack_zip(std::make_unique<std::ifstream>(path, std::ios::binary)).files;
    // A pack may hold another program's file of the same name, but then it has levels beside it.
    const auto is_a_save = [&](const PackFile& file) {
        const fs::path name = file.name;
        const std::string last = name.filename().string();
        if (std::ranges::count(json_saves, last) == 0 || std::ranges::count(file.name, '/') > 1) return false;
        const bool sound = reading_of(last, file.read().bytes) != Reading::Damaged, is_progress = last == progress_file;
        const bool has_levels = std::ranges::any_of(files, [&](const PackFile& other) {
            return other.name.ends_with(".toml") && fs::path(other.name).parent_path() == name.parent_path();
        });
        return has_levels ? sound && is_progress : sound || is_progress;
    };
    const auto save = std::ranges::find_if(files, is_a_save);
    if (save == files.end()) return {};
    // A zip that was made by hand has the folder's own name at the top.
    const std::string top = fs::path(save->name).remove_filename().generic_string();
    std::erase_if(files, [&](const PackFile& file) {
        return !file.name.starts_with(top) || !is_exported(file.name.substr(top.size()));
    });
    for (PackFile& file : files) file.name.erase(0, top.size());
    return files;
}

Intake import_files(Store& store, std::vector<PackFile> files) {
    const auto is_draft = [](const PackFile& file) { return file.name.starts_with("pack-drafts/"); };
    // Drafts and proofs follow their levels, which may come in under other names.
    std::ranges::stable_partition(files, [&](const PackFile& file) {
        return !is_draft(file) && !(file.name.starts_with("levels/") && file.name.ends_with(".replay"));
    });
    renumber_set_aside(store.folder(), files);
    Intake result;
    std::map<std::string, std::string> new_names;
    for (const PackFile& file : files) {
        const FileContent content = file.read();
        if (!content.error.empty()) {
            result.troubles.push_back({Trouble::Unreadable, file.name, content.error});
            continue;
        }
        if (is_mergeable(file.name) && merge_into(store, file.name, content.bytes, result)) continue;
        fs::path wanted = store.folder() / file.name;
        const auto level = new_names.find(fs::path(file.name).replace_extension(".toml").generic_string());
        if (level != new_names.end() && proof_name(level->first) == file.name)
            wanted.replace_filename(proof_name(level->second));
        const Written written =
            keep_beside(wanted, is_draft(file) ? following(content.bytes, new_names) : content.bytes);
        if (!written.error.empty()) {
            result.troubles.push_back({Trouble::Unwritten, file.name, written.error});
            continue;
        }
        ++result.taken;
        // Nobody knows a best run by its file's name.
        if (written.path != wanted && !is_mergeable(file.name)) new_names[file.name] = written.path.filename().string();
    }
    result.renamed = static_cast<int>(new_names.size());
    return result;
}

std::vector<SetAside> list_set_aside(const Store& store) {
    std::map<std::pair<bool, int>, std::vector<PackFile>> batches;
    for (const PackFile& file : list_store(store).files) {
        const std::optional<AsideName> aside = aside_name(file.name);
        if (aside && is_mergeable(aside->original()))
            batches[{aside->damaged, -aside->number}].push_back({aside->original(), file.size, file.read});
    }
    std::vector<SetAside> all;
    all.reserve(batches.size());
    for (auto& [ending, files] : batches) all.push_back({ending.first, -ending.second, std::move(files)});
    return all;
}

}  // namespace coop
