// On its way out: ask whether the canvas's or the screens' `device` is `Device::Touch`.
#pragma once

namespace coop {

void use_touch_words(bool on);
bool has_touch_words();

}  // namespace coop
