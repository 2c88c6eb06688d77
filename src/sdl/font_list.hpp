#pragma once

#include <fontconfig/fontconfig.h>

#include <optional>
#include <string>
#include <vector>

#include "sdl/handles.hpp"

namespace coop {

/// The system's fonts as fontconfig ranks them: the three that come with the game, then those most like them.
class FontList {
public:
    struct Face {
        std::string file;
        int index = 0;  ///< Within the file.
        bool in_colour = false;
        const FcCharSet* characters = nullptr;
    };

    FontList();

    /// A `FontFinder`.
    std::optional<std::size_t> find(std::u32string_view characters, bool as_emoji) const;

    const std::vector<Face>& faces() const { return faces_; }

private:
    Owned<FcFontSet, FcFontSetDestroy> set_;  ///< Owns each face's `characters`.
    std::vector<Face> faces_;
};

}  // namespace coop
