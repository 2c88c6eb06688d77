#include "editor/panels/settings_panel.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "text/unicode.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float choice_arrow = 22;

/// Where the parts of a setting's row go. The field stands beside the name if both fit, and otherwise under it.
struct SettingRow {
    SettingRow(const Canvas& canvas, const Setting& setting, float width) {
        const float size = canvas.size_of(TextStyle::SmallPrint), named = canvas.measure(setting.name, size) + 6;
        const float needed =
            setting.type == KeyType::Choice ? canvas.measure(setting.shown, size) + 2 * choice_arrow + 2 : 6 * size;
        const bool beside = named + needed <= width;
        const float left = beside ? std::clamp(0.36F * width, named, std::max(named, width - needed)) : 0;
        name = {0, 0, width, beside ? least_target : canvas.height_of(setting.name, size, width)};
        field = {left, (beside ? 0 : name.h) + 3, width - left, least_target - 6};
    }
    float height() const { return field.bottom() + 3; }

    Rect name, field;  ///< From the row's corner.
};

}  // namespace

Element SettingsPanel::tabs() {
    std::vector<BarKey> keys;
    for (const SettingsPage page : {SettingsPage::Thing, SettingsPage::Level, SettingsPage::Physics}) {
        keys.push_back({.name = tr_in("a tab of the editor", page_names[static_cast<std::size_t>(page)]),
                        .choose = [this, page] { turn_to(page); },
                        .on = page == page_});
    }
    return key_rows(std::move(keys));
}

Element SettingsPanel::rows(std::vector<BarKey> selection_keys) {
    const std::vector<Setting> all = settings();
    Elements list;
    for (const Setting& setting : all) {
        list.push_back(row(setting));
        if (setting.name == typed_name()) list.push_back(under_field(setting));
    }
    return column({caption(!all.empty()), column(std::move(list), 0),
                   page_ == SettingsPage::Thing ? key_rows(std::move(selection_keys)) : Element(),
                   page_ == SettingsPage::Level ? edge_rows() : Element()},
                  2 * tight_gap);
}

Element SettingsPanel::caption(bool has_settings) const {
    if (page_ != SettingsPage::Thing) return {};
    const std::vector<const Thing*> things = things_of(editor_.shown(), editor_.selection);
    if (shows_block()) {
        return small_print(tr("Tiles: {tiles}. Free things: {things}.",
                              {{"tiles", editor_.selection.block->cells.size()}, {"things", things.size()}}));
    }
    if (!has_settings) {
        return small_print(things.empty()
                               ? tr("Choose Select, then click a thing to change its size and properties.")
                               : tr("These are of several kinds. They can be moved, copied or deleted together."),
                           ink::soft);
    }
    const std::string kind = kind_label(things[0]->kind);
    if (things.size() > 1) return small_print(fmt::format("{} × {}", things.size(), kind));
    if (editor_.selection.tile) return small_print(tr("{kind}, on the map", {{"kind", kind}}));
    // Translators: a free thing is not a tile of the map, and can be anywhere.
    return small_print(tr("{kind}, free of the map", {{"kind", kind}}));
}

Element SettingsPanel::row(const Setting& setting) {
    return Element([this, setting](const Canvas& canvas, Rect across, Layout& layout) {
        const SettingRow parts(canvas, setting, across.w);
        const auto press = [this, setting, field = parts.field + across.corner()] {
            const float along_field = editor_.pointer().x - field.x;
            choose(setting, along_field >= 0 && along_field < least_target ? -1 : 1);
        };
        const auto draw = [this, setting, parts](Canvas& on, Rect rect, bool pointed) {
            draw_paragraph(on, setting.name, parts.name + rect.corner(), on.size_of(TextStyle::SmallPrint),
                           setting.is_set ? ink::outline : ink::soft, Align::Left);
            draw_field(on, setting, parts.field + rect.corner(), pointed);
        };
        across.h = parts.height();
        layout.buttons.push_back({.label = setting.name,
                                  .rect = across,
                                  .choose = press,
                                  .draw = draw,
                                  .help = fmt::format("{}: {}", setting.name, tr(setting.meaning))});
        return across.h;
    });
}

// With these keys, typing can end without a keyboard's Enter and Esc.
Element SettingsPanel::under_field(const Setting& setting) {
    return padded(tight_gap, column({small_print(printable(complaint_), ink::barn),
                                     key_rows({{.name = tr("OK"), .choose = [this] { accept(); }},
                                               {.name = tr("Cancel"), .choose = [this] { stop_typing(); }}}),
                                     small_print(tr(setting.meaning), ink::soft)},
                                    tight_gap));
}

Element SettingsPanel::edge_rows() {
    Elements list{small_print(tr("Add or remove a row or column:"), ink::soft)};
    // Translators: the four sides of a level.
    const std::array<std::pair<Facing, std::string>, 4> sides{
        {{Up, tr("Top edge")}, {Down, tr("Bottom edge")}, {Left, tr("Left edge")}, {Right, tr("Right edge")}}};
    for (const auto& edge : sides) {
        const auto key = [&](const std::string& sign, bool grow) {
            return with_width(
                least_target,
                key_rows({{.name = edge.second + " " + sign,
                           .choose = [this, side = edge.first, grow] { editor_.resize_level(side, grow); },
                           .face = sign}}));
        };
        list.push_back(line({small_print(edge.second), key("−", false), key("+", true)}, tight_gap));
    }
    return column(std::move(list), tight_gap);
}

void SettingsPanel::draw_field(Canvas& canvas, const Setting& setting, Rect field, bool pointed) {
    const float size = canvas.size_of(TextStyle::SmallPrint);
    const bool active = setting.name == typed_name();
    const Colour colour = setting.is_set ? ink::outline : ink::soft;
    if (active) canvas.fill(field.grown(2), complaint_.empty() ? ink::outline : ink::barn, 8);
    canvas.fill(field, active || setting.is_set ? ink::white : ink::straw.faded(0.6F), 6);
    if (active) return typing_->field.draw(canvas, field, size);
    if (pointed) canvas.fill(field, ink::gold.faded(0.4F), 6);
    const std::string shown = canvas.shortened(printable(with_breaks_shown(setting.shown)), size, field.w - 12);
    const float middle = field.centre().y;
    if (setting.type != KeyType::Choice) return canvas.text(shown, {field.x + 7, middle}, size, colour);
    canvas.text(shown, field.centre(), size, colour, Align::Centre);
    canvas.sprite({.art = {"arrow"}, .to = around({field.x + choice_arrow / 2, middle}, 14, 14), .flip = true});
    canvas.sprite({{"arrow"}, around({field.right() - choice_arrow / 2, middle}, 14, 14)});
}

void SettingsPanel::follow_selection() {
    const bool has_selection = !editor_.selection.empty();
    if (std::exchange(had_selection_, has_selection) == has_selection) return;
    if (has_selection || page_ == SettingsPage::Thing)
        turn_to(has_selection ? SettingsPage::Thing : SettingsPage::Level);
}

void SettingsPanel::turn_to(SettingsPage page) {
    page_ = page;
    scroller = {};
}

void SettingsPanel::choose(const Setting& setting, int way) {
    complaint_.clear();
    if (setting.type != KeyType::Choice) {
        typing_ = Typing{setting, TextField(setting.shown, setting.range.unit == Unit::Text || setting.name == "hint")};
        wants_revealing = true;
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
        wants_revealing = true;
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
    const std::string name = typing_->setting.name;
    if (!accept()) return;
    editor_.document.snapshot();
    const std::vector<Setting> all = settings();
    auto next = std::ranges::find(all, name, &Setting::name);
    if (next != all.end())
        next = std::find_if(next + 1, all.end(), [](const Setting& s) { return s.type != KeyType::Choice; });
    if (next != all.end()) choose(*next, 0);
}

}  // namespace coop
