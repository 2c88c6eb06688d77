#include "levels/toml/parse.hpp"

#include <toml++/toml.h>

#include "levels/toml/syntax_errors.hpp"

namespace coop {
namespace {

/// Line `first_line` of what toml++ was given begins at `start` in the file.
struct Origin {
    std::int32_t first_line = 1;
    Source start{1, 1};

    Source in_file(Source place) const {
        return {place.line - first_line + start.line, place.column + (place.line == first_line ? start.column - 1 : 0)};
    }
};

Source begin_of(const toml::source_region& region) {
    return {static_cast<std::int32_t>(region.begin.line), static_cast<std::int32_t>(region.begin.column)};
}

Value convert(toml::node& node, Origin origin) {
    Value value{.type = Value::Date, .source = origin.in_file(begin_of(node.source()))};
    if (toml::table* table = node.as_table()) {
        value.type = Value::Table;
        value.has_header = !table->is_inline();
        value.fields.reserve(table->size());
        for (auto&& [key, child] : *table) {
            value.fields.push_back(
                {std::string(key.str()), origin.in_file(begin_of(key.source())), convert(child, origin)});
        }
        std::ranges::sort(value.fields, {}, &Field::source);
    } else if (toml::array* list = node.as_array()) {
        value.type = Value::List;
        value.items.reserve(list->size());
        for (toml::node& item : *list) value.items.push_back(convert(item, origin));
    } else if (auto* text = node.as_string()) {
        value.type = Value::Text;
        value.text = std::move(text->get());
    } else if (const auto* integer = node.as_integer()) {
        value.type = Value::Number;
        value.number = static_cast<double>(integer->get());
        if (std::abs(value.number) >= 0x1p53) value.text = std::to_string(integer->get());
    } else if (const auto* number = node.as_floating_point()) {
        value.type = Value::Number;
        value.number = number->get();
    } else if (const auto* boolean = node.as_boolean()) {
        value.type = Value::Boolean;
        value.number = boolean->get() ? 1 : 0;
    }
    return value;
}

Value parse(std::string_view text, Origin origin, Findings& findings) {
    try {
        toml::table root = toml::parse(text);
        return convert(root, origin);
    } catch (const toml::parse_error& error) {
        SyntaxError explained =
            explain_syntax_error(text, {begin_of(error.source()), std::string(error.description())});
        findings.fatal(origin.in_file(explained.source), std::move(explained.message));
        return {};
    }
}

}  // namespace

Value parse_toml(std::string_view text, Findings& findings) { return parse(text, {}, findings); }

Value parse_toml(const Batch& batch, Findings& findings) {
    if (!batch.in_list) return parse(batch.text, {1, batch.source}, findings);
    return parse(std::string("things = [\n").append(batch.text).append("]"), {2, batch.source}, findings);
}

}  // namespace coop
