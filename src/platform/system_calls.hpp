// The calls on files that differ between systems. posix/ and windows/ each have them, and the rest of this folder is
// written once, on top. Those that can fail leave the cause in `errno`.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

namespace coop {

/// As `open`, with its O_ flags. Returns a file descriptor, or -1.
int open_file(const std::filesystem::path& path, int flags);

/// Opens a file, making it if need be, for one holder at a time. If another has it, the cause is EWOULDBLOCK.
int lock_file(const std::filesystem::path& path);

/// The same for a folder, which must exist.
int lock_folder(const std::filesystem::path& folder);

/// Opens a file, a pipe or a device. A pipe that nobody writes to gets a moment, and then reads as empty.
int open_to_read(const std::filesystem::path& path);

/// Returns once the bytes are safe from a power cut.
bool flush_to_disk(int file);

/// Makes a new file as like the one at `old` as it can. Returns whether a rename would then lose nothing: it would part
/// a file from its hard links, or from an owner that a new file cannot be given.
bool can_take_the_place_of(int file, const std::filesystem::path& old);

/// Replaces `to` in one step.
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

bool may_write(const std::filesystem::path& path);

bool has_ended(int process_id);

/// All is zero for what is missing, or is not an ordinary file.
struct FileStamp {
    std::uint64_t device = 0, inode = 0, size = 0;
    std::array<std::int64_t, 2> changed{};  ///< In the system's own units.

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace coop
