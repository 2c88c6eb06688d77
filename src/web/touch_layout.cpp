#include "web/touch_layout.hpp"

#include "lab/layers.hpp"
#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "ui/controls.hpp"

namespace coop {
namespace {

TouchButton action_button(std::string_view name, std::string label, Action action) {
    return {name, std::move(label), {Input::PadDown, touch_button(action)}};
}

TouchButton key_button(std::string_view name, std::string label, int key, bool lit = false) {
    return {name, std::move(label), {Input::KeyDown, key}, lit};
}

std::vector<TouchButton> four_ways() {
    return {action_button("left", tr("Left"), Action::Left), action_button("right", tr("Right"), Action::Right),
            action_button("up", tr_in("a key on the keyboard", "Up"), Action::Up),
            action_button("down", tr_in("a key on the keyboard", "Down"), Action::Down)};
}

std::vector<TouchButton> thumbs_for(const Level& level, const Settings& settings) {
    const ControlNames names = touch_names(level.mode);
    std::vector<TouchButton> all = four_ways();
    if (level.mode == Mode::Walk) {
        if (level.tuning.dash > 0) all.push_back(action_button("main", names.action, Action::Act));
        return all;
    }
    all.resize(2);
    const bool flies = level.mode == Mode::Fly;
    // Translators: a round control on a touch screen. The thumb points the way to fly.
    if (flies && settings.point_to_steer) all = {{"stick", tr("Steer"), {Input::Lean}}};
    all.push_back(action_button("main", names.up, flies ? Action::Up : Action::Act));
    all.push_back(action_button("beside", names.down, Action::Down));
    if (flies) all.push_back(action_button("above", names.action, Action::Act));
    return all;
}

std::vector<TouchButton> lab_buttons(const Settings& settings, Layers layers, bool in_play) {
    std::vector<TouchButton> all;
    const auto add = [&](std::string label, int key, bool lit = false) {
        // A key that the player has bound to an action never reaches the lab.
        if (!action_of({Input::KeyDown, key}, settings.bindings))
            all.push_back(key_button("lab", std::move(label), key, lit));
    };
    if (in_play) {
        // Translators: small buttons of the lab on a touch screen. This one stops time, and starts it again.
        all.push_back(key_button("lab", tr("Freeze"), first_key(binding_of(settings.bindings, Action::Pause))));
        add(tr("Step back"), scan::comma);
        add(tr("Step on"), scan::period);
        add(tr("Slow motion"), scan::letter('m'));
    }
    int digit = 0;
    for (const Layer layer : numbered_layers)
        add(tr_in("a layer of the lab", name_of(layer)), scan::digit(++digit), layers.has(layer));
    add(tr("Grid or all pairs"), scan::letter('g'));
    add(tr("Smaller cells"), scan::left_bracket);
    add(tr("Larger cells"), scan::right_bracket);
    add(tr("Reset the view"), scan::digit(0));
    if (!in_play) return all;
    add(tr("Add balls"), scan::letter('b'));
    add(tr("Add a clump"), scan::letter('c'));
    add(tr("Remove balls"), scan::letter('x'));
    add(tr("Mistakes"), scan::letter('t'));
    return all;
}

}  // namespace

TouchLayout touch_layout(const App& app) {
    const TouchNeeds needs = app.top() != nullptr ? app.top()->touch_needs() : TouchNeeds{};
    if (needs.has_own_way_back) return {.kind = "menu"};
    const Settings& settings = app.profile.settings;
    TouchLayout layout{.kind = "none",
                       .tools = {needs.pauses ? key_button("pause", tr("Pause"), scan::escape)
                                              : key_button("back", tr("Back"), scan::escape)}};
    if (needs.steered != nullptr) {
        layout.kind = mode_names[static_cast<std::size_t>(needs.steered->mode)];
        layout.thumbs = thumbs_for(*needs.steered, settings);
        layout.size = static_cast<float>(settings.touch_size) / 100;
        layout.mirrored = settings.touch_mirrored;
        layout.tools.push_back(action_button("restart", tr("Restart"), Action::Restart));
    }
    if (needs.layers != nullptr) {
        layout.tools.push_back(key_button("overlay", tr("Overlay"), scan::f(1), app.debug));
        if (app.debug) layout.lab = lab_buttons(settings, *needs.layers, needs.steered != nullptr);
    }
    return layout;
}

}  // namespace coop
