#include "editor/packs/pack_maker.hpp"

#include <fmt/format.h>

#include "editor/library/level_files.hpp"
#include "editor/library/my_levels.hpp"
#include "language/translate.hpp"
#include "levels/tiled/tiled.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "saves/pack/pack.hpp"
#include "text/unicode.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Rect mine_sign{39, 140, 440, 498}, order_sign{495, 140, 746, 498};
constexpr std::size_t buttons_per_place = 4;

Rect row_in(Rect sign, std::size_t row) {
    return {sign.x + 16, sign.y + 56 + 54 * static_cast<float>(row), sign.w - 32, 48};
}

Rect page_button_in(Rect sign) { return {sign.right() - 176, sign.y + 12, 160, 36}; }

Button symbol_button(std::string label, const char* symbol, Rect rect, std::function<void()> choose) {
    return {.label = std::move(label),
            .rect = rect,
            .choose = std::move(choose),
            .draw = [symbol, rect](Canvas& canvas, Rect, bool on) {
                draw_button(canvas, rect, on);
                canvas.text(symbol, rect.centre(), 22, ink::outline, Align::Centre);
            }};
}

std::pair<std::string, Colour> standing_words(const ProvedLevel& level) {
    const std::string seconds = fmt::format("{:.1f}", static_cast<double>(level.ticks) / ticks_per_second);
    switch (level.standing) {
        case Standing::Won: return {tr("Can be won in {seconds} s", {{"seconds", seconds}}), ink::leaf};
        case Standing::NoGoal: return {tr("Nothing to solve"), ink::leaf};
        case Standing::GaveUp: return {tr("No route found"), ink::barn};
        case Standing::Impossible: return {tr("Cannot be won"), ink::barn};
        case Standing::Faulty: break;
    }
    return {tr("This level has errors"), ink::barn};
}

// Translators: the name that a new pack starts with. A pack is a set of levels to give to a friend.
void begin_pack(Workshop& app) { app.push(std::make_unique<PackMaker>(app, PackDraft{.name = tr("My pack")})); }

}  // namespace

void PackMaker::come_to_top() {
    my_levels_.clear();
    for (const std::filesystem::path& level : levels_in(app.profile.levels_folder())) {
        if (!is_tiled_map(level)) my_levels_.push_back(level.filename().string());
    }
    titles_.clear();
    if (!is_proving()) prover_.forget_changed();
}

const std::string& PackMaker::title_of(const std::string& level) {
    const auto [entry, is_new] = titles_.try_emplace(level);
    if (is_new) entry->second = quick_level_name(path_of(level));
    return entry->second;
}

std::vector<Button> PackMaker::buttons() {
    const Placeholder name{"name", isolated(printable(draft_.name))},
        author{"author", isolated(printable(draft_.author))};
    std::vector<Button> all{{tr("Name: {name}", {name}), {39, 84, 593, 44}, [this] { ask_for_name(); }},
                            {draft_.author.empty() ? tr("Name the author") : tr("Author: {author}", {author}),
                             {648, 84, 593, 44},
                             [this] { ask_for_author(); }},
                            {tr("Back"), {39, 652, 150, 42}, [this] { app.close(); }},
                            {tr("Delete the pack"), {201, 652, 200, 42}, [this] { ask_to_delete(); }},
                            {is_proving() ? tr("Stop proving") : tr("Prove all"),
                             {829, 652, 200, 42},
                             [this] { is_proving() ? prover_.stop() : prove(false); }},
                            {tr("Export"), {1041, 652, 200, 42}, [this] { prove(true); }}};
    add_level_buttons(all);
    add_order_buttons(all);
    return all;
}

void PackMaker::add_level_buttons(std::vector<Button>& all) {
    const std::size_t count = my_levels_.size(), first = mine_pager_.first(count);
    mine_pager_.add_button(all, count, page_button_in(mine_sign));
    for (std::size_t n = first; n < mine_pager_.end(count); ++n) {
        const std::string& level = my_levels_[n];
        const Rect rect = row_in(mine_sign, n - first);
        const auto draw = [this, level, rect](Canvas& canvas, Rect, bool on) {
            const bool chosen = std::ranges::count(draft_.levels, level) > 0;
            draw_button(canvas, rect, on);
            canvas.text(chosen ? "✓" : "+", {rect.x + 24, rect.centre().y}, 22, chosen ? ink::leaf : ink::soft,
                        Align::Centre);
            draw_fitted(canvas, title_of(level), {rect.x + 46, rect.y + 17}, 17, rect.w - 58, ink::outline);
            draw_fitted(canvas, printable(level), {rect.x + 46, rect.y + 35}, 12, rect.w - 58, ink::soft);
        };
        all.push_back({.label = level, .rect = rect, .choose = [this, level] { toggle(level); }, .draw = draw});
    }
}

void PackMaker::add_order_buttons(std::vector<Button>& all) {
    const std::size_t count = draft_.levels.size(), first = order_pager_.first(count);
    order_pager_.add_button(all, count, page_button_in(order_sign));
    for (std::size_t n = first; n < order_pager_.end(count); ++n) {
        const Rect row = row_in(order_sign, n - first), rect{row.x, row.y, row.w - 3 * 54, row.h};
        const auto small = [&](float index) { return Rect{rect.right() + 6 + 54 * index, row.y, 48, row.h}; };
        const auto edit = [this, n] {
            prover_.stop();
            open_editor(app, path_of(draft_.levels[n]));
        };
        all.push_back({.label = title_of(draft_.levels[n]),
                       .rect = rect,
                       .choose = edit,
                       .draw = [this, n, rect](Canvas& canvas, Rect, bool on) { draw_place(canvas, n, rect, on); }});
        all.push_back(symbol_button("up", "↑", small(0), [this, n] { swap_places(n, n == 0 ? n : n - 1); }));
        all.push_back(symbol_button("down", "↓", small(1), [this, n] { swap_places(n, n + 1); }));
        all.push_back(symbol_button("out", "×", small(2), [this, level = draft_.levels[n]] { toggle(level); }));
    }
}

void PackMaker::draw_place(Canvas& canvas, std::size_t place, Rect rect, bool selected_now) {
    const std::string& level = draft_.levels[place];
    const ProvedLevel* proved = prover_.result_of(path_of(level));
    const bool in_hand = is_proving() && prover_.done() == place;
    auto [words, colour] = proved != nullptr
                               ? standing_words(*proved)
                               : std::pair(in_hand ? tr("Looking for a route…") : tr("Not proved yet"), ink::soft);
    if (std::ranges::count(my_levels_, level) == 0) words = tr("Its file is missing");
    draw_button(canvas, rect, selected_now);
    canvas.text(std::to_string(place + 1), {rect.x + 26, rect.centre().y}, 17, ink::soft, Align::Centre);
    draw_fitted(canvas, title_of(level), {rect.x + 52, rect.y + 17}, 17, rect.w - 64, ink::outline);
    draw_fitted(canvas, words, {rect.x + 52, rect.y + 35}, 12, rect.w - 64, colour);
}

void PackMaker::draw_progress(Canvas& canvas) const {
    constexpr Rect bar{417, 652, 396, 42};
    const float share = static_cast<float>(prover_.done()) / static_cast<float>(draft_.levels.size());
    canvas.fill(bar, ink::outline, 12);
    if (share > 0) canvas.fill({bar.x + 4, bar.y + 4, (bar.w - 8) * share, bar.h - 8}, ink::leaf, 9);
    draw_fitted(
        canvas,
        tr("Proving level {number} of {total}", {{"number", prover_.done() + 1}, {"total", draft_.levels.size()}}),
        bar.centre(), 17, bar.w - 20, ink::white, Align::Centre);
}

void PackMaker::draw_behind(Canvas& canvas) {
    app.draw_farm(canvas, 0.45F);
    draw_heading(canvas, tr("Make a pack"), {640, 42}, 38);
    const auto draw_list = [&](Rect sign, const std::string& heading, const std::string& note) {
        draw_sign(canvas, sign);
        draw_fitted(canvas, heading, sign.corner() + Point{22, 31}, 21, sign.w - 210, ink::outline);
        if (!note.empty())
            draw_paragraph(canvas, note, sign.centre() - Point{0, 30}, sign.w - 80, 17, ink::soft, Align::Centre);
    };
    draw_list(mine_sign, tr_in("a world or group of levels", "My levels"),
              my_levels_.empty() ? tr("Levels that you save in the editor appear here.") : "");
    draw_list(order_sign, tr("In the pack"),
              draft_.levels.empty() ? tr("Choose levels on the left to put them in the pack.") : "");
    if (is_proving()) draw_progress(canvas);
}

void PackMaker::ask_for_name() {
    const auto accept = [this](const std::string& typed) {
        if (file_stem_for(typed).empty()) return tr("Type a name with at least one letter or digit.");
        draft_.name = trimmed(typed);
        save();
        return std::string();
    };
    screens.open<NamePrompt>(tr("The pack's name"), tr("Players see it, and the zip is named after it."), draft_.name,
                             accept);
}

void PackMaker::ask_for_author() {
    const auto accept = [this](const std::string& typed) {
        draft_.author = trimmed(typed);
        save();
        return std::string();
    };
    screens.open<NamePrompt>(tr("The pack's author"), tr("Leave it empty to name nobody."), draft_.author, accept);
}

void PackMaker::ask_to_delete() {
    const auto remove = [this] {
        const std::string error = draft_.file.empty() ? "" : delete_level(draft_.file);
        error.empty() ? app.close() : app.warn(error);
    };
    ask(app, tr("Delete this pack?"), tr("Its levels stay under My levels, and any zip of it stays where it is."),
        {{tr("Keep the pack")}, {tr("Delete the pack"), remove}});
}

void PackMaker::toggle(const std::string& level) {
    prover_.stop();
    if (std::erase(draft_.levels, level) == 0) {
        if (draft_.levels.size() >= max_pack_levels)
            return app.warn(
                trn("A pack holds at most {n} level.", "A pack holds at most {n} levels.", max_pack_levels));
        order_pager_.show(draft_.levels.size());
        draft_.levels.push_back(level);
    }
    save();
}

void PackMaker::swap_places(std::size_t from, std::size_t to) {
    if (to == from || to >= draft_.levels.size()) return;
    prover_.stop();
    std::swap(draft_.levels[from], draft_.levels[to]);
    // The selection goes with the level, so that pressing Enter again moves it further.
    order_pager_.show(to);
    selected += to % order_pager_.per_page * buttons_per_place;
    selected -= from % order_pager_.per_page * buttons_per_place;
    save();
}

void PackMaker::save() {
    if (const std::string error = save_pack_draft(draft_, app.pack_drafts_folder()); !error.empty())
        app.warn(tr("The pack could not be saved: {error}.", {{"error", error}}));
}

void PackMaker::prove(bool then_export) {
    if (draft_.levels.empty()) return app.tell(tr("Put at least one level in the pack first."));
    exports_when_proved_ = then_export;
    if (is_proving()) return;
    std::vector<std::filesystem::path> levels;
    for (const std::string& level : draft_.levels) levels.push_back(path_of(level));
    prover_.start(std::move(levels));
}

bool PackMaker::update(double /*seconds*/, bool on_top) {
    app.tune = Tune::Map;
    // Under a question it does not go on, so that its own question never lands on top of another.
    if (!on_top || !prover_.update()) return false;
    if (!is_proving()) finish_proving();
    return true;
}

void PackMaker::finish_proving() {
    const auto standing = [this](const std::string& level) { return prover_.result_of(path_of(level))->standing; };
    const auto worst = std::ranges::max_element(draft_.levels, {}, standing);
    if (standing(*worst) <= Standing::NoGoal)
        return exports_when_proved_ ? export_zip() : app.tell(tr("Every level that has a goal can be won."));

    order_pager_.show(static_cast<std::size_t>(worst - draft_.levels.begin()));
    const Placeholder level{"level", isolated(title_of(*worst))},
        why{"why", printable(prover_.result_of(path_of(*worst))->why)};
    if (standing(*worst) == Standing::Faulty)
        return app.warn(tr("{level} must be mended or taken out before the pack is exported. {why}", {level, why}));
    // Translators: the solver looks for a way to win.
    const std::string doubt = tr("{level} is not proved winnable. The solver says: {why}.", {level, why});
    if (!exports_when_proved_) return app.warn(doubt);
    ask(app, tr("Export the pack as it is?"), doubt,
        {{tr("Back")}, {tr("Export it anyway"), [this] { export_zip(); }}});
}

// The texts are the ones that were proved, even if a file has been saved again since.
void PackMaker::export_zip() {
    std::vector<std::string> texts;
    for (const std::string& level : draft_.levels) {
        const ProvedLevel* proved = prover_.result_of(path_of(level));
        if (proved == nullptr) return prove(true);
        texts.push_back(proved->text);
    }
    const FileContent zip = zip_pack_draft(draft_, texts, app.profile.levels_folder());
    const std::string stem = file_stem_for(draft_.name), name = (stem.empty() ? "pack" : stem) + ".zip";
    const Written written = zip.error.empty() ? app.host.export_file(name, zip.bytes) : Written{name, zip.error};
    const Placeholder file{"file", isolated(printable(written.path.string()))};
    if (!written.error.empty())
        return app.warn(tr("The pack was not exported. {file}: {error}.", {file, {"error", written.error}}));
    ask(app, tr("The pack is ready"),
        has_browser_words()
            ? tr("It is in your downloads as\n{file}\nSend it to a friend, who can choose it with Open a file.", {file})
            : tr("It is saved as\n{file}\nSend it to a friend, who can drop it on the game's window.", {file}),
        {{tr("Back")}});
}

void choose_pack_to_make(Workshop& app) {
    pack_drafts_in(app.pack_drafts_folder()).empty() ? begin_pack(app)
                                                     : app.push(std::make_unique<PackDraftsMenu>(app));
}

std::vector<Button> PackDraftsMenu::buttons() {
    std::vector<Button> all;
    for (std::size_t n = pager_.first(drafts_.size()); n < pager_.end(drafts_.size()); ++n) {
        const PackDraft& draft = drafts_[n];
        const auto open = [this, draft] {
            draft.error.empty() ? app.push(std::make_unique<PackMaker>(app, draft))
                                : app.warn(shown_path(draft.file) + ": " + draft.error);
        };
        all.push_back({printable(draft.name), {}, open, trn("{n} level", "{n} levels", draft.levels.size())});
    }
    all.push_back({tr("New pack"), {}, [this] { begin_pack(app); }});
    all = old_column(std::move(all), {290, 110, 700, 46});
    all.push_back({tr("Back"), {39, 652, 150, 42}, [this] { app.close(); }});
    pager_.add_button(all, drafts_.size(), {1041, 652, 200, 42});
    return all;
}

void PackDraftsMenu::draw_behind(Canvas& canvas) { app.draw_page(canvas, tr("Make a pack")); }

}  // namespace coop
