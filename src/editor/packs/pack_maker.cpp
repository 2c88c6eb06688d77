#include "editor/packs/pack_maker.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "editor/library/level_files.hpp"
#include "editor/library/my_levels.hpp"
#include "language/translate.hpp"
#include "levels/tiled/tiled.hpp"
#include "render/palette.hpp"
#include "saves/pack/pack.hpp"
#include "text/unicode.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t buttons_per_place = 4;

Element symbol_button(std::string label, const char* symbol, std::function<void()> choose) {
    return card({.label = std::move(label), .choose = std::move(choose)}, paragraph(symbol, TextStyle::Label));
}

Element level_words(std::string title, std::string note, Colour colour) {
    return column({excerpt(std::move(title), TextStyle::Body, ink::outline, Align::Left),
                   paragraph(std::move(note), TextStyle::Note, colour, Align::Left)},
                  0);
}

Element list_sign(std::string title, Elements rows, std::string if_empty) {
    if (rows.empty()) rows.push_back(paragraph(std::move(if_empty), TextStyle::Body, ink::soft));
    return on_a_sign(column({paragraph(std::move(title), TextStyle::Label), column(std::move(rows), 8)}));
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

Page PackMaker::page() {
    const Placeholder name{"name", isolated(printable(draft_.name))},
        author{"author", isolated(printable(draft_.author))};
    const Element names = grid({Button{tr("Name: {name}", {name}), {}, [this] { ask_for_name(); }},
                                Button{draft_.author.empty() ? tr("Name the author") : tr("Author: {author}", {author}),
                                       {},
                                       [this] { ask_for_author(); }}},
                               300);
    const Element actions = grid({Button{tr("Delete the pack"), {}, [this] { ask_to_delete(); }},
                                  Button{is_proving() ? tr("Stop proving") : tr("Prove all"),
                                         {},
                                         [this] { is_proving() ? prover_.stop() : prove(false); }},
                                  Button{tr("Export"), {}, [this] { prove(true); }}},
                                 160);
    const Element progress = !is_proving()
                                 ? Element()
                                 : footnote(tr("Proving level {number} of {total}",
                                               {{"number", prover_.done() + 1}, {"total", draft_.levels.size()}}));
    Elements mine, order;
    for (const std::string& level : my_levels_) mine.push_back(my_level_row(level));
    for (std::size_t place = 0; place < draft_.levels.size(); ++place) order.push_back(pack_row(place));
    const Element lists =
        grid({list_sign(tr_in("a world or group of levels", "My levels"), std::move(mine),
                        tr("Levels that you save in the editor appear here.")),
              list_sign(tr("In the pack"), std::move(order), tr("Choose from My levels to fill the pack."))},
             380, 2 * usual_gap);
    return {.heading = tr("Make a pack"),
            .body = at_most(1200, column({names, actions, progress, lists})),
            .has_back = true,
            .at_top = true};
}

Element PackMaker::my_level_row(const std::string& level) {
    const bool chosen = std::ranges::count(draft_.levels, level) > 0;
    const Element mark = paragraph(chosen ? "✓" : "+", TextStyle::Label, chosen ? ink::leaf : ink::soft);
    return card({.label = level, .choose = [this, level] { toggle(level); }},
                line({with_width(1.5F * screens.display.size_of(TextStyle::Label), mark),
                      level_words(title_of(level), printable(level), ink::soft)}));
}

Element PackMaker::pack_row(std::size_t place) {
    const std::string& level = draft_.levels[place];
    const ProvedLevel* proved = prover_.result_of(path_of(level));
    const bool in_hand = is_proving() && prover_.done() == place;
    auto [words, colour] = proved != nullptr
                               ? standing_words(*proved)
                               : std::pair(in_hand ? tr("Looking for a route…") : tr("Not proved yet"), ink::soft);
    if (std::ranges::count(my_levels_, level) == 0) words = tr("Its file is missing");
    const auto edit = [this, level] {
        prover_.stop();
        open_editor(app, path_of(level));
    };
    const Element entry = card({.label = title_of(level), .choose = edit},
                               level_words(fmt::format("{}. {}", place + 1, isolated(title_of(level))), words, colour));
    const Element moves =
        line({symbol_button(tr("Move up"), "↑", [this, place] { swap_places(place, place == 0 ? 0 : place - 1); }),
              symbol_button(tr("Move down"), "↓", [this, place] { swap_places(place, place + 1); }),
              symbol_button(tr("Take out"), "×", [this, level] { toggle(level); })},
             6);
    return Element([entry, moves](const Canvas& canvas, Rect across, Layout& layout) {
        const float width = 3 * std::max(least_target, canvas.size_of(TextStyle::Label) + 22) + 12;
        const bool beside = across.w - width > 170 * canvas.text_scale;
        return (beside ? line({entry, with_width(width, moves)}, 6) : column({entry, moves}, 6))
            .place(canvas, across, layout);
    });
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
        draft_.levels.push_back(level);
    }
    save();
}

void PackMaker::swap_places(std::size_t from, std::size_t to) {
    if (to == from || to >= draft_.levels.size()) return;
    prover_.stop();
    std::swap(draft_.levels[from], draft_.levels[to]);
    // The selection goes with the level, so that pressing Enter again moves it further.
    select(selected + to * buttons_per_place - from * buttons_per_place);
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
        texts.push_back(proved->source.text);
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

Page PackDraftsMenu::page() {
    Elements all;
    for (const PackDraft& draft : drafts_) {
        const auto open = [this, draft] {
            draft.error.empty() ? app.push(std::make_unique<PackMaker>(app, draft))
                                : app.warn(shown_path(draft.file) + ": " + draft.error);
        };
        all.emplace_back(Button{printable(draft.name), {}, open, trn("{n} level", "{n} levels", draft.levels.size())});
    }
    all.emplace_back(Button{tr("New pack"), {}, [this] { begin_pack(app); }});
    return {.heading = tr("Make a pack"), .body = at_most(700, column(std::move(all))), .has_back = true};
}

}  // namespace coop
