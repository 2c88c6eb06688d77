#include "levels/tiled/node.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

#include "game/units.hpp"
#include "levels/toml/parse.hpp"
#include "platform/disk.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop::tiled {
namespace {

/// Enough for `max_things` objects, and about 300 MB.
constexpr std::size_t most_parts = 5'000'000;
constexpr std::size_t most_attributes = 1'000;
constexpr std::size_t most_property_bytes = std::size_t{128} << 20;
/// Groups may be `max_depth` deep, and the innermost still holds layers, objects and their properties.
constexpr std::size_t deepest_node = 2 * max_depth + 16;

/// pugixml spends up to 128 bytes on a tag, so they are counted before it starts.
constexpr std::ptrdiff_t most_tags = 3'000'000;

struct XmlReader {
    Places places;
    Budget& budget;

    Node read(pugi::xml_node element, std::size_t depth) {
        // The library's offset is that of the name, just after the '<'.
        Node node{element.name(), places.at(static_cast<std::size_t>(element.offset_debug() - 1))};
        budget.take_node(node.source, depth);
        for (const pugi::xml_attribute attribute : element.attributes()) {
            budget.take_attribute(node);
            node.attributes.emplace_back(attribute.name(), attribute.value());
        }
        read_content(element, node, depth + 1);
        return node;
    }

    void read_content(pugi::xml_node element, Node& node, std::size_t depth) {
        const bool holds_tiles = node.name == "data" || node.name == "chunk";
        for (const pugi::xml_node part : element.children()) {
            const std::string_view name = part.name();
            if (part.type() != pugi::node_element) {
                node.text_source =
                    node.text.empty() ? places.at(static_cast<std::size_t>(part.offset_debug())) : Source{};
                node.text += part.value();
            } else if (holds_tiles && name == "tile") {
                // There may be millions, so they are kept as the CSV that they are equal to.
                node.text.append(part.attribute("gid").as_string("0")).push_back(',');
            } else if (name == "properties") {
                budget.take_node(node.source, depth);
                read_content(part, node, depth + 1);
            } else {
                node.children.push_back(read(part, depth));
            }
        }
    }
};

}  // namespace

std::string_view Node::get(std::string_view key) const {
    for (const auto& [attribute, value] : attributes) {
        if (attribute == key) return value;
    }
    return {};
}

const Node* Node::child(std::string_view child_name) const {
    const auto found = std::ranges::find(children, child_name, &Node::name);
    return found != children.end() ? &*found : nullptr;
}

double Node::number(std::string_view key, double fallback) const {
    const std::string_view digits = trimmed(get(key));
    if (digits.empty()) return fallback;
    double value = 0;
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc{} && end == digits.data() + digits.size() && std::isfinite(value)) return value;
    throw MapError(source, fmt::format("'{}' must be a finite number, not {}", key, in_quotes(digits)));
}

std::int64_t Node::integer(std::string_view key, std::int64_t low, std::int64_t high, std::int64_t fallback) const {
    const double value = number(key, static_cast<double>(fallback));
    const auto least = static_cast<double>(low), most = static_cast<double>(high);
    if (value == std::floor(value) && value >= least && value <= most) return static_cast<std::int64_t>(value);
    throw MapError(source, fmt::format("this {}'s '{}' must be a whole number from {} to the limit of {}, {}", name,
                                       key, with_commas(least), with_commas(most),
                                       get(key).empty() ? "but it is missing" : "not " + in_quotes(get(key))));
}

void Budget::take_parts(std::size_t count, Source at) {
    if ((parts_ += count) <= most_parts) return;
    throw MapError(at, fmt::format("the map holds more than the limit of {} things could need; split it up",
                                   with_commas(max_things)));
}

void Budget::take_node(Source at, std::size_t depth) {
    if (depth > deepest_node) throw MapError(at, fmt::format("this is nested beyond the limit of {} deep", max_depth));
    take_parts(4, at);
}

void Budget::take_attribute(const Node& owner) {
    if (owner.attributes.size() == most_attributes) {
        throw MapError(owner.source,
                       fmt::format("this has more than the limit of {} attributes", with_commas(most_attributes)));
    }
    take_parts(1, owner.source);
}

void Budget::take_unpacked(std::size_t bytes, Source at, const std::string& owner) {
    if ((unpacked_ += bytes) <= max_file_bytes) return;
    throw MapError(at, fmt::format("with {}, the tiles unpack to more than the limit of {} MiB; make the map smaller",
                                   owner, max_file_bytes >> 20));
}

void Budget::take_property(std::size_t bytes, Source at) {
    constexpr std::size_t overhead = 32;
    if ((property_bytes_ += bytes + overhead) <= most_property_bytes) return;
    throw MapError(at, fmt::format("the properties, inherited ones included, come to more than the limit of {} MiB",
                                   most_property_bytes >> 20));
}

Source Places::at(std::size_t offset) {
    offset = std::clamp(offset, offset_, text_.size());
    place_ = place_after(place_, text_.substr(offset_, offset - offset_));
    offset_ = offset;
    return place_;
}

Node parse_nodes(std::string_view text, Budget& budget) {
    const std::string_view content = trimmed(text);
    if (content.starts_with('<')) return parse_xml_nodes(text, budget);
    if (content.starts_with('{')) return parse_json_nodes(text, budget);
    throw MapError({1, 1}, content.empty() ? "the file is empty; save it again from Tiled"
                                           : "this is not a file from Tiled, which saves XML or a JSON object");
}

Node parse_xml_nodes(std::string_view text, Budget& budget) {
    if (std::ranges::count(text, '<') > most_tags) {
        throw MapError({1, 1}, fmt::format("the file has more than the limit of {} XML tags; a level has at most {} "
                                           "things, and large layers are best saved as CSV",
                                           with_commas(most_tags), with_commas(max_things)));
    }
    XmlReader reader{Places(text), budget};
    pugi::xml_document document;
    const auto result = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw MapError(reader.places.at(static_cast<std::size_t>(result.offset)),
                       fmt::format("the XML is damaged or cut short ({}); save it again from Tiled",
                                   lower_case(result.description())));
    }
    return reader.read(document.document_element(), 0);
}

}  // namespace coop::tiled
