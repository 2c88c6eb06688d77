#include "cli/console.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include "cli/commands.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// A signal handler has nowhere else to put it.
std::atomic<std::int64_t> interrupted_at_ms = 0;

// Signals often come in pairs, one to the program and one to its group, and the second must not cut a save short. One
// that comes later is from someone who has tired of waiting.
void note_interrupt(int signal) {
    constexpr std::int64_t patience_ms = 1000;
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    const std::int64_t now_ms = time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
    std::int64_t first_ms = 0;
    if (interrupted_at_ms.compare_exchange_strong(first_ms, now_ms) || now_ms - first_ms < patience_ms) return;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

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

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interrupt);
    // Under nohup, closing the terminal is meant to change nothing.
    if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

bool interrupted() { return interrupted_at_ms != 0; }

}  // namespace coop
