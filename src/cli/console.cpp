#include "cli/console.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/commands.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

bool wants_colour() {
    return errors_go_to_a_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

}  // namespace

void print_diagnostics(std::span<const Diagnostic> diagnostics) {
    std::fputs(report(diagnostics, wants_colour()).c_str(), stderr);
}

void print_error(const std::string& subject, const std::string& message) {
    print_diagnostics(std::array{Diagnostic{.message = message, .file = subject}});
}

void print_remark(const std::string& subject, const std::string& message) {
    std::fputs((printable(subject + ": " + message) + "\n").c_str(), stderr);
}

bool print(std::string_view text) { return std::fwrite(text.data(), 1, text.size(), stdout) == text.size(); }

int finish_printing() {
    if (std::ferror(stdout) == 0) std::fflush(stdout);
    if (std::ferror(stdout) == 0 || errno == EPIPE) return exit_success;
    print_error("coincoop", "cannot write the output: " + std::generic_category().message(errno));
    return exit_failure;
}

}  // namespace coop
