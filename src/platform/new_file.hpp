// Making files that take the place of no other, under names that people have typed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace coop {

struct Written {
    std::filesystem::path path;  ///< Where it is, or where it was meant to go.
    std::string error;           ///< Empty if it was written.
};

/// A file's name, without its ending, that Linux, macOS and Windows all accept. Letters of any script are kept. It is
/// empty if nothing of `words` can be used.
std::string file_stem_for(std::string_view words);

/// What is there under that name, or under one that Windows or macOS takes for the same, as by its case. Empty if
/// nothing is.
std::filesystem::path namesake_of(const std::filesystem::path& path);

/// Makes the file, and its folder if need be. It fails if the name is taken, even by a program that is racing this one.
[[nodiscard]] Written write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, but the name is first made one that every system accepts, and if it has a namesake it gives way to the
/// first of name-2, name-3 and so on that has none.
[[nodiscard]] Written write_under_free_name(const std::filesystem::path& wanted, std::string_view bytes);

/// The name that `write_under_free_name` would take now. Nothing is made, so another program may take it first.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

}  // namespace coop
