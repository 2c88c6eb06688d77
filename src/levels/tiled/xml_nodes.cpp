// From XML to nodes. This is the only use of pugixml.
#include <fmt/format.h>

#include <pugixml.hpp>

#include "game/units.hpp"
#include "levels/tiled/node.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

#include <algorithm>

namespace coop::tiled {
namespace {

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
