#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "run/timeline.hpp"
#include "ui/controls.hpp"

namespace coop {

/// The people in one run. It turns what each does with their own devices into their share of a tick's Keys.
class Party {
public:
    explicit Party(App& app) : app_(app) {}

    // These are as in `Controls`, for everyone at once.
    void handle(const Input& input, const Level& level);
    Keys take(const Timeline& run);
    bool has_keys(const Timeline& run) const;
    void forget_taps();
    void resume(const Timeline& run);
    void release_all();

    bool steers_by_pointing(const Level& level) const;

    /// Shakes the gamepads of those to whom the last tick's events happened.
    void rumble_for(const Timeline& run);

    /// A line for each of several players, that says what they play with. Once the run `has_begun`, it keeps only
    /// those whose controls nobody has touched.
    std::string whose_controls(bool has_begun) const;

    std::vector<std::size_t> seats;  ///< By player.

private:
    bool is_theirs(const Input& input, std::size_t player) const;
    const Bindings& bindings_for(const Input& input) const;
    /// What the player's stick or thumb asks for in the next tick.
    Keys pointed_keys(const Level& level, const Player& player) const;

    App& app_;
    std::array<Controls, max_players> controls_;
};

/// The present state of `run`, whose players have the seats `before`, as a state of `level` for those in `after`.
/// Whoever stays keeps their chicken.
State reseated(const Timeline& run, std::span<const std::size_t> before, std::span<const std::size_t> after,
               const Level& level);

}  // namespace coop
