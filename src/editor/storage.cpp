#include "editor/storage.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "files/disk.hpp"
#include "files/text/checksum.hpp"
#include "files/text/unicode.hpp"
#include "files/tiled/tiled.hpp"
#include "language/translate.hpp"

namespace coop {

namespace fs = std::filesystem;

std::string starter_level() {
    return R"(# Draw this level in the editor, or type here: each keeps what the other wrote.
name = "My Level"
hint = "Collect every coin, then head for the coop."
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

# Things that are free of the map go anywhere, at any size: { type = "coin", x = 100, y = 70, value = 5 }
things = [
]
)";
}

fs::path unused_path(const fs::path& wanted) {
    std::error_code ignored;
    fs::path path = wanted;
    for (int n = 2; fs::exists(fs::symlink_status(path, ignored)); ++n)
        path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), n, wanted.extension().string()));
    return path;
}

std::string why_not_editable(const fs::path& path) {
    if (is_tiled_map(path)) {
        // Translators: this follows a file's name and a colon. Leave the command as it is.
        return tr("this is a Tiled map; edit it in Tiled, or convert it first: coincoop import {map} -o {level}",
                  {{"map", path.string()}, {"level", fs::path(path).replace_extension(".toml").string()}});
    }
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) return read_file(path).error;
    if (fs::exists(path, ignored) || !path.has_filename()) return tr("this is not a file; give the name of a level");
    return fs::is_directory(fs::absolute(path, ignored).parent_path(), ignored)
               ? ""
               : tr("its folder does not exist; make the folder, or choose another name");
}

Storage::Storage(fs::path path, fs::path recovery_folder, fs::path copies_folder)
    : path_(std::move(path)), recovery_folder_(std::move(recovery_folder)), copies_folder_(std::move(copies_folder)) {
    look_again();
}

bool Storage::look_again() {
    std::error_code ignored;
    FileContent content = fs::is_regular_file(path_, ignored) ? read_file(path_) : FileContent{};
    if (content.bytes.empty()) on_disk_.reset();
    if (content.bytes.empty() || content.bytes == on_disk_) return false;
    on_disk_ = std::move(content.bytes);
    return true;
}

bool Storage::is_read_only() const {
    std::error_code error;
    const fs::path file = fs::canonical(path_, error);
    if (error) return false;
    constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(file, error).permissions() & any_write) == fs::perms::none || access(file.c_str(), W_OK) != 0 ||
           access(file.parent_path().c_str(), W_OK) != 0;
}

std::string Storage::save(const std::string& bytes) {
    fs::path target = path_;
    if (is_read_only() && !copies_folder_.empty()) {
        std::error_code reported_by_the_write;
        fs::create_directories(copies_folder_, reported_by_the_write);
        target = unused_path((copies_folder_ / path_.filename()).replace_extension(".toml"));
    }
    if (std::string error = write_file(target, bytes); !error.empty()) return target.string() + ": " + error;
    forget_recovery();
    path_ = std::move(target);
    on_disk_ = bytes;
    return {};
}

// The name comes from the level's whole path, so levels of one name in different folders do not share it.
fs::path Storage::recovery_file() const {
    std::error_code ignored;
    const std::uint64_t hash = text_checksum(fs::weakly_canonical(fs::absolute(path_, ignored), ignored).string());
    return recovery_folder_ / fmt::format("{}-{:016x}.toml", first_characters(path_.stem().string(), 40), hash);
}

std::optional<std::string> Storage::recovered() const {
    if (recovery_folder_.empty()) return std::nullopt;
    FileContent content = read_file(recovery_file());
    if (content.bytes.empty() || content.bytes == on_disk_) return std::nullopt;
    return std::move(content.bytes);
}

std::string Storage::keep_for_recovery(const std::string& bytes) const {
    if (recovery_folder_.empty()) return tr("there is no folder for the player's files");
    std::error_code reported_by_the_write;
    fs::create_directories(recovery_folder_, reported_by_the_write);
    return write_file(recovery_file(), bytes);
}

void Storage::forget_recovery() const {
    std::error_code absent;
    if (!recovery_folder_.empty()) fs::remove(recovery_file(), absent);
}

}  // namespace coop
