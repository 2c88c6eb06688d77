#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "paint/pictures.hpp"
#include "sdl/font_list.hpp"
#include "sdl/handles.hpp"
#include "sdl/text_runs.hpp"

namespace coop {

/// Draws lines of text, each run of characters in the best font that has it.
class Fonts {
public:
    /// Throws if the system has no font at all.
    Fonts();

    /// Emoji keep their own colours.
    Lettering line(const std::string& text, int size, Colour colour);
    int width(const std::string& text, int size);

    /// Call between frames.
    void tidy();

private:
    struct Library {
        Library();
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    /// A run's font, set to its script and direction.
    struct RunFont {
        TTF_Font* font;  ///< Null if it cannot be opened.
        bool in_colour;
        float scale;  ///< What brings it to the line's size.

        int scaled(int length) const;
    };

    std::vector<TextRun> runs_of(std::string_view text) const;
    TTF_Font* open(std::size_t face, int size);
    RunFont font_for(const TextRun& run, int size);

    Library library_;
    FontList list_;
    std::map<std::pair<std::size_t, int>, Owned<TTF_Font, TTF_CloseFont>> open_;  ///< By face and size.
    std::unordered_map<std::string, int> widths_;
};

}  // namespace coop
