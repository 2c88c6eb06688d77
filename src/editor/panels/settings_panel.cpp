#include "editor/panels/settings_panel.hpp"

#include <fmt/format.h>

#include <utility>

#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float setting_height = 27;

}  // namespace

void SettingsPanel::add_controls(std::vector<Control>& controls) {
    for (const Page page : {Page::Thing, Page::Level, Page::Physics}) {
        const auto index = static_cast<std::size_t>(page);
        const std::string name = tr_in("a tab of the editor", page_names[index]);
        controls.push_back({name,
                            {settings_card.x + 7 + times(index, 74), settings_card.y + 7, 70, 28},
                            "",
                            [this, page] { turn_to(page); },
                            [name, on = page == page_](Canvas& canvas, Rect rect, bool pointed) {
                                canvas.fill(rect, on ? ink::outline : pointed ? ink::gold : ink::straw, 9);
                                draw_fitted(canvas, name, rect.centre(), 13, rect.w - 6, on ? ink::cream : ink::outline,
                                            Align::Centre);
                            }});
    }
    const std::vector<Setting> all = settings();
    const std::size_t first = card_.first_shown(all.size());
    for (std::size_t n = 0; n < card_.room && first + n < all.size(); ++n) {
        const Setting& setting = all[first + n];
        const Rect row{settings_card.x + 10, card_.list_top + times(n, setting_height), settings_card.w - 20,
                       setting_height - 3};
        const int way = around({row.right() - 126, row.centre().y}, 40, row.h).holds(editor_.pointer()) ? -1 : 1;
        controls.push_back({std::string(setting.name), row, fmt::format("{}: {}", setting.name, tr(setting.meaning)),
                            [this, setting, way] { choose(setting, way); },
                            [this, setting](Canvas& canvas, Rect rect, bool pointed) {
                                draw_setting(canvas, setting, rect, pointed);
                            }});
    }
}

void SettingsPanel::draw(Canvas& canvas) const {
    const std::size_t count = settings().size();
    card_.draw(canvas, count);
    const Point corner = settings_card.corner() + Point{10, 54};
    const std::vector<const Thing*> things = things_of(editor_.shown(), editor_.selection);
    if (shows_block()) {
        draw_fitted(canvas,
                    tr("Tiles: {tiles}. Free things: {things}.",
                       {{"tiles", editor_.selection.block->cells.size()}, {"things", things.size()}}),
                    corner, 13, settings_card.w - 20, ink::outline);
    } else if (page_ == Page::Thing && count > 0) {
        const std::string kind = kind_label(things[0]->kind);
        const std::string title = things.size() > 1 ? fmt::format("{} × {}", things.size(), kind)
                                  : editor_.selection.tile
                                      ? tr("{kind}, on the map", {{"kind", kind}})
                                      // Translators: a free thing is not a tile of the map, and can be anywhere.
                                      : tr("{kind}, free of the map", {{"kind", kind}});
        draw_fitted(canvas, title, corner, 13, settings_card.w - 20, ink::outline);
    } else if (page_ == Page::Thing) {
        draw_paragraph(canvas,
                       things.empty()
                           ? tr("Choose Select, then click a thing to change its size and properties.")
                           : tr("These are of several kinds. They can be moved, copied or deleted together."),
                       corner, settings_card.w - 20, 12, ink::soft, Align::Left);
    }
}

void SettingsPanel::draw_setting(Canvas& canvas, const Setting& setting, Rect row, bool pointed) {
    constexpr float size = 12;
    const bool active = typing_ && typing_->setting.name == setting.name;
    const float width = setting.page == Page::Physics ? 100 : 146;
    const Rect field{row.right() - width, row.y, width, row.h};
    const Colour colour = setting.is_set ? ink::outline : ink::soft;
    draw_fitted(canvas, setting.name, {row.x, row.centre().y}, size, row.w - width - 2, colour);
    if (active) canvas.fill(field.grown(2), complaint_.empty() ? ink::outline : ink::barn, 8);
    canvas.fill(field, active || setting.is_set ? ink::white : ink::straw.faded(0.6F), 6);
    if (pointed && !active) canvas.fill(field, ink::gold.faded(0.4F), 6);
    const Point start{field.x + 7, field.centre().y};
    if (setting.type == KeyType::Choice) {
        draw_fitted(canvas, setting.shown, field.centre(), size, width - 44, colour, Align::Centre);
        canvas.sprite({.art = {"arrow"}, .to = around({field.x + 12, start.y}, 13, 13), .flip = true});
        return canvas.sprite({{"arrow"}, around({field.right() - 12, start.y}, 13, 13)});
    }
    if (!active) return canvas.text(canvas.shortened(printable(setting.shown), size, width - 12), start, size, colour);
    typing_->field.draw(canvas, field, size);
}

void SettingsPanel::follow_selection() {
    const bool has_selection = !editor_.selection.empty();
    if (std::exchange(had_selection_, has_selection) == has_selection) return;
    if (has_selection || page_ == Page::Thing) turn_to(has_selection ? Page::Thing : Page::Level);
}

void SettingsPanel::turn_to(Page page) {
    page_ = page;
    card_ = card_for(page);
}

ListCard SettingsPanel::card_for(Page page) {
    // A thing's page gives its first row to the thing's name.
    return page == Page::Thing ? ListCard{settings_card, settings_card.y + 72, 11}
                               : ListCard{settings_card, settings_card.y + 44, 12};
}

void SettingsPanel::choose(const Setting& setting, int way) {
    complaint_.clear();
    if (setting.type != KeyType::Choice) {
        typing_ = Typing{setting, TextField(setting.shown)};
        return;
    }
    const auto count = std::ssize(setting.choices);
    const auto index = std::ranges::find(setting.choices, lower_case(setting.shown)) - setting.choices.begin();
    change_setting(editor_.document, editor_.selection, setting,
                   setting.choices[static_cast<std::size_t>((index + count + way) % count)]);
    editor_.document.end_step();
}

bool SettingsPanel::type(const Input& input, std::optional<std::string>& copied) {
    if (!typing_) return false;
    const std::pair before(typing_->field.text(), typing_->field.is_edited());
    if (!typing_->field.handle(input, copied)) return false;
    if (before != std::pair(typing_->field.text(), typing_->field.is_edited())) ++version_;
    if (input.type != Input::PointerMove && input.type != Input::PointerUp) complaint_.clear();
    return true;
}

bool SettingsPanel::accept() {
    try {
        if (typing_ && typing_->field.is_edited())
            change_setting(editor_.document, editor_.selection, typing_->setting, typing_->field.text());
    } catch (const Refusal& refusal) {
        editor_.document.cancel_step();
        complaint_ = refusal.what();
        return false;
    }
    editor_.document.end_step();
    typing_.reset();
    return true;
}

void SettingsPanel::stop_typing() {
    if (typing_ && typing_->field.is_edited()) ++version_;
    typing_.reset();
}

std::string SettingsPanel::bytes_with_typing() const {
    if (!typing_ || !typing_->field.is_edited()) return editor_.document.bytes();
    try {
        Document trial(editor_.document.bytes(), editor_.document.file_name());
        change_setting(trial, editor_.selection, typing_->setting, typing_->field.text());
        return trial.bytes();
    } catch (const Refusal&) {
        return editor_.document.bytes();
    }
}

void SettingsPanel::type_next() {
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
    if (index >= card_.first + card_.room) card_.first = index + 1 - card_.room;
}

}  // namespace coop
