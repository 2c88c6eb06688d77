// Stands in for text/detect_encoding.cpp. Browsers lend no detector, so this goes by the player's language.
#include "language/translations.hpp"
#include "text/detect_encoding.hpp"

namespace coop {

// With no answer, `settle_encoding` chooses between Western and Cyrillic text by itself.
std::string detect_encoding(std::string_view /*sample*/) {
    const std::string code = current_translations()->code;
    return code == "ko" ? "EUC-KR" : code == "zh" ? "GB18030" : "";
}

}  // namespace coop
