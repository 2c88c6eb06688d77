// What loading the longest list of things costs, beside toml++ only parsing the same text.
#include <fmt/format.h>
#include <malloc.h>
#include <toml++/toml.h>

#include "bench/level_texts.hpp"
#include "bench/race.hpp"
#include "levels/level_file.hpp"

namespace coop::bench {
namespace {

/// Each side starts with a heap as empty as a new process's, and neither is timed throwing its result away.
void report_loading(std::string_view form, const std::string& text) {
    toml::table table;
    Loaded loaded;
    const auto free_both = [&] {
        table.clear();
        loaded = {};
        malloc_trim(0);
    };
    const std::vector<double> us = race({{[&] { table = toml::parse(text); }, free_both},
                                         {[&] { loaded = parse_level(text, "bench.toml"); }, free_both}},
                                        5, 1);
    if (loaded.level.value().things.size() != max_things) throw std::runtime_error("some things were not loaded");
    fmt::print("| {} | {:.0f} | {:.0f} | {:.2f} |\n", form, us[1] / 1000, us[0] / 1000, us[1] / us[0]);
}

}  // namespace
}  // namespace coop::bench

int main() {
    using namespace coop::bench;
    try {
        fmt::print("| 250,000 things as | loading, ms | toml++ parsing, ms | ratio |\n| --- | ---: | ---: | ---: |\n");
        report_loading("`things = [...]`", list_text(coop::max_things));
        report_loading("`[[things]]` tables", tables_text(coop::max_things));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
