// An input is a zip. One that does not begin as a zip does is a pack.toml, which a zip's checksums would shield.
#include "saves/pack/pack.hpp"

#include "fuzz/exercise.hpp"
#include "saves/pack/zip.hpp"

void coop::fuzz(std::string_view bytes) {
    const std::vector<NamedBytes> files{
        {"pack.toml", std::string(bytes)}, {"a.toml", "map = '@o'"}, {"more/b.toml", "map = '@.o'"}};
    const Pack pack = parse_pack(bytes.starts_with("PK") ? std::string(bytes) : zip_bytes(files).bytes, "pack.zip");
    report(pack.diagnostics, false);
    require(!pack.ok() || !pack.levels.empty(), "a sound pack has a level");
    for (const std::string& level : pack.levels) exercise(load_from_pack(pack, level));

    const Packed packed = zip_pack(pack);
    if (packed.bytes.empty()) return;
    require(parse_pack(packed.bytes, "again.zip").levels.size() == pack.levels.size(), "packing keeps every level");
}
