// What is wrong with a file, and how to print it.
#pragma once

#include <span>
#include <string>

#include <array>
#include <map>
#include <vector>
#include "text/source.hpp"

namespace coop {

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Source source;
    std::string message;
    std::string quoted;  ///< The line, or a window of it if it is long.
    int caret = 0;       ///< Code points into `quoted`, from 1. With 0, nothing is quoted.
    bool draft = false;  ///< An error that a half-built level may have and still run.
    std::string file;
};

/// Fills in `quoted` and `caret` from the text that `diagnostics`, which are in line order, speak of.
void quote_lines(std::span<Diagnostic> diagnostics, std::string_view text);

/// Each as `FILE:LINE:COLUMN: error: message`, then its line and a caret. `colour` adds a terminal's escape codes.
std::string report(std::span<const Diagnostic> diagnostics, bool colour);

/// The first error among `diagnostics`, which must have one.
const Diagnostic& first_error(std::span<const Diagnostic> diagnostics);

/// That error as `FILE:LINE:COLUMN: message`, under the name `file`.
std::string first_error_text(const std::string& file, std::span<const Diagnostic> diagnostics);

/// Gathers diagnostics while a file is read, and counts repeated ones instead of listing them all.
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
