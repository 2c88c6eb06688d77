#include "render/level_words.hpp"

#include <optional>
#include <utility>

#include "language/translate.hpp"
#include "language/translations.hpp"

namespace coop {
namespace {

std::optional<ControlNames> names_in_use;

std::string words_of_level(const std::string& name, const std::string& hint, std::string_view words,
                           Placeholders values = {}) {
    const std::string context = level_context(name);
    const bool is_shipped = current_translations()->messages.contains({context, hint});
    constexpr std::string_view never_translated = "a player's own level";
    return tr_in(is_shipped ? std::string_view(context) : never_translated, words, values);
}

}  // namespace

std::string level_context(const std::string& name) { return "level: " + name; }

void use_control_names(ControlNames names) { names_in_use = std::move(names); }

ControlNames default_key_names() {
    return {tr_in("a key on the keyboard", "Left"), tr_in("a key on the keyboard", "Right"),
            tr_in("a key on the keyboard", "Up"), tr_in("a key on the keyboard", "Down"),
            tr_in("a key on the keyboard", "Space"), "R", "P",
            // Translators: this stands for {move} in a hint, as in "Walk with {move}."
            tr("the arrows or WASD")};
}

ControlNames touch_names(Mode mode) {
    ControlNames names{tr("Left"), tr("Right"), tr_in("a key on the keyboard", "Up"),
                       tr_in("a key on the keyboard", "Down"),
                       // Translators: these are verbs on round buttons, with room for about seven letters.
                       tr_in("a touch button", "Dash"), tr("Restart"), tr("Pause"),
                       // Translators: this stands for {move} in a hint, as in "Walk with {move}."
                       mode == Mode::Walk ? tr("the round pad") : tr("the buttons")};
    if (mode == Mode::Platform) {
        names.up = names.action = tr_in("a touch button", "Jump");
        names.down = tr_in("a touch button", "Drop");
    } else if (mode == Mode::Fly) {
        names.up = tr_in("a touch button", "Fly");
        names.down = tr_in("a touch button", "Brake");
        names.action = tr_in("a touch button", "Throw");
    }
    return names;
}

std::string level_words(const Level& level, std::string_view words) {
    if (words == level.name) return words_of_level(level.name, level.hint, words);
    const bool by_touch = names_in_use && names_in_use->by_touch;
    ControlNames names = by_touch ? touch_names(level.mode) : names_in_use ? *names_in_use : default_key_names();
    if (by_touch && names_in_use->by_pointing && level.mode == Mode::Fly) {
        // Translators: this stands for {up} or {move} in a hint, as in "Hold {up} to go forward."
        names.up = names.move = tr("the stick");
        names.left = "←";
        names.right = "→";
    }
    // Translators: these stand for {pointer} in a hint, as in "Hold {pointer} where the chicken should go."
    const std::string pointer = by_touch ? tr("a finger") : tr("the pointer");
    return words_of_level(level.name, level.hint, words,
                          {{"left", names.left},
                           {"right", names.right},
                           {"up", names.up},
                           {"down", names.down},
                           {"action", names.action},
                           {"restart", names.restart},
                           {"pause", names.pause},
                           {"move", names.move},
                           {"pointer", pointer}});
}

std::string LevelName::shown() const { return words_of_level(name, hint, name); }

}  // namespace coop
