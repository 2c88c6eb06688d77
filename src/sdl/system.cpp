#include "sdl/system.hpp"

#include <sstream>

#include "platform/process.hpp"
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
                             ": install the game again, or unpack all of it and keep the program beside its folders");
}

std::filesystem::path player_folder_name() { return user_data_folder().empty() ? "" : user_data_folder() / "coincoop"; }

std::filesystem::path player_folder() {
    // The XDG specification says that an empty value means the default, but SDL takes it for a folder.
    if (environment("XDG_DATA_HOME").empty()) unset_environment("XDG_DATA_HOME");
    const Owned<char, SDL_free> path(SDL_GetPrefPath("", "coincoop"));
    return path ? path.get() : "";
}

std::vector<std::string> system_locales() {
    // People expect LANGUAGE, LC_ALL and LC_MESSAGES to outrank the system's setting, and SDL does not see to that.
    const std::string forced = environment(environment("LC_ALL").empty() ? "LC_MESSAGES" : "LC_ALL");
    const std::string locale = forced.empty() ? environment("LANG") : forced;
    if (locale == "C" || locale == "POSIX") return {};  // Scripts ask for English so.
    std::vector<std::string> names;
    std::istringstream listed(environment("LANGUAGE") + ':' + forced);
    for (std::string name; std::getline(listed, name, ':');) names.push_back(name);
    const Owned<SDL_Locale, SDL_free> preferred(forced.empty() ? SDL_GetPreferredLocales() : nullptr);
    for (const SDL_Locale* each = preferred.get(); each != nullptr && each->language != nullptr; ++each)
        names.push_back(std::string(each->language) + '_' + (each->country != nullptr ? each->country : ""));
    return names;
}

}  // namespace coop
