// coincoop.com. A terminal does not wait for a program that has a window, and so never learns its exit status. It does
// wait for this one, which it prefers to coincoop.exe, and which only starts that and passes on how it ended.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    std::array<wchar_t, 32'768> program{};
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    std::wmemcpy(&program[length - 3], L"exe", 3);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &game) ==
        0) {
        std::fputs("coincoop: error: cannot start coincoop.exe: keep it in the same folder as coincoop.com\n", stderr);
        return 1;
    }
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl+C is the game's to answer.
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
