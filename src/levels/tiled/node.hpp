// Tiled saves the same things as XML or as JSON. Both become this one tree, named as the XML is.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "text/source.hpp"

namespace coop::tiled {

/// Something wrong with a map that makes reading on pointless.
struct MapError : std::runtime_error {
    MapError(Source at, const std::string& message) : std::runtime_error(message), source(at) {}
    Source source;
};

/// An element. Custom properties are its direct children, without the XML's wrapper round them.
struct Node {
    std::string name;
    Source source;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Node> children;
    std::string text;
    Source text_source;  ///< None unless `text` stands in the file just as it is here.

    /// An attribute, or an empty string.
    std::string_view get(std::string_view key) const;
    const Node* child(std::string_view child_name) const;
    /// These throw if the attribute is there but is not such a number.
    double number(std::string_view key, double fallback = 0) const;
    std::int64_t integer(std::string_view key, std::int64_t low, std::int64_t high, std::int64_t fallback = 0) const;
};

/// What a map and the files that it names may still use between them. Each function throws when that runs out.
class Budget {
public:
    void take_node(Source at, std::size_t depth);
    void take_attribute(const Node& owner);
    void take_unpacked(std::size_t bytes, Source at, const std::string& owner);
    /// Many objects may inherit one long list of properties, so their cost does not follow the file's size.
    void take_property(std::size_t bytes, Source at);

private:
    void take_parts(std::size_t count, Source at);

    std::size_t parts_ = 0, unpacked_ = 0, property_bytes_ = 0;
};

/// Turns offsets into lines and columns. It is quick as long as they are asked for in order.
class Places {
public:
    explicit Places(std::string_view text, Source start = {1, 1}) : text_(text), place_(start) {}
    Source at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    Source place_;
};

/// The root element of a map, tileset or template. The text, not the file's name, tells XML from JSON.
Node parse_nodes(std::string_view text, Budget& budget);
Node parse_xml_nodes(std::string_view text, Budget& budget);
Node parse_json_nodes(std::string_view text, Budget& budget);

/// The items of a JSON list of plain values. Any that is not a string is empty.
std::vector<std::string> json_strings(const Node& list, Budget& budget);

}  // namespace coop::tiled
