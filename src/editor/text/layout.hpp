// Where each key and value stands in a level's text, and how each table is written.
#pragma once

#include "levels/values.hpp"

namespace coop {

struct Node {
    enum Form : std::uint8_t {
        Scalar,
        List,      ///< [1, 2]
        Braces,    ///< { a = 1 }
        Section,   ///< [physics], one of several [[things]], or the whole file.
        Sections,  ///< All the [[things]].
        Dotted,    ///< `physics` in physics.speed = 4
        Implied,   ///< `legend` in [legend.X]
    };

    Form form = Scalar;
    std::string key;
    std::string_view value;  ///< As written. For a Dotted table: what its keys begin with.
    Source source;           ///< Of the value or the header.
    std::size_t begin = 0;   ///< Where its key or header begins; for an item of a list, its value.
    std::size_t end = 0;     ///< Where its value ends; for a table without braces, its last value.
    bool in_braces = false;  ///< It is separated from its neighbours by commas, not by line ends.
    std::vector<Node> children;

    std::size_t value_begin() const { return end - value.size(); }
    bool is_table() const { return form != Scalar && form != List && form != Sections; }

    /// Finds a child by the key's usual spelling, accepting the same variants as the level reader.
    const Node* find(std::string_view name) const;
};

/// `text` must have parsed, and must outlive the nodes.
Node scan_layout(std::string_view text);

/// What a value written as `literal` means. An empty table if it is not TOML.
Value value_of(std::string_view literal);

}  // namespace coop
