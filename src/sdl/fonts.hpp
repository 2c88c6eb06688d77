#pragma once

#include <SDL_ttf.h>

#include <map>
#include <unordered_map>

#include "sdl/handles.hpp"

namespace coop {

/// Text in the system's fonts, found through fontconfig: Comfortaa if it is there and can draw the string, else one
/// that can. Lines are drawn white and kept while they are in use.
class Fonts {
public:
    struct Line {
        Texture texture;
        int w = 0, h = 0;
        int middle = 0;  ///< Half way up its capitals, from the top.
        int unused_frames = 0;
    };

    /// Throws if the system has no font at all.
    explicit Fonts(SDL_Renderer* renderer);

    const Line& line(const std::string& text, int size);
    int width(const std::string& text, int size);

    /// Call between frames.
    void tidy();
    void clear() { lines_.clear(); }

private:
    struct Library {
        Library();
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };
    struct Face {
        std::string file;
        int index = 0;
        friend auto operator<=>(const Face&, const Face&) = default;
    };

    static Face match(const std::u32string& characters);
    TTF_Font* open(const Face& face, int size);
    TTF_Font* font_for(const std::string& text, int size);

    Library library_;
    SDL_Renderer* renderer_;
    Face preferred_;
    std::map<std::u32string, Face> fallbacks_;
    std::map<std::pair<Face, int>, Owned<TTF_Font, TTF_CloseFont>> open_;
    std::unordered_map<std::string, Line> lines_;
    std::unordered_map<std::string, int> widths_;
};

}  // namespace coop
