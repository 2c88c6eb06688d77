#include "ui/seats.hpp"

#include <algorithm>

#include "game/level.hpp"

namespace coop {

std::size_t Seats::count_on_keys() const {
    return static_cast<std::size_t>(std::ranges::count(sitters_, true, &Sitter::has_keys));
}

Sitter& Seats::add() {
    std::size_t seat = 0;
    while (std::ranges::count(sitters_, seat, &Sitter::seat) > 0) ++seat;
    return sitters_.emplace_back(Sitter{seat});
}

bool Seats::join_by_keys() {
    if (count() == max_players || count_on_keys() == 2) return false;
    add().has_keys = true;
    return true;
}

void Seats::leave(std::size_t seat) {
    if (count() > 1) std::erase_if(sitters_, [&](const Sitter& each) { return each.seat == seat; });
}

void Seats::provide_for(std::size_t least) {
    for (std::size_t n = count(); n-- > 0 && count() > least;) {
        if (sitters_[n].is_lent) leave(sitters_[n].seat);
    }
    while (count() < least) {
        if (!join_by_keys()) add();
        sitters_.back().is_lent = sitters_.back().is_idle = true;
    }
}

}  // namespace coop
