// pack.toml, which gives a pack its name, a few words about it and the order of its levels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/diagnostic.hpp"

namespace coop {

constexpr std::string_view manifest_name = "pack.toml";

struct ListedLevel {
    std::string name;  ///< A path from pack.toml's own folder.
    Source source;
};

struct Manifest {
    std::string name, author;                        ///< Empty if not given.
    std::optional<std::vector<ListedLevel>> levels;  ///< Without it, every level goes in natural order.
    std::string version, description;
};

/// `text` has been decoded.
Manifest read_manifest(std::string_view text, Findings& findings);

/// The text of a pack.toml that says so.
std::string manifest_text(const Manifest& manifest);

/// What a .toml file seems to be by its keys. A level with mistakes in it is still a level.
enum class TomlRole : std::uint8_t {
    Level,      ///< It has a map or things.
    Foreign,    ///< It is sound TOML with none of a level's keys, like the settings of a repository's tools.
    Undecided,  ///< Anything else.
};
TomlRole role_of_toml(std::string_view bytes);

}  // namespace coop
