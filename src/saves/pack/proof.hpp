// A level's proof: NAME.replay beside NAME.toml. Only its keys count, and they are played on the level as it is today.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/keys.hpp"
#include "saves/pack/pack.hpp"

namespace coop {

/// An hour of play. Commands and screens play a proof unasked, so it must not keep them long.
constexpr std::int32_t max_proof_ticks = 60 * 60 * ticks_per_second;

struct LevelProof {
    std::filesystem::path file;  ///< As a message names it. Empty if the level has no proof.
    std::vector<KeyRun> keys;
    std::string error;  ///< Why the file gives no keys.
};

std::filesystem::path proof_name(std::filesystem::path level);

LevelProof read_proof(std::filesystem::path file, const FileContent& content);
LevelProof proof_beside(const std::filesystem::path& level);
LevelProof proof_in_pack(const Pack& pack, const std::string& level);

/// Whether `keys` win the level from its start.
bool wins(const Level& level, std::span<const KeyRun> keys);

/// A warning, if there is a proof and it does not win.
std::vector<Diagnostic> check_proof(const Level& level, const LevelProof& proof);

}  // namespace coop
