// The part of names.hpp that needs Unicode's tables.
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "text/unicode.hpp"

namespace coop {
namespace {

std::string normalised(std::string_view name, int options) {
    if (name.empty()) return {};
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), static_cast<utf8proc_ssize_t>(name.size()),
                     &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(name) : std::string(mapped, mapped + size);
}

}  // namespace

std::string composed(std::string_view name) { return normalised(name, UTF8PROC_COMPOSE); }

std::string folded(std::string_view name) { return normalised(name, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD); }

}  // namespace coop
