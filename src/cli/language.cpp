#include "cli/language.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "language/locale.hpp"
#include "language/po_file.hpp"
#include "platform/disk.hpp"
#include "saves/store/saves.hpp"
#include "sdl/folders.hpp"

namespace coop {
namespace {

std::filesystem::path languages_folder() { return data_folder() / "assets/languages"; }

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
    PoFile file = code == english_code ? PoFile{} : read_po_file(languages_folder() / (code + ".po"));
    use_translations(std::move(file.translations));
    if (file.faults.size() > 1) return fmt::format("{} (and {} more)", file.faults.front(), file.faults.size() - 1);
    return file.faults.empty() ? "" : file.faults.front();
}

void start_language(const std::optional<std::string>& asked) {
    const std::vector<std::string> codes = installed_languages();
    const std::optional<std::string> chosen = matching_language(asked ? *asked : stored_language(), codes);
    const std::string warning = load_language(chosen.value_or(system_language(codes)));
    if (!warning.empty()) print_remark("coincoop", "warning: " + warning);
}

}  // namespace coop
