#include "files/new_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "files/disk.hpp"
#include "files/text/unicode.hpp"

namespace coop {
namespace {

/// At four bytes each, this leaves room for a number and an ending within the 255 that file systems allow.
constexpr int most_stem_characters = 56;

bool is_windows_device(std::string_view stem) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    const std::string name = lower_case(stem.substr(0, stem.find('.')));
    const bool is_port =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '1' && name[3] <= '9';
    return is_port || std::ranges::count(devices, name) > 0;
}

/// Makes an empty file. The system does that only if the name is free, in one step that no other program can split.
std::error_code claim_name(const std::filesystem::path& path) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (error) return error == std::errc::file_exists ? make_error_code(std::errc::not_a_directory) : error;
    std::FILE* file = std::fopen(path.c_str(), "wx");
    if (file == nullptr) return {errno, std::generic_category()};
    std::fclose(file);
    return {};
}

Written fill_claimed(const std::filesystem::path& path, std::error_code claim, std::string_view bytes) {
    if (claim) return {path, "cannot write the file: " + lower_case(claim.message())};
    Written written{path, write_file(path, bytes)};
    if (!written.error.empty()) std::filesystem::remove(path, claim);
    return written;
}

std::filesystem::path numbered_path(std::filesystem::path path, int n) {
    return path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), n, path.extension().string()));
}

}  // namespace

std::string file_stem_for(std::string_view words) {
    constexpr std::u32string_view forbidden = U"/\\:*?\"<>|\x7F";
    std::string stem;
    while (!words.empty()) {
        const char32_t character = take_character(words);
        if (character > ' ' && forbidden.find(character) == std::u32string_view::npos) {
            // A dot at the start would hide the file.
            if (character != '.' || !stem.empty()) stem += to_utf8(character);
        } else if (!stem.empty() && !stem.ends_with(' ')) {
            stem += ' ';
        }
    }
    stem.resize(first_characters(stem, most_stem_characters).size());
    stem.erase(stem.find_last_not_of(". ") + 1);
    return is_windows_device(stem) ? "_" + stem : stem;
}

Written write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    return fill_claimed(path, claim_name(path), bytes);
}

Written write_under_free_name(const std::filesystem::path& wanted, std::string_view bytes) {
    std::filesystem::path path = wanted;
    for (int n = 2;; ++n) {
        const std::error_code claim = claim_name(path);
        if (claim != std::errc::file_exists) return fill_claimed(path, claim, bytes);
        path = numbered_path(wanted, n);
    }
}

std::filesystem::path unused_path(const std::filesystem::path& wanted) {
    std::error_code ignored;
    std::filesystem::path path = wanted;
    for (int n = 2; exists(symlink_status(path, ignored)); ++n) path = numbered_path(wanted, n);
    return path;
}

}  // namespace coop
