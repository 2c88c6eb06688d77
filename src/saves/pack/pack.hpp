// A pack: a folder of levels, or a zip of one. A zip is read in place, and neither reads anything outside itself.
#pragma once

#include <memory>

#include "levels/level_file.hpp"
#include "platform/disk.hpp"

namespace coop {

constexpr std::size_t max_pack_levels = 1'000;

struct PackContents;

/// It is cheap to copy. The copies of a zip share one open file, so they belong to one thread.
struct Pack {
    std::filesystem::path path;
    std::string name, author, version, description;
    std::vector<std::string> levels;      ///< In the order of play, as paths from the top of the pack.
    std::string manifest;                 ///< The same for its pack.toml, or empty.
    std::vector<Diagnostic> diagnostics;  ///< About the pack and its pack.toml. A level's come when it is loaded.
    std::shared_ptr<const PackContents> contents;

    /// Whether there are no errors, and so at least one level.
    bool ok() const { return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) == 0; }
};

/// Whether it is a folder, a file named as a zip, or one that begins as a zip does.
bool is_pack(const std::filesystem::path& path);

/// Whether it is a pack.toml, and not a level that happens to have that name.
bool is_manifest(const std::filesystem::path& path);

Pack open_pack(const std::filesystem::path& path);

/// A zip that is already in memory. `file_name` goes into the diagnostics, and names a pack that has no `name`.
Pack parse_pack(std::string bytes, const std::string& file_name);

/// One of the pack's files, by its path from the top.
FileContent read_from_pack(const Pack& pack, const std::string& name);

/// Its diagnostics name it as PACK/LEVEL, and its `other_files` are paths from the top of the pack.
Loaded load_from_pack(const Pack& pack, const std::string& level);

struct Packed {
    std::string bytes;                    ///< A zip, or empty if there are errors.
    std::vector<std::string> files;       ///< What it holds.
    std::vector<Diagnostic> diagnostics;  ///< The pack's own and every level's.
};

/// Checks a pack, and zips its pack.toml, its levels, their proofs and what its Tiled maps need.
Packed zip_pack(const Pack& pack);

}  // namespace coop
