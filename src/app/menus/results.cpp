#include "app/menus/results.hpp"

#include <fmt/format.h>

#include "app/medals.hpp"
#include "app/menus/ending.hpp"
#include "app/menus/title.hpp"
#include "app/play.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {

ResultsScreen::ResultsScreen(App& app, PlayScreen& play, std::optional<Record> before, bool assisted)
    : LevelMenu(app, play), before_(before), assisted_(assisted) {
    if (play.timeline().now().status != Status::Won || play.path().empty()) return;
    next_ = app.catalogue.after(play.path());
    const std::vector<std::filesystem::path> campaign = app.catalogue.campaign();
    ends_campaign_ = !campaign.empty() && app.catalogue.id_of(campaign.back()) == app.catalogue.id_of(play.path());
}

void ResultsScreen::handle(const Input& input) {
    if (asks_for(Action::Restart, input)) return restart();
    if (input.toggles_overlay()) {
        // Returns to the last tick with the overlay on, so that the player can study how the run ended.
        app.debug = false;
        play_.handle(input);
        return app.close();
    }
    Menu::handle(input);
}

void ResultsScreen::back() { play_.give_up(1); }

void ResultsScreen::go_on() {
    const bool alone = app.depth() == 2;
    app.close(2);
    if (alone) app.open<TitleScreen>();
    if (ends_campaign_) return app.open<EndingScreen>();
    open_level(app, *next_);
}

std::vector<Button> ResultsScreen::buttons() {
    std::vector<Button> all;
    if (next_ || ends_campaign_) all.push_back({ends_campaign_ ? "Go home" : "Next level", {}, [this] { go_on(); }});
    all.push_back(
        {play_.timeline().now().status == Status::Won ? "Play again" : "Try again", {}, [this] { restart(); }});
    all.push_back({"Leave level", {}, [this] { back(); }});
    return column(std::move(all), {490, 384, 300, 46}, 10);
}

std::string ResultsScreen::comparison() const {
    if (!before_) return "";
    const State& state = play_.timeline().now();
    const Best best = assisted_ ? before_->assisted : before_->unaided;
    const std::string kind = assisted_ ? "assisted best" : "best";
    if (state.status == Status::Won) {
        if (best.ticks == 0) return assisted_ ? "Assisted" : "Your first win here!";
        if (state.tick < best.ticks)
            return fmt::format("A new {}, by {:.2f} s!", kind,
                               static_cast<double>(best.ticks - state.tick) / ticks_per_second);
        return fmt::format("Your {} is {}", kind, clock_text(best.ticks));
    }
    return state.score > best.score ? fmt::format("A new {}!", kind) : fmt::format("Your {} is {}", kind, best.score);
}

std::string ResultsScreen::next_medal() const {
    const std::int32_t par = play_.timeline().level().par;
    if (par == 0) return "";
    const Medal next = next_medal_for(play_.timeline().now().tick, par);
    if (next == Medal::None) return "A gold medal!";
    const auto ticks = static_cast<std::int32_t>(std::min<std::int64_t>(ticks_for(next, par), INT32_MAX));
    return fmt::format("Beat {} for {}", clock_text(ticks), medal_name(next));
}

void ResultsScreen::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    const bool won = state.status == Status::Won, endless = level.goal == Goal::Endless;
    canvas.fill(canvas.area, ink::night.faded(0.25F));
    draw_heading(canvas, won ? "Home safe!" : endless ? "What a rush!" : "Out of feathers!", {640, 118}, 52);
    draw_sign(canvas, {410, 172, 460, 232 + 56 * static_cast<float>(buttons().size())});
    canvas.text(canvas.shortened(level.name, 20, 420), {640, 204}, 20, ink::soft, Align::Centre);

    const ThingId coins = level.count(Kind::Coin);
    const std::string figure = won       ? clock_text(state.tick)
                               : endless ? std::to_string(state.score)
                                         : fmt::format("{} / {}", coins - state.coins_left, coins);
    const Medal medal = medal_for(state.tick, level.par);
    const float left = 640 - (canvas.measure(figure, 48) + 84) / 2;
    canvas.sprite({!won                   ? Art{"coin", 0}
                   : medal == Medal::None ? Art{"clock"}
                                          : medal_art(medal),
                   {left, 228, 72, 72}});
    canvas.text(figure, {left + 84, 264}, 48, ink::outline);
    canvas.text(won || endless ? comparison() : "One more try?", {640, 324}, 19, ink::barn, Align::Centre);
    if (won) canvas.text(next_medal(), {640, 354}, 16, ink::soft, Align::Centre);
}

}  // namespace coop
