#pragma once

#include "render/pixels.hpp"
#include "sdl/atlas.hpp"
#include "sdl/fonts.hpp"

namespace coop {

/// Plays a Canvas back on an SDL renderer.
class Painter {
public:
    Painter(SDL_Renderer* renderer, const std::filesystem::path& sprites)
        : renderer_(renderer), atlas_(renderer, sprites), fonts_(renderer) {}

    /// Empties `canvas` for a frame of `density` pixels to its unit, and lends it the real font's measure.
    void begin(Canvas& canvas, float density);

    /// Paints one frame into the renderer's viewport.
    void paint(const Canvas& canvas);

    /// Drops every texture, after the window's scale has changed or the device has lost them.
    void forget();

    std::vector<std::string> take_faults() { return atlas_.take_faults(); }

private:
    struct Kept {
        Texture texture;
        bool used = false;
    };

    SDL_Rect to_pixels(Rect rect) const;
    int font_size(float size) const;
    int angle_to_keep(const Sprite& sprite, const Placement& placed) const;
    void play(const Canvas& canvas);
    void queue(const Fill& shape);
    void draw_queued();
    void draw(const Sprite& sprite);
    void draw(const Fill& fill);
    void draw(const Line& line);
    void draw(const Text& text);
    void draw(const Clip& clip);
    void draw(const Inset& inset);
    void copy_stretched(Atlas::Region from, SDL_Rect to);
    void fill(SDL_Rect rect, Colour colour);
    bool wash(SDL_Rect rect, Colour colour);

    SDL_Renderer* renderer_;
    Atlas atlas_;
    Fonts fonts_;
    Texture wash_;
    std::vector<SDL_Rect> queued_;  ///< Rectangles of one colour, not yet drawn.
    Colour queued_colour_;
    float scale_ = 1;
    std::map<std::shared_ptr<const Canvas>, Kept> insets_;
};

}  // namespace coop
