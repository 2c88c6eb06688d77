#include "platform/new_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>
#include <system_error>

#include "platform/disk.hpp"
#include "platform/system_calls.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// At four bytes each, this leaves room for a number and an ending within the 255 that file systems allow.
constexpr int most_stem_characters = 56;
constexpr std::size_t most_stem_bytes = 236;
constexpr int most_ending_characters = 12;

/// Windows goes by what is before the first dot, less any spaces.
bool is_windows_device(std::string_view stem) {
    constexpr auto devices = std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
    constexpr auto ports =
        std::to_array<std::string_view>({"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
    const std::string name = lower_case(trimmed(stem.substr(0, stem.find('.'))));
    if (name.starts_with("com") || name.starts_with("lpt"))
        return std::ranges::count(ports, std::string_view(name).substr(3)) > 0;
    return std::ranges::count(devices, name) > 0;
}

/// Windows forbids these marks and the control characters, and macOS Unicode's non-characters.
bool suits_a_name(char32_t character) {
    constexpr std::u32string_view forbidden = U"/\\:*?\"<>|";
    const bool is_control = character < ' ' || (character >= 0x7F && character <= 0x9F);
    const bool is_noncharacter = (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
    return !is_control && !is_noncharacter && forbidden.find(character) == std::u32string_view::npos;
}

/// As much of `words` as fits, in whole characters, with one space for each run of those that a name cannot have.
std::string usable_part(std::string_view words, std::size_t most_bytes) {
    std::string part;
    while (!words.empty()) {
        const char32_t character = take_character(words);
        const std::string next = suits_a_name(character) ? to_utf8(character) : " ";
        // A dot at the start would hide the file.
        if (part.empty() ? next == " " || next == "." : next == " " && part.ends_with(' ')) continue;
        if (part.size() + next.size() > most_bytes) break;
        part += next;
    }
    return part;
}

/// Windows drops the dots and spaces that end a name.
std::string finished_stem(std::string stem) {
    stem.erase(stem.find_last_not_of(". ") + 1);
    return is_windows_device(stem) ? "_" + stem : stem;
}

/// The same place, under a name that every system accepts and that has room for a number.
std::filesystem::path portable_path(const std::filesystem::path& wanted) {
    std::string ending = usable_part(first_characters(wanted.extension().string(), most_ending_characters), 48);
    ending.erase(ending.find_last_not_of(' ') + 1);
    const std::string stem = finished_stem(usable_part(wanted.stem().string(), most_stem_bytes - ending.size()));
    return wanted.parent_path() / ((stem.empty() ? "file" : stem) + (ending.empty() ? "" : "." + ending));
}

/// Makes an empty file. The system does that only if the name is free, in one step that no other program can split.
std::error_code claim_name(const std::filesystem::path& path) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (error) return error == std::errc::file_exists ? make_error_code(std::errc::not_a_directory) : error;
    const int file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0) return {errno, std::generic_category()};
    close(file);
    return {};
}

Written fill_claimed(const std::filesystem::path& path, std::error_code claim, std::string_view bytes) {
    if (claim) return {path, "cannot write the file: " + lower_case(claim.message())};
    Written written{path, write_file(path, bytes)};
    if (!written.error.empty()) std::filesystem::remove(path, claim);
    return written;
}

}  // namespace

std::string file_stem_for(std::string_view words) {
    return finished_stem(std::string(first_characters(usable_part(words, most_stem_bytes), most_stem_characters)));
}

std::filesystem::path namesake_of(const std::filesystem::path& path) {
    const std::string name = folded(path.filename().string());
    for (const std::filesystem::path& other : list_folder(path.has_parent_path() ? path.parent_path() : ".")) {
        if (folded(other.filename().string()) == name) return path.parent_path() / other.filename();
    }
    return {};
}

Written write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    return fill_claimed(path, claim_name(path), bytes);
}

Written write_under_free_name(const std::filesystem::path& wanted, std::string_view bytes) {
    constexpr int most_races = 100;
    for (int races = 0;; ++races) {
        const std::filesystem::path path = unused_path(wanted);
        const std::error_code claim = claim_name(path);
        if (claim != std::errc::file_exists || races == most_races) return fill_claimed(path, claim, bytes);
    }
}

std::filesystem::path unused_path(const std::filesystem::path& wanted) {
    std::set<std::string> taken;
    for (const std::filesystem::path& other : list_folder(wanted.has_parent_path() ? wanted.parent_path() : "."))
        taken.insert(folded(other.filename().string()));
    const std::filesystem::path first = portable_path(wanted);
    std::filesystem::path path = first;
    for (int n = 2; taken.contains(folded(path.filename().string())); ++n)
        path.replace_filename(fmt::format("{}-{}{}", first.stem().string(), n, first.extension().string()));
    return path;
}

}  // namespace coop
