// From a file's bytes to UTF-8 with \n line ends, and back, whichever way an editor saved it.
#pragma once

#include <optional>
#include <string>

#include "text/source.hpp"

namespace coop {

/// How a text was saved.
struct TextForm {
    std::string encoding = "UTF-8";  ///< As iconv names it.
    bool byte_order_mark = false;
    std::string line_end = "\n";  ///< The first one in the file.

    friend bool operator==(const TextForm&, const TextForm&) = default;
};

struct Decoded {
    std::string text;
    TextForm form;
    Source guessed;     ///< If the encoding had to be guessed: the first character that is not UTF-8.
    std::string error;  ///< If the bytes are not text: why. Then `text` is empty.
};

/// One call of uchardet: the old encoding that `sample` seems to be in, or an empty string.
std::string detect_encoding(std::string_view sample);

/// One call of iconv. Nothing if `bytes` are not in `from`, or `to` lacks one of their characters.
std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from, const std::string& to);

/// By their byte-order mark, or else as UTF-8, or else as the detector says.
Decoded decode(std::string_view bytes);

/// The bytes that save `text` in `form`, or nothing if that encoding lacks one of its characters.
std::optional<std::string> encode(std::string_view text, const TextForm& form);

}  // namespace coop
