// An input is a map, then a form feed, then the one file that every tileset and template name leads to.
#include "levels/tiled/tiled.hpp"

#include "fuzz/exercise.hpp"

void coop::fuzz(std::string_view bytes) {
    const std::string_view map = bytes.substr(0, bytes.find('\f'));
    const FileReader read = [&](const std::filesystem::path&) {
        if (map.size() == bytes.size()) return FileContent{.error = "there is no such file"};
        return FileContent{std::string(bytes.substr(map.size() + 1))};
    };
    const std::string name = map.starts_with('{') ? "map.tmj" : "map.tmx";
    const Loaded loaded = parse_tiled(map, name, read);
    exercise(loaded);

    const Adoption adoption = bytes.size() % 4 == 0 ? Adoption{{"ground"}, Vec{}} : Adoption{};
    const Imported imported = import_tiled(map, name, read, adoption);
    const bool loads = imported.text && parse_level(*imported.text, "level.toml").ok();
    if (loaded.ok() && !adoption.start) require(loads, "a sound map is imported as a sound level");
}
