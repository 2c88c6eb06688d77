#include "web/plain_zip.hpp"

#include "web/inflate.hpp"

namespace coop {
namespace {

constexpr std::string_view file_mark = "PK\3\4", record_mark = "PK\1\2", end_mark = "PK\5\6";
constexpr std::size_t file_header_size = 30, record_size = 46, end_size = 22;
constexpr std::uint32_t method_stored = 0, method_deflate = 8, zip64_size = 0xFFFFFFFF;
constexpr const char* damaged_zip = "this is not a zip, or it is damaged or cut short; download or make it again";

/// The little-endian number in those bytes, as far as there are any.
std::uint32_t zip_number(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t n = 0; n < size && at + n < bytes.size(); ++n)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[at + n])} << 8 * n;
    return number;
}

std::string zip_field(std::size_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8) bytes += static_cast<char>(number & 255);
    return bytes;
}

std::string_view zip_from(std::string_view bytes, std::size_t at) { return bytes.substr(std::min(at, bytes.size())); }

std::uint32_t crc32_of(std::string_view bytes) {
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1) ^ (sum % 2 * 0xEDB88320);
    }
    return ~sum;
}

ZipRecord read_zip_record(std::string_view row) {
    constexpr std::uint32_t made_on_unix = 3, type_bits = 0170000, link_type = 0120000;
    return {
        .entry = {.name = std::string(row.substr(record_size, zip_number(row, 28, 2))),
                  .size = zip_number(row, 24, 4),
                  .is_link = zip_number(row, 5, 1) == made_on_unix && (zip_number(row, 40, 2) & type_bits) == link_type,
                  .is_encrypted = zip_number(row, 8, 2) % 2 == 1},
        .method = zip_number(row, 10, 2),
        .checksum = zip_number(row, 16, 4),
        .packed_size = zip_number(row, 20, 4),
        .offset = zip_number(row, 42, 4)};
}

}  // namespace

ZipListing list_zip(std::string_view zip) {
    const std::string_view end = zip_from(zip, zip.rfind(end_mark));
    if (end.size() < end_size) return {.error = damaged_zip};
    if (zip_number(end, 4, 2) != 0)
        return {.error = "this is one part of a split zip; zip the folder again as one file"};
    const char* too_new = "the browser's game cannot read Zip64; make the zip again in the ordinary form";
    if (zip_number(end, 16, 4) == zip64_size) return {.error = too_new};

    ZipListing listing;
    std::string_view row = zip_from(zip, zip_number(end, 16, 4));
    while (listing.records.size() < zip_number(end, 10, 2)) {
        if (row.size() < record_size || !row.starts_with(record_mark)) return {.error = damaged_zip};
        if (listing.records.emplace_back(read_zip_record(row)).entry.size == zip64_size) return {.error = too_new};
        const std::size_t name = zip_number(row, 28, 2), extra = zip_number(row, 30, 2),
                          comment = zip_number(row, 32, 2);
        row = zip_from(row, record_size + name + extra + comment);
    }
    return listing;
}

FileContent unpack(std::string_view zip, const ZipRecord& record) {
    if (record.entry.size > max_file_bytes) return {.error = too_large(max_file_bytes)};
    if (record.entry.is_encrypted) return {.error = "it is encrypted; zip the folder again without a password"};
    if (record.method != method_stored && record.method != method_deflate)
        return {.error = "it is compressed by an unusual method; zip the folder again with Deflate"};
    const std::string_view file = zip_from(zip, record.offset);
    const std::size_t name = zip_number(file, 26, 2), extra = zip_number(file, 28, 2);
    const std::string_view packed = zip_from(file, file_header_size + name + extra).substr(0, record.packed_size);
    const auto size = static_cast<std::size_t>(record.entry.size);
    std::optional<std::string> bytes = record.method == method_stored ? std::string(packed) : inflated(packed, size);
    if (!file.starts_with(file_mark) || !bytes || bytes->size() != size || crc32_of(*bytes) != record.checksum)
        return {.error = "the zip is damaged; download or make it again"};
    return {std::move(*bytes)};
}

std::string stored_zip(std::span<const NamedBytes> files) {
    constexpr std::size_t version = 10, utf8_names = 1 << 11, noon = 12 << 11, first_of_january_1980 = 1 << 5 | 1;
    std::string zip, directory;
    for (const auto& [name, bytes] : files) {
        std::string header = zip_field(version, 2) + zip_field(utf8_names, 2) + zip_field(method_stored, 2);
        header += zip_field(noon, 2) + zip_field(first_of_january_1980, 2) + zip_field(crc32_of(bytes), 4);
        header += zip_field(bytes.size(), 4) + zip_field(bytes.size(), 4) + zip_field(name.size(), 2) + zip_field(0, 2);
        // The ten zeros say that it has no comment, is on the first disk, and has no attributes.
        directory.append(record_mark).append(zip_field(version, 2)).append(header).append(zip_field(0, 10));
        directory.append(zip_field(zip.size(), 4)).append(name);
        zip.append(file_mark).append(header).append(name).append(bytes);
    }
    const std::string counts = zip_field(0, 4) + zip_field(files.size(), 2) + zip_field(files.size(), 2);
    const std::string place = zip_field(directory.size(), 4) + zip_field(zip.size(), 4) + zip_field(0, 2);
    return zip.append(directory).append(end_mark).append(counts).append(place);
}

}  // namespace coop
