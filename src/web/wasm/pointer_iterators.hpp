// Included before every file. The iterators of an array and a string_view are pointers in every desktop library, and
// clang-tidy has the code say so. Emscripten's libc++ wraps them unless these two switches of its own are off.
#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
