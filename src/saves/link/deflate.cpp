#include "saves/link/deflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <new>
#include <utility>

namespace coop {
namespace {

constexpr int no_zlib_header = -MAX_WBITS;

void aim_stream(z_stream& stream, std::string_view from, std::string& to) {
    stream.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef*>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
}

}  // namespace

std::string deflate_bytes(std::string_view bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, no_zlib_header, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    aim_stream(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::optional<std::string> inflate_bytes(std::string_view packed, std::size_t most_bytes) {
    std::string bytes(most_bytes, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, no_zlib_header) != Z_OK) throw std::bad_alloc();
    aim_stream(stream, packed, bytes);
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace coop
