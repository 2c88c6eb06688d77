// Every string in the game is UTF-8, and MinGW's `path::string()` agrees. But it makes a path *from* a string in the C
// locale, a byte to a character. The linker sends that conversion here instead: see program.cmake.
#include <windows.h>

#include <cwchar>
#include <locale>

namespace coop {

std::codecvt_base::result widen_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                     const char*& from_next, wchar_t* to, wchar_t* to_end,
                                     wchar_t*& to_next) __asm__("__wrap_" PATH_FROM_STRING);

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                     wchar_t*& to_next) {
    from_next = from_end;
    to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
    return to_next != to || from == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace coop
