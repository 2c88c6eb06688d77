// A PO file says which plural form goes with a number as an expression in C, such as `n != 1`. gettext's own evaluator
// is not public, and its look-up ignores any language whose locale the system has not generated.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace coop {

/// The value of `rule` for `n`, or nothing if it is not an expression. Division by zero gives 0.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n);

}  // namespace coop
