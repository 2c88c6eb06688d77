#include "editor/storage.hpp"

#include <unistd.h>

#include "files/disk.hpp"
#include "files/new_file.hpp"
#include "files/tiled/tiled.hpp"
#include "language/translate.hpp"

namespace coop {

namespace fs = std::filesystem;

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
    : path_(std::move(path)), copies_folder_(std::move(copies_folder)), recovery_(std::move(recovery_folder)) {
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
    if (is_read_only() && !copies_folder_.empty())
        return save_as(unused_path((copies_folder_ / path_.filename()).replace_extension(".toml")), bytes);
    if (std::string error = write_file(path_, bytes); !error.empty()) return path_.string() + ": " + error;
    forget_recovery();
    on_disk_ = bytes;
    return {};
}

std::string Storage::save_as(const fs::path& target, const std::string& bytes) {
    if (std::string error = write_new_file(target, bytes).error; !error.empty()) return target.string() + ": " + error;
    forget_recovery();
    path_ = target;
    on_disk_ = bytes;
    return {};
}

}  // namespace coop
