// From JSON to nodes. The library's own tree has no lines and columns, and spends 16 bytes on each tile, so this
// uses its SAX parser instead, and then renames the nodes to match the XML.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "game/units.hpp"
#include "levels/tiled/node.hpp"

namespace coop::tiled {
namespace {

/// An iterator that counts what the parser has read, so that each node can be given its place.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::size_t* taken;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        ++at;
        ++*taken;
        return *this;
    }
    friend bool operator==(CountingIterator, CountingIterator) = default;
};

/// Makes a node of each object and list, named by its key. A list of plain values keeps them as its text.
class JsonListener {
public:
    JsonListener(std::string_view text, Budget& budget) : text_(text), places_(text), budget_(budget) {}

    Node listen() {
        nlohmann::json::sax_parse(CountingIterator{text_.data(), &taken_},
                                  CountingIterator{text_.data() + text_.size(), &taken_}, this);
        return std::move(root_);
    }

    // What the parser calls.
    static bool null() { return true; }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(std::to_string(value)); }
    bool number_float(double value, const std::string& /*digits*/) { return add(fmt::format("{}", value)); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool start_object(std::size_t /*size*/) { return begin(false); }
    bool start_array(std::size_t /*size*/) { return begin(true); }
    bool end_object() { return end(); }
    bool end_array() { return end(); }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t taken, const std::string& /*token*/, const std::exception& /*error*/) {
        throw MapError(places_.at(taken - 1), "the JSON is damaged or cut short; save it again from Tiled");
    }

private:
    struct Open {
        Node node;
        bool is_list;
        bool holds_members;  ///< Its values will each become a node.
        std::size_t start;
    };

    bool add(std::string value) {
        if (open_.back().is_list) return true;
        budget_.take_attribute(open_.back().node);
        if (open_.back().holds_members) budget_.take_node(open_.back().node.source, open_.size());
        open_.back().node.attributes.emplace_back(std::move(key_), std::move(value));
        return true;
    }

    bool begin(bool is_list) {
        const Source source = places_.at(taken_ - 1);
        budget_.take_node(source, open_.size());
        const bool has_key = !open_.empty() && !open_.back().is_list;
        const bool begins_members = has_key && !is_list && (key_ == "value" || key_.ends_with("properties"));
        const bool holds_members = begins_members || (!open_.empty() && open_.back().holds_members);
        open_.push_back({{has_key ? key_ : "", source}, is_list, holds_members, taken_});
        return true;
    }

    bool end() {
        auto [node, is_list, holds_members, start] = std::move(open_.back());
        open_.pop_back();
        if (is_list && node.children.empty()) {
            node.text = text_.substr(start, taken_ - 1 - start);
            node.text_source = {node.source.line, node.source.column + 1};
        }
        (open_.empty() ? root_ : open_.back().node.children.emplace_back()) = std::move(node);
        return true;
    }

    std::string_view text_;
    Places places_;
    Budget& budget_;
    std::size_t taken_ = 0;
    std::string key_;
    std::vector<Open> open_;
    Node root_;
};

void reshape(Node& node, std::string name);

/// The members of a class, and before Tiled 1.2 all properties, are an object of names and values.
/// The items of a list have no names.
void add_members(Node& members, Node& owner) {
    for (auto& [name, value] : members.attributes)
        owner.children.push_back({"property", members.source, {{"name", name}, {"value", std::move(value)}}});
    for (Node& member : members.children) {
        if (member.name.empty()) {
            reshape(member, "item");
            owner.children.push_back(std::move(member));
            continue;
        }
        Node property{"property", member.source, {{"name", member.name}, {"value", member.text}}};
        add_members(member, property);
        owner.children.push_back(std::move(property));
    }
}

/// JSON hangs a layer's tiles and their encoding on the layer itself.
void gather_data(Node& layer) {
    Node data{"data", layer.source, {}, {}, std::move(layer.text), layer.text_source};
    for (const char* key : {"encoding", "compression"}) data.attributes.emplace_back(key, layer.get(key));
    for (Node& child : layer.children) {
        if (child.name == "chunk") data.children.push_back(std::exchange(child, {}));
    }
    layer.children.push_back(std::move(data));
}

void add_item(Node& item, std::string_view list, Node& owner) {
    std::string name(list.substr(0, list.size() - 1));
    if (list == "layers") name = item.get("type") == "tilelayer" ? "layer" : item.get("type");
    if (list == "layers" && name.empty()) name = "layer without a type";
    if (list == "properties") name = "property";
    if (list == "tiles" || list == "tileproperties") {
        // Before Tiled 1.2 these were objects with the tiles' ids as keys.
        Node members = list == "tiles" ? Node{} : std::exchange(item, {item.name, item.source});
        if (!item.name.empty()) item.attributes.emplace_back("id", item.name);
        if (list != "tiles") item.children.emplace_back(std::move(members)).name = "properties";
        name = "tile";
    }
    reshape(item, std::move(name));
    owner.children.push_back(std::move(item));
}

void add_part(Node& part, Node& owner) {
    constexpr Names<7> lists{"layers", "tilesets", "tiles", "tileproperties", "objects", "chunks", "properties"};
    if (part.name == "data" || (part.name == "value" && !part.text.empty())) {
        owner.text = std::move(part.text);
        owner.text_source = part.text_source;
    } else if (part.name == "value" || (part.name == "properties" && !part.attributes.empty())) {
        add_members(part, owner);
    } else if (std::ranges::count(lists, part.name) > 0) {
        for (Node& item : part.children) add_item(item, part.name, owner);
    } else if (part.name == "polygon" || part.name == "polyline") {
        std::string points;
        for (const Node& point : part.children) points += fmt::format("{},{} ", point.number("x"), point.number("y"));
        owner.children.push_back({part.name, part.source, {{"points", points}}});
    } else {
        reshape(part, part.name);
        owner.children.push_back(std::move(part));
    }
}

void reshape(Node& node, std::string name) {
    node.name = std::move(name);
    for (Node& part : std::exchange(node.children, {})) add_part(part, node);
    for (auto& [key, value] : node.attributes) {
        if (value == "true" && (key == "point" || key == "ellipse" || key == "capsule"))
            node.children.push_back({key, node.source});
        if (key == "data") node.text = std::move(value);
    }
    if (node.name == "layer") gather_data(node);
}

}  // namespace

std::vector<std::string> json_strings(const Node& list, Budget& budget) {
    constexpr std::size_t bytes_for_each_parsed = 16;
    budget.take_property(bytes_for_each_parsed * list.text.size(), list.source);
    std::vector<std::string> strings;
    for (const nlohmann::json& item : nlohmann::json::parse("[" + list.text + "]", nullptr, false))
        strings.push_back(item.is_string() ? item.get<std::string>() : "");
    return strings;
}

Node parse_json_nodes(std::string_view text, Budget& budget) {
    Node root = JsonListener(text, budget).listen();
    // Older files do not say what they are.
    std::string name(root.get("type"));
    if (name.empty() && root.child("layers") != nullptr) name = "map";
    if (name.empty() && root.child("object") != nullptr) name = "template";
    if (name.empty() && (root.child("tiles") != nullptr || !root.get("tilewidth").empty())) name = "tileset";
    if (name.empty() && (root.child("propertyTypes") != nullptr || root.child("folders") != nullptr)) name = "project";
    if (name.empty() && !root.get("objectTypesFile").empty()) name = "project";
    if (text.starts_with('[')) name = "objecttypes";
    reshape(root, std::move(name));
    return root;
}

}  // namespace coop::tiled
