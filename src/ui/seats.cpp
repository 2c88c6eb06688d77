#include "ui/seats.hpp"

#include <algorithm>
#include <utility>

#include "ui/controls.hpp"

namespace coop {
namespace {

/// A gamepad that goes on being played with is the same person's, who has put down what they had.
constexpr int presses_that_decline = 4;

/// Sticks and triggers are knocked too easily, and B is for backing out.
bool asks_to_join(const Input& input) {
    return input.type == Input::PadDown && input.device != 0 && input.code < pad::stick_left && input.code != pad::b;
}

}  // namespace

bool is_seat_button(const Input& input, const Settings& settings) {
    return asks_to_join(input) && input.code == pad::x && !action_of(input, settings.bindings);
}

SeatNews Seats::handle(const Input& input, Joining joining, const Settings& settings) {
    if (input.type == Input::PadFound) return plug_in(input);
    if (input.type == Input::PadLost) return unplug(input.device);
    if (!input.is_press()) return {};
    if (count() == 1) return press_alone(input, joining, settings);
    if (const std::optional<std::size_t> player = player_of(input, settings)) {
        sitters_[*player].is_idle = false;
        return {};
    }
    return joining != Joining::Never && asks_to_join(input) ? seat_pad(input.device) : SeatNews{};
}

// Another gamepad may be a friend's, or one that the same person has picked up. So it plays as any other does, and
// joins only by a second press, of a button that does nothing else.
SeatNews Seats::press_alone(const Input& input, Joining joining, const Settings& settings) {
    Sitter& alone = sitters_.front();
    const bool is_other_pad = input.device != 0 && input.device != alone.pad;
    if (joining == Joining::AtOnce) return is_other_pad && asks_to_join(input) ? seat_pad(input.device) : SeatNews{};
    const bool has_button = !action_of({Input::PadDown, pad::x}, settings.bindings);
    if (joining == Joining::OnOffer && is_other_pad && has_button && !alone.is_idle) {
        if (std::exchange(offered_pad_, input.device) != input.device) {
            presses_since_offer_ = 0;
            return {SeatNews::Offered};
        }
        if (is_seat_button(input, settings)) return seat_pad(input.device);
        if (++presses_since_offer_ < presses_that_decline) return {};
    }
    if (is_other_pad || joining != Joining::OnOffer) offered_pad_ = 0;
    presses_since_offer_ = 0;
    alone = {.seat = alone.seat, .has_keys = input.device == 0, .pad = input.device};
    return {};
}

SeatNews Seats::seat_pad(int pad) {
    offered_pad_ = 0;
    // A seat that has no device comes first, then the last that nobody is using, and then a new one.
    auto taken = std::ranges::find_if(sitters_, [](const Sitter& each) { return !each.has_keys && !each.has_pad(); });
    if (taken == sitters_.end() && count() > 1) {
        const auto idle = std::find_if(sitters_.rbegin(), sitters_.rend(), [](const Sitter& s) { return s.is_idle; });
        if (idle != sitters_.rend()) taken = std::prev(idle.base());
    }
    if (taken == sitters_.end() && count() == max_players) return {};
    if (count() == 1) sitters_.front().is_idle = false;
    Sitter& sitter = taken == sitters_.end() ? add() : *taken;
    sitter = {.seat = sitter.seat, .pad = pad};
    for (Sitter& each : sitters_) each.is_lent &= each.is_idle;  // These are several people, and not one trying both.
    return {SeatNews::Joined, sitter.seat};
}

// A desktop gives a gamepad a new number each time, so it is known by its name. Of twins, the number may still tell.
SeatNews Seats::plug_in(const Input& input) {
    pad_names_[input.device] = input.text;
    Sitter* owner = nullptr;
    for (Sitter& each : sitters_) {
        if (each.lost_pad == input.text && (owner == nullptr || each.pad == input.device)) owner = &each;
    }
    if (owner == nullptr) return {};
    *owner = {.seat = owner->seat, .pad = input.device};
    return {SeatNews::PluggedIn, owner->seat};
}

SeatNews Seats::unplug(int pad) {
    const std::string name = pad_names_[pad];
    pad_names_.erase(pad);
    if (offered_pad_ == pad) offered_pad_ = 0;
    for (Sitter& each : sitters_) {
        if (!each.has_pad() || each.pad != pad) continue;
        if (count() == 1) {
            each = {.seat = each.seat, .has_keys = true, .is_idle = true};
            return {};
        }
        each.lost_pad = name;
        return {SeatNews::Unplugged, each.seat};
    }
    return {};
}

std::optional<std::size_t> Seats::player_of(const Input& input, const Settings& settings) const {
    if (count() == 1) return 0;
    if (input.device == 0 && !input.is_key()) return player_by_touch();
    const auto owns = [&](std::size_t player) {
        const Sitter& sitter = sitters_[player];
        if (!input.is_key()) return sitter.has_pad() && sitter.pad == input.device;
        const std::optional<std::size_t> half = half_of(player);
        if (!half) return sitter.has_keys && action_of(input, settings.bindings).has_value();
        return std::ranges::any_of(settings.shared_keys, [&](const Binding& each) {
            return input.code != 0 && each.keys[*half] == input.code;
        });
    };
    for (std::size_t player = 0; player < count(); ++player) {
        if (owns(player)) return player;
    }
    return std::nullopt;
}

std::optional<std::size_t> Seats::half_of(std::size_t player) const {
    if (!share_keyboard() || !sitters_[player].has_keys) return std::nullopt;
    const auto is_before = [&](const Sitter& other) { return other.has_keys && other.seat < seat_of(player); };
    return std::ranges::any_of(sitters_, is_before) ? 1 : 0;
}

std::size_t Seats::player_by_touch() const {
    const auto first = std::ranges::find(sitters_, true, &Sitter::has_keys);
    return first == sitters_.end() ? 0 : static_cast<std::size_t>(first - sitters_.begin());
}

std::size_t Seats::count_on_keys() const {
    return static_cast<std::size_t>(std::ranges::count(sitters_, true, &Sitter::has_keys));
}

Sitter& Seats::add() {
    std::size_t seat = 0;
    while (std::ranges::count(sitters_, seat, &Sitter::seat) > 0) ++seat;
    return sitters_.emplace_back(Sitter{seat});
}

bool Seats::join_by_keys() {
    if (!has_room_on_keys()) return false;
    if (count() == 1) sitters_.front().is_idle = false;
    add().has_keys = true;
    return true;
}

void Seats::leave(std::size_t seat) {
    if (count() > 1) std::erase_if(sitters_, [&](const Sitter& each) { return each.seat == seat; });
    if (Sitter& last = sitters_.front(); count() == 1)
        last = {.seat = last.seat, .has_keys = !last.has_pad(), .pad = last.has_pad() ? last.pad : 0};
}

void Seats::provide_for(std::size_t least, bool is_lent) {
    // One who was alone on the keyboard may take to either half of it.
    if (count() == 1 && least > 1) sitters_.front().is_idle = sitters_.front().has_keys;
    while (count() < least) {
        const bool has_keys = !share_keyboard();
        Sitter& sitter = add();
        sitter = {.seat = sitter.seat, .has_keys = has_keys, .is_lent = is_lent, .is_idle = true};
    }
}

void Seats::take_back_lent() {
    for (const Sitter& each : std::vector(sitters_)) {
        if (each.is_lent) leave(each.seat);
    }
}

}  // namespace coop
