// What the player's JSON files share: a version, and being read whole or not at all.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "saves/json_fields.hpp"
#include "saves/saves.hpp"

namespace coop {

/// `read(json, saved)` fills in a fresh `Saved`, and throws at a fault. Only a Good reading changes `saved`.
template <class Saved>
Reading parse_versioned(std::string_view text, int newest_version, Saved& saved, void (*read)(const Json&, Saved&)) {
    try {
        const Json json = parse_json(text);
        if (whole_field<std::int64_t>(json, "version", 1, INT64_MAX) > newest_version) return Reading::Newer;
        Saved whole_file;
        read(json, whole_file);
        saved = std::move(whole_file);
        return Reading::Good;
    } catch (const BadField&) {
        return Reading::Damaged;
    } catch (const Json::exception&) {
        return Reading::Damaged;
    }
}

}  // namespace coop
