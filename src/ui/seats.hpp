// Who is at the machine, and which devices are whose. One person alone has them all.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "saves/store/saves.hpp"
#include "ui/screen.hpp"

namespace coop {

/// A person, with their devices. They keep their seat, and so its colour and mark, whoever else comes or goes.
struct Sitter {
    std::size_t seat = 0;
    bool has_keys = false;                ///< The keyboard, or half of it if another has keys too.
    int pad = 0;                          ///< As `Input::device`, or 0 for none.
    std::optional<std::string> lost_pad;  ///< What their gamepad is called, while it is unplugged.
    bool is_lent = false;                 ///< Only a level's need has seated them, and they go when it closes.
    bool is_idle = false;                 ///< Nobody has touched their controls, so a spare gamepad may take the seat.

    bool has_pad() const { return pad != 0 && !lost_pad; }
};

/// What an input has done to the seats.
struct SeatNews {
    enum What : std::uint8_t { Nothing, Offered, Joined, Unplugged, PluggedIn };
    What what = Nothing;
    std::size_t seat = 0;
};

/// Whether `input` presses the button that takes up an offer to join, and that leaves from the pause menu.
bool is_seat_button(const Input& input, const Settings& settings);

class Seats {
public:
    std::size_t count() const { return sitters_.size(); }
    /// In the order of their players.
    std::span<const Sitter> all() const { return sitters_; }
    std::size_t seat_of(std::size_t player) const { return sitters_[player].seat; }

    /// Call with every input. `joining` is the top screen's.
    SeatNews handle(const Input& input, Joining joining, const Settings& settings);

    /// Whose key, button or stick that is, if anyone's.
    std::optional<std::size_t> player_of(const Input& input, const Settings& settings) const;
    /// Which of a shared binding's two keys is that player's, if they have half of the keyboard.
    std::optional<std::size_t> half_of(std::size_t player) const;
    bool share_keyboard() const { return count_on_keys() == 2; }
    /// The one whom a touch screen's controls steer.
    std::size_t player_by_touch() const;

    bool has_room_on_keys() const { return count() < max_players && !share_keyboard(); }
    /// Seats one more on the keyboard, which two can share. Returns false if there is no room.
    bool join_by_keys();
    /// The last one cannot leave.
    void leave(std::size_t seat);

    /// Adds idle seats until there are `least`: on the keyboard while it has room, and then with no device.
    void provide_for(std::size_t least, bool is_lent = true);
    void take_back_lent();

private:
    Sitter& add();
    std::size_t count_on_keys() const;
    SeatNews plug_in(const Input& input);
    SeatNews unplug(int pad);
    SeatNews press_alone(const Input& input, Joining joining, const Settings& settings);
    SeatNews seat_pad(int pad);

    /// One who is alone has the device that they last used, which is the one that they keep when another joins.
    std::vector<Sitter> sitters_{{.has_keys = true, .is_idle = true}};
    std::map<int, std::string> pad_names_;
    int offered_pad_ = 0;
    int presses_since_offer_ = 0;
};

}  // namespace coop
