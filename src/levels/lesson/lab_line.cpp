#include "levels/lesson/lab_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "levels/lesson/mistake.hpp"
#include "platform/disk.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

constexpr Names<1> lab_mark{"lab"};
/// Far more than any lab line, and few enough that a huge comment is not worth splitting.
constexpr int longest_lab_line = 400;

/// A comment, taken apart as if it were a lab line.
struct LabComment {
    std::string_view mark;
    bool has_colon = false;
    std::vector<std::string_view> words;

    bool is_lab_line() const { return has_colon && lower_case(mark) == lab_mark[0]; }
};

LabComment split_lab_comment(std::string_view line) {
    constexpr std::string_view gaps = "#:=, \t";
    LabComment comment;
    if (!trimmed(line).starts_with('#')) return comment;
    line = first_characters(line, longest_lab_line);
    for (std::size_t at = 0; (at = line.find_first_not_of(gaps, at)) != std::string_view::npos;) {
        const std::string_view word = line.substr(at, line.find_first_of(gaps, at) - at);
        at += word.size();
        if (comment.mark.empty()) {
            comment.mark = word;
            comment.has_colon = trimmed(line.substr(at)).starts_with(':');
        } else {
            comment.words.push_back(word);
        }
    }
    return comment;
}

std::vector<std::string_view> lab_vocabulary() {
    std::vector<std::string_view> known(layer_names.begin(), layer_names.end());
    known.insert(known.end(), {"all", "frozen", "stop-at-push"});
    known.insert(known.end(), mistake_names.begin(), mistake_names.end());
    return known;
}

bool is_lab_word(std::string_view word) { return std::ranges::count(lab_vocabulary(), lower_case(word)) > 0; }

bool is_in_lab_folder(const std::filesystem::path& level) {
    std::error_code no_working_folder;
    const std::filesystem::path folder =
        std::filesystem::absolute(level, no_working_folder).lexically_normal().parent_path();
    return folder.filename() == "lab" || folder.parent_path().filename() == "lab";
}

/// Whether it was surely meant as a lab line, rather than as a remark that begins like one.
bool resembles_lab_line(const LabComment& comment) {
    return !comment.words.empty() && closest(comment.mark, lab_mark) && std::ranges::all_of(comment.words, is_lab_word);
}

}  // namespace

std::vector<std::string> read_lab_line(const std::filesystem::path& level) {
    if (!is_in_lab_folder(level)) return {};
    const Decoded decoded = decode(read_file(level).bytes);
    std::string_view text = decoded.text;
    const LabComment comment = split_lab_comment(take_line(text));
    std::vector<std::string> words;
    if (!comment.is_lab_line()) return words;
    for (const std::string_view word : comment.words) words.push_back(lower_case(word));
    return words;
}

void check_lab_line(std::string_view text, const std::filesystem::path& level, Findings& findings) {
    // Only the comments at the top are looked at: further down, a # may be a wall.
    for (std::int32_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        if (!trimmed(line).empty() && !trimmed(line).starts_with('#')) return;
        const LabComment comment = split_lab_comment(line);
        const auto place = [&](std::string_view word) {
            return place_after({number, 1}, line.substr(0, static_cast<std::size_t>(word.data() - line.data())));
        };
        if (number == 1 && comment.is_lab_line()) {
            for (const std::string_view word : comment.words) {
                if (is_lab_word(word)) continue;
                findings.warning(place(word), fmt::format("unknown word {} in the '# lab:' line; {}", in_quotes(word),
                                                          suggest(word, lab_vocabulary())));
            }
            if (!is_in_lab_folder(level))
                findings.note({1, 1}, "the '# lab:' line is read only while the level is in a folder called 'lab'");
        } else if (resembles_lab_line(comment)) {
            findings.warning(place(comment.mark), number == 1 ? "this line has no effect; did you mean '# lab:'?"
                                                              : "this line has no effect; '# lab:' goes on line 1");
        }
    }
}

}  // namespace coop
