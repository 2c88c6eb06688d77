#include "levels/tiled/tidy_level.hpp"

#include <fmt/format.h>

#include "levels/level_keys.hpp"
#include "levels/thing_keys.hpp"
#include "levels/toml/literals.hpp"

namespace coop {
namespace {

/// Beyond this a map would be mostly dots, and too large to edit.
constexpr std::int64_t most_map_cells = 4'000'000;

/// For the legend. None is built in, and each is a bare key in TOML.
std::string spare_characters() {
    std::string spare = "123456789abdefghijmnpqrstuvwxyzAJKLNPQRVXYZ";
    for (const KindRow& row : kinds) std::erase(spare, row.symbol);
    return spare;
}

/// The shortest decimal that is stored as `stored`, when 1 is stored as `scale`.
std::string decimal(std::int32_t stored, std::int32_t scale = pixel) {
    for (double places = 1;; places *= 10) {
        const double number = std::round(stored * places / scale) / places;
        if (std::floor(number * scale + 0.5) == stored) return fmt::format("{}", number + 0.0);
    }
}

/// Edges are rounded, not sizes, so a size is written in full.
std::string exact_size(Fixed size) { return fmt::format("{}", to_pixels(size)); }

std::string written_pair(Vec pair) { return fmt::format("[{}, {}]", decimal(pair.x), decimal(pair.y)); }

std::string written_path(std::span<const Vec> stops) {
    std::string text;
    for (const Vec stop : stops) text += (text.empty() ? "" : ", ") + written_pair(stop);
    return "[" + text + "]";
}

std::string written_emitter(const Emitter& emitter, const Level& level);
std::string written_attacks(std::span<const Attack> attacks, const Level& level);

template <class Owner>
std::string written_key(const Owner& owner, const Key<Owner>& key, const Level& level) {
    const std::int32_t stored = owner.*key.field;
    const auto index = static_cast<std::size_t>(stored);
    if (const Words choices = choices_of(key.unit); !choices.empty()) return text_literal(choices[index]);
    if (key.unit == Unit::Link) return text_literal(level.links[index]);
    if (key.unit == Unit::Path) return written_path(level.paths[index]);
    if (key.unit == Unit::Text) return text_literal(level.texts[index]);
    if (key.unit == Unit::Emitter) return written_emitter(level.emitters[index], level);
    if (key.unit == Unit::Attacks) return written_attacks(level.attack_lists[index], level);
    if (Range{key.unit, key.min, key.max}.is_switch()) return stored != 0 ? "true" : "false";
    return decimal(stored, one(key.unit));
}

std::string written_value(const Thing& thing, const Property& property, const Level& level) {
    if (property.unit == Unit::Offset) return written_pair({thing.by_x, thing.by_y});
    if (property.unit == Unit::Blink) return fmt::format("[{}, {}]", thing.blink_on, thing.blink_off);
    return written_key(thing, property, level);
}

/// Each property that is not at its default, after a comma.
std::string written_properties(const Thing& thing, const Level& level) {
    const Thing usual = default_thing(thing.kind, level.tile);
    std::string text;
    for (const Property& property : row_of(thing.kind).properties) {
        bool differs = thing.*property.field != usual.*property.field;
        if (property.unit == Unit::Offset) differs = thing.path == 0 && (differs || thing.by_y != usual.by_y);
        // If only one of vx and vy is written, the other is read as 0.
        if (property.name == "vx" || property.name == "vy")
            differs = (thing.vx != usual.vx || thing.vy != usual.vy) && (differs || thing.*property.field != 0);
        if (differs && property.unit != Unit::Place)
            text += fmt::format(", {} = {}", property.name, written_value(thing, property, level));
    }
    return text;
}

/// After a comma, unless it is the default.
std::string written_size(const Thing& thing, const Level& level) {
    const Box box = thing.box, usual = default_box(thing, {0, 0, level.tile, level.tile}, level.mode);
    if (box.size() == usual.size() || box.w <= 0 || box.h <= 0) return {};
    return fmt::format(", w = {}, h = {}", exact_size(box.w), exact_size(box.h));
}

/// Each of `keys` that is not at its default, after a comma.
template <class Part>
std::string written_part(const Part& part, std::span<const Key<Part>> keys, const Level& level) {
    std::string text;
    for (const Key<Part>& key : keys) {
        if (part.*key.field != key.fallback) text += fmt::format(", {} = {}", key.name, written_key(part, key, level));
    }
    return text;
}

std::string written_emitter(const Emitter& emitter, const Level& level) {
    const Thing& thing = level.prototypes[static_cast<std::size_t>(emitter.prototype)];
    const std::string type = text_literal(row_of(thing.kind).name);
    const std::string own = written_size(thing, level) + written_properties(thing, level);
    return fmt::format("{{ thing = {}{} }}", own.empty() ? type : fmt::format("{{ type = {}{} }}", type, own),
                       written_part(emitter, emitter_keys, level));
}

std::string written_attacks(std::span<const Attack> attacks, const Level& level) {
    std::string text;
    for (const Attack& attack : attacks) {
        // The first key is `do`, which has no default.
        text +=
            fmt::format("{}{{ do = {}{} }}", text.empty() ? "" : ", ", written_key(attack, attack_keys.front(), level),
                        written_part(attack, attack_keys.subspan(1), level));
    }
    return "[" + text + "]";
}

std::string written_thing(const Thing& thing, const Level& level) {
    const Box box = thing.box;
    return fmt::format("  {{ type = \"{}\", x = {}, y = {}{}{} }},\n", row_of(thing.kind).name, decimal(box.x),
                       decimal(box.y), written_size(thing, level), written_properties(thing, level));
}

/// The `map` and its `legend`. It covers the whole tiles of the bounds that lie right of and below (0, 0).
class MapDrawing {
public:
    explicit MapDrawing(const Level& level) : level_(level) {
        const std::int64_t columns = level.bounds.right() / level.tile, rows = level.bounds.bottom() / level.tile;
        const bool in_reach = std::max(level.bounds.right(), level.bounds.bottom()) <= max_coordinate;
        if (columns > 0 && rows > 0 && columns * rows <= most_map_cells && in_reach)
            rows_.assign(static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(columns), '.'));
    }

    /// Returns false if no free character would give exactly this thing.
    bool draw(const Thing& thing) {
        const Fixed tile = level_.tile;
        if (thing.box.x < 0 || thing.box.y < 0) return false;
        const Box cell{thing.box.x / tile * tile, thing.box.y / tile * tile, tile, tile};
        const Fixed length = thing.kind == Kind::Lift ? std::max(1, thing.box.w / tile) : 1;
        const Box first = default_box(thing, cell, level_.mode);
        if (hull(first, first + Vec{(length - 1) * tile, 0}) != thing.box) return false;

        const auto y = static_cast<std::size_t>(cell.y / tile), x = static_cast<std::size_t>(cell.x / tile);
        const auto count = static_cast<std::size_t>(length);
        if (y >= rows_.size() || x + count > rows_[y].size()) return false;
        std::string& row = rows_[y];
        if (row.substr(x, count) != std::string(count, '.')) return false;
        const char character = character_for(thing);
        const bool joins = (x > 0 && row[x - 1] == character) || row[x + count] == character;
        if (character == 0 || (thing.kind == Kind::Lift && joins)) return false;
        row.replace(x, count, count, character);
        is_blank_ = false;
        return true;
    }

    /// The bounds that the file has if it does not give any.
    Box implied_bounds() const {
        if (is_blank_) return Level{}.bounds;
        return {0, 0, static_cast<Fixed>(rows_[0].size()) * level_.tile,
                static_cast<Fixed>(rows_.size()) * level_.tile};
    }

    std::string text() const {
        if (is_blank_) return {};
        std::string text = legend_.empty() ? "" : "\n";
        for (std::size_t n = 0; n < legend_.size(); ++n)
            text += fmt::format("legend.{} = {{ {} }}\n", spares_[n], legend_[n]);
        text += "\nmap = '''\n";
        for (const std::string& row : rows_) text += row + '\n';
        return text + "'''\n";
    }

private:
    /// 0 if the legend is full.
    char character_for(const Thing& thing) {
        const std::string properties = written_properties(thing, level_);
        if (properties.empty()) return row_of(thing.kind).symbol;
        const std::string entry = fmt::format("type = \"{}\"{}", row_of(thing.kind).name, properties);
        const auto index = static_cast<std::size_t>(std::ranges::find(legend_, entry) - legend_.begin());
        if (index == spares_.size()) return 0;
        if (index == legend_.size()) legend_.push_back(entry);
        return spares_[index];
    }

    const Level& level_;
    std::vector<std::string> rows_, legend_;
    std::string spares_ = spare_characters();
    bool is_blank_ = true;
};

std::string written_physics(const Level& level) {
    const Tuning usual = default_tuning(level.mode);
    std::string text;
    for (const TuningRow& row : tuning_table) {
        const std::int32_t stored = level.tuning.*row.field;
        if (stored != usual.*row.field)
            text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", row.name, decimal(stored, one(row.unit)));
    }
    return text;
}

std::string written_keys(const Level& level, Box implied_bounds) {
    const Level usual;
    std::string text;
    const auto add = [&](bool differs, std::string_view key, const std::string& value) {
        if (differs) text += fmt::format("{} = {}\n", key, value);
    };
    const auto name = [](Words names, auto choice) { return text_literal(names[static_cast<std::size_t>(choice)]); };
    const auto [x, y, w, h] = level.bounds;
    const std::string physics = written_physics(level);
    add(true, "name", text_literal(level.name));
    add(!level.hint.empty(), "hint", text_literal(level.hint));
    add(!level.author.empty(), "author", text_literal(level.author));
    add(level.mode != usual.mode, "mode", name(mode_names, level.mode));
    add(level.goal != usual.goal, "goal", name(goal_names, level.goal));
    add(level.target != usual.target, "target", std::to_string(level.target));
    add(level.edges != usual.edges, "edges", name(edge_names, level.edges));
    add(!level.theme.empty(), "theme", text_literal(level.theme));
    add(level.zoom != usual.zoom, "zoom", decimal(level.zoom, whole));
    add(level.bounds != implied_bounds && w > 0, "bounds",
        fmt::format("{{ x = {}, y = {}, w = {}, h = {} }}", decimal(x), decimal(y), exact_size(w), exact_size(h)));
    add(level.lives != usual.lives, "lives", std::to_string(level.lives));
    add(level.endless_lives, "lives", text_literal(endless_word));
    add(level.least_players != usual.least_players, "players", std::to_string(level.least_players));
    add(level.seed != usual.seed, "seed", std::to_string(level.seed));
    add(level.time_limit != usual.time_limit, "time_limit", decimal(level.time_limit, ticks_per_second));
    add(level.par != usual.par, "par", decimal(level.par, ticks_per_second));
    add(level.medals != usual.medals, "medals",
        fmt::format("[{}, {}, {}]", level.medals[0], level.medals[1], level.medals[2]));
    add(!level.music.empty(), "music", text_literal(level.music));
    add(level.tile != usual.tile, "tile", exact_size(level.tile));
    add(level.cell != usual.cell, "cell", decimal(level.cell));
    add(!physics.empty(), "physics", "{ " + physics + " }");
    return text;
}

}  // namespace

std::string tidy_level(const Level& level) {
    std::vector<Thing> things = level.things;
    const auto order = [](const Thing& thing) { return std::tuple(thing.kind, thing.box.y, thing.box.x); };
    std::ranges::stable_sort(things, {}, order);
    MapDrawing map(level);
    std::string list;
    for (const Thing& thing : things) {
        if (!map.draw(thing)) list += written_thing(thing, level);
    }
    return written_keys(level, map.implied_bounds()) + map.text() +
           (list.empty() ? "" : "\nthings = [\n" + list + "]\n");
}

}  // namespace coop
