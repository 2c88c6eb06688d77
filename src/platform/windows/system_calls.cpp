#include "platform/system_calls.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <optional>

namespace coop {
namespace {

/// The C library's own `open` would keep others from renaming or removing the file.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void set_errno(const std::filesystem::path& path) {
    const DWORD cause = GetLastError();
    if (std::error_code absent; cause == ERROR_ACCESS_DENIED && is_directory(path, absent)) {
        errno = EISDIR;
    } else if (cause == ERROR_SHARING_VIOLATION) {
        errno = EBUSY;
    } else {
        const std::error_condition known = std::system_category().default_error_condition(static_cast<int>(cause));
        errno = known.category() == std::generic_category() ? known.value() : EIO;
    }
}

int create(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags = 0) {
    HANDLE file = CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr);
    if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), O_BINARY);
    set_errno(path);
    return -1;
}

/// The lock is that nobody else may open it for writing.
int create_alone(const std::filesystem::path& path, DWORD flags) {
    const int file =
        create(path, GENERIC_READ | GENERIC_WRITE, share_all & ~DWORD{FILE_SHARE_WRITE}, OPEN_ALWAYS, flags);
    if (file < 0 && errno == EBUSY) errno = EWOULDBLOCK;
    return file;
}

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const std::filesystem::path& path, DWORD access, DWORD flags) {
    HANDLE file = CreateFileW(path.c_str(), access, share_all, nullptr, OPEN_EXISTING, flags, nullptr);
    if (file == INVALID_HANDLE_VALUE) return std::nullopt;
    BY_HANDLE_FILE_INFORMATION facts{};
    const bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts) != 0;
    CloseHandle(file);
    return known ? std::optional(facts) : std::nullopt;
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

}  // namespace

int open_file(const std::filesystem::path& path, int flags) {
    return create(path, (flags & O_WRONLY) != 0 ? GENERIC_WRITE : GENERIC_READ, share_all,
                  (flags & O_CREAT) == 0  ? OPEN_EXISTING
                  : (flags & O_EXCL) != 0 ? CREATE_NEW
                                          : OPEN_ALWAYS);
}

int lock_file(const std::filesystem::path& path) { return create_alone(path, 0); }

int lock_folder(const std::filesystem::path& folder) {
    return create_alone(folder / ".coincoop-lock", FILE_FLAG_DELETE_ON_CLOSE);
}

int open_to_read(const std::filesystem::path& path) { return open_file(path, O_RDONLY); }

bool flush_to_disk(int file) { return _commit(file) == 0; }

// Nor can a file be renamed over while a text editor has it open, and a rename would undo a symbolic link.
bool can_take_the_place_of(int /*file*/, const std::filesystem::path& old) {
    if (std::error_code absent; !exists(old, absent)) return true;
    const auto facts = facts_of(old, DELETE, FILE_FLAG_OPEN_REPARSE_POINT);
    return facts && facts->nNumberOfLinks == 1 && (facts->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Virus scanners and indexers hold each new file for a moment.
    for (int tries = 0; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        set_errno(to);
        if (tries == 50 || (errno != EACCES && errno != EBUSY)) return false;
        Sleep(10);
    }
    return true;
}

bool may_write(const std::filesystem::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

bool has_ended(int process_id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process_id));
    if (process == nullptr) return GetLastError() == ERROR_INVALID_PARAMETER;
    const bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

FileStamp stamp_of(const std::filesystem::path& path) {
    const auto file = facts_of(path, 0, 0);
    if (!file) return {};
    return {file->dwVolumeSerialNumber,
            joined(file->nFileIndexHigh, file->nFileIndexLow),
            joined(file->nFileSizeHigh, file->nFileSizeLow),
            {file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime}};
}

}  // namespace coop
