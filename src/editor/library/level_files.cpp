#include "editor/library/level_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <string_view>

#include "language/translate.hpp"
#include "levels/level_file.hpp"
#include "levels/tiled/tiled.hpp"
#include "levels/toml/literals.hpp"
#include "platform/disk.hpp"
#include "saves/pack/proof.hpp"
#include "text/unicode.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string file_fault(const fs::path& file, const std::string& error) {
    return error.empty() ? "" : isolated(file.filename().string()) + ": " + error;
}

Written free_place(const fs::path& folder, const std::string& name, const fs::path& ending, const fs::path& own) {
    const std::string stem = file_stem_for(name);
    if (stem.empty()) return {{}, tr("Type a name with at least one letter or digit.")};
    const fs::path path = folder / (stem + ending.string());
    std::error_code absent;
    const fs::path namesake = fs::exists(fs::symlink_status(path, absent)) ? path : namesake_of(path);
    if (namesake.empty() || (namesake != path && namesake == own)) return {path};
    if (fs::equivalent(path, own, absent) && (path == own || !fs::is_symlink(own, absent))) return {own};
    return {path,
            tr("{file} is already there. Choose another name.", {{"file", isolated(namesake.filename().string())}})};
}

FileContent text_with_name(const fs::path& level, const std::string& name) {
    FileContent content = read_file(level);
    if (!content.error.empty() || is_tiled_map(level)) return content;
    Document document(std::move(content.bytes), level.string());
    name_level(document, name);
    return {document.bytes()};
}

}  // namespace

std::string level_name_from(std::string_view typed) {
    constexpr std::string_view ending = ".toml";
    typed = trimmed(typed);
    if (lower_case(typed).ends_with(ending)) typed.remove_suffix(ending.size());
    return std::string(trimmed(typed));
}

Written place_for_level(const fs::path& folder, const std::string& name, const fs::path& own) {
    return free_place(folder, name, ".toml", own);
}

bool lies_within(const fs::path& file, const fs::path& folder) {
    std::error_code elsewhere;
    const fs::path way = fs::relative(file, folder, elsewhere);
    return !way.empty() && *way.begin() != "..";
}

std::optional<fs::path> find_level(const fs::path& folder, const fs::path& file_name, std::string_view bytes) {
    std::vector<fs::path> files = list_newest_first(folder);
    std::ranges::stable_partition(files, [&](const fs::path& file) { return file.filename() == file_name; });
    for (const fs::path& file : files) {
        std::error_code unreadable;
        const bool is_listed = is_named_as_level(file) && !file.filename().string().starts_with('.');
        if (is_listed && fs::file_size(file, unreadable) == bytes.size() && read_file(file).bytes == bytes) return file;
    }
    return std::nullopt;
}

Written keep_level(const fs::path& folder, const fs::path& file_name, std::string_view bytes) {
    const fs::path wanted = (folder / file_name).replace_extension(".toml");
    if (const std::optional<fs::path> kept = find_level(folder, wanted.filename(), bytes)) return {*kept};
    return write_under_free_name(wanted, bytes);
}

void name_level(Document& document, const std::string& name) {
    const Snapshot& now = document.snapshot();
    if (now.parses() && now.level.name != name)
        document.apply(set_level_key(now.text, now.root, "name", text_literal(name)));
}

std::string quick_level_name(const fs::path& level) {
    constexpr std::size_t most_bytes = 40'000;
    const FileContent content = is_tiled_map(level) ? FileContent{} : read_file(level, most_bytes);
    const Loaded loaded = parse_level(content.bytes, level.string());
    return printable(loaded.level && !loaded.level->name.empty() ? loaded.level->name : level.stem().string());
}

Written rename_level(const fs::path& level, const std::string& name) {
    Written place = free_place(level.parent_path(), name, level.extension(), level);
    if (!place.error.empty()) return place;
    const FileContent text = text_with_name(level, name);
    if (const std::string why = text.error.empty() ? why_not_writable(level) : text.error; !why.empty())
        return {level, file_fault(level, why)};

    // An empty file holds the new name until the level moves over it. Moving keeps the level's links and permissions.
    const bool moves = place.path != level;
    if (const std::string why = moves ? write_new_file(place.path, "").error : ""; !why.empty())
        return {level, file_fault(place.path, why)};
    std::string why = write_file(level, text.bytes);
    std::error_code error;
    if (why.empty() && moves) fs::rename(level, place.path, error);
    if (error) why = lower_case(error.message());
    // Its proof goes along, unless that would take the place of another replay.
    if (why.empty() && moves && namesake_of(proof_name(place.path)).empty())
        fs::rename(proof_name(level), proof_name(place.path), error);
    if (why.empty()) return place;
    if (moves) fs::remove(place.path, error);
    return {level, file_fault(level, why)};
}

Written duplicate_level(const fs::path& level, const std::string& name) {
    Written place = free_place(level.parent_path(), name, level.extension(), {});
    if (!place.error.empty()) return place;
    const FileContent text = text_with_name(level, name);
    if (!text.error.empty()) return {level, file_fault(level, text.error)};
    return {place.path, file_fault(place.path, write_new_file(place.path, text.bytes).error)};
}

std::string delete_level(const fs::path& level) {
    std::error_code error;
    fs::remove(level, error);
    return error ? file_fault(level, lower_case(error.message())) : "";
}

std::string starter_level() {
    constexpr std::string_view text = R"(# Draw this level in the editor, or type here: each keeps what the other wrote.
name = {name}
hint = {hint}
mode = "platform"  # "walk" is seen from above, and in "fly" the chicken steers and thrusts.

# One character is one tile:  @ chicken   # wall   o coin   E coop   ^ spikes   S spring   . nothing
map = '''
........................
........................
........................
........................
........................
........................
........................
........................
........................
........................
........................
..........ooo...........
........................
..@..................E..
########################
########################
'''

# Things that are free of the map go anywhere, at any size: {{ type = "coin", x = 100, y = 70, value = 5 }}
things = [
]
)";
    // Translators: the name and the hint that a new level starts with.
    return fmt::format(text, fmt::arg("name", text_literal(tr("My Level"))),
                       fmt::arg("hint", text_literal(tr("Collect every coin, then head for the coop."))));
}

}  // namespace coop
