#include "levels/tiled/tile_data.hpp"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>

#include "platform/disk.hpp"
#include "text/wording.hpp"

namespace coop::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

/// One block of tiles, and the errors that speak of it.
struct Block {
    const Node& node;
    std::int64_t count;
    const std::string& owner;

    MapError damaged(Source at, const std::string& why) const {
        return {at, fmt::format("the tiles of {} are damaged: {}; save the map again from Tiled", owner, why)};
    }

    MapError wrong_count(std::int64_t found) const {
        return damaged(node.source, fmt::format("its size calls for {}, but there are {}", with_commas(count),
                                                found > count ? "more" : with_commas(found)));
    }
};

void read_csv(const Block& block, const TileVisitor& visit) {
    constexpr std::string_view separators = ", \t\n";
    const std::string_view text = block.node.text;
    Places places(text, block.node.text_source);
    const auto place = [&](std::size_t at) {
        return block.node.text_source.line > 0 ? places.at(at) : block.node.source;
    };
    std::int64_t index = 0;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos; ++index) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        Gid gid = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), gid);
        if (error != std::errc{} || end != word.data() + word.size())
            throw block.damaged(place(at), in_quotes(word) + " is not a tile's number");
        if (index == block.count) throw block.wrong_count(index + 1);
        if (gid != 0) visit(index, gid, place(at));
        at = text.find_first_not_of(separators, at + word.size());
    }
    if (index != block.count) throw block.wrong_count(index);
}

Bytes from_base64(const Block& block) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::size_t bits = 0, bit_count = 0;
    for (const char c : block.node.text) {
        if (c == '=' || c == ' ' || c == '\t' || c == '\n' || c == '\r') continue;
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) throw block.damaged(block.node.source, "they are not base64");
        bits = bits << 6 | digit;
        if ((bit_count += 6) >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (bit_count -= 8)));
    }
    return bytes;
}

/// These two fill as much of `buffer` as they can and cut it to that. They return false if `packed` is damaged.
bool unpack_zlib(const Bytes& packed, Bytes& buffer) {
    constexpr int either_header = MAX_WBITS + 32;  // zlib's or gzip's.
    z_stream stream{};
    if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc();
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = buffer.data();
    stream.avail_out = static_cast<uInt>(buffer.size());
    const bool sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    buffer.resize(stream.total_out);
    inflateEnd(&stream);
    return sound;
}

bool unpack_zstd(const Bytes& packed, Bytes& buffer) {
    const std::size_t size = ZSTD_decompress(buffer.data(), buffer.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
    buffer.resize(size);
    return true;
}

Bytes unpack(const Block& block, const Bytes& packed, std::string_view compression, Budget& budget) {
    const Source at = block.node.source;
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        throw MapError(at, fmt::format("{} has the unknown compression {}; use gzip, zlib, zstd or none", block.owner,
                                       in_quotes(compression)));
    }
    // The cap is over the budget already, and keeps a 32-bit size from wrapping round.
    const auto size = static_cast<std::size_t>(std::min<std::int64_t>(block.count, max_file_bytes)) * sizeof(Gid);
    budget.take_unpacked(size, at, block.owner);
    // Space for one tile more shows that there are too many, without unpacking them all.
    Bytes buffer(size + sizeof(Gid));
    if (!(compression == "zstd" ? unpack_zstd(packed, buffer) : unpack_zlib(packed, buffer)))
        throw block.damaged(at, fmt::format("they do not unpack as {}", compression));
    if (buffer.size() > size) {
        throw block.damaged(
            at, fmt::format("they unpack beyond the limit of {} bytes that its size sets", with_commas(size)));
    }
    return buffer;
}

void read_base64(const Block& block, std::string_view compression, Budget& budget, const TileVisitor& visit) {
    Bytes bytes = from_base64(block);
    if (!compression.empty()) bytes = unpack(block, bytes, compression, budget);
    if (bytes.size() % sizeof(Gid) != 0) throw block.damaged(block.node.source, "the last one is cut short");
    const auto found = static_cast<std::int64_t>(bytes.size() / sizeof(Gid));
    if (found != block.count) throw block.wrong_count(found);
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(Gid)) {
        const Gid gid = bytes[at] | Gid{bytes[at + 1]} << 8 | Gid{bytes[at + 2]} << 16 | Gid{bytes[at + 3]} << 24;
        if (gid != 0) visit(static_cast<std::int64_t>(at / sizeof(Gid)), gid, block.node.source);
    }
}

}  // namespace

void for_each_tile(const Node& data, const Node& block, std::int64_t count, const std::string& owner, Budget& budget,
                   const TileVisitor& visit) {
    const std::string_view encoding = data.get("encoding");
    if (encoding == "base64") return read_base64({block, count, owner}, data.get("compression"), budget, visit);
    if (encoding.empty() || encoding == "csv") return read_csv({block, count, owner}, visit);
    throw MapError(data.source,
                   fmt::format("{} has the unknown encoding {}; use csv or base64", owner, in_quotes(encoding)));
}

}  // namespace coop::tiled
