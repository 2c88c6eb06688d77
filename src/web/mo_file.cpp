#include "web/mo_file.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace coop {
namespace {

constexpr std::uint32_t mo_magic = 0x950412de;
constexpr char end_of_context = '\x04';

std::string_view mo_part(std::string_view file, std::size_t at, std::size_t size) {
    if (at > file.size() || size > file.size() - at) throw std::out_of_range("the file is cut short");
    return file.substr(at, size);
}

std::uint32_t mo_number(std::string_view file, std::size_t at) {
    std::uint32_t number = 0;
    std::memcpy(&number, mo_part(file, at, sizeof number).data(), sizeof number);
    return number;
}

/// Row `n` of a table gives a string's length and place. Zero bytes part its plural forms.
std::vector<std::string> mo_forms(std::string_view file, std::size_t table, std::size_t n) {
    std::vector<std::string> forms(1);
    for (const char byte : mo_part(file, mo_number(file, table + 8 * n + 4), mo_number(file, table + 8 * n))) {
        if (byte == '\0') forms.emplace_back();
        if (byte != '\0') forms.back() += byte;
    }
    return forms;
}

std::string plural_rule_in(std::string header) {
    constexpr std::string_view key = "plural=";
    std::erase(header, ' ');
    const std::size_t at = header.find(key);
    if (at == std::string::npos) return Translations{}.plural_rule;
    return header.substr(at + key.size(), header.find_first_of(";\n", at) - at - key.size());
}

}  // namespace

std::optional<Translations> parse_mo(std::string_view bytes, const std::string& code) try {
    if (mo_number(bytes, 0) != mo_magic) return std::nullopt;
    const std::size_t count = mo_number(bytes, 8), originals = mo_number(bytes, 12), translated = mo_number(bytes, 16);
    Translations words{.code = code};
    for (std::size_t n = 0; n < count; ++n) {
        const std::string id = mo_forms(bytes, originals, n).front();
        const std::vector<std::string> texts = mo_forms(bytes, translated, n);
        const std::size_t mark = id.find(end_of_context);
        if (id.empty()) {
            words.plural_rule = plural_rule_in(texts.front());
        } else if (mark == std::string::npos) {
            words.messages[{"", id}] = texts;
        } else {
            words.messages[{id.substr(0, mark), id.substr(mark + 1)}] = texts;
        }
    }
    return words;
} catch (const std::out_of_range&) {
    return std::nullopt;
}

bool use_mo(std::string_view bytes, const std::string& code) {
    const std::optional<Translations> words = code == english_code ? Translations{} : parse_mo(bytes, code);
    if (words) use_translations(*words);
    return words.has_value();
}

}  // namespace coop
