#include "saves/pack/names.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// Those in which Windows writes a zip's names. The first is the one that the zip format itself lays down.
constexpr std::array code_pages{"CP437", "CP850", "CP852", "CP737", "CP866", "CP932", "GBK", "CP949", "CP950"};

bool is_utf8(std::string_view name) { return first_invalid_byte(name) == std::string_view::npos; }

std::optional<std::vector<std::string>> names_read_as(const std::string& encoding, std::span<const std::string> names) {
    std::vector<std::string> reading;
    for (const std::string& name : names) {
        std::optional<std::string> text = is_utf8(name) ? name : convert_encoding(name, encoding, "UTF-8");
        if (!text) return std::nullopt;
        reading.push_back(std::move(*text));
    }
    return reading;
}

}  // namespace

std::optional<std::string> path_inside(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.starts_with('/') || (slashed.size() > 2 && slashed.substr(1, 2) == ":/")) return std::nullopt;
    const std::string plain = std::filesystem::path(slashed).lexically_normal().generic_string();
    if (plain == ".." || plain.starts_with("../")) return std::nullopt;
    return plain == "." ? "" : plain;
}

std::vector<std::vector<std::string>> readings_of(std::span<const std::string> stored_names) {
    std::string legacy;
    std::size_t bytes = 0;
    for (const std::string& name : stored_names) {
        if (!is_utf8(name)) legacy.append(name).push_back('\n');
        bytes += name.size();
    }
    if (legacy.empty()) return {std::vector(stored_names.begin(), stored_names.end())};

    // Each reading is a copy of every name, so a zip with very many is given only one.
    constexpr std::size_t most_bytes = 1 << 16;
    std::vector<std::string> encodings{detect_encoding(std::string_view(legacy).substr(0, most_bytes))};
    encodings.insert(encodings.end(), code_pages.begin(), code_pages.end());
    std::vector<std::vector<std::string>> readings;
    for (const std::string& encoding : encodings) {
        if (auto reading = names_read_as(encoding, stored_names)) readings.push_back(std::move(*reading));
        if (bytes > most_bytes && !readings.empty()) break;
    }
    // A C library need not know any code page.
    if (readings.empty()) std::ranges::transform(stored_names, std::back_inserter(readings.emplace_back()), printable);
    return readings;
}

}  // namespace coop
