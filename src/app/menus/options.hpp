#pragma once

#include "app/app.hpp"
#include "ui/controls.hpp"

namespace coop {

class OptionsScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    void leave() override { app.profile.save_settings(); }

protected:
    Page page() override;
    void move(Point way, const std::vector<Button>& all) override;
    void draw_behind(Canvas& canvas) override;

private:
    bool has_touch_ = false;  ///< Once set it stays, so that rows do not come and go as the player changes device.
};

enum class KeysFor : std::uint8_t { One, Two };

/// For one, two keys and a gamepad button for each action. For two on a keyboard, a key each.
class BindingsScreen : public AppMenu {
public:
    explicit BindingsScreen(App& app, KeysFor keys_for = KeysFor::One)
        : AppMenu(app),
          is_shared_(keys_for == KeysFor::Two),
          bindings_(is_shared_ ? app.profile.settings.shared_keys : app.profile.settings.bindings) {}
    void handle(const Input& input) override;
    bool wants_tab() const override { return waiting_.has_value(); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    struct Cell {
        Action action;
        BindingSlot slot;
        friend bool operator==(Cell, Cell) = default;
    };

    /// A shared keyboard restarts and pauses as for one.
    bool lists(Action action) const { return !is_shared_ || action_row(action).key != key::none; }
    void bind(Cell cell, int code);
    std::string name_of(BindingSlot slot, int code) const;
    std::string label_of(Cell cell) const;
    std::string footer() const;

    bool is_shared_;
    Bindings& bindings_;
    std::optional<Cell> waiting_;  ///< The next press goes here.
};

}  // namespace coop
