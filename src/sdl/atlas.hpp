#pragma once

#include <filesystem>
#include <unordered_map>
#include <utility>

#include "render/canvas.hpp"
#include "sdl/handles.hpp"

namespace coop {

/// The sprites, each rasterised from its SVG at exactly the size it is shown at, the first time it is needed. That
/// keeps them sharp at any scale, and lets a renderer with no GPU copy pixels rather than resample them.
class Atlas {
public:
    struct Request {
        Art art;
        int w, h;
        int quarter_turns;
        bool flip;
        Colour dye;       ///< Multiplied into the pixels.
        int degrees = 0;  ///< Clockwise. The region is then larger, by the same margin on opposite sides.
        friend bool operator==(const Request&, const Request&) = default;
    };
    struct Region {
        SDL_Texture* texture;
        SDL_Rect rect;
    };

    Atlas(SDL_Renderer* renderer, std::filesystem::path folder) : renderer_(renderer), folder_(std::move(folder)) {}

    /// Valid until the next call. A sprite whose file is missing is a chequered square, and is reported once.
    Region find(const Request& request);

    /// Call between frames: frees the backdrops that are no longer shown.
    void tidy();
    void clear();

    /// Messages about missing files since the last call.
    std::vector<std::string> take_faults() { return std::exchange(faults_, {}); }

private:
    struct Hash {
        std::size_t operator()(const Request& request) const;
    };
    struct Entry {
        Region region;
        Texture own;  ///< For one too large to share the sheet.
        int unused_frames = 0;
    };

    Image rasterise(const Request& request);
    std::optional<SDL_Rect> make_room(int w, int h);

    SDL_Renderer* renderer_;
    std::filesystem::path folder_;
    Texture sheet_;
    int sheet_size_ = 1024;
    SDL_Point next_{};  ///< Sprites are packed in shelves; this is the next free place on the last.
    int shelf_height_ = 0;
    std::unordered_map<Request, Entry, Hash> entries_;
    std::vector<std::string> missing_, faults_;
};

}  // namespace coop
