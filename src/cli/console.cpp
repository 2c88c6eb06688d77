#include "cli/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "cli/commands.hpp"

namespace coop {
namespace {

/// A signal handler has nowhere else to put it.
volatile std::sig_atomic_t interrupt_seen = 0;

bool wants_colour() {
    const auto setting = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return isatty(STDERR_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

}  // namespace

void print_diagnostics(std::span<const Diagnostic> diagnostics) {
    std::fputs(report(diagnostics, wants_colour()).c_str(), stderr);
}

void print_error(const std::string& subject, const std::string& message) {
    print_diagnostics(std::array{Diagnostic{.message = message, .file = subject}});
}

bool print(std::string_view text) { return std::fwrite(text.data(), 1, text.size(), stdout) == text.size(); }

int finish_printing() {
    if (std::ferror(stdout) == 0) std::fflush(stdout);
    if (std::ferror(stdout) == 0 || errno == EPIPE) return exit_success;
    print_error("coincoop", "cannot write the output: " + std::generic_category().message(errno));
    return exit_failure;
}

void catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupt_seen = 1; };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool interrupted() { return interrupt_seen != 0; }

}  // namespace coop
