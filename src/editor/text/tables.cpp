#include "editor/text/tables.hpp"

#include <fmt/format.h>

#include "language/translate.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

std::size_t line_start(std::string_view text, std::size_t at) { return text.substr(0, at).rfind('\n') + 1; }
std::size_t line_end(std::string_view text, std::size_t at) { return std::min(text.find('\n', at), text.size()); }

std::size_t past_spaces(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t", at), text.size());
}

std::string_view indent_at(std::string_view text, std::size_t at) {
    const std::size_t start = line_start(text, at);
    return text.substr(start, past_spaces(text, start) - start);
}

Splice insertion(std::size_t at, std::string text) { return {at, at, std::move(text)}; }

std::string assignment(std::string_view key, std::string_view literal) {
    const auto is_bare = [](char c) { return is_ascii(c) && (std::isalnum(c) != 0 || c == '_' || c == '-'); };
    const bool bare = !key.empty() && std::ranges::all_of(key, is_bare);
    return fmt::format("{} = {}", bare ? std::string(key) : text_literal(key), literal);
}

/// Where the comma after a list's item is, if there is one. It may be on a later line.
std::optional<std::size_t> comma_after(std::string_view text, std::size_t at) {
    while ((at = text.find_first_not_of(" \t\n", at)) != std::string_view::npos && text[at] == '#')
        at = line_end(text, at);
    return at < text.size() && text[at] == ',' ? std::optional(at) : std::nullopt;
}

/// Takes the whole line along if nothing else is on it. A comment stays.
Splice cut(std::string_view text, std::size_t begin, std::size_t end) {
    end = past_spaces(text, end);
    const std::size_t start = line_start(text, begin);
    const bool alone = past_spaces(text, start) == begin && end == line_end(text, end);
    return alone ? Splice{start, std::min(end + 1, text.size())} : Splice{begin, end};
}

Splices append_to_list(std::string_view text, const Node& list, std::span<const Fields> things) {
    const Node* last = list.children.empty() ? nullptr : &list.children.back();
    const std::optional<std::size_t> comma = last != nullptr ? comma_after(text, last->end) : std::nullopt;
    const std::size_t after = last != nullptr ? comma.value_or(last->end - 1) + 1 : list.value_begin() + 1;
    const bool closes_on_that_line = line_end(text, after) >= list.end;
    const bool in_a_row = last != nullptr && closes_on_that_line;
    const std::string gap = in_a_row ? " " : "\n" + std::string(last != nullptr ? indent_at(text, last->begin) : "  ");

    std::string added;
    for (const Fields& thing : things) added += gap + table_literal(thing) + ",";
    if (in_a_row && !comma) added.pop_back();
    if (closes_on_that_line && !in_a_row) added += "\n";
    Splices splices;
    if (last != nullptr && !comma) splices.push_back(insertion(last->end, ","));
    splices.push_back(insertion(closes_on_that_line ? after : line_end(text, after), std::move(added)));
    return splices;
}

/// A list's items, under the keys "1", "2" and so on.
Fields numbered_items(const Node& list) {
    Fields items;
    for (const Node& item : list.children) items.emplace_back(std::to_string(items.size() + 1), inline_literal(item));
    return items;
}

std::string list_literal(const Fields& items) {
    std::string inside;
    for (const auto& [number, literal] : items) inside += (inside.empty() ? "" : ", ") + literal;
    return "[" + inside + "]";
}

/// What a table or a list holds. Any other value holds nothing.
Fields fields_within(const std::string& literal) {
    if (!literal.starts_with('{') && !literal.starts_with('[')) return {};
    const std::string text = "value = " + literal;
    const Node root = scan_layout(text);
    const Node& node = root.children.front();
    return node.is_table() ? fields_of(node) : numbered_items(node);
}

std::pair<std::string_view, KeyPath> first_and_rest(KeyPath path) {
    const std::size_t dot = std::min(path.find('.'), path.size());
    return {path.substr(0, dot), path.substr(std::min(dot + 1, path.size()))};
}

}  // namespace

Fields fields_of(const Node& table) {
    if (table.form == Node::Scalar) return {{"type", std::string(table.value)}};
    Fields fields;
    for (const Node& child : table.children) put(fields, usual_key(child.key), inline_literal(child));
    return fields;
}

std::string inline_literal(const Node& node) {
    if (node.form <= Node::Braces) return std::string(node.value);
    return node.is_table() ? table_literal(fields_of(node)) : list_literal(numbered_items(node));
}

std::string literal_of(const Fields& fields, std::string_view key) {
    const auto field = std::ranges::find(fields, key, &Fields::value_type::first);
    return field != fields.end() ? field->second : "";
}

std::string literal_at(const std::string& literal, KeyPath path) {
    if (path.empty()) return literal;
    const auto [key, rest] = first_and_rest(path);
    return literal_at(literal_of(fields_within(literal), key), rest);
}

std::string with_literal_at(const std::string& literal, KeyPath path, const std::string& value) {
    if (path.empty()) return value;
    const auto [key, rest] = first_and_rest(path);
    Fields fields = fields_within(literal);
    put(fields, key, with_literal_at(literal_of(fields, key), rest, value));
    if (fields.empty()) return "";
    return std::isdigit(key.front()) != 0 ? list_literal(fields) : table_literal(fields);
}

void put(Fields& fields, std::string_view key, const std::string& literal) {
    const auto field = std::ranges::find(fields, key, &Fields::value_type::first);
    if (field == fields.end()) {
        if (!literal.empty()) fields.emplace_back(key, literal);
    } else if (literal.empty()) {
        fields.erase(field);
    } else {
        field->second = literal;
    }
}

std::vector<std::string_view> displaced_by(std::string_view key, const std::string& literal) {
    std::vector<std::string_view> others{"to", "by", "path"};
    if (literal.empty() || std::erase(others, key) == 0) others.clear();
    return others;
}

std::string table_literal(const Fields& fields) {
    std::string inside;
    for (const auto& [key, literal] : fields) inside += (inside.empty() ? "" : ", ") + assignment(key, literal);
    return "{ " + inside + " }";
}

Splice replace_value(const Node& entry, std::string literal) {
    if (entry.form > Node::Braces)
        throw Refusal(with_where_to_mend(tr("{key} is a table here.", {{"key", in_quotes(entry.key)}})));
    return {entry.value_begin(), entry.end, std::move(literal)};
}

Splice add_key(std::string_view text, const Node& table, std::string_view key, const std::string& literal) {
    if (!table.is_table())
        throw Refusal(with_where_to_mend(tr("{key} is not a table.", {{"key", in_quotes(table.key)}})));
    const std::string entry = std::string(table.form == Node::Dotted ? table.value : "") + assignment(key, literal);
    if (table.form == Node::Implied) return insertion(text.size(), fmt::format("\n[{}]\n{}\n", table.key, entry));
    if (table.form == Node::Braces) {
        if (table.children.empty()) return replace_value(table, "{ " + entry + " }");
        return insertion(std::ranges::max_element(table.children, {}, &Node::end)->end, ", " + entry);
    }
    if (table.in_braces) return insertion(table.end, ", " + entry);
    if (table.end == 0) return insertion(0, entry + "\n");
    return insertion(line_end(text, table.end), fmt::format("\n{}{}", indent_at(text, table.end), entry));
}

Splices remove_entry(std::string_view text, const Node& entry) {
    if (entry.form > Node::Braces) {
        Splices splices;
        if (entry.form == Node::Section) {
            const std::size_t header_end = text.find_first_not_of(']', text.find(']', entry.begin));
            splices.push_back(cut(text, entry.begin, std::min(header_end, text.size())));
        }
        for (const Node& child : entry.children)
            std::ranges::move(remove_entry(text, child), std::back_inserter(splices));
        return splices;
    }
    const std::optional<std::size_t> comma = comma_after(text, entry.end);
    if (comma == past_spaces(text, entry.end)) return {cut(text, entry.begin, *comma + 1)};
    if (comma) return {cut(text, entry.begin, entry.end), {*comma, *comma + 1}};
    if (!entry.in_braces) return {cut(text, entry.begin, entry.end)};
    // Braces may not end in a comma.
    const std::size_t before = text.find_last_not_of(" \t", entry.begin - 1);
    return {{text[before] == ',' ? before : before + 1, entry.end}};
}

Splices set_key(std::string_view text, const Node& table, std::string_view key, const std::string& literal) {
    const Node* entry = table.find(key);
    if (literal.empty()) return entry != nullptr ? remove_entry(text, *entry) : Splices{};
    return {entry != nullptr ? replace_value(*entry, literal) : add_key(text, table, key, literal)};
}

Splices set_level_key(std::string_view text, const Node& root, std::string_view key, const std::string& literal) {
    if (literal.empty() || root.find(key) != nullptr) return set_key(text, root, key, literal);
    const auto is_long = [](const Node& node) {
        return node.form > Node::Braces || node.value.find('\n') != std::string_view::npos;
    };
    const auto first_long = std::ranges::find_if(root.children, is_long);
    const std::size_t after = first_long == root.children.begin() ? root.end : std::prev(first_long)->end;
    return {add_key(text, {.form = Node::Section, .end = after}, key, literal)};
}

Splices append_things(std::string_view text, const Node& root, std::span<const Fields> things) {
    const Node* list = root.find("things");
    std::string added;
    if (list == nullptr) {
        for (const Fields& thing : things) added += "  " + table_literal(thing) + ",\n";
        return {add_key(text, root, "things", "[\n" + added + "]")};
    }
    if (list->form == Node::List) return append_to_list(text, *list, things);
    if (list->form != Node::Sections) throw Refusal(with_where_to_mend(tr("'things' is not a list.")));
    for (const Fields& thing : things) {
        added += fmt::format("\n\n[[{}]]", list->key);
        for (const auto& [key, literal] : thing) added += "\n" + assignment(key, literal);
    }
    return {insertion(line_end(text, list->children.back().end), std::move(added))};
}

std::string with_where_to_mend(const std::string& fault) {
    return has_browser_words() ? tr("{fault} Press Level text, and mend it there.", {{"fault", fault}})
                               // Translators: {fault} is a whole sentence.
                               : tr("{fault} Mend it in a text editor.", {{"fault", fault}});
}

}  // namespace coop
