#include "levels/toml/plain_things.hpp"

#include <algorithm>

namespace coop {
namespace {

constexpr std::string_view things_header = "[[things]]";
/// Far more than a thing needs, and far less than the limits that the outline reports.
constexpr std::size_t deepest_plain = 4, most_plain_fields = 32;

constexpr bool is_plain_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_plain_text(char c) { return c >= ' ' && c <= '~'; }
constexpr bool is_in_bare_key(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

/// Each `read_` function returns whether what it met was plain. Once one has not, the reader is of no more use.
class PlainReader {
public:
    explicit PlainReader(const Batch& batch)
        : text_(batch.text), line_(batch.source.line), column_zero_(-batch.source.column) {}

    /// An inline table, its comma, and the space up to the next entry.
    bool read_listed_entry(Value& entry) {
        if (peek() != '{' || !read_value(entry)) return false;
        skip_lines();
        const bool has_comma = take(',');
        skip_lines();
        return has_comma && (at_end() || peek() == '{');
    }

    /// A header, and the lines up to the next one.
    bool read_headed_entry(Value& entry) {
        entry.source = place();
        entry.has_header = true;
        nodes_ += 3;
        if (!take(things_header) || !take_line_end()) return false;
        for (skip_lines(); !at_end() && !comes_next(things_header); skip_lines()) {
            if (!read_field(entry) || !take_line_end()) return false;
        }
        return true;
    }

    PlainEntries progress(std::size_t entries) const { return {entries, at_, nodes_, place()}; }

private:
    bool at_end() const { return at_ == text_.size(); }
    bool comes_next(std::string_view word) const { return text_.substr(at_).starts_with(word); }
    char peek() const { return at_end() ? '\0' : text_[at_]; }
    Source place() const { return {line_, static_cast<std::int32_t>(at_) - column_zero_}; }

    bool take(char sign) {
        const bool found = peek() == sign;
        if (found) ++at_;
        return found;
    }

    bool take(std::string_view word) {
        const bool found = comes_next(word);
        if (found) at_ += word.size();
        return found;
    }

    template <class Test>
    std::string_view take_while(Test test) {
        const std::size_t from = at_;
        std::size_t to = from;
        while (to < text_.size() && test(text_[to])) ++to;
        at_ = to;
        return text_.substr(from, to - from);
    }

    void skip_spaces() {
        take_while([](char c) { return c == ' ' || c == '\t'; });
    }

    bool take_line_end() {
        skip_spaces();
        const std::size_t from = at_;
        if (peek() == '#') take_while(is_plain_text);
        if (!take('\n')) {
            at_ = from;  // Or the rest of a comment that is not plain would be read as values.
            return false;
        }
        ++line_;
        column_zero_ = static_cast<std::int32_t>(at_) - 1;
        return true;
    }

    void skip_lines() {
        while (take_line_end()) continue;
    }

    bool read_value(Value& value) {
        value.source = place();
        ++nodes_;
        if (is_plain_digit(peek()) || peek() == '-') return read_number(value);
        if (peek() == '"' || peek() == '\'') return read_string(value);
        if (peek() == '{' || peek() == '[') {
            if (++depth_ > deepest_plain) return false;
            const bool plain = text_[at_++] == '{' ? read_inline_table(value) : read_list(value);
            --depth_;
            return plain;
        }
        value.type = Value::Boolean;
        value.number = take("true") ? 1 : 0;
        return value.number == 1 || take("false");
    }

    // Up to 15 digits and their power of ten are exact as doubles, so one division rounds correctly.
    bool read_number(Value& value) {
        const bool negative = take('-');
        const std::string_view units = take_while(is_plain_digit);
        const bool has_point = take('.');
        const std::string_view decimals = take_while(is_plain_digit);
        if (units.empty() || (units.size() > 1 && units.front() == '0')) return false;
        if (has_point == decimals.empty() || units.size() + decimals.size() > 15) return false;
        double digits = 0, divisor = 1;
        for (const char digit : units) digits = digits * 10 + (digit - '0');
        for (const char digit : decimals) {
            digits = digits * 10 + (digit - '0');
            divisor *= 10;
        }
        nodes_ += has_point ? 1 : 0;
        value.type = Value::Number;
        value.number = (negative && (digits != 0 || has_point) ? -digits : digits) / divisor;
        return true;
    }

    bool read_string(Value& value) {
        const char quote = text_[at_++];
        value.type = Value::Text;
        value.text = take_while([&](char c) { return is_plain_text(c) && c != quote && c != '\\'; });
        return take(quote);
    }

    bool read_list(Value& list) {
        list.type = Value::List;
        for (skip_lines(); !take(']'); skip_lines()) {
            if (!read_value(list.items.emplace_back())) return false;
            skip_lines();
            if (!take(',') && peek() != ']') return false;
        }
        return true;
    }

    bool read_inline_table(Value& table) {
        do {
            skip_spaces();
            if (!read_field(table)) return false;
            skip_spaces();
        } while (take(','));
        return take('}');
    }

    bool read_field(Value& table) {
        const Source source = place();
        const std::string_view key = take_while(is_in_bare_key);
        skip_spaces();
        if (key.empty() || table.fields.size() == most_plain_fields || !take('=')) return false;
        if (std::ranges::count(table.fields, key, &Field::key) > 0) return false;
        skip_spaces();
        ++nodes_;
        Field& field = table.fields.emplace_back();
        field.key = key;
        field.source = source;
        return read_value(field.value);
    }

    std::string_view text_;
    std::size_t at_ = 0, nodes_ = 0, depth_ = 0;
    std::int32_t line_;
    std::int32_t column_zero_;  ///< The index that column 0 of this line would have.
};

}  // namespace

PlainEntries read_plain_things(const Batch& batch, const std::function<void(const Value&)>& take,
                               std::size_t most_nodes) {
    PlainReader reader(batch);
    PlainEntries read;
    Value entry;
    while (read.nodes < most_nodes &&
           (batch.in_list ? reader.read_listed_entry(entry) : reader.read_headed_entry(entry))) {
        take(entry);
        entry.fields.clear();
        read = reader.progress(read.count + 1);
    }
    return read;
}

}  // namespace coop
