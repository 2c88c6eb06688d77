#pragma once

#include "app/controls.hpp"
#include "app/menus/app_menu.hpp"

namespace coop {

/// Two keys and a gamepad button for each action.
class BindingsScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    std::string_view name() const override { return "bindings"; }
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    struct Slot {
        Action action;
        std::size_t index;
        friend bool operator==(Slot, Slot) = default;
    };

    std::string label_of(Slot slot) const;

    std::optional<Slot> waiting_;  ///< The next press goes here.
};

}  // namespace coop
