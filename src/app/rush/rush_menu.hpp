#pragma once

#include "app/app.hpp"
#include "app/rush/rush_run.hpp"
#include "render/level_words.hpp"

namespace coop {

/// The coin rush's front page: an arena, its table of bests, and a choice of seed or, for several, a match.
class RushMenu : public AppMenu {
public:
    explicit RushMenu(App& app);

    void come_to_top() override;
    void handle(const Input& input) override;
    Joining joining() const override { return Joining::InCompany; }
    bool update(double seconds, bool on_top) override;

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    struct Arena {
        std::filesystem::path path;
        LevelName name;
        ArenaId id;
        std::shared_ptr<const Canvas> picture;
        std::uint64_t as_level = 0;  ///< Its fingerprint with its own seed.
        std::array<std::int64_t, 3> medals{};
        Mode mode = Mode::Walk;
    };

    void show(std::size_t arena);
    void play(Seeding seeding);
    Element ways_to_play();
    Element bests_in(const Arena& arena) const;
    /// The scores that were set in other versions of its file, which do not compare with its own.
    Element earlier_bests_in(const Arena& arena) const;

    std::vector<Arena> arenas_;
    std::size_t shown_ = 0;
    std::size_t players_ = app.seats.count();  ///< When it was last on top.
    std::optional<Replay> best_run_;           ///< In the arena that is shown.
    std::string today_;
};

}  // namespace coop
