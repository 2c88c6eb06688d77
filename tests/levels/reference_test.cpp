// The schema and the docs say what the code's tables say. A failure prints the text that is wanted.
#include <fmt/format.h>

#include "levels/lesson/lesson_keys.hpp"
#include "levels/level_keys.hpp"
#include "levels/loading.hpp"
#include "levels/schema.hpp"
#include "levels/thing_keys.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string project_file(const fs::path& path) { return read_file(SOURCE_DIR / path).bytes; }

void expect_in_reference(const std::string& rows, const char* page = "docs/level-format.md") {
    const bool found = project_file(page).find("- |\n" + rows + "\n") != std::string::npos;
    EXPECT_TRUE(found) << page << " should have a table of these rows:\n" << rows;
}

std::string values_in(Range range) {
    std::string most = with_commas(as_written(range.max, range.unit));
    if (range.is_switch()) return "true or false";
    if (range.min == range.max) return most;
    if (range.min == 1 && range.unit != Unit::Count) return "above 0, to " + most;
    return with_commas(as_written(range.min, range.unit)) + " to " + most;
}

// g++ 12 crashes if this is written inside the template.
std::string default_link() { return Level{}.links.front(); }

/// The cells for what a property may be and what it is by default.
template <class Owner>
std::string values_and_default(const Key<Owner>& property) {
    const Range range{property.unit, property.min, property.max};
    if (const Words choices = choices_of(property.unit); !choices.empty()) {
        const bool is_colour = property.unit == Unit::Colour || property.unit == Unit::AnyColour;
        return fmt::format("{} | {}", is_colour ? "a colour" : one_of(choices_of(property)),
                           property.name == "do" ? "" : choices[static_cast<std::size_t>(property.fallback)]);
    }
    if (property.unit == Unit::Blink) return "two numbers | ";
    if (property.unit == Unit::Emitter) return "an [emitter](#emitters) | ";
    if (property.unit == Unit::Attacks) return fmt::format("up to {} [attacks](#attacks) | ", max_attacks);
    if (property.unit == Unit::Link) return "a name or number | " + default_link();
    if (property.unit == Unit::Place || property.unit == Unit::Offset) return "two numbers | ";
    if (property.unit == Unit::Path) return fmt::format("1 to {} stops | ", with_commas(max_stops));
    if (property.unit == Unit::Text) return fmt::format("up to {} characters | ", with_commas(longest_text));
    if (range.is_switch()) return fmt::format("{} | {}", values_in(range), property.fallback != 0);
    return fmt::format("{} | {}", values_in(range), as_written(property.fallback, property.unit));
}

TEST(ShippedGame, TheSchemaIsUpToDate) {
    EXPECT_TRUE(project_file("assets/level.schema.json") == level_schema())
        << "Run: build/coincoop schema > assets/level.schema.json";
}

TEST(ShippedGame, TheReferenceListsTheKeys) {
    std::string rows;
    for (const LevelKey& key : level_keys) {
        const std::string values = key.type == KeyType::Number ? values_in(key.range) : one_of(key.choices);
        rows += fmt::format("| `{}` | {} | {} | {} |\n", key.name, values, key.fallback, key.meaning);
    }
    expect_in_reference(rows);
}

TEST(ShippedGame, TheReferenceListsTheKindsAndEachPropertyOnce) {
    std::string kind_rows;
    std::vector<std::pair<std::string, std::vector<std::string_view>>> owners;
    for (const KindRow& row : kinds) {
        if (row.symbol == 0) continue;
        kind_rows += fmt::format("| `{}` | `{}` | {} x {} | {} |\n", row.name, row.symbol, row.w, row.h, row.meaning);
        for (const Property& property : row.properties) {
            const std::string cells =
                fmt::format("`{}` | {} | {}", property.name, values_and_default(property), property.meaning);
            auto entry = std::ranges::find_if(owners, [&](const auto& each) { return each.first == cells; });
            if (entry == owners.end()) entry = owners.insert(entry, {cells, {}});
            entry->second.push_back(row.name);
        }
    }
    std::string common_rows, own_rows;
    for (const auto& [cells, names] : owners) {
        if (names.size() + 1 == placeable_names().size()) {
            common_rows += fmt::format("| {} |\n", cells);
        } else {
            own_rows += fmt::format("| {} | {} |\n", fmt::join(names, ", "), cells);
        }
    }
    for (const std::string& rows : {kind_rows, common_rows, own_rows}) expect_in_reference(rows);
    EXPECT_THAT(project_file("docs/level-format.md"), testing::HasSubstr(one_of(colour_names)));
}

TEST(ShippedGame, TheReferenceListsTheKeysOfEmittersAndAttacks) {
    const auto rows_of = [](const auto& keys) {
        std::string rows;
        for (const auto& key : keys)
            rows += fmt::format("| `{}` | {} | {} |\n", key.name, values_and_default(key), key.meaning);
        return rows;
    };
    expect_in_reference(rows_of(emitter_keys));
    expect_in_reference(rows_of(attack_keys));
}

TEST(ShippedGame, TheReferenceListsThePhysics) {
    std::string rows;
    for (const TuningRow& row : tuning_table) {
        std::vector<double> defaults;
        defaults.reserve(row.defaults.size());
        for (const std::int32_t value : row.defaults) defaults.push_back(as_written(value, row.unit));
        if (has_one_default(row)) defaults.resize(1);
        rows += fmt::format("| `{}` | {} | {} | {} |\n", row.name, values_in({row.unit, row.min, row.max}),
                            fmt::join(defaults, " / "), row.meaning);
    }
    expect_in_reference(rows);
}

TEST(ShippedGame, TheReferenceListsALessonsKeysDialsAndMeasures) {
    std::string keys, dials, measures;
    for (const LessonKey& key : lesson_keys) keys += fmt::format("| `{}` | {} |\n", key.name, key.meaning);
    for (const QuantityRow& row : std::span(quantity_table).first(dial_count))
        dials += fmt::format("| `{}` | {} | {} |\n", row.name, values_in(range_of(row)), row.meaning);
    for (const QuantityRow& row : std::span(quantity_table).subspan(dial_count))
        measures += fmt::format("| `{}` | {} |\n", row.name, row.meaning);
    for (const std::string& rows : {keys, dials, measures}) expect_in_reference(rows, "docs/lessons.md");
    for (const std::string_view name : diagram_names)
        EXPECT_THAT(project_file("docs/lessons.md"), testing::HasSubstr(fmt::format("\n| `{}` |", name)));
}

TEST(Reference, EveryExampleThatIsAWholeLevelLoadsWithoutComplaint) {
    std::vector<fs::path> pages{"README.md"};
    for (const fs::path page : fs::directory_iterator(SOURCE_DIR "/docs")) {
        if (page.extension() == ".md") pages.push_back(page);
    }
    int levels = 0;
    for (const fs::path& page : pages) {
        for (const std::string& example : toml_examples(project_file(page))) {
            const auto has = [&](const char* text) { return example.find(text) != std::string::npos; };
            if (!has("map = ") && !has("\"chicken\"")) continue;
            ++levels;
            EXPECT_EQ(complaints(example), "") << page << ":\n" << example;
        }
    }
    EXPECT_GT(levels, 0);
}

}  // namespace
}  // namespace coop
