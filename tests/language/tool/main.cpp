// What translations.sh cannot ask of gettext's own tools.
//   translation_tool levels FOLDER    prints the words of the levels there, as a PO template
//   translation_tool faults FILE.json reads it as the game does, and fails if the game would pass over any of it
#include <fmt/format.h>

#include <set>

#include "language/translations.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "render/level_words.hpp"
#include "ui/catalogue.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string po_string(std::string_view text) {
    std::string escaped;
    for (const char c : text)
        escaped += c == '\n' ? "\\n" : c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return '"' + escaped + '"';
}

struct Template {
    void add(const fs::path& place, std::string_view note, std::string_view context, const std::string& english) {
        if (english.empty() || !printed.emplace(context, english).second) return;
        fmt::print("\n#. Translators: {}\n#: {}\nmsgctxt {}\nmsgid {}\nmsgstr \"\"\n", note, place.string(),
                   po_string(context), po_string(english));
    }

    std::set<std::pair<std::string, std::string>> printed;
};

int print_level_words(const fs::path& folder) {
    fmt::print("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    Template words;
    for (const LevelGroup& group : Catalogue{folder}.groups()) {
        if (!group.levels.empty() && group.levels[0].parent_path() != folder)
            words.add(group.levels[0].parent_path(), "a short title.", world_context, group.title);
    }
    for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
        if (!is_named_as_level(file)) continue;
        const Loaded loaded = load_level(file);
        if (!loaded.level || loaded.level->hint.empty()) {
            fmt::print(stderr, "{}: error: to be translated, a level must load and have a hint\n", file.string());
            return 1;
        }
        const Level& level = *loaded.level;
        const std::string context = level_context(level.name);
        words.add(file, "the level's name.", context, level.name);
        words.add(file, "the level's hint.", context, level.hint);
        for (const std::string& text : level.texts) words.add(file, "a sign.", context, text);
        for (const LessonStep& step : loaded.lesson) {
            words.add(file, "what a step of the course asks.", context, step.ask);
            words.add(file, "the explanation, shown once the step is done.", context, step.why);
        }
        for (const LessonStep& step : loaded.lesson) {
            words.add(file, "what a step of a lesson asks.", context, step.ask);
            words.add(file, "what that step showed.", context, step.why);
        }
    }
    return 0;
}

int print_faults(const fs::path& file) {
    const std::vector<std::string> faults =
        parse_translations(read_file(file).bytes, file.stem().string()).value().faults;
    for (const std::string& fault : faults) fmt::print(stderr, "{}.po: {}\n", file.stem().string(), fault);
    return faults.empty() ? 0 : 1;
}

}  // namespace
}  // namespace coop

int main(int argc, char** argv) try {
    const std::string_view job = argc == 3 ? argv[1] : "";
    if (job == "levels") return coop::print_level_words(argv[2]);
    if (job == "faults") return coop::print_faults(argv[2]);
    std::fputs("usage: translation_tool levels FOLDER | faults FILE.json\n", stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "translation_tool: %s\n", error.what());
    return 1;
}
