#include "sdl/font_list.hpp"

#include <SDL_ttf.h>

#include <memory>

#include "platform/process.hpp"
#include "sdl/handles.hpp"
#include "sdl/system.hpp"

namespace coop {

FontList::FontList() {
    const auto add = [this](const std::filesystem::path& path, bool in_colour) {
        if (std::error_code absent; !exists(path, absent)) return;
        // Most are never needed, so each is opened when it is first asked for a character.
        const auto font = std::make_shared<Owned<TTF_Font, TTF_CloseFont>>();
        const auto has = [font, file = path.string()](char32_t character) {
            if (!*font) font->reset(TTF_OpenFont(file.c_str(), 16));
            return *font && TTF_GlyphIsProvided32(font->get(), character) != 0;
        };
        faces_.push_back({path.string(), 0, in_colour, has});
    };
    for (const char* name : {"Comfortaa-Bold.ttf", "DejaVuSans-Bold.ttf", "wqy-microhei.ttc"})
        add(data_folder() / "fonts" / name, false);

    // Between them, these of Windows' own have the other living scripts.
    const std::filesystem::path folder = std::filesystem::path(environment("WINDIR")) / "Fonts";
    for (const char* name :
         {"segoeuib.ttf", "msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf", "NirmalaB.ttf", "Nirmala.ttc", "LeelaUIb.ttf",
          "ebrimabd.ttf", "gadugib.ttf", "mmrtextb.ttf", "himalaya.ttf", "seguisym.ttf"})
        add(folder / name, false);
    add(folder / "seguiemj.ttf", true);
}

}  // namespace coop
