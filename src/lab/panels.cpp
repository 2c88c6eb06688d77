#include "lab/panels.hpp"

#include <fmt/format.h>

#include <cmath>
#include <tuple>
#include <utility>

#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Names<numbered_layers.size()> layer_labels{
    // Translators: each layer has space for about ten letters.
    translatable_in("a layer of the lab", "moves"),
    translatable_in("a layer of the lab", "trail"),
    translatable_in("a layer of the lab", "log"),
    translatable_in("a layer of the lab", "inspect"),
    // Translators: a heat map of the grid's cells.
    translatable_in("a layer of the lab", "heat"),
    translatable_in("a layer of the lab", "pairs"),
    // Translators: the work of finding pairs.
    translatable_in("a layer of the lab", "cost"),
    translatable_in("a layer of the lab", "time"),
    // Translators: the x and y axes.
    translatable_in("a layer of the lab", "axes"),
};
static_assert(std::ranges::equal(layer_labels, numbered_layers, {}, {}, [](Layer layer) { return name_of(layer); }));

struct KeyHelp {
    const char *keys, *does;
    bool only_in_play;
};

constexpr std::array<KeyHelp, 9> key_help{
    {{"P   M", translatable("freeze, slow motion"), true},
     // Translators: the two keys.
     {translatable("comma, dot"), translatable("a tick back, a tick on"), false},
     {"G   [  ]", translatable("grid or all pairs, cell size"), false},
     {"B   C", translatable("add 100 balls: spread, clump"), true},
     // Translators: X removes 100 balls, and Shift makes any of these counts 1,000.
     {"X   Shift", translatable("remove 100; make it 1,000"), true},
     // Translators: two keys, and the mouse's wheel.
     {translatable("-  =  wheel"), translatable("zoom; 0 resets the view"), false},
     {"I J K L", translatable("pan, as a right drag does"), false},
     {"T", translatable("make a textbook mistake"), true},
     {translatable("click"), translatable("inspect a thing"), false}}};

constexpr float panel_gap = 6;
constexpr Colour panel_ink{ink::night.r, ink::night.g, ink::night.b, 237};

/// The best place always lies against the area's edge or something that is taken, so only those places are tried.
std::optional<Rect> free_place(float width, float height, Rect area, std::span<const Rect> taken) {
    std::vector<float> lefts{area.x, area.right() - width}, tops{area.y, area.bottom() - height};
    for (const Rect other : taken) {
        lefts.push_back(std::ceil(other.right() + panel_gap));
        lefts.push_back(std::floor(other.x - panel_gap - width));
        tops.push_back(std::ceil(other.bottom() + panel_gap));
    }
    // A panel that spans the area goes at the bottom if it can, and any other as high up a side as it can.
    const auto rank = [&](Rect r) {
        return std::tuple(std::min(r.x - area.x, area.right() - r.right()), width == area.w ? -r.y : r.y, r.x);
    };
    std::optional<Rect> best;
    for (const float x : lefts) {
        for (const float y : tops) {
            const Rect place{x, y, width, height};
            if (x < area.x || y < area.y || x > area.right() - width || y > area.bottom() - height) continue;
            if (std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(place); })) continue;
            if (!best || rank(place) < rank(*best)) best = place;
        }
    }
    return best;
}

void write_layer_button(Panel& panel, Rect rect, const std::string& words, std::string name, Layer layer, bool on) {
    panel.canvas.fill(rect.grown(-2), on ? ink::cream : ink::slate, 8);
    draw_paragraph(panel.canvas, words, rect.grown(-4), panel.text_size, on ? ink::night : ink::white, Align::Centre);
    panel.links.push_back({.name = std::move(name), .rect = rect, .layer = layer});
}

}  // namespace

Rect Panel::take(float rows) {
    const float tall = rows * row_height();
    return {padding, std::exchange(y, y + tall), inner_width(), tall};
}

void Panel::line(std::string text, Colour colour, float indent, Align align) {
    const auto write = [&](std::string words) {
        const Rect place = take();
        canvas.text(std::move(words), {align == Align::Left ? place.x + indent : place.right(), place.centre().y},
                    text_size, colour, align);
    };
    if (text.empty()) return;
    // Most lines fit, and measuring one is much quicker than wrapping it.
    if (text.find('\n') == std::string::npos && canvas.measure(text, text_size) <= inner_width() - indent)
        return write(std::move(text));
    for (std::string& part : canvas.wrap(text, text_size, inner_width() - indent)) write(std::move(part));
}

void Panel::row(std::string left, Colour left_ink, std::string right, Colour right_ink, float indent) {
    if (right.empty() ||
        canvas.measure(left, text_size) + padding + canvas.measure(right, text_size) > inner_width() - indent) {
        line(std::move(left), left_ink, indent);
        return line(std::move(right), right_ink, indent, Align::Right);
    }
    const Rect place = take();
    canvas.text(std::move(left), {place.x + indent, place.centre().y}, text_size, left_ink);
    canvas.text(std::move(right), {place.right(), place.centre().y}, text_size, right_ink, Align::Right);
}

void Panel::heading(std::string text, std::string aside) {
    row(std::move(text), ink::gold, std::move(aside), ink::mist);
}

void Panel::labelled(std::string name, std::string value, Colour colour) {
    row(std::move(name), ink::mist, std::move(value), colour);
}

Rect Panel::legend(std::string name, std::string value) {
    const Rect symbol = around({padding + 11, y + row_height() / 2}, 22, 13);
    row(std::move(name), ink::white, std::move(value), ink::white, 30);
    return symbol;
}

Rect Panel::link(const std::string& text, Colour colour, std::int32_t tick) {
    const float top = y;
    const auto rows = for_thumbs ? static_cast<float>(canvas.wrap(text, text_size, inner_width()).size()) : 0;
    const float margin = for_thumbs ? std::max(0.F, least_target - rows * row_height()) / 2 : 0;
    y += margin;
    line(text, colour);
    y += margin;
    return links.emplace_back(PanelLink{.name = text, .rect = {0, top, canvas.area.w, y - top}, .tick = tick}).rect;
}

Panel& Panels::open(float width) {
    constexpr float endless = 1e5F;
    const Rect area{0, 0, sheet_width_.value_or(std::min(most_width_, width * canvas_.text_scale)), endless};
    Canvas own{.area = area, .text_scale = canvas_.text_scale, .measure = canvas_.measure};
    own.device = canvas_.device;
    return all.emplace_back(Panel{.canvas = std::move(own),
                                  .text_size = canvas_.size_of(TextStyle::SmallPrint),
                                  .for_thumbs = canvas_.is_small() || canvas_.device == Device::Touch});
}

void PanelDock::show(Canvas& canvas, Panel& panel, Point at, Rect sight) {
    if (!Rect{at.x, at.y, panel.canvas.area.w, panel.height()}.overlaps(sight)) return;
    for (Command& command : panel.canvas.commands) {
        if (auto* fill = std::get_if<Fill>(&command)) fill->rect = fill->rect + at;
        if (auto* text = std::get_if<Text>(&command)) text->at = text->at + at;
        if (auto* line = std::get_if<Line>(&command))
            *line = {line->from + at, line->to + at, line->colour, line->width};
        canvas.commands.push_back(std::move(command));
    }
    for (PanelLink& link : panel.links) {
        link.rect = (link.rect + at).clipped(sight);
        if (link.rect.h >= least_target - 0.5F) canvas.targets.push_back({link.name, link.rect});
        if (link.rect.h > 0) links_.push_back(std::move(link));
    }
}

void PanelDock::draw_sheet(Canvas& canvas, Rect area, Rect keep_clear, const std::function<void(Panels&)>& write) {
    constexpr float most_share = 0.45F;
    const bool upright = area.w < 560 || area.w < area.h;
    Rect sheet = area;
    if (!upright)
        sheet.w = std::floor(std::min(most_share * area.w, (canvas.is_small() ? 300 : 400) * canvas.text_scale));
    Panels panels(canvas, sheet.w, sheet.w);
    write(panels);
    float total = 0;
    for (const Panel& panel : panels.all) total += panel.height();
    sheet.h = std::floor(std::min(total, upright ? most_share * area.h : area.h));
    const Rect other = sheet + (upright ? Point{0, area.h - sheet.h} : Point{area.w - sheet.w, 0});
    const auto hidden_by = [&](Rect rect) {
        const Rect part = keep_clear.clipped(rect);
        return rect.overlaps(keep_clear) ? part.w * part.h : 0;
    };
    // It changes ends only to uncover the chicken, and never from under a finger.
    if (!pressed_ && hidden_by(sheet) != hidden_by(other)) sheet_at_start_ = hidden_by(sheet) < hidden_by(other);
    if (!sheet_at_start_) sheet = other;

    scroller_.fit(sheet, total);
    canvas.fill(sheet, panel_ink, 8);
    canvas.taken.push_back(sheet);
    canvas.clip(sheet, true);
    Point at{sheet.x, sheet.y - std::round(scroller_.offset())};
    for (Panel& panel : panels.all) {
        if (at.y > sheet.y)
            canvas.fill({sheet.x + Panel::padding, at.y, panel.inner_width(), 1}, ink::mist.faded(0.3F));
        show(canvas, panel, at, sheet);
        at.y += panel.height();
    }
    canvas.clip(canvas.area);
    scroller_.draw(canvas);
}

void PanelDock::draw(Canvas& canvas, Rect area, std::span<const Rect> keep_clear, std::optional<Point> pointer,
                     const std::function<void(Panels&)>& write) {
    links_.clear();
    bool floating = !canvas.is_small() && crowded_area_ != area;
    if (floating) {
        Panels panels(canvas, area.w);
        write(panels);
        std::vector<Rect> taken(keep_clear.begin(), keep_clear.end());
        for (const Panel& panel : panels.all) {
            const std::optional<Rect> place = free_place(panel.canvas.area.w, panel.height(), area, taken);
            floating = floating && place;
            if (place) taken.push_back(*place);
        }
        for (std::size_t n = 0; floating && n < panels.all.size(); ++n) {
            const Rect place = taken[keep_clear.size() + n];
            canvas.fill(place, panel_ink, 8);
            canvas.taken.push_back(place);
            show(canvas, panels.all[n], place.corner(), canvas.area);
        }
        scroller_.fit({}, 0);
    }
    if (!floating) {
        crowded_area_ = area;
        draw_sheet(canvas, area, keep_clear.front(), write);
    }
    for (const PanelLink& link : links_) {
        if (pointer && canvas.device != Device::Touch && link.rect.holds(*pointer))
            canvas.fill(link.rect, ink::white.faded(0.15F), 4);
    }
}

// A link is chosen as the pointer leaves it, so that a drag which begins on one only scrolls.
bool PanelDock::handle(const Input& input, std::optional<PanelLink>& chosen) {
    const bool scrolled = scroller_.handle(input);
    const auto under = std::ranges::find_if(links_, [&](const PanelLink& link) { return link.rect.holds(input.at); });
    if (input.type == Input::PointerDown && input.code == mouse::left)
        return pressed_ = under != links_.end() || scroller_.sight().holds(input.at);
    if (input.type == Input::FocusLost) return pressed_ = false;
    if (input.type != Input::PointerUp || !std::exchange(pressed_, false)) return scrolled;
    if (!scrolled && under != links_.end()) chosen = *under;
    return true;
}

void write_layers_button(Panel& panel, Layers layers) {
    // Translators: a button that lists what the overlay can show.
    const std::string name = tr("Layers"), words = panel.for_thumbs ? name : tr("H lists the lab's keys");
    const float height =
        std::max(least_target, panel.canvas.height_of(words, panel.text_size, panel.inner_width() - 8) + 8);
    write_layer_button(panel, panel.take(height / panel.row_height()), words, name, Layer::Keys,
                       layers.has(Layer::Keys));
}

void draw_keys_panel(Panels& panels, Layers layers, bool in_play) {
    Panel& panel = panels.open();
    const bool with_keys = panel.canvas.device != Device::Touch;
    if (with_keys) panel.heading(tr_in("on the keyboard", "Keys"), tr("H hides this"));
    float widest = 0;
    for (const std::string_view label : layer_labels)
        widest = std::max(widest, panel.canvas.measure("0  " + tr_in("a layer of the lab", label), panel.text_size));
    const auto columns = std::clamp<std::size_t>(static_cast<std::size_t>(panel.inner_width() / (widest + 10)), 1, 3);
    Rect place;
    for (std::size_t n = 0; n < numbered_layers.size(); ++n) {
        place = n % columns == 0 ? panel.take(least_target / panel.row_height()) : place + Point{place.w, 0};
        place.w = panel.inner_width() / static_cast<float>(columns);
        const std::string name = tr_in("a layer of the lab", layer_labels[n]);
        write_layer_button(panel, place, with_keys ? fmt::format("{}  {}", n + 1, name) : name, name,
                           numbered_layers[n], layers.has(numbered_layers[n]));
    }
    for (const KeyHelp& help : key_help) {
        if (with_keys && (in_play || !help.only_in_play))
            panel.row(tr(help.keys), ink::white, tr(help.does), ink::mist);
    }
}

void draw_hint_panel(Panels& panels, const Level& level) {
    Panel& panel = panels.open();
    panel.heading(level_words(level, level.name));
    panel.line(level_words(level, level.hint));
}

}  // namespace coop
