// The buttons that take the place of the Thing page's settings while a block is selected.
#include <utility>

#include "editor/screen/screen.hpp"
#include "language/translate.hpp"

namespace coop {

void EditorScreen::copy_selected(bool cutting) {
    if (std::optional<std::string> text = editor_.copy()) screens.copied = std::move(text);
    if (cutting) editor_.remove_selected();
}

void EditorScreen::add_block_buttons(std::vector<Control>& controls) {
    if (!settings_.shows_block()) return;
    float y = settings_card.y + 72;
    const auto add = [&](Control button) {
        button.rect = {settings_card.x + 10, std::exchange(y, y + 46), settings_card.w - 20, 42};
        controls.push_back(std::move(button));
    };
    const std::string flips = tr("Mirror the selection. Facings, routes and velocities turn with it.");
    const std::string copies =
        tr("The clipboard gets the selection as level text. Ctrl+V pastes it at the pointer, in any level.");
    add(bar_button(tr("Flip left to right"), "X", flips, [this] { editor_.flip_selected(Axis::X); }));
    add(bar_button(tr("Flip top to bottom"), "Y", flips, [this] { editor_.flip_selected(Axis::Y); }));
    add(bar_button(tr_in("to the clipboard", "Copy"), "Ctrl+C", copies, [this] { copy_selected(false); }));
    add(bar_button(tr_in("to the clipboard", "Cut"), "Ctrl+X", copies, [this] { copy_selected(true); }));
    add(bar_button(tr_in("what is selected in the editor", "Delete"), "Delete", "",
                   [this] { editor_.remove_selected(); }));
}

}  // namespace coop
