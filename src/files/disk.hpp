// Reading and writing whole files. Errors come back in plain words, without the file's name.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace coop {

constexpr std::size_t max_file_bytes = std::size_t{32} << 20;

struct FileContent {
    std::string bytes;
    std::string error;  ///< Empty if the file was read.
};

/// Reads a file, pipe or device, and gives up as soon as it has more than `most_bytes`.
FileContent read_file(const std::filesystem::path& path, std::size_t most_bytes = max_file_bytes);

/// The error for a file of more than `most_bytes`.
std::string too_large(std::size_t most_bytes);

/// Replaces a file all at once, so that a crash or a full disk leaves the old one whole. Follows symbolic links, keeps
/// permissions and refuses a read-only file. Returns what went wrong, or an empty string.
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

}  // namespace coop
