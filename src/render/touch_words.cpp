#include "render/touch_words.hpp"

#include <atomic>

namespace coop {
namespace {

std::atomic<bool> touch_words_on = false;

}  // namespace

void use_touch_words(bool on) { touch_words_on = on; }
bool has_touch_words() { return touch_words_on; }

}  // namespace coop
