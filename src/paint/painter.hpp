#pragma once

#include <map>

#include "paint/pictures.hpp"
#include "paint/render_target.hpp"

namespace coop {

/// Plays a Canvas back on a render target.
class Painter {
public:
    explicit Painter(Rasteriser& rasteriser) : rasteriser_(rasteriser), pictures_(rasteriser) {}

    /// Paints one frame, at the canvas's density.
    void paint(const Canvas& canvas, RenderTarget& target);

    /// Drops every picture, for when the fonts have changed.
    void forget();

private:
    /// A target, and its pixels for each unit of the canvas.
    struct Sheet {
        RenderTarget& target;
        float density;
    };

    void play(const Canvas& canvas, Sheet on);
    void draw(const Sprite& sprite, Sheet on);
    void draw(const Fill& fill, Sheet on);
    void draw(const Line& line, Sheet on);
    void draw(const Text& text, Sheet on);
    static void draw(const Clip& clip, Sheet on);
    void draw(const Inset& inset, Sheet on);

    Rasteriser& rasteriser_;
    Pictures pictures_;
    float density_ = 1;
    std::map<std::shared_ptr<const Canvas>, Picture> insets_, last_insets_;
};

}  // namespace coop
