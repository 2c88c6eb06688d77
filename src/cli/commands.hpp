// The commands. Each takes plain options and returns the program's exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/lesson/mistake.hpp"

namespace coop {

constexpr int exit_success = 0;
constexpr int exit_failure = 1;  ///< A file or the machine is at fault.
constexpr int exit_usage = 2;    ///< A wrong call or key script.
constexpr int exit_gave_up = 3;  ///< The solver found neither a win nor a proof.

struct PlayOptions {
    std::string level;  ///< Empty for the title screen.
    bool debug = false;
    std::string record;
    std::vector<std::string> keys;  ///< A script for each player, to play first.
    int players = 0;                ///< 0 for as many as the scripts or the level need.
    Mistake mistake = Mistake::None;
};
int play(const PlayOptions& options);

struct EditOptions {
    std::string level;
};
int edit(const EditOptions& options);

struct CheckOptions {
    std::vector<std::string> paths;  ///< Levels, folders of them, and packs.
};
int check(const CheckOptions& options);

struct PackOptions {
    std::string folder, output;
};
int make_pack(const PackOptions& options);

struct SimulateOptions {
    std::string level;
    std::vector<std::string> keys;  ///< A script for each player.
    std::string record;             ///< A replay to write, or empty.
    std::int32_t every = 0;         ///< 0 prints only the last state.
    bool things = false;
    bool naive = false;  ///< Test every pair instead of using the grid.
    Mistake mistake = Mistake::None;
};
int simulate(const SimulateOptions& options);

struct ShotOptions {
    std::string level, output;
    std::vector<std::string> keys;  ///< A script for each player, if any.
    bool debug = false, whole = false;
    std::vector<std::string> layers;
    std::string inspect;  ///< "X,Y" in the level: what the inspector shows. Empty for the chicken.
    int zoom = 1;         ///< A power of two.
    int width = 1280, height = 720;
    int cell = 0;  ///< The grid's cell size in pixels, or 0 for the level's own.
    Mistake mistake = Mistake::None;
};
int shot(const ShotOptions& options);

struct SolveCommandOptions {
    std::string level;
    std::string replay, picture;    ///< Files to write, or empty.
    int budget = 0, megabytes = 0;  ///< 0 for the solver's own.
    bool all = false;
};
int solve_level(const SolveCommandOptions& options);

struct ReplayOptions {
    std::string file;
    bool debug = false;
};
int replay(const ReplayOptions& options);
int verify(const ReplayOptions& options);

struct ImportOptions {
    std::string map, output;
    std::vector<std::string> solid_layers;
    std::optional<std::string> start;
    bool force = false;
};
int import_map(const ImportOptions& options);

struct FilmOptions {
    std::string file, folder;
    int from = 1, to = 2'000'000'000, every = 1;  ///< Ticks.
    int width = 1280;
    bool debug = false;
};
int film(const FilmOptions& options);

int schema();

}  // namespace coop
