#include "campaign/tool/tighten.hpp"

#include "campaign/tool/playback.hpp"
#include "collision/dice.hpp"

namespace coop {
namespace {

/// A changed run that is this far from the old one, this long after the change, is not worth playing on.
constexpr Fixed lost_beyond = px(64);
constexpr std::size_t ticks_to_rejoin = 20;

/// The ticks from `from` up to `to` are replaced by `keys`.
struct Cut {
    std::size_t from = 0, to = 0;
    std::vector<Keys> keys;
};

Cut random_cut(std::span<const Keys> keys, Dice& dice) {
    const auto up_to = [&](std::size_t most) {
        return static_cast<std::size_t>(dice.between(0, static_cast<int>(most)));
    };
    const std::size_t from = up_to(keys.size() - 1);
    const std::size_t to = std::min(keys.size(), from + 2 + up_to(dice.among({6U, 24U, 90U})));
    Cut cut{from, to, {keys.begin() + static_cast<long>(from), keys.begin() + static_cast<long>(to)}};
    const std::size_t saved = std::min(cut.keys.size() / 2, 1 + up_to(dice.among({0U, 4U, 30U})));
    const std::size_t kept = cut.keys.size() - saved;
    switch (dice.between(0, 3)) {
        case 0:  // Do two things at once, which cuts a corner.
            for (std::size_t n = 0; n < kept; ++n) cut.keys[n] |= cut.keys[n + saved];
            break;
        case 1:  // Hold one set of keys throughout.
            std::ranges::fill(cut.keys, Keys{cut.keys[up_to(cut.keys.size() - 1)]});
            break;
        case 2:  // Leave out a little at each end, such as a step aside and the step back.
            std::shift_left(cut.keys.begin(), cut.keys.end(), static_cast<long>(saved / 2));
            break;
        default:  // Leave out the end.
            break;
    }
    if (!dice.one_in(8)) cut.keys.resize(kept);
    return cut;
}

class Tightener {
public:
    Tightener(const Level& level, std::vector<Keys> keys) : playback_(level) { adopt(std::move(keys)); }

    std::vector<Keys> run(std::int64_t budget) {
        for (Dice dice(1); played_ < budget; ++played_) {
            const Cut cut = random_cut(keys_, dice);
            std::vector<Keys> keys(keys_.begin(), keys_.begin() + static_cast<long>(cut.from));
            keys.insert(keys.end(), cut.keys.begin(), cut.keys.end());
            keys.insert(keys.end(), keys_.begin() + static_cast<long>(cut.to), keys_.end());
            const bool better = keys.size() < keys_.size() || runs_of(keys).size() < runs_of(keys_).size();
            if (better && still_wins(keys, cut)) adopt(std::move(keys));
        }
        return keys_;
    }

private:
    void adopt(std::vector<Keys> keys) {
        states_ = playback_.states_of_win(keys).value();
        keys.resize(states_.size() - 1);
        keys_ = std::move(keys);
        played_ += std::ssize(keys_);
    }

    bool still_wins(std::span<const Keys> keys, const Cut& cut) {
        State state = states_[cut.from];
        const std::size_t saved = keys_.size() - keys.size();
        for (std::size_t n = cut.from; n < keys.size(); ++n, ++played_) {
            if (!playback_.survives(state, keys[n])) return false;
            if (state.status == Status::Won) return true;
            const Vec astray = state.bodies[first_chicken].corner - states_[n + 1 + saved].bodies[first_chicken].corner;
            if (n + saved >= cut.to + ticks_to_rejoin && length(astray) > lost_beyond) return false;
        }
        return false;
    }

    Rehearsal playback_;
    std::vector<Keys> keys_;
    std::vector<State> states_;
    std::int64_t played_ = 0;
};

}  // namespace

std::vector<Keys> tightened(const Level& level, std::vector<Keys> keys, std::int64_t budget) {
    return Tightener(level, std::move(keys)).run(budget);
}

}  // namespace coop
