#include "web/inflate.hpp"

// Of stb's picture reader, only the part that a PNG needs is compiled, and only its Deflate is linked.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

namespace coop {

std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes) {
    // stb reads a little ahead, and takes the end of its input for damage.
    const std::string padded = std::string(packed) + std::string(8, '\0');
    std::string bytes(most_bytes, '\0');
    const int size = stbi_zlib_decode_noheader_buffer(bytes.data(), static_cast<int>(bytes.size()), padded.data(),
                                                      static_cast<int>(padded.size()));
    if (size < 0) return std::nullopt;
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
}

}  // namespace coop
