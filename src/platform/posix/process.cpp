#include "platform/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>

#include "platform/disk.hpp"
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

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (!environment(variable).empty()) return environment(variable);
    return environment("HOME").empty() ? "" : std::filesystem::path(environment("HOME")) / under_home;
}

}  // namespace

int run_program(int argc, char** argv, int (*program)(std::vector<std::string>)) {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
    return program({argv + std::min(argc, 1), argv + argc});
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void unset_environment(const char* name) { unsetenv(name); }

std::filesystem::path user_data_folder() {
#ifdef __APPLE__
    return environment("HOME") + "/Library/Application Support";
#else
    return xdg_folder("XDG_DATA_HOME", ".local/share");
#endif
}

std::filesystem::path downloads_folder() {
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"", home = "$HOME";
    const std::string settings = read_ordinary_file(xdg_folder("XDG_CONFIG_HOME", ".config") / "user-dirs.dirs").bytes;
    for (std::string_view rest = settings; !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        if (!line.starts_with(key)) continue;
        const std::string folder(line.substr(key.size(), line.rfind('"') - key.size()));
        return folder.starts_with(home) ? environment("HOME") + folder.substr(home.size()) : folder;
    }
    return environment("HOME");
}

std::function<bool()> ask_in_another_process(const std::function<bool()>& question) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(question() ? EXIT_SUCCESS : EXIT_FAILURE);
        } catch (...) {
            _exit(EXIT_FAILURE);
        }
    }
    return [child] {
        int status = -1;
        while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
        return status == 0;
    };
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interrupt);
    // Under nohup, closing the terminal is meant to change nothing.
    if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

bool interrupted() { return interrupted_at_ms != 0; }

}  // namespace coop
