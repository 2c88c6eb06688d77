#include "saves/pack/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include "levels/tiled/tiled.hpp"
#include "saves/pack/contents.hpp"
#include "saves/pack/manifest.hpp"
#include "saves/pack/names.hpp"
#include "saves/pack/proof.hpp"
#include "saves/pack/running_order.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

Pack pack_of(const fs::path& path, PackContents contents, bool is_zip) {
    std::error_code ignored;
    const fs::path own_name = is_zip ? path.stem() : fs::weakly_canonical(path, ignored).filename();
    Pack pack{.path = path, .name = composed(own_name.string())};
    pack.contents = std::make_shared<const PackContents>(std::move(contents));
    if (pack.contents->error.empty()) {
        find_running_order(pack, is_zip ? max_pack_levels : max_pack_files);
    } else {
        pack.diagnostics = {{.message = pack.contents->error, .file = path.string()}};
    }
    for (std::string* words : {&pack.name, &pack.author, &pack.version}) *words = printable(*words);
    // A description may be written over several lines, and is wrapped afresh wherever it is shown.
    std::erase(pack.description, '\r');
    std::ranges::replace(pack.description, '\n', ' ');
    pack.description = printable(pack.description);
    return pack;
}

/// The only way from a pack to Tiled. The map sees the pack as if it were the whole disk.
Loaded parse_map_in_pack(const PackContents& contents, std::string_view bytes, const std::string& name) {
    const auto read = [&](const fs::path& path) { return contents.read(path.generic_string()); };
    const auto list = [&](const fs::path& folder) {
        std::vector<fs::path> paths;
        const std::optional<std::string> prefix = path_inside((folder / "").generic_string());
        if (!prefix) return paths;
        for (auto file = contents.by_name.lower_bound(*prefix);
             file != contents.by_name.end() && file->first.starts_with(*prefix); ++file) {
            if (file->first.find('/', prefix->size()) == std::string::npos) paths.emplace_back(file->first);
        }
        return paths;
    };
    return parse_tiled(bytes, name, read, list);
}

/// Returns what went wrong, or an empty string.
std::string zip_files(const Pack& pack, const std::set<std::string>& names, Packed& packed) {
    if (pack.levels.size() > max_pack_levels) return too_many_levels(max_pack_levels);
    std::vector<NamedBytes> files;
    std::size_t total = 0;
    for (const std::string& name : names) {
        FileContent content = read_from_pack(pack, name);
        if (!content.error.empty()) return fmt::format("{}: {}", in_quotes(name), content.error);
        if ((total += content.bytes.size()) > max_pack_bytes)
            return fmt::format("the files come to more than the limit of {} MiB; split the pack", max_pack_bytes >> 20);
        files.push_back({composed(readings_of({&name, 1}).front().front()), std::move(content.bytes)});
    }
    FileContent zip = zip_bytes(files);
    packed.bytes = std::move(zip.bytes);
    packed.files.assign(names.begin(), names.end());
    return zip.error;
}

}  // namespace

bool is_pack(const fs::path& path) {
    std::error_code absent;
    if (fs::is_directory(path, absent)) return true;
    // A pipe is not looked into, as it cannot be read twice.
    if (!fs::is_regular_file(path, absent)) return false;
    std::array<char, 4> mark{};
    std::ifstream(path, std::ios::binary).read(mark.data(), mark.size());
    if (std::string_view(mark.data(), mark.size()) == "PK\3\4") return true;
    if (lower_case(path.extension().string()) != ".zip") return false;
    // A level opens under any name.
    constexpr std::size_t most_bytes_to_look_at = 1 << 20;
    return role_of_toml(read_file(path, most_bytes_to_look_at).bytes) != TomlRole::Level;
}

bool is_manifest(const fs::path& path) {
    std::error_code absent;
    return lower_case(path.filename().string()) == manifest_name && fs::is_regular_file(path, absent) &&
           role_of_toml(read_file(path).bytes) != TomlRole::Level;
}

Pack open_pack(const fs::path& path) {
    std::error_code absent;
    if (fs::is_directory(path, absent)) return pack_of(path, list_pack_folder(path), false);
    if (fs::is_other(path, absent)) return pack_of(path, {.error = "this is not a folder or an ordinary file"}, true);
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!file->is_open()) return pack_of(path, {.error = read_file(path, 0).error}, true);
    return pack_of(path, list_pack_zip(std::move(file)), true);
}

Pack parse_pack(std::string bytes, const std::string& file_name) {
    return pack_of(file_name, list_pack_zip(std::make_unique<std::istringstream>(std::move(bytes))), true);
}

FileContent read_from_pack(const Pack& pack, const std::string& name) { return pack.contents->read(name); }

Loaded load_from_pack(const Pack& pack, const std::string& level) {
    const FileContent content = read_from_pack(pack, level);
    Loaded loaded;
    if (!content.error.empty()) {
        loaded.diagnostics = {{.message = content.error}};
    } else if (is_tiled_map(level) || holds_tiled_map(content.bytes)) {
        loaded = parse_map_in_pack(*pack.contents, content.bytes, level);
    } else {
        loaded = parse_level(content.bytes, composed(level));
    }
    for (Diagnostic& diagnostic : loaded.diagnostics) diagnostic.file = (pack.path / level).string();
    return loaded;
}

Packed zip_pack(const Pack& pack) {
    Packed packed{.diagnostics = pack.diagnostics};
    std::set<std::string> names(pack.levels.begin(), pack.levels.end());
    if (!pack.manifest.empty()) names.insert(pack.manifest);
    bool sound = pack.ok();
    for (const std::string& level : pack.levels) {
        Loaded loaded = load_from_pack(pack, level);
        sound &= loaded.ok();
        packed.diagnostics.insert(packed.diagnostics.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
        if (loaded.ok())
            std::ranges::move(check_proof(*loaded.level, proof_in_pack(pack, level)),
                              std::back_inserter(packed.diagnostics));
        loaded.other_files.push_back(proof_name(level));
        for (const fs::path& other : loaded.other_files) {
            if (const PackFile* file = pack.contents->find(other.generic_string())) names.insert(file->name);
        }
    }
    if (const std::string error = sound ? zip_files(pack, names, packed) : ""; !error.empty())
        packed.diagnostics.push_back({.message = error, .file = pack.path.string()});
    return packed;
}

}  // namespace coop
