#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need windows.h first.
#include <shellapi.h>
#include <shlobj.h>

#include <atomic>
#include <cstdio>

#include "platform/disk.hpp"

namespace coop {
namespace {

std::string narrow(const wchar_t* text) { return std::filesystem::path(text).string(); }
std::wstring wide(const std::string& text) { return std::filesystem::path(text).native(); }

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    std::filesystem::path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &name)) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

bool leads_nowhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; }

std::vector<std::string> arguments_in_utf8() {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int n = 1; n < count; ++n) arguments.push_back(narrow(words[n]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

/// After a double click there is no terminal, so a failure is told in a box.
int run_with_no_terminal(int (*program)(std::vector<std::string>)) {
    std::error_code ignored;
    const std::filesystem::path errors =
        std::filesystem::temp_directory_path(ignored) / ("coincoop-" + std::to_string(GetCurrentProcessId()) + ".txt");
    _wfreopen(errors.c_str(), L"wb", stderr);
    const int status = program(arguments_in_utf8());
    std::fclose(stderr);
    const std::string told = read_file(errors).bytes.substr(0, 2000);
    std::filesystem::remove(errors, ignored);
    if (status != 0 && !told.empty()) MessageBoxW(nullptr, wide(told).c_str(), L"Coin-Coop", MB_ICONERROR);
    return status;
}

std::atomic<std::uint64_t> interrupted_at_ms = 0;

/// Windows calls it on a thread of its own, and ends the program if it returns false.
BOOL WINAPI note_interrupt(DWORD event) {
    constexpr DWORD patience_ms = 1000;
    std::uint64_t first_ms = 0;
    const bool is_first = interrupted_at_ms.compare_exchange_strong(first_ms, GetTickCount64());
    if (event == CTRL_CLOSE_EVENT) Sleep(4 * patience_ms);  // Any answer ends it then, so leave time to save.
    return static_cast<BOOL>(is_first || GetTickCount64() - first_ms < patience_ms);
}

}  // namespace

// A program with a window starts with no terminal, and has to join the one that it was started from.
int run_program(int /*argc*/, char** /*argv*/, int (*program)(std::vector<std::string>)) {
    const bool needs_output = leads_nowhere(STD_OUTPUT_HANDLE), needs_errors = leads_nowhere(STD_ERROR_HANDLE);
    const bool has_terminal = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (needs_output) std::freopen(has_terminal ? "CONOUT$" : "NUL", "w+", stdout);
    if (needs_errors && has_terminal) std::freopen("CONOUT$", "w+", stderr);
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), O_BINARY);  // The same bytes on every system.
    if (needs_errors && !has_terminal) return run_with_no_terminal(program);

    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = program(arguments_in_utf8());
    std::fflush(nullptr);
    SetConsoleOutputCP(code_page);
    return status;
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(wide(name).c_str());
    return value != nullptr ? narrow(value) : "";
}

void unset_environment(const char* name) { _putenv_s(name, ""); }

std::filesystem::path user_data_folder() { return known_folder(FOLDERID_RoamingAppData); }

std::filesystem::path downloads_folder() { return known_folder(FOLDERID_Downloads); }

std::function<bool()> ask_in_another_process(const std::function<bool()>& question) {
    return [answer = question()] { return answer; };
}

bool errors_go_to_a_terminal() {
    auto* errors = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr)));  // NOLINT(performance-no-int-to-ptr)
    DWORD mode = 0;
    // An old one cannot show colours, which is what callers want to know.
    return GetConsoleMode(errors, &mode) != 0 && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void catch_interrupts() { SetConsoleCtrlHandler(note_interrupt, TRUE); }

bool interrupted() { return interrupted_at_ms != 0; }

}  // namespace coop
