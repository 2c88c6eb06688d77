#include "editor/storage.hpp"

#include "editor/library/level_files.hpp"
#include "language/translate.hpp"
#include "levels/tiled/tiled.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"

namespace coop {

namespace fs = std::filesystem;

std::string why_not_editable(const fs::path& path) {
    if (is_tiled_map(path)) {
        if (has_browser_words()) return tr("this is a Tiled map; edit it in Tiled");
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

Storage::Storage(fs::path path, fs::path recovery_folder, fs::path levels_folder, bool is_temporary)
    : path_(std::move(path)),
      levels_folder_(std::move(levels_folder)),
      recovery_(std::move(recovery_folder)),
      is_temporary_(is_temporary) {
    look_again();
    std::error_code ignored;
    is_new_ = !levels_folder_.empty() && path_.parent_path() == levels_folder_ &&
              !fs::exists(fs::symlink_status(path_, ignored));
}

bool Storage::look_again() {
    if (is_new_) return false;
    std::error_code ignored;
    FileContent content = fs::is_regular_file(path_, ignored) ? read_file(path_) : FileContent{};
    if (content.bytes.empty()) on_disk_.reset();
    if (content.bytes.empty() || content.bytes == on_disk_) return false;
    on_disk_ = std::move(content.bytes);
    return true;
}

bool Storage::needs_copy() const { return !levels_folder_.empty() && (is_temporary_ || is_read_only(path_)); }

std::string Storage::save(const std::string& bytes) {
    const Written written = is_new_        ? write_under_free_name(path_, bytes)
                            : needs_copy() ? keep_level(levels_folder_, path_.filename(), bytes)
                                           : Written{path_, write_file(path_, bytes)};
    return note_saved(written, bytes);
}

std::string Storage::save_as(const fs::path& target, const std::string& bytes) {
    return note_saved(write_new_file(target, bytes), bytes);
}

std::string Storage::note_saved(const Written& written, const std::string& bytes) {
    if (!written.error.empty()) return shown_path(written.path) + ": " + written.error;
    forget_recovery();
    path_ = written.path;
    on_disk_ = bytes;
    is_new_ = is_temporary_ = false;
    return {};
}

}  // namespace coop
