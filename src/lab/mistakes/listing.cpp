#include "lab/mistakes/listing.hpp"

#include <algorithm>
#include <string>

#include "text/unicode.hpp"

namespace coop {
namespace {

/// "push-out" is "Mistake::PushOut".
std::string enumerator_of(Mistake mistake) {
    std::string word = "Mistake::";
    bool capital = true;
    for (const char letter : name_of(mistake)) {
        if (letter != '-') word += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        capital = letter == '-';
    }
    return word;
}

/// Reads the body of a branch whose first line is indented by `indent`. Returns the line that closes it.
std::string_view read_branch(std::string_view& source, int& number, std::size_t indent, std::vector<SourceLine>& body) {
    constexpr std::size_t one_level = 4;
    while (!source.empty()) {
        const std::string_view line = take_line(source);
        ++number;
        if (line.find_first_not_of(' ') == indent) return line.substr(indent);
        body.push_back({number, line.substr(std::min(line.size(), indent + one_level))});
    }
    return {};
}

}  // namespace

Listing listing_of(Mistake mistake) {
    Listing listing;
    if (mistake == Mistake::None) return listing;
    const std::string word = enumerator_of(mistake);
    std::string_view source = textbook_source();
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = take_line(source);
        if (line.find(word) == std::string_view::npos || line.find(") {") == std::string_view::npos) continue;
        const std::size_t indent = line.find_first_not_of(' ');
        std::string_view closing = read_branch(source, number, indent, listing.at_fault);
        std::vector<SourceLine> other_mistakes;
        while (closing.starts_with("} else if")) closing = read_branch(source, number, indent, other_mistakes);
        if (closing.starts_with("} else")) read_branch(source, number, indent, listing.mended);
    }
    return listing;
}

}  // namespace coop
