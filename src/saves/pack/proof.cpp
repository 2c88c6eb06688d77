#include "saves/pack/proof.hpp"

#include <utility>

#include "game/players.hpp"
#include "saves/key_script.hpp"
#include "saves/pack/contents.hpp"
#include "saves/replay/replay.hpp"

namespace coop {

LevelProof read_proof(std::filesystem::path file, const FileContent& content) {
    LoadedReplay loaded = content.error.empty() ? parse_replay(content.bytes) : LoadedReplay{.error = content.error};
    if (!loaded.replay) return {std::move(file), {}, loaded.error};
    if (ticks_in(loaded.replay->keys) > max_proof_ticks)
        return {std::move(file), {}, "it lasts over an hour; record a shorter win"};
    return {std::move(file), std::move(loaded.replay->keys), {}};
}

std::filesystem::path proof_name(std::filesystem::path level) { return level.replace_extension(".replay"); }

LevelProof proof_beside(const std::filesystem::path& level) {
    const std::filesystem::path file = proof_name(level);
    if (std::error_code absent; file == level || !std::filesystem::is_regular_file(file, absent)) return {};
    return read_proof(file, read_file(file));
}

LevelProof proof_in_pack(const Pack& pack, const std::string& level) {
    const PackFile* file = pack.contents->find(proof_name(level).generic_string());
    return file == nullptr || file->name == level ? LevelProof{} : read_proof(pack.path / file->name, file->read());
}

bool wins(const Level& level, std::span<const KeyRun> keys) {
    Replay run{.level = with_players(level, level.least_players), .keys = {keys.begin(), keys.end()}};
    run.first = start(run.level);
    return verify_replay(run).last.status == Status::Won;
}

std::vector<Diagnostic> check_proof(const Level& level, const LevelProof& proof) {
    if (proof.file.empty() || level.goal == Goal::None || level.goal == Goal::Endless) return {};
    if (proof.error.empty() && wins(level, proof.keys)) return {};
    const std::string message = proof.error.empty()
                                    ? "this proof does not win its level; record another with play --record or solve -o"
                                    : "this cannot be its level's proof: " + proof.error;
    return {{.severity = Severity::Warning, .message = message, .file = proof.file.string()}};
}

}  // namespace coop
