#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coop {

/// The fonts to draw with, best first: the three that come with the game, and then the system's.
class FontList {
public:
    struct Face {
        std::string file;
        int index = 0;  ///< Within the file.
        bool in_colour = false;
        std::function<bool(char32_t)> has;
    };

    /// Each system has its own way to find them.
    FontList();

    /// A `FontFinder`.
    std::optional<std::size_t> find(std::u32string_view characters, bool as_emoji) const;

    const std::vector<Face>& faces() const { return faces_; }

private:
    std::vector<Face> faces_;
};

}  // namespace coop
