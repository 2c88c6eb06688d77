// Who is at the machine, and which devices are whose. One person alone has them all.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/input.hpp"

namespace coop {

/// A person, with their devices. They keep their seat, and so its colour and mark, whoever else comes or goes.
struct Sitter {
    std::size_t seat = 0;
    bool has_keys = false;  ///< The keyboard, or half of it if another has keys too.
    int pad = 0;            ///< As `Input::device`, or 0 for none.
    std::string lost_pad;   ///< What their gamepad was called, while it is unplugged.
    bool is_lent = false;   ///< Only a level's need has seated them, and they go when it does.
    bool is_idle = false;   ///< Nobody has touched their controls yet, so a spare gamepad may take the seat.
};

class Seats {
public:
    std::size_t count() const { return sitters_.size(); }
    /// In the order of their players.
    std::span<const Sitter> all() const { return sitters_; }
    std::size_t seat_of(std::size_t player) const { return sitters_[player].seat; }

    /// Seats one more on the keyboard, which two can share. Returns false if there is no room.
    bool join_by_keys();
    /// The last one cannot leave.
    void leave(std::size_t seat);
    /// Lends as many seats as it takes to have `least` players, and takes back any that are not needed for that.
    void provide_for(std::size_t least);

private:
    Sitter& add();
    std::size_t count_on_keys() const;

    std::vector<Sitter> sitters_{{.has_keys = true}};
};

}  // namespace coop
