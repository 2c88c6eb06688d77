#include "text/diagnostic.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include "text/wording.hpp"

namespace coop {
namespace {

constexpr int window = 100;

void quote(Diagnostic& diagnostic, std::string_view line) {
    const int column = std::max(1, diagnostic.source.column);
    const int skipped = column > window - 20 ? column - window / 2 : 0;
    line.remove_prefix(first_characters(line, skipped).size());
    const std::string_view seen = first_characters(line, window);
    diagnostic.quoted = (skipped > 0 ? "…" : "") + printable(seen) + (seen.size() < line.size() ? "…" : "");
    diagnostic.caret = column - skipped + (skipped > 0 ? 1 : 0);
}

/// Blanks as wide as what precedes the caret. Tabs are copied, so they line up wherever the tab stops are.
std::string blanks_before_caret(const Diagnostic& diagnostic) {
    std::string blanks;
    for (std::string_view rest = first_characters(diagnostic.quoted, diagnostic.caret - 1); !rest.empty();) {
        const char32_t character = take_character(rest);
        blanks += character == '\t' ? "\t" : std::string(columns_of(character), ' ');
    }
    return blanks;
}

}  // namespace

void quote_lines(std::span<Diagnostic> diagnostics, std::string_view text) {
    std::int32_t line = 1;
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.source.line == 0) continue;
        for (; line < diagnostic.source.line; ++line) take_line(text);
        const std::string_view whole_line = text.substr(0, text.find('\n'));
        if (!whole_line.empty()) quote(diagnostic, whole_line);
    }
}

std::string report(std::span<const Diagnostic> diagnostics, bool colour) {
    constexpr std::array<std::string_view, 3> labels{"note:", "warning:", "error:"};
    constexpr std::array<std::string_view, 3> styles{"1;36", "1;35", "1;31"};
    const auto styled = [&](std::string_view style, std::string_view text) {
        return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
    };

    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto severity = static_cast<std::size_t>(diagnostic.severity);
        const auto [line, column] = diagnostic.source;
        const std::string place = printable(diagnostic.file) + (line > 0 ? fmt::format(":{}:{}", line, column) : "");
        if (!place.empty()) text += styled("1", place + ":") + " ";
        text += fmt::format("{} {}\n", styled(styles[severity], labels[severity]), printable(diagnostic.message));
        if (diagnostic.caret == 0) continue;
        const std::string margin = fmt::format("{:5}", line);
        text += fmt::format("{} | {}\n", margin, diagnostic.quoted);
        text += fmt::format("{:{}} | {}{}\n", "", margin.size(), blanks_before_caret(diagnostic),
                            styled(styles[severity], "^"));
    }
    return text;
}

const Diagnostic& first_error(std::span<const Diagnostic> diagnostics) {
    return *std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
}

std::string first_error_text(const std::string& file, std::span<const Diagnostic> diagnostics) {
    const Diagnostic& error = first_error(diagnostics);
    const auto [line, column] = error.source;
    return fmt::format("{}{}: {}", file, line > 0 ? fmt::format(":{}:{}", line, column) : "", error.message);
}

namespace {

constexpr std::size_t most_per_topic = 10;
constexpr std::size_t most_per_severity = 50;
/// Two for each thing of the largest level.
constexpr std::size_t most_errors = 500'000;

std::string topic_of(std::string message) {
    std::erase_if(message, [](char c) { return (c >= '0' && c <= '9') || c == ',' || c == '.' || c == '-'; });
    return message;
}

}  // namespace

void Findings::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::Error && !diagnostic.draft) ++hard_errors_;
    // A row of things is written once, and so is what is wrong with it.
    if (!kept_.empty() && kept_.back().source == diagnostic.source && kept_.back().message == diagnostic.message)
        return;
    std::string name = topic_of(diagnostic.message);
    const auto known = topics_.find(name);
    std::size_t& kept = kept_by_severity_[static_cast<std::size_t>(diagnostic.severity)];
    if (known != topics_.end() && known->second.count >= most_per_topic) {
        ++known->second.count;
    } else if (kept == most_per_severity) {
        ++left_out_;
    } else {
        Topic& topic = topics_[std::move(name)];
        ++topic.count;
        topic.last_kept = std::max(topic.last_kept, diagnostic.source);
        ++kept;
        kept_.push_back(std::move(diagnostic));
    }
}

void Findings::fatal(Source at, std::string message) {
    fatal_ = true;
    ++hard_errors_;
    kept_.push_back({Severity::Error, at, std::move(message)});
}

bool Findings::stopped() const { return fatal_ || hard_errors_ >= most_errors; }

std::vector<Diagnostic> Findings::in_order(std::string_view text, const std::string& file) const {
    std::vector<Diagnostic> all = kept_;
    std::ranges::stable_sort(all, {}, &Diagnostic::source);
    quote_lines(all, text);
    for (const auto& [name, topic] : topics_) {
        if (topic.count <= most_per_topic) continue;
        all.push_back({Severity::Note, topic.last_kept,
                       fmt::format("and {} more like this", with_commas(topic.count - most_per_topic))});
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::source);
    if (left_out_ > 0)
        all.push_back({Severity::Note, {}, fmt::format("{} more are not shown", with_commas(left_out_))});
    if (hard_errors_ >= most_errors) all.push_back({Severity::Note, {}, "too many errors; the rest was not read"});
    for (Diagnostic& diagnostic : all) diagnostic.file = file;
    return all;
}

}  // namespace coop
