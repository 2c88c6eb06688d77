#include "render/level_words.hpp"

#include "language/translate.hpp"
#include "language/translations.hpp"

namespace coop {
namespace {

std::string words_of_level(const std::string& name, const std::string& hint, std::string_view words) {
    const std::string context = level_context(name);
    return current_translations()->messages.contains({context, hint}) ? tr_in(context, words) : std::string(words);
}

}  // namespace

std::string level_context(const std::string& name) { return "level: " + name; }

std::string level_words(const Level& level, std::string_view words) {
    return words_of_level(level.name, level.hint, words);
}

std::string LevelName::shown() const { return words_of_level(name, hint, name); }

}  // namespace coop
