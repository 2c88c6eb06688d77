#include "app/menus/players.hpp"

#include <utility>

#include "app/menus/options.hpp"
#include "language/translate.hpp"
#include "render/liveries.hpp"
#include "ui/labels.hpp"

namespace coop {

std::string controls_of(const App& app, std::size_t player) {
    const Sitter& sitter = app.seats.all()[player];
    if (sitter.lost_pad) return tr("Gamepad unplugged");
    if (sitter.has_pad()) return tr("Gamepad");
    if (!sitter.has_keys) return tr("Press a button on a gamepad");
    if (app.is_by_touch() && player == app.seats.player_by_touch()) return tr("Touch screen");
    const std::optional<std::size_t> half = app.seats.half_of(player);
    return half ? half_label(app.profile.settings, *half, app.host.key_name) : tr("Keyboard");
}

void leave_seat(App& app, std::size_t seat) {
    app.seats.leave(seat);
    app.tell(tr("{player} has left.", {{"player", seat_name(seat)}}));
}

Button players_button(App& app) {
    return {tr("Players"), {}, [&app] { app.open<PlayersScreen>(); }};
}

Element PlayersScreen::row_of_player(std::size_t player) {
    const std::size_t seat = app.seats.seat_of(player);
    const Element mark = with_width(36, drawing(36, [seat](Canvas& on, Rect rect) { draw_seat_mark(on, seat, rect); }));
    Element who = line({mark, paragraph(controls_of(app, player), TextStyle::Label, ink::outline, Align::Left)});
    if (app.seats.count() == 1) return who;
    const std::string label = tr("{player} leaves", {{"player", seat_name(seat)}});
    return grid({who, Button{label, {}, [this, seat] { leave_seat(app, seat); }}}, 240, 6);
}

Page PlayersScreen::page() {
    // Once the keyboard is full its button goes, and the selection is left on Done.
    Elements buttons;
    if (app.seats.has_room_on_keys())
        buttons.emplace_back(Button{tr("Add a player on the keyboard"), {}, [this] { app.seats.join_by_keys(); }});
    buttons.emplace_back(Button{tr("Done"), {}, [this] { app.close(); }});
    Elements rows{column(std::move(buttons), 6)};
    for (std::size_t player = 0; player < app.seats.count(); ++player) rows.push_back(row_of_player(player));
    if (app.seats.count() < max_players)
        rows.push_back(paragraph(tr("To join with a gamepad, press one of its buttons."), TextStyle::Body, ink::soft));
    rows.emplace_back(Button{tr("Keys for two"), {}, [this] { app.open<BindingsScreen>(KeysFor::Two); }});
    return {.heading = tr("Players"), .body = at_most(620, on_a_sign(column(std::move(rows)))), .has_back = true};
}

}  // namespace coop
