// Owners for SDL's handles, and the one way that the sdl folder reports a fault of the machine.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace coop {

template <auto Free>
struct Release {
    template <class Handle>
    void operator()(Handle* handle) const {
        Free(handle);
    }
};

template <class Handle, auto Free>
using Owned = std::unique_ptr<Handle, Release<Free>>;

using Image = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

/// `handle`, unless SDL failed to make it.
template <class Handle>
Handle* made(Handle* handle, const std::string& what) {
    if (handle == nullptr) throw std::runtime_error("cannot " + what + ": " + SDL_GetError());
    return handle;
}

}  // namespace coop
