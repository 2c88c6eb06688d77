// Lists a zip, reads one entry of it, and writes a whole one. This is the only use of libzip.
#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "platform/disk.hpp"

namespace coop {

struct ZipEntry {
    std::string name;        ///< The bytes as they are stored, in whatever encoding.
    std::uint64_t size = 0;  ///< What the zip claims that it unpacks to.
    bool is_link = false, is_encrypted = false;
};

/// Reads from the stream as it is asked to, so a large zip takes no more memory than a small one.
class ZipReader {
public:
    explicit ZipReader(std::unique_ptr<std::istream> stream);
    ~ZipReader();

    /// Unpacks no more than the entry claims, which must be within `max_file_bytes`.
    FileContent read(std::size_t entry);

    std::vector<ZipEntry> entries;
    std::string error;  ///< Why it could not be listed.

private:
    struct Archive;
    std::unique_ptr<Archive> archive_;
};

struct NamedBytes {
    std::string name, bytes;  ///< The name is UTF-8.
};

/// The same files always give the same zip: it holds no date or owner of theirs.
FileContent zip_bytes(std::span<const NamedBytes> files);

}  // namespace coop
