// Gathers diagnostics while a file is read, and counts repeated ones instead of listing them all.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "text/diagnostic.hpp"

namespace coop {

class Findings {
public:
    void add(Diagnostic diagnostic);
    void note(Source at, std::string message) { add({Severity::Note, at, std::move(message)}); }
    void warning(Source at, std::string message) { add({Severity::Warning, at, std::move(message)}); }
    void error(Source at, std::string message) { add({Severity::Error, at, std::move(message)}); }
    /// An error that a half-built level may have and still run.
    void draft_error(Source at, std::string message) {
        add({.source = at, .message = std::move(message), .draft = true});
    }
    /// An error after which reading on would only mislead.
    void fatal(Source at, std::string message);

    /// Whether to stop reading: after a fatal error, or far more errors than anyone would look at.
    bool stopped() const;
    /// Whether there are no errors but those of a draft.
    bool playable() const { return hard_errors_ == 0; }

    /// What was found in `text`, in line order, with the lines quoted.
    std::vector<Diagnostic> in_order(std::string_view text, const std::string& file) const;

private:
    /// Diagnostics whose messages differ only in their numbers.
    struct Topic {
        std::size_t count = 0;
        Source last_kept;
    };

    std::vector<Diagnostic> kept_;
    std::map<std::string, Topic> topics_;
    std::array<std::size_t, 3> kept_by_severity_{};
    std::size_t hard_errors_ = 0, left_out_ = 0;
    bool fatal_ = false;
};

}  // namespace coop
