#include "files/text/natural_order.hpp"

#include <algorithm>
#include <cstring>

namespace coop {

bool natural_less(const std::filesystem::path& a, const std::filesystem::path& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](const auto& x, const auto& y) {
        return strverscmp(x.c_str(), y.c_str()) < 0;
    });
}

}  // namespace coop
