// Stands in for saves/pack/normal_forms.cpp, with the browser's own tables of Unicode.
#include <emscripten/val.h>

#include "text/unicode.hpp"

namespace coop {
namespace {

emscripten::val composed_string(std::string_view name) {
    return emscripten::val(std::string(name)).call<emscripten::val>("normalize");
}

}  // namespace

std::string composed(std::string_view name) { return composed_string(name).as<std::string>(); }

// By way of capitals, so that ß is the same as ss.
std::string folded(std::string_view name) {
    return composed_string(name).call<emscripten::val>("toUpperCase").call<std::string>("toLowerCase");
}

}  // namespace coop
