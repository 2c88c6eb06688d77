// Stands in for saves/pack/zip.cpp. The file is in the page's memory already, so it is read whole.
#include "saves/pack/zip.hpp"

#include <iterator>

#include "web/plain_zip.hpp"

namespace coop {

struct ZipReader::Archive {
    std::string bytes;
    std::vector<ZipRecord> records;
};

ZipReader::ZipReader(std::unique_ptr<std::istream> stream) : archive_(std::make_unique<Archive>()) {
    archive_->bytes.assign(std::istreambuf_iterator<char>(*stream), {});
    ZipListing listing = list_zip(archive_->bytes);
    error = std::move(listing.error);
    archive_->records = std::move(listing.records);
    for (const ZipRecord& record : archive_->records) entries.push_back(record.entry);
}

ZipReader::~ZipReader() = default;

FileContent ZipReader::read(std::size_t entry) { return unpack(archive_->bytes, archive_->records[entry]); }

FileContent zip_bytes(std::span<const NamedBytes> files) { return {stored_zip(files)}; }

}  // namespace coop
