// What is wrong with a file, and how to print it.
#pragma once

#include <span>
#include <string>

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

}  // namespace coop
