// What the editor does with a selection: making it, moving it, flipping it and passing it through the clipboard.
#include <algorithm>
#include <utility>

#include "editor/blocks/blocks.hpp"
#include "editor/blocks/stamping.hpp"
#include "editor/editor.hpp"

namespace coop {

void Editor::begin_selecting(bool adding, bool only_free) {
    const Snapshot& now = document.snapshot();
    const Vec at = under_pointer();
    const Thing* thing = now.thing_under(at);
    if (thing == nullptr) thing = now.thing_in(now.cell_under(at));
    const Selection clicked = thing != nullptr ? selection_of(now, *thing) : Selection{};
    std::vector<std::size_t>& entries = selection.entries;
    const bool is_free = !clicked.entries.empty();
    const bool is_selected = is_free && std::ranges::binary_search(entries, clicked.entries[0]);
    drag_ = {.type = Drag::Move, .from = at, .only_free = only_free};
    if (only_free || (adding && !is_free)) {
        drag_.type = Drag::Marquee;
        selection = {adding ? entries : std::vector<std::size_t>{}};
    } else if (adding) {
        selection.tile.reset();
        if (is_selected) std::erase(entries, clicked.entries[0]);
        if (!is_selected) entries.insert(std::ranges::lower_bound(entries, clicked.entries[0]), clicked.entries[0]);
    } else if (!is_selected && !(selection.block && overlaps(box_of(now, *selection.block), unit_box(at)))) {
        selection = clicked;
        if (thing == nullptr) drag_.type = Drag::Marquee;
    }
}

void Editor::select_within(Box area, bool only_free) {
    const Snapshot& now = document.snapshot();
    const std::vector<std::size_t> before = std::exchange(selection, {}).entries;
    if (!only_free)
        selection.block =
            block_between(now, now.cell_under(area.corner()), now.cell_under({area.right() - 1, area.bottom() - 1}));
    for (std::size_t entry = 0; entry < now.entries().size(); ++entry) {
        const Thing* thing = now.thing_of(entry);
        if (std::ranges::binary_search(before, entry) || (thing != nullptr && overlaps(thing->box, area)))
            selection.entries.push_back(entry);
    }
}

void Editor::select_all() {
    if (!document.snapshot().parses()) return;
    tool = Tool::Select;
    select_within(grown({}, 2 * max_coordinate), false);
}

std::optional<std::string> Editor::copy() {
    if (selection.empty()) return std::nullopt;
    return text_of(clip_of(document.snapshot(), selection));
}

void Editor::paste(std::string_view text) {
    if (!document.snapshot().parses()) return;
    Clipping clip = read_clip(text, document.snapshot());
    const Vec target = view.pick(viewport.holds(pointer_) ? pointer_ : viewport.centre());
    if (clip.tiles.empty()) {
        Box all = clip.things[0].thing.box;
        for (const Copy& copy : clip.things) all = hull(all, copy.thing.box);
        free_links(clip, document.snapshot().level);
        selection = place(document, clip.things, snapped(target - all.centre()));
    } else {
        selection = paste_block(document, std::move(clip), target);
    }
    tool = Tool::Select;
    document.end_step();
}

void Editor::flip_selected(Axis axis) {
    if (selection.empty()) return;
    flip(document, selection, axis);
    document.end_step();
}

void Editor::remove_selected() {
    const Selection old = std::exchange(selection, {});
    remove(document, old);
    if (old.block) remove_block(document, *old.block);
    document.end_step();
}

void Editor::move_selected(Vec by) {
    if (!selection.block) return move(document, selection, by);
    move_block(document, selection, shift_within(document.snapshot(), *selection.block, by));
}

void Editor::nudge(Facing way) {
    const bool by_tiles = selection.tile || selection.block;
    move_selected(along(axis_of(way), sign_of(way) * (by_tiles ? shown().level.tile : snap())));
    document.end_step();
}

}  // namespace coop
