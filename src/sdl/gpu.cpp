#include "sdl/gpu.hpp"

#include <algorithm>
#include <utility>

namespace coop {
namespace {

constexpr int largest_shared = 200, largest_atlas = 2048, padding = 2;

SDL_Rect sdl_rect(PixelRect rect) { return {rect.x, rect.y, std::max(rect.w, 0), std::max(rect.h, 0)}; }

SDL_BlendMode premultiplied_over() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

/// Null if it is too large for the GPU, and SDL then draws nothing.
Texture texture_of(SDL_Renderer* renderer, const Bitmap& bitmap) {
    Texture texture(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, bitmap.w, bitmap.h));
    SDL_UpdateTexture(texture.get(), nullptr, bitmap.pixels.data(), 4 * bitmap.w);
    SDL_SetTextureBlendMode(texture.get(), premultiplied_over());
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

}  // namespace

void Gpu::fill(PixelRect rect, Pixel colour) {
    const auto channel = [&](int shift) { return static_cast<Uint8>(colour >> shift); };
    const SDL_Rect box = sdl_rect(rect);
    if (SDL_RectEmpty(&box) == SDL_TRUE) return;
    SDL_SetRenderDrawColor(renderer_.get(), channel(16), channel(8), channel(0), channel(24));
    SDL_RenderFillRect(renderer_.get(), &box);
}

void Gpu::blit(const Picture& picture, const Blit& blit) {
    const Region& region = upload(picture);
    const SDL_Rect from{region.corner.x + blit.from.x, region.corner.y + blit.from.y, blit.from.w, blit.from.h};
    const SDL_Rect to = sdl_rect(blit.to);
    SDL_SetTextureColorMod(region.texture, blit.opacity, blit.opacity, blit.opacity);
    SDL_SetTextureAlphaMod(region.texture, blit.opacity);
    SDL_RenderCopyEx(renderer_.get(), region.texture, &from, &to, blit.degrees, nullptr, SDL_FLIP_NONE);
}

void Gpu::clip(PixelRect rect) {
    // SDL takes an empty rectangle to mean no clipping.
    const SDL_Rect box = rect.w > 0 && rect.h > 0 ? sdl_rect(rect) : SDL_Rect{-1, -1, 1, 1};
    SDL_RenderSetClipRect(renderer_.get(), &box);
}

// Every screen covers the canvas, but a GPU draws faster on a cleared one.
void Gpu::clear() {
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
    SDL_SetRenderDrawBlendMode(renderer_.get(), premultiplied_over());
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
}

void Gpu::present() {
    SDL_RenderPresent(renderer_.get());
    std::erase_if(regions_, [](const auto& item) { return item.first.use_count() == 1; });
}

void Gpu::forget() {
    regions_.clear();
    atlas_.reset();
    next_ = {};
    shelf_height_ = 0;
}

std::optional<SDL_Point> Gpu::make_room(int w, int h) {
    if (!atlas_) atlas_ = texture_of(renderer_.get(), Bitmap(atlas_size_, atlas_size_));
    if (next_.x + w + padding > atlas_size_) next_ = {0, next_.y + std::exchange(shelf_height_, 0)};
    if (next_.y + h + padding > atlas_size_) return std::nullopt;
    shelf_height_ = std::max(shelf_height_, h + padding);
    return SDL_Point{std::exchange(next_.x, next_.x + w + padding), next_.y};
}

const Gpu::Region& Gpu::upload(const Picture& picture) {
    if (const auto found = regions_.find(picture); found != regions_.end()) return found->second;
    // A stretched tile would show a seam where it met the atlas's clear padding.
    if (picture->opaque || std::max(picture->w, picture->h) > largest_shared) {
        Texture own = texture_of(renderer_.get(), *picture);
        SDL_Texture* texture = own.get();
        return regions_[picture] = {texture, {}, std::move(own)};
    }
    std::optional<SDL_Point> corner = make_room(picture->w, picture->h);
    while (!corner) {
        forget();
        atlas_size_ = std::min(2 * atlas_size_, largest_atlas);
        corner = make_room(picture->w, picture->h);
    }
    const SDL_Rect room{corner->x, corner->y, picture->w, picture->h};
    SDL_UpdateTexture(atlas_.get(), &room, picture->pixels.data(), 4 * picture->w);
    return regions_[picture] = {atlas_.get(), *corner};
}

}  // namespace coop
