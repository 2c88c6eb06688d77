#include "cli/language.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "language/translations.hpp"
#include "platform/disk.hpp"
#include "saves/store/saves.hpp"
#include "sdl/system.hpp"

namespace coop {
namespace {

std::filesystem::path languages_folder() { return data_folder() / "languages"; }

/// This only reads. It is for the window to report a damaged file and set it aside.
std::string stored_language() {
    const std::filesystem::path file = player_folder_name() / "settings.json";
    Settings settings;
    std::error_code absent;
    if (file.has_parent_path() && is_regular_file(file, absent)) parse_saved(read_file(file).bytes, settings);
    return settings.language;
}

}  // namespace

std::vector<std::string> installed_languages() { return languages_in(languages_folder()); }

std::string load_language(const std::string& code) {
    const std::filesystem::path file = languages_folder() / (code + ".json");
    const std::optional<Translations> words = parse_translations(read_file(file).bytes, code);
    use_translations(words.value_or(Translations{}));
    if (!words) return file.string() + " is damaged; install the game again";
    if (words->faults.empty()) return "";
    const std::size_t more = words->faults.size() - 1;
    return fmt::format("{}.po: {}{}", code, words->faults.front(), more > 0 ? fmt::format(" (and {} more)", more) : "");
}

void start_language(const std::optional<std::string>& asked) {
    const std::vector<std::string> codes = installed_languages();
    const std::optional<std::string> chosen = matching_language(asked ? *asked : stored_language(), codes);
    const std::string warning = load_language(chosen.value_or(preferred_language(system_locales(), codes)));
    if (!warning.empty()) print_remark("coincoop", "warning: " + warning);
}

}  // namespace coop
