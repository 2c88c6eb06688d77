// Standard output and standard error.
#pragma once

#include "platform/process.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// Prints on standard error, in colour if that is a terminal and NO_COLOR is not set.
void print_diagnostics(std::span<const Diagnostic> diagnostics);

/// Prints `subject: error: message` on standard error. The subject is a file's name, or "coincoop".
void print_error(const std::string& subject, const std::string& message);

/// Prints `subject: message` on standard error. Like the two above, it lets no escape code through to the terminal.
void print_remark(const std::string& subject, const std::string& message);

/// Prints on standard output. Returns false once nothing more can be written there.
bool print(std::string_view text);

/// Flushes standard output and returns the exit status. A reader that has gone, as `head` does, is no failure.
int finish_printing();

}  // namespace coop
