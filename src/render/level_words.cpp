#include "render/level_words.hpp"

#include "language/translate.hpp"
#include "language/translations.hpp"

namespace coop {

std::string level_context(const Level& level) { return "level: " + level.name; }

std::string level_words(const Level& level, std::string_view words) {
    const std::string context = level_context(level);
    const bool is_shipped = current_translations()->messages.contains({context, level.hint});
    return is_shipped ? tr_in(context, words) : std::string(words);
}

}  // namespace coop
