#include "text/findings.hpp"

#include <fmt/format.h>

#include "text/wording.hpp"

#include <algorithm>

namespace coop {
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
