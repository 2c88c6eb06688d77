#include "ui/catalogue.hpp"

#include <cctype>

#include "language/translate.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "render/level_words.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// The lab's scenes have a menu of their own, so they are not listed with the levels.
constexpr std::string_view lab_folder = "lab";
/// Its title says how many its levels need, which its name does not.
constexpr std::string_view together_folder = "together";

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> paths = list_folder(folder);
    std::erase_if(paths, [](const fs::path& path) { return path.filename().string().starts_with('.'); });
    std::ranges::sort(paths, natural_less);
    return paths;
}

/// "2-high-hills" is "High hills".
std::string title_of(std::string name) {
    if (name == together_folder) return "For two";
    if (const std::size_t word = name.find_first_not_of("0123456789-"); word != std::string::npos) name.erase(0, word);
    std::ranges::replace(name, '-', ' ');
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path real = weakly_canonical(path, error);
    return error ? path : real;
}

}  // namespace

std::vector<fs::path> levels_in(const fs::path& folder) {
    std::vector<fs::path> levels = entries_of(folder);
    std::erase_if(levels, [](const fs::path& path) {
        std::error_code ignored;
        return !is_regular_file(path, ignored) || !is_named_as_level(path);
    });
    return levels;
}

std::vector<LevelGroup> Catalogue::groups() const {
    std::vector<LevelGroup> all;
    for (const fs::path& folder : entries_of(shipped)) {
        const std::string name = folder.filename().string();
        LevelGroup group{tr_in(world_context, title_of(name)), std::isdigit(static_cast<unsigned char>(name[0])) != 0,
                         levels_in(folder)};
        if (!group.levels.empty() && name != lab_folder) all.push_back(std::move(group));
    }
    if (LevelGroup loose{tr_in("a world or group of levels", "More"), false, levels_in(shipped)}; !loose.levels.empty())
        all.push_back(std::move(loose));
    all.push_back({tr_in("a world or group of levels", "My levels"), false, levels_in(mine)});
    return all;
}

bool is_campaign_id(std::string_view id) {
    return id.find('/') != std::string_view::npos && std::isdigit(static_cast<unsigned char>(id[0])) != 0;
}

std::vector<LevelGroup> Catalogue::extras() const {
    std::vector<LevelGroup> all = groups();
    std::erase_if(all, [](const LevelGroup& group) { return group.in_campaign; });
    return all;
}

std::optional<fs::path> Catalogue::after(const fs::path& level) const {
    for (const LevelGroup& sequence : extras()) {
        const auto found = std::ranges::find(sequence.levels, resolved(level), resolved);
        if (found != sequence.levels.end())
            return found + 1 == sequence.levels.end() ? std::nullopt : std::optional(found[1]);
    }
    return std::nullopt;
}

std::string Catalogue::id_of(const fs::path& level) const {
    const fs::path real = resolved(level);
    const auto within = [&](const fs::path& folder) {
        const std::string relative = folder.empty() ? "" : real.lexically_relative(resolved(folder)).generic_string();
        return relative.starts_with("..") ? "" : relative;
    };
    if (!within(shipped).empty()) return within(shipped);
    return within(mine).empty() ? real.generic_string() : "my levels/" + within(mine);
}

}  // namespace coop
