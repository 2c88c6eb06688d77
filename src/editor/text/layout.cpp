#include "editor/text/layout.hpp"

#include "levels/toml/parse.hpp"
#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text), tokens_(text), token_(tokens_.next_non_space()) {}

    Node scan() {
        Node root{Node::Section};
        Node* section = &root;
        while (skip_gaps(), token_.type != Token::End) {
            if (token_.is('[')) {
                section = &read_header(root);
            } else {
                read_entry(*section, false);
            }
        }
        return root;
    }

private:
    struct KeyPart {
        std::string name;
        std::size_t begin;
    };

    std::size_t here() const { return static_cast<std::size_t>(token_.text.data() - text_.data()); }

    void advance() {
        last_end_ = here() + token_.text.size();
        token_ = tokens_.next_non_space();
    }

    bool at_name() const { return token_.type == Token::Word || token_.type == Token::String; }

    void skip_gaps() {
        while (token_.type == Token::LineEnd || token_.type == Token::Comment || token_.is(',')) advance();
    }

    std::vector<KeyPart> read_key() {
        std::vector<KeyPart> parts;
        for (; at_name(); advance()) {
            const std::string_view word = token_.text;
            if (token_.type == Token::String) parts.push_back({value_of(word).text, here()});
            for (std::size_t at = 0; token_.type == Token::Word && at < word.size(); ++at) {
                const std::size_t dot = std::min(word.find('.', at), word.size());
                if (dot > at) parts.push_back({std::string(word.substr(at, dot - at)), here() + at});
                at = dot;
            }
        }
        return parts;
    }

    static Node& child_of(Node& table, const std::string& key, Node::Form form_if_new) {
        Node& holder = table.form == Node::Sections && !table.children.empty() ? table.children.back() : table;
        const auto found = std::ranges::find(holder.children, key, &Node::key);
        return found != holder.children.end() ? *found : holder.children.emplace_back(Node{form_if_new, key});
    }

    Node& read_header(Node& root) {
        const Source source = token_.source;
        const std::size_t begin = here();
        advance();
        const bool repeats = token_.is('[');
        if (repeats) advance();
        Node* table = &root;
        for (const KeyPart& part : read_key()) table = &child_of(*table, part.name, Node::Implied);
        while (token_.is(']')) advance();
        if (repeats) {
            table->form = Node::Sections;
            table = &table->children.emplace_back();
        }
        table->form = Node::Section;
        table->source = source;
        table->begin = begin;
        table->end = last_end_;
        return *table;
    }

    void read_entry(Node& table, bool in_braces) {
        const std::size_t begin = here();
        const std::vector<KeyPart> parts = read_key();
        if (parts.empty()) return advance();
        // A key has no `=` only after a typo that the reader has already reported, such as a decimal comma.
        if (!token_.is('=')) return;
        advance();
        Node entry = read_value();
        entry.key = parts.back().name;
        entry.begin = begin;
        entry.in_braces = in_braces;

        Node* holder = &table;
        table.end = entry.end;
        for (std::size_t n = 0; n + 1 < parts.size(); ++n) {
            holder = &child_of(*holder, parts[n].name, Node::Dotted);
            holder->value = text_.substr(begin, parts[n + 1].begin - begin);
            holder->end = entry.end;
            holder->in_braces = in_braces;
        }
        holder->children.push_back(std::move(entry));
    }

    Node read_value() {
        Node node{.source = token_.source, .begin = here()};
        if (token_.is('{') || token_.is('[')) {
            node.form = token_.is('{') ? Node::Braces : Node::List;
            advance();
            while (skip_gaps(), token_.type != Token::End && !token_.is('}') && !token_.is(']')) {
                if (node.form == Node::Braces) read_entry(node, true);
                if (node.form == Node::List) node.children.push_back(read_value());
            }
            advance();
        } else {
            advance();
            while (token_.type == Token::Word) advance();  // A date and its time.
        }
        node.end = last_end_;
        node.value = text_.substr(node.begin, node.end - node.begin);
        return node;
    }

    std::string_view text_;
    Tokens tokens_;
    Token token_;
    std::size_t last_end_ = 0;
};

}  // namespace

const Node* Node::find(std::string_view name) const {
    const auto found = std::ranges::find_if(children, [&](const Node& child) { return usual_key(child.key) == name; });
    return found != children.end() ? &*found : nullptr;
}

Node scan_layout(std::string_view text) { return Scanner(text).scan(); }

Value value_of(std::string_view literal) {
    Findings ignored;
    Value root = parse_toml(std::string("value = ").append(literal), ignored);
    return root.fields.empty() ? Value{} : std::move(root.fields.front().value);
}

}  // namespace coop
