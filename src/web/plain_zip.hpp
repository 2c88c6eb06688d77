// Zips without libzip, which is not built for browsers. A browser's own inflating cannot be waited for, so stb's is
// used.
#pragma once

#include <string_view>

#include "saves/pack/zip.hpp"

namespace coop {

/// A row of the directory at the end of a zip.
struct ZipRecord {
    ZipEntry entry;
    std::uint32_t method = 0, checksum = 0, packed_size = 0, offset = 0;
};

struct ZipListing {
    std::vector<ZipRecord> records;
    std::string error;
};

/// It does not read Zip64, which no pack within the limits needs.
ZipListing list_zip(std::string_view zip);
/// Unpacks no more than the record claims.
FileContent unpack(std::string_view zip, const ZipRecord& record);

/// Levels are small, so they are not compressed.
std::string stored_zip(std::span<const NamedBytes> files);

}  // namespace coop
