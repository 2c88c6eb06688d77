#include "editor/panels/panels.hpp"

#include <fmt/core.h>

#include <utility>

#include "editor/stage.hpp"
#include "files/text/unicode.hpp"
#include "render/palette.hpp"
#include "render/widgets.hpp"

namespace coop {
namespace {

constexpr Rect palette_card{4, stage.y, stage.x - 8, stage.h};
constexpr Rect settings_card{stage.right() + 4, stage.y, screen.w - stage.right() - 8, 376};
constexpr Rect checks_card{settings_card.x, settings_card.bottom() + 4, settings_card.w,
                           stage.bottom() - settings_card.bottom() - 4};
constexpr std::size_t palette_columns = 3, palette_rows = 9, setting_rows = 12, problem_rows = 3;
constexpr float setting_height = 27, problem_height = 60;

constexpr float times(std::size_t count, float size) { return static_cast<float>(count) * size; }
std::size_t rows_of_brushes(const Snapshot& snapshot) {
    return (snapshot.brushes.size() + palette_columns - 1) / palette_columns;
}

/// `first`, held back so that a list of `total` rows fills the `room` that there is.
std::size_t first_shown(std::size_t first, std::size_t total, std::size_t room) {
    return std::min(first, total - std::min(total, room));
}

void draw_scroll_bar(Canvas& canvas, Rect card, float top, std::size_t first, std::size_t total, std::size_t room) {
    if (total <= room) return;
    const Rect track{card.right() - 6, top, 3, card.bottom() - 10 - top};
    const float row = track.h / static_cast<float>(total);
    canvas.fill(track, ink::straw, 1.5F);
    canvas.fill({track.x, top + times(first_shown(first, total, room), row), 3, times(room, row)}, ink::soft, 1.5F);
}

void draw_brush(Canvas& canvas, const Brush& brush, Mode mode, Rect rect, bool chosen, bool pointed) {
    if (chosen) canvas.fill(rect, ink::outline, 10);
    if (chosen || pointed) canvas.fill(rect.grown(chosen ? -2 : 0), chosen ? ink::gold : ink::straw, 8);
    const auto w = static_cast<float>(brush.thing.box.w), h = static_cast<float>(brush.thing.box.h);
    // These sprites are much larger than their boxes.
    const bool overhangs = brush.thing.kind == Kind::Exit || has(brush.thing.kind, Prey);
    const float scale = (overhangs ? 22 : has(brush.thing.kind, Solid | OneWay) ? 32 : 26) / std::max(w, h);
    const float drop = brush.thing.kind == Kind::Exit ? 8 : brush.thing.kind == Kind::Chicken ? 4 : 0;
    const Rect box = around({rect.centre().x, rect.y + 25 + drop}, std::max(w * scale, 3.F), std::max(h * scale, 3.F));
    draw_thing(canvas, brush.thing, box, {mode});
    canvas.text(std::string(row_of(brush.thing.kind).name), {rect.centre().x, rect.bottom() - 12}, 10.5F, ink::outline,
                Align::Centre);
    canvas.text(to_utf8(brush.symbol), {rect.x + 9, rect.y + 11}, 10.5F,
                brush.origin == Brush::Legend ? ink::barn : ink::soft, Align::Centre);
}

/// The end of `text`, as much as fits.
std::string tail_of(const Canvas& canvas, std::string_view text, float size, float width) {
    while (!text.empty() && canvas.measure(text, size) > width) take_character(text);
    return std::string(text);
}

void draw_problem(Canvas& canvas, const Diagnostic& problem, Rect row, bool pointed) {
    constexpr float size = 11.5F;
    constexpr std::size_t most_lines = 4;
    if (pointed) canvas.fill(row, ink::straw, 8);
    draw_badge(canvas, {row.x + 12, row.y + 12}, 16, colour_of(problem.severity), "!");
    const std::vector<std::string> lines =
        canvas.wrap(fmt::format("Line {}: {}", problem.source.line, problem.message), size, row.w - 30);
    for (std::size_t n = 0; n < std::min(lines.size(), most_lines); ++n) {
        const bool cut = n + 1 == most_lines && lines.size() > most_lines;
        canvas.text(canvas.shortened(cut ? lines[n] + " " + lines[n + 1] : lines[n], size, row.w - 30),
                    {row.x + 26, row.y + 10 + times(n, 13.5F)}, size, ink::outline);
    }
}

struct Outlook {
    std::string headline, detail;
    Colour colour = ink::soft;
};

Outlook outlook(const Snapshot& snapshot, const Solution* solution) {
    if (!snapshot.playable) return {"Not playable yet", "", ink::barn};
    if (snapshot.level.goal == Goal::None || snapshot.level.goal == Goal::Endless)
        return {"Nothing to solve", "This goal is never won."};
    if (solution == nullptr) return {"Looking for a route…"};
    if (solution->verdict == Verdict::Won) {
        return {
            fmt::format("Can be won in {:.1f} s", static_cast<double>(solution->route.size() - 1) / ticks_per_second),
            "Green dots are the solver's route, and pink dots your last test run. White dots show a jump or a "
            "spring under the pointer. H hides the dots.",
            ink::leaf};
    }
    const std::string marked =
        solution->missed.empty() ? "" : fmt::format(" What it did not reach is marked ({}).", solution->missed.size());
    const bool proved = solution->verdict == Verdict::Impossible;
    return {proved ? "Cannot be won" : "No route found", "The solver says: " + solution->reason + "." + marked,
            colour_of(proved ? Severity::Error : Severity::Warning)};
}

}  // namespace

Control bar_button(std::string name, std::string shortcut, std::string help, std::function<void()> choose, bool on,
                   bool enabled) {
    Control button{name, {}, std::move(help), std::move(choose)};
    button.draw = [name = std::move(name), shortcut = std::move(shortcut), on, enabled](Canvas& canvas, Rect rect,
                                                                                        bool pointed) {
        const float opacity = enabled ? 1 : 0.45F;
        canvas.fill(rect, on ? ink::gold : pointed && enabled ? ink::cream : ink::straw.faded(opacity), 10);
        canvas.text(name, {rect.centre().x, rect.y + 15}, 14, ink::outline, Align::Centre);
        canvas.text(shortcut, {rect.centre().x, rect.y + 32}, 10.5F, enabled ? ink::soft : ink::outline, Align::Centre);
    };
    return button;
}

std::vector<Control> Panels::controls() {
    std::vector<Control> all;
    add_palette(all);
    add_settings(all);
    add_problems(all);
    return all;
}

void Panels::add_palette(std::vector<Control>& controls) {
    const Snapshot& snapshot = editor_.shown();
    const std::size_t first = first_shown(first_brush_row_, rows_of_brushes(snapshot), palette_rows) * palette_columns;
    for (std::size_t n = 0; n < palette_columns * palette_rows && first + n < snapshot.brushes.size(); ++n) {
        const Brush& brush = snapshot.brushes[first + n];
        const KindRow& kind = row_of(brush.thing.kind);
        const auto choose_brush = [this, symbol = brush.symbol] {
            editor_.brush = symbol;
            const Tool tool = editor_.tool;
            if (tool == Tool::Erase || tool == Tool::Pick || tool == Tool::Select) editor_.tool = Tool::Paint;
        };
        controls.push_back(
            {brush.origin == Brush::Legend ? to_utf8(brush.symbol) : std::string(kind.name),
             {palette_card.x + 3 + times(n % palette_columns, 67),
              palette_card.y + 6 + times(n / palette_columns, 67.5F), 67, 66},
             brush.origin == Brush::Legend
                 ? fmt::format("From the legend: {} = {}", to_utf8(brush.symbol), table_literal(brush.fields))
                 : fmt::format("{}: {}", kind.name, kind.meaning),
             choose_brush,
             [&brush, &snapshot, this](Canvas& canvas, Rect rect, bool pointed) {
                 draw_brush(canvas, brush, snapshot.level.mode, rect, brush.symbol == editor_.brush, pointed);
             }});
    }
}

void Panels::add_settings(std::vector<Control>& controls) {
    for (const Page page : {Page::Thing, Page::Level, Page::Physics}) {
        const auto index = static_cast<std::size_t>(page);
        const std::string name(page_names[index]);
        const auto turn = [this, page] {
            page_ = page;
            first_setting_ = 0;
        };
        controls.push_back({name,
                            {settings_card.x + 7 + times(index, 74), settings_card.y + 7, 70, 28},
                            "",
                            turn,
                            [name, on = page == page_](Canvas& canvas, Rect rect, bool pointed) {
                                canvas.fill(rect, on ? ink::outline : pointed ? ink::gold : ink::straw, 9);
                                canvas.text(name, rect.centre(), 13, on ? ink::cream : ink::outline, Align::Centre);
                            }});
    }
    const std::vector<Setting> all = settings();
    const std::size_t first = first_shown(first_setting_, all.size(), setting_rows);
    const float top = settings_card.y + (page_ == Page::Thing ? 72 : 44);
    for (std::size_t n = 0; n < setting_rows && first + n < all.size(); ++n) {
        const Setting& setting = all[first + n];
        const Rect row{settings_card.x + 10, top + times(n, setting_height), settings_card.w - 20, setting_height - 3};
        const int way = around({row.right() - 126, row.centre().y}, 40, row.h).holds(editor_.pointer()) ? -1 : 1;
        controls.push_back({std::string(setting.name), row, fmt::format("{}: {}", setting.name, setting.meaning),
                            [this, setting, way] { choose(setting, way); },
                            [this, setting](Canvas& canvas, Rect rect, bool pointed) {
                                draw_setting(canvas, setting, rect, pointed);
                            }});
    }
}

void Panels::add_problems(std::vector<Control>& controls) {
    const Snapshot& snapshot = editor_.shown();
    const std::size_t first = first_shown(first_problem_, snapshot.diagnostics.size(), problem_rows);
    for (std::size_t n = 0; n < problem_rows && first + n < snapshot.diagnostics.size(); ++n) {
        const Diagnostic& problem = snapshot.diagnostics[first + n];
        const auto go_there = [this, box = place_of(snapshot, problem)] {
            if (box) editor_.look_at(*box);
        };
        controls.push_back(
            {"problem",
             {checks_card.x + 5, checks_card.y + 48 + times(n, problem_height + 2), checks_card.w - 13, problem_height},
             fmt::format("Line {}, column {}: {}", problem.source.line, problem.source.column, problem.message),
             go_there,
             [&problem](Canvas& canvas, Rect rect, bool pointed) { draw_problem(canvas, problem, rect, pointed); }});
    }
}

void Panels::draw_setting(Canvas& canvas, const Setting& setting, Rect row, bool pointed) const {
    constexpr float size = 12;
    const bool active = typing_ && typing_->setting.name == setting.name;
    const float width = setting.page == Page::Physics ? 100 : 146;
    const Rect field{row.right() - width, row.y, width, row.h};
    const Colour colour = setting.is_set ? ink::outline : ink::soft;
    canvas.text(std::string(setting.name), {row.x, row.centre().y}, size, colour);
    if (active) canvas.fill(field.grown(2), complaint_.empty() ? ink::outline : ink::barn, 8);
    canvas.fill(field, active || setting.is_set ? ink::white : ink::straw.faded(0.6F), 6);
    if (pointed && !active) canvas.fill(field, ink::gold.faded(0.4F), 6);
    const Point start{field.x + 7, field.centre().y};
    if (setting.type == KeyType::Choice) {
        canvas.text(canvas.shortened(setting.shown, size, width - 44), field.centre(), size, colour, Align::Centre);
        canvas.sprite({.art = {"arrow"}, .to = around({field.x + 12, start.y}, 13, 13), .flip = true});
        return canvas.sprite({{"arrow"}, around({field.right() - 12, start.y}, 13, 13)});
    }
    if (!active) return canvas.text(canvas.shortened(printable(setting.shown), size, width - 12), start, size, colour);
    const std::string text = tail_of(canvas, printable(typing_->text), size, width - 16);
    const float length = canvas.measure(text, size);
    if (typing_->untouched) canvas.fill({start.x - 1, field.y + 4, length + 2, field.h - 8}, ink::gold);
    canvas.text(text, start, size, ink::outline);
    canvas.fill({start.x + length + 1, field.y + 4, 1.5F, field.h - 8}, ink::outline);
}

void Panels::draw(Canvas& canvas, const Solution* solution) const {
    const Snapshot& snapshot = editor_.shown();
    for (const Rect card : {palette_card, settings_card, checks_card}) canvas.fill(card, ink::cream, 12);
    const std::size_t count = settings().size();
    draw_scroll_bar(canvas, palette_card, palette_card.y + 10, first_brush_row_, rows_of_brushes(snapshot),
                    palette_rows);
    draw_scroll_bar(canvas, settings_card, settings_card.y + 44, first_setting_, count, setting_rows);
    draw_scroll_bar(canvas, checks_card, checks_card.y + 48, first_problem_, snapshot.diagnostics.size(), problem_rows);

    const Point corner = settings_card.corner() + Point{10, 54};
    const std::vector<const Thing*> things = things_of(snapshot, editor_.selection);
    if (page_ == Page::Thing && count > 0) {
        const std::string_view place = editor_.selection.tile ? "on the map" : "free of the map";
        canvas.text(things.size() > 1 ? fmt::format("{} × {}", things.size(), row_of(things[0]->kind).name)
                                      : fmt::format("{}, {}", row_of(things[0]->kind).name, place),
                    corner, 13, ink::outline);
    } else if (page_ == Page::Thing) {
        draw_paragraph(canvas,
                       things.empty() ? "Choose Select, then click a thing to change its size and properties."
                                      : "These are of several kinds. They can be moved, copied or deleted together.",
                       corner, settings_card.w - 20, 12, ink::soft, Align::Left);
    }

    const auto [headline, detail, colour] = outlook(snapshot, solution);
    const std::size_t problems = snapshot.diagnostics.size();
    const Point top = checks_card.corner() + Point{12, 18};
    canvas.text(headline, top, 15, colour);
    canvas.text(problems == 0 ? "No problems" : fmt::format("{} problem{}", problems, problems == 1 ? "" : "s"),
                top + Point{0, 19}, 12, ink::soft);
    if (problems == 0)
        draw_paragraph(canvas, detail, top + Point{0, 38}, checks_card.w - 24, 12, ink::soft, Align::Left);
}

void Panels::scroll(Point at, int rows) {
    const auto turn = [&](std::size_t& first, std::size_t total, std::size_t room) {
        const auto wanted = static_cast<std::ptrdiff_t>(first_shown(first, total, room)) + rows;
        first = first_shown(static_cast<std::size_t>(std::max<std::ptrdiff_t>(wanted, 0)), total, room);
    };
    if (palette_card.holds(at)) turn(first_brush_row_, rows_of_brushes(editor_.shown()), palette_rows);
    if (settings_card.holds(at)) turn(first_setting_, settings().size(), setting_rows);
    if (checks_card.holds(at)) turn(first_problem_, editor_.shown().diagnostics.size(), problem_rows);
}

void Panels::follow_selection() {
    const bool has_selection = !editor_.selection.empty();
    if (std::exchange(had_selection_, has_selection) == has_selection) return;
    if (has_selection || page_ == Page::Thing) page_ = has_selection ? Page::Thing : Page::Level;
}

void Panels::choose(const Setting& setting, int way) {
    complaint_.clear();
    if (setting.type != KeyType::Choice) {
        typing_ = {setting, setting.shown};
        return;
    }
    const auto count = std::ssize(setting.choices);
    const auto index = std::ranges::find(setting.choices, lower_case(setting.shown)) - setting.choices.begin();
    change_setting(editor_.document, editor_.selection, setting,
                   setting.choices[static_cast<std::size_t>((index + count + way) % count)]);
    editor_.document.end_step();
}

void Panels::type(std::string_view text) {
    if (std::exchange(typing_->untouched, false)) typing_->text.clear();
    typing_->text += text;
    complaint_.clear();
}

void Panels::rub_out() {
    type("");
    std::string& text = typing_->text;
    while (!text.empty() && continues_character(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
}

bool Panels::accept() {
    try {
        if (typing_ && !typing_->untouched)
            change_setting(editor_.document, editor_.selection, typing_->setting, typing_->text);
    } catch (const Refusal& refusal) {
        editor_.document.cancel_step();
        complaint_ = refusal.what();
        return false;
    }
    editor_.document.end_step();
    typing_.reset();
    return true;
}

void Panels::type_next() {
    const std::string_view name = typing_->setting.name;
    if (!accept()) return;
    editor_.document.snapshot();
    const std::vector<Setting> all = settings();
    auto next = std::ranges::find(all, name, &Setting::name);
    if (next != all.end())
        next = std::find_if(next + 1, all.end(), [](const Setting& s) { return s.type != KeyType::Choice; });
    if (next == all.end()) return;
    choose(*next, 0);
    const auto index = static_cast<std::size_t>(next - all.begin());
    if (index >= first_setting_ + setting_rows) first_setting_ = index + 1 - setting_rows;
}

}  // namespace coop
