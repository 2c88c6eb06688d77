#include "sdl/folders.hpp"

#include <glib.h>

#include <cstdlib>

#include "sdl/handles.hpp"

namespace coop {

std::filesystem::path data_folder() {
    const Owned<char, SDL_free> base(made(SDL_GetBasePath(), "find the program's folder"));
    const std::filesystem::path program(base.get());
    const std::filesystem::path built = program / "data",
                                installed = (program / "../share/coincoop").lexically_normal();
    std::error_code ignored;
    for (const std::filesystem::path& folder : {built, installed}) {
        if (is_directory(folder / "assets", ignored)) return folder;
    }
    throw std::runtime_error("the game's assets are in neither " + installed.string() + " nor " + built.string() +
                             ": install the game again, or keep the program beside its folders");
}

std::filesystem::path player_folder_name() {
    const char *chosen = std::getenv("XDG_DATA_HOME"), *home = std::getenv("HOME");
    if (chosen != nullptr && *chosen != '\0') return std::filesystem::path(chosen) / "coincoop";
    return home != nullptr ? std::filesystem::path(home) / ".local/share/coincoop" : "";
}

std::filesystem::path player_folder() {
    // The XDG specification says that an empty value means the default, but SDL takes it for a folder.
    if (const char* chosen = std::getenv("XDG_DATA_HOME"); chosen != nullptr && *chosen == '\0')
        unsetenv("XDG_DATA_HOME");
    const Owned<char, SDL_free> path(SDL_GetPrefPath("", "coincoop"));
    return path ? path.get() : "";
}

std::filesystem::path downloads_folder() {
    const char* downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    return downloads != nullptr ? downloads : g_get_home_dir();
}

}  // namespace coop
