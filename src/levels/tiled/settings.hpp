// Custom properties as a flat list of names and text, with lists joined and the defaults of classes filled in.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "levels/tiled/node.hpp"

namespace coop::tiled {

/// A custom property. The members of a class have dotted names: `physics.speed`. A list is its items, with commas.
struct Setting {
    std::string name, value;
    Source source;
    bool names_object = false;  ///< The value is an object's id.
};
/// A later one overrides an earlier one of the same name.
using Settings = std::vector<Setting>;

/// `type`, which Tiled 1.9 alone calls `class`.
std::string type_of(const Node& node);

/// A map stores only those members of a class that differ from its defaults. The rest are in the project's file.
class SettingsReader {
public:
    explicit SettingsReader(Budget& budget) : budget_(budget) {}

    /// Learns the classes and enums in a .tiled-project file. The first of each name counts.
    void add_project(const Node& project);
    /// Learns the classes in the file of object types that a project names before Tiled 1.9.
    void add_object_types(const Node& types);

    /// The custom properties of `node` that have a value, with their names in lower case.
    Settings of(const Node& node);

    /// The same, after the defaults of the class that `node`, a map or a layer, belongs to.
    Settings with_class_defaults(const Node& node);

    /// Empty if no project defines that class.
    const Settings& defaults_of(const std::string& class_name, std::size_t depth = 0);

    /// The classes that properties have used and no project defines, each with its first use.
    const std::map<std::string, Source>& undefined_classes() const { return undefined_; }

private:
    struct Class {
        std::vector<Node> members;  ///< Until the first use turns them into `defaults`.
        Settings defaults;
        std::map<std::string, std::string> member_types;  ///< The class or enum of each member that has one.
    };
    /// One that maps store as a number: an index into `values`, or a bit for each.
    struct Enum {
        std::vector<std::string> values;
        bool as_flags = false;
    };

    void add_class(const Node& type, std::vector<Node> members);
    /// The words for `value` if it is a number of that enum, or else `value` itself.
    std::string enum_words(const std::string& type_name, std::string value) const;
    void add_defaults(const Node& property, const std::string& name, std::size_t depth, Settings& settings);
    /// JSON gives no type with the members of a class, so theirs comes from the class, as `type_name`.
    void add_value(const Node& property, const std::string& name, std::size_t depth, Settings& settings,
                   std::string type_name = "");
    /// For a list of tables, whose items cannot be joined into one text: `attacks.1.do`, `attacks.2.do`.
    void add_numbered_items(const Node& list, const std::string& name, std::size_t depth, Settings& settings);
    std::string list_text(const Node& list, std::size_t depth);

    Budget& budget_;
    std::map<std::string, Class> classes_;
    std::map<std::string, Enum> enums_;
    std::map<std::string, Source> undefined_;
};

}  // namespace coop::tiled
