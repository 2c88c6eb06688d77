#pragma once

#include <optional>
#include <unordered_map>

#include "paint/render_target.hpp"
#include "sdl/handles.hpp"

namespace coop {

/// Paints through an accelerated SDL renderer. Small pictures share one texture, an atlas, so that a crowd is one
/// batch.
class Gpu : public RenderTarget {
public:
    explicit Gpu(Renderer renderer) : renderer_(std::move(renderer)) {}

    void fill(PixelRect rect, Pixel colour) override;
    void blit(const Picture& picture, const Blit& blit) override;
    void clip(PixelRect rect) override;
    bool turns_for_free() const override { return true; }

    /// Call before and after painting each frame.
    void clear();
    void present();

    /// Drops every texture, as when the device has lost them.
    void forget();

private:
    struct Region {
        SDL_Texture* texture;
        SDL_Point corner;
        Texture own;  ///< For a picture too large to share the atlas.
    };

    const Region& upload(const Picture& picture);
    std::optional<SDL_Point> make_room(int w, int h);

    Renderer renderer_;
    Texture atlas_;
    int atlas_size_ = 1024;
    SDL_Point next_{};  ///< Pictures are packed in shelves; this is the next free place on the last.
    int shelf_height_ = 0;
    std::unordered_map<Picture, Region> regions_;
};

}  // namespace coop
