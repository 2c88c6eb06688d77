// Reading and writing whole files, and listing folders. Errors come back in plain words, without the file's name.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coop {

constexpr std::size_t max_file_bytes = std::size_t{32} << 20;

struct FileContent {
    std::string bytes;
    std::string error;  ///< Empty if the file was read.
};

/// Reads a file, pipe or device, and gives up as soon as it has more than `most_bytes`.
FileContent read_file(const std::filesystem::path& path, std::size_t most_bytes = max_file_bytes);

/// Refuses a pipe or a device, so that a name which came from a map or a drop cannot make the game wait.
FileContent read_ordinary_file(const std::filesystem::path& path);

/// What is directly in `folder`, hidden files included, in no promised order. It is empty if that cannot be read.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// The same, with the last one written first.
std::vector<std::filesystem::path> list_newest_first(const std::filesystem::path& folder);

/// The error for a file of more than `most_bytes`.
std::string too_large(std::size_t most_bytes);

/// The end of a chain of symbolic links, even if nothing is there yet.
std::filesystem::path link_target(std::filesystem::path path);

/// The file descriptor that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> named_descriptor(std::filesystem::path path);

/// What a file shares with its hard links, and with no other file. It is empty if there is no such ordinary file.
std::string inode_of(const std::filesystem::path& path);

/// Whether it exists, and it or its folder may not be written.
bool is_read_only(const std::filesystem::path& path);

/// What is sure to stop `write_file`, or an empty string.
std::string why_not_writable(const std::filesystem::path& path);

/// Replaces a file all at once, so that a crash or a full disk leaves the old one whole. Follows symbolic links, and
/// keeps permissions, owner, group and hard links. Where only writing in place keeps those, a crash leaves the new text
/// whole in NAME.coincoop-new. Returns what went wrong, or an empty string.
[[nodiscard]] std::string write_file(const std::filesystem::path& path, std::string_view bytes);

/// Keeps other copies of the game out of a folder between a read and the write that depends on it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

/// A file that only one holder has at a time. The system lets go of it however the program ends.
class LockedFile {
public:
    LockedFile() = default;
    /// Makes the file if need be. It does not wait.
    explicit LockedFile(const std::filesystem::path& path);
    LockedFile(LockedFile&& other) noexcept { *this = std::move(other); }
    LockedFile& operator=(LockedFile&& other) noexcept;
    ~LockedFile();

    bool is_held() const { return descriptor_ >= 0; }
    /// Why it is not held. This is empty if it is only that another has it.
    const std::string& error() const { return error_; }

    /// Writes in place, since a new file would not have the lock. Returns what went wrong, or an empty string.
    [[nodiscard]] std::string write(std::string_view bytes) const;

private:
    int descriptor_ = -1;
    std::string error_;
};

}  // namespace coop
