#include "editor/text/splice.hpp"

#include <fmt/format.h>

#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace coop {
namespace {

/// Walks a file's text and its bytes side by side.
class ByteWalk {
public:
    explicit ByteWalk(const Encoded& file)
        : text_(file.decoded.text),
          bytes_(file.bytes),
          encoding_(file.decoded.form.encoding),
          return_(*encode("\r", {file.decoded.form.encoding})),
          feed_(*encode("\n", {file.decoded.form.encoding})) {
        const std::string mark = encode("\uFEFF", {file.decoded.form.encoding}).value_or("");
        for (int marks = 0; marks < 2 && !mark.empty() && bytes_.starts_with(mark); ++marks)
            bytes_.remove_prefix(mark.size());
    }

    /// The bytes that are left at `offset` in the text. Offsets must not go backwards.
    std::string_view rest_from(std::size_t offset) {
        while (done_ < offset) {
            // Most of a line is ASCII, which takes one unit for each character.
            const std::string_view ahead = text_.substr(done_, offset - done_);
            const auto is_plain = [](char byte) { return is_ascii(byte) && byte != '\n'; };
            const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(ahead, is_plain) - ahead.begin());
            bytes_.remove_prefix(std::min(bytes_.size(), plain * feed_.size()));
            if ((done_ += plain) == offset) break;
            const std::size_t size = first_characters(text_.substr(done_), 1).size();
            bytes_.remove_prefix(std::min(bytes_.size(), bytes_of_next(size)));
            done_ += size;
        }
        return bytes_;
    }

private:
    std::size_t bytes_of_next(std::size_t size_in_text) const {
        const std::size_t unit = feed_.size();
        if (text_[done_] == '\n')
            return bytes_.starts_with(return_) && bytes_.substr(unit).starts_with(feed_) ? 2 * unit : unit;
        if (size_in_text == 1) return unit;
        if (encoding_ == "UTF-8") return size_in_text;
        if (unit == 1) return encode(text_.substr(done_, size_in_text), {encoding_}).value_or("?").size();
        return unit == 2 && size_in_text == 4 ? 4 : unit;
    }

    std::string_view text_, bytes_;
    std::string encoding_, return_, feed_;
    std::size_t done_ = 0;
};

std::string with_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::uint32_t character = take_character(text);
        plain += character < 0x80 ? to_utf8(character) : fmt::format("\\U{:08X}", character);
    }
    return plain;
}

/// Returns nothing if the new bytes would not decode to the new text. A legacy encoding is guessed from the bytes, so
/// even a character that it can hold may change the guess.
std::optional<Encoded> try_splices(const Encoded& file, const Splices& splices) {
    const TextForm form{.encoding = file.decoded.form.encoding, .line_end = file.decoded.form.line_end};
    ByteWalk walk(file);
    std::string bytes, text;
    std::string_view uncopied = file.bytes;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        const bool as_it_is = form.encoding == "UTF-8" && splice.text.find('\n') == std::string::npos;
        const std::optional<std::string> encoded = as_it_is ? splice.text : encode(splice.text, form);
        if (!encoded || splice.begin < copied) return std::nullopt;
        text.append(file.decoded.text, copied, splice.begin - copied).append(splice.text);
        bytes.append(uncopied.begin(), walk.rest_from(splice.begin).begin()).append(*encoded);
        uncopied = walk.rest_from(splice.end);
        copied = splice.end;
    }
    text.append(file.decoded.text, copied);
    bytes.append(uncopied);
    Decoded decoded = decode(bytes);
    if (decoded.text != text) return std::nullopt;
    return Encoded{std::move(bytes), std::move(decoded)};
}

}  // namespace

Encoded spliced(const Encoded& file, Splices splices) {
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    std::optional<Encoded> result = try_splices(file, splices);
    if (!result) {
        for (Splice& splice : splices) splice.text = with_escapes(splice.text);
        result = try_splices(file, splices);
    }
    if (!result) throw Refusal(tr("This cannot be written in the file's old encoding. Save the file as UTF-8 first."));
    if (result->bytes.size() > max_file_bytes)
        throw Refusal(
            tr("With this change the file is larger than the limit of {size} MiB.", {{"size", max_file_bytes >> 20}}));
    return std::move(*result);
}

}  // namespace coop
