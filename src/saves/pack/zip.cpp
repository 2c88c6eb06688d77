#include "saves/pack/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "text/unicode.hpp"

namespace coop {

/// libzip keeps a zip's whole list of files in memory, so only this much may be read while opening one.
constexpr std::uint64_t most_listing_bytes = std::uint64_t{4} << 20;

constexpr zip_uint32_t unix_type_bits = 0170000, unix_link = 0120000, unix_plain_file = 0100644;

/// A stream, as one of libzip's sources.
struct ZipStream {
    std::unique_ptr<std::istream> in;
    std::uint64_t size = 0, position = 0;
    bool has_moved = true;  ///< Seeking empties the stream's buffer, so it is done only when it must be.
    std::uint64_t allowance = most_listing_bytes;
    bool over_allowance = false;
    zip_error_t error{};

    zip_int64_t read(char* into, std::uint64_t count) {
        count = std::min(count, size - position);
        over_allowance |= count > allowance;
        in->clear();
        if (std::exchange(has_moved, false)) in->seekg(static_cast<std::streamoff>(position));
        if (over_allowance || !in->read(into, static_cast<std::streamsize>(count))) {
            zip_error_set(&error, ZIP_ER_READ, 0);
            return -1;
        }
        allowance -= count;
        position += count;
        return static_cast<zip_int64_t>(count);
    }
};

namespace {

zip_int64_t serve_zip_stream(void* context, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    ZipStream& stream = *static_cast<ZipStream*>(context);
    switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_READ: return stream.read(static_cast<char*>(data), length);
        case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(stream.position);
        case ZIP_SOURCE_ERROR: return zip_error_to_data(&stream.error, data, length);
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t to =
                zip_source_seek_compute_offset(stream.position, stream.size, data, length, &stream.error);
            if (to < 0) return -1;
            stream.position = static_cast<std::uint64_t>(to);
            stream.has_moved = true;
            return 0;
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = stream.size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        default: return 0;
    }
}

std::string zip_is_damaged(std::string_view how) {
    return fmt::format("the zip is damaged ({}); download or make it again", how);
}

std::string explain_zip_error(zip_error_t* error) {
    switch (zip_error_code_zip(error)) {
        case ZIP_ER_NOZIP: return "this is not a zip, or it is damaged or cut short; download or make it again";
        case ZIP_ER_MULTIDISK: return "this is one part of a split zip; zip the folder again as one file";
        case ZIP_ER_COMPNOTSUPP: return "it is compressed by an unusual method; zip the folder again with Deflate";
        case ZIP_ER_NOPASSWD:
        case ZIP_ER_ENCRNOTSUPP: return "it is encrypted; zip the folder again without a password";
        default: return zip_is_damaged(lower_case(zip_error_strerror(error)));
    }
}

using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSourceHandle = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The archive takes a reference of its own to the source.
ZipHandle open_zip_source(const ZipSourceHandle& source, int flags, zip_error_t* error) {
    ZipHandle archive(zip_open_from_source(source.get(), flags, error), zip_discard);
    if (archive) zip_source_keep(source.get());
    return archive;
}

ZipEntry describe_zip_entry(zip_t* archive, zip_uint64_t index) {
    zip_stat_t status;
    if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &status) != 0) return {};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return {status.name, status.size, system == ZIP_OPSYS_UNIX && (attributes >> 16 & unix_type_bits) == unix_link,
            status.encryption_method != ZIP_EM_NONE};
}

bool add_zip_entry(zip_t* archive, const NamedBytes& file) {
    constexpr zip_uint16_t noon = 12 << 11, first_of_january_1980 = 1 << 5 | 1;
    zip_source_t* source = zip_source_buffer(archive, file.bytes.data(), file.bytes.size(), 0);
    const zip_int64_t added = zip_file_add(archive, file.name.c_str(), source, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    return zip_file_set_dostime(archive, index, noon, first_of_january_1980, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, unix_plain_file << 16) == 0;
}

}  // namespace

struct ZipReader::Archive {
    ZipStream stream;
    ZipHandle handle{nullptr, zip_discard};
};

ZipReader::ZipReader(std::unique_ptr<std::istream> stream) : archive_(std::make_unique<Archive>()) {
    ZipStream& from = archive_->stream;
    from.size = static_cast<std::uint64_t>(std::max<std::streamoff>(0, stream->seekg(0, std::ios::end).tellg()));
    from.in = std::move(stream);
    zip_error_t fault{};
    zip_error_set(&fault, ZIP_ER_NOZIP, 0);
    const ZipSourceHandle source(zip_source_function_create(serve_zip_stream, &from, &fault), zip_source_free);
    if (from.size > 0) archive_->handle = open_zip_source(source, ZIP_RDONLY, &fault);
    if (from.over_allowance) {
        error =
            fmt::format("the zip's list of files is over the limit of {} MiB; zip only the levels, and 1,000 at most",
                        most_listing_bytes >> 20);
    } else if (!archive_->handle) {
        error = explain_zip_error(&fault);
    } else {
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_->handle.get(), 0));
        for (zip_uint64_t n = 0; n < count; ++n) entries.push_back(describe_zip_entry(archive_->handle.get(), n));
    }
    zip_error_fini(&fault);
    from.allowance = std::numeric_limits<std::uint64_t>::max();
}

ZipReader::~ZipReader() = default;

FileContent ZipReader::read(std::size_t entry) {
    if (entries[entry].size > max_file_bytes) return {.error = too_large(max_file_bytes)};
    const auto size = static_cast<std::size_t>(entries[entry].size);
    zip_t* archive = archive_->handle.get();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry, 0), zip_fclose);
    if (!file) return {.error = explain_zip_error(zip_get_error(archive))};

    // Asking for one byte more shows up a false size, and reaches the end, where libzip compares the checksum.
    std::string bytes(size + 1, '\0');
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const zip_int64_t count = zip_fread(file.get(), &bytes[filled], bytes.size() - filled);
        if (count < 0) return {.error = explain_zip_error(zip_file_get_error(file.get()))};
        if (count == 0) break;
        filled += static_cast<std::size_t>(count);
    }
    if (filled != size) return {.error = zip_is_damaged("this file is not the size that it claims")};
    bytes.pop_back();
    return {std::move(bytes)};
}

FileContent zip_bytes(std::span<const NamedBytes> files) {
    const ZipSourceHandle buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipHandle archive = open_zip_source(buffer, ZIP_TRUNCATE, nullptr);
    if (!archive) return {.error = "cannot make the zip: out of memory"};
    const auto add = [&](const NamedBytes& file) { return add_zip_entry(archive.get(), file); };
    if (!std::ranges::all_of(files, add) || zip_close(archive.get()) != 0)
        return {.error = "cannot make the zip: " + lower_case(zip_strerror(archive.get()))};
    std::ignore = archive.release();  // Closing has freed it.

    zip_stat_t status;
    if (zip_source_stat(buffer.get(), &status) != 0 || zip_source_open(buffer.get()) != 0)
        return {.error = "cannot make the zip"};
    std::string bytes(static_cast<std::size_t>(status.size), '\0');
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return {std::move(bytes)};
}

}  // namespace coop
