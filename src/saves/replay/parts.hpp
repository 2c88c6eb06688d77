// A Level and a State as JSON, for replays. Reading checks everything that `step` relies on.
#pragma once

#include "game/state.hpp"
#include "saves/json_fields.hpp"

namespace coop {

Json level_to_json(const Level& level);
Level level_from_json(const Json& json);

Json state_to_json(const Level& level, const State& state);
State state_from_json(const Level& level, const Json& json);

/// FNV-1a over the content rather than the bytes, so that changed line ends or layout are no damage. It is what tells
/// a damaged file from one whose run has been changed by a mended rule.
std::string checksum_of(const Json& json);

}  // namespace coop
