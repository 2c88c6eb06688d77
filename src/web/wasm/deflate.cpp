// Stands in for saves/link/deflate.cpp. A browser's own deflating cannot be waited for, so stb's is used.
#include "saves/link/deflate.hpp"

#include <cstdlib>
#include <memory>

#include "web/inflate.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace coop {

std::string deflate_bytes(std::string_view bytes) {
    constexpr int effort = 64, zlib_header = 2, zlib_checksum = 4;
    std::string copy(bytes);
    int size = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> packed(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(copy.data()), static_cast<int>(copy.size()), &size, effort),
        &std::free);
    if (!packed) throw std::bad_alloc();
    return {packed.get() + zlib_header, packed.get() + size - zlib_checksum};
}

std::optional<std::string> inflate_bytes(std::string_view packed, std::size_t most_bytes) {
    return inflated(packed, most_bytes);
}

}  // namespace coop
