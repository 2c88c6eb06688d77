#include "app/packs/pack_map.hpp"

#include <algorithm>
#include <utility>

#include "app/packs/kept_packs.hpp"
#include "app/packs/pack_level.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "saves/pack/names.hpp"
#include "text/diagnostic.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t most_stops_on_a_map = 12;

}  // namespace

PackMap::PackMap(App& app, Pack pack) : WorldMap(app), pack_(std::move(pack)) {}

Campaign PackMap::read_worlds() {
    // A folder's levels may have been edited while they were played.
    if (std::error_code absent; std::filesystem::is_directory(pack_.path, absent)) loaded_.clear();
    const std::size_t count = pack_.levels.size();
    Campaign pages((count + most_stops_on_a_map - 1) / most_stops_on_a_map, {.title = pack_.name, .has_boss = false});
    for (std::size_t n = 0; n < count; ++n) {
        World& page = pages[n * pages.size() / count];
        if (page.main_stops++ == 0) page.first_number = n + 1;
        page.stops.push_back({.id = pack_.levels[n], .open = true});
    }
    // Loading goes only as far as the first level that is still to be won, which is where the map opens.
    is_finished_ = std::ranges::all_of(pages, [this](World& page) {
        fill_in(page);
        return std::ranges::all_of(page.stops, &Stop::finished);
    });
    return pages;
}

void PackMap::fill_in(World& page) {
    for (Stop& stop : page.stops) {
        if (const auto known = loaded_.find(stop.id); known != loaded_.end()) {
            stop = known->second;
        } else {
            stop.name = std::filesystem::path(composed(stop.id)).stem().string();
            if (const Loaded loaded = load(stop); loaded.level) describe_stop(stop, *loaded.level);
            loaded_.emplace(stop.id, stop);
        }
        stop.record = app.profile.record_on(stop.fingerprint);
        stop.finished = stop.record.finished || shown(stop.record) != Best{};
    }
}

Loaded PackMap::load(const Stop& stop) const { return load_from_pack(pack_, stop.id); }

void PackMap::play(const Stop& stop) {
    const auto index = std::ranges::find(pack_.levels, stop.id) - pack_.levels.begin();
    open_pack_level(app, {pack_, static_cast<std::size_t>(index)});
}

std::string PackMap::note_on(const Stop& stop) const {
    if (stop.fingerprint == 0) return tr("This level has errors");
    return is_finished_ ? tr("You have finished every level in this pack!") : "";
}

std::optional<Button> PackMap::corner_button(Rect rect) {
    if (can_keep(app, pack_)) return Button{tr("Keep in My levels"), rect, [this] { keep_pack(app, pack_); }};
    if (can_remove(app, pack_)) return Button{tr("Remove this pack"), rect, [this] { offer_to_remove(app, pack_); }};
    return std::nullopt;
}

void PackMap::draw_behind(Canvas& canvas) {
    WorldMap::draw_behind(canvas);
    if (pack_.author.empty()) return;
    // Translators: under the name of a pack of levels.
    const std::string credit = tr("by {author}", {{"author", isolated(canvas.shortened(pack_.author, 20, 600))}});
    draw_heading(canvas, credit, {640, 92}, 20);
}

void open_pack_map(App& app, const std::filesystem::path& path) {
    Pack pack = open_pack(path);
    if (pack.ok()) return app.open<PackMap>(std::move(pack));
    app.warn(first_error_text(shown_path(first_error(pack.diagnostics).file), pack.diagnostics));
}

}  // namespace coop
