#include "editor/tools/routes.hpp"

#include <algorithm>
#include <cstdlib>

#include "editor/blocks/fields.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

std::string path_literal(std::span<const Vec> stops) {
    std::string inside;
    for (const Vec stop : stops.subspan(1)) inside += (inside.empty() ? "" : ", ") + pair_literal(stop);
    return "[" + inside + "]";
}

/// Changes only the one stop in a `path`, so that the others keep their layout and their comments.
std::string with_edit(const std::string& path, RouteEdit edit) {
    const std::string key = "path = ", text = key + path;
    const Node root = scan_layout(text);
    const std::vector<Node>& items = root.children.front().children;
    const std::string pair = pair_literal(edit.to);
    Splices splices;
    if (edit.stop > items.size()) {
        splices = {{items.back().end, items.back().end, ", " + pair}};
    } else if (const Node& item = items[edit.stop - 1]; edit.type == RouteEdit::Insert) {
        splices = {{item.begin, item.begin, pair + ", "}};
    } else {
        splices = edit.type == RouteEdit::Move ? Splices{replace_value(item, pair)} : remove_entry(text, item);
    }
    return spliced({text, decode(text)}, std::move(splices)).bytes.substr(key.size());
}

}  // namespace

std::vector<Vec> edited(std::vector<Vec> stops, RouteEdit edit) {
    const auto at = stops.begin() + static_cast<std::ptrdiff_t>(edit.stop);
    switch (edit.type) {
        case RouteEdit::Move: *at = edit.to; break;
        case RouteEdit::Insert: stops.insert(at, edit.to); break;
        case RouteEdit::Remove: stops.erase(at); break;
    }
    return stops;
}

void edit_route(Document& document, const Selection& selection, RouteEdit edit) {
    const Snapshot& now = document.snapshot();
    const auto [fields, thing] = copies_of(now, selection).at(0);
    const std::vector<Vec> old = stops_of(now.level, thing), stops = edited(old, edit);
    if (stops == old) return;
    if (stops.size() > max_stops + 1)
        throw Refusal(trn("A route has at most {n} stop.", "A route has at most {n} stops.", max_stops));
    require_within_limits(thing.box + edit.to);

    const std::string path = thing.path != 0 ? literal_of(fields, "path") : "";
    const bool has_comments = path.find('#') != std::string::npos;
    if (stops.size() > 2 || (stops.size() == 2 && !path.empty() && (has_comments || edit.type == RouteEdit::Move)))
        return set_property(document, selection, "path", path.empty() ? path_literal(stops) : with_edit(path, edit));
    // With no stop left this is [0, 0], since a lift or a saw that is given no route has one by default.
    const bool by_place = !literal_of(fields, "to").empty();
    set_property(document, selection, by_place ? "to" : "by",
                 pair_literal(stops.back() + (by_place ? thing.box.corner() : Vec{})));
}

}  // namespace coop
