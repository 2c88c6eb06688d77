#include "app/packs/pack_level.hpp"

#include <fmt/format.h>

#include "app/play.hpp"
#include "language/browser_words.hpp"

namespace coop {

std::string pack_record_id(std::uint64_t fingerprint) { return fmt::format("packs/{:016x}", fingerprint); }

void open_pack_level(App& app, const PackLevel& level) {
    app.map_focus = level.name();
    const std::filesystem::path path = level.pack.path / level.name();
    PlayRequest request{.loaded = level.load(), .waits = true, .in_pack = level};
    if (!request.loaded.level) return app.warn(first_error_text(shown_path(path), request.loaded.diagnostics));
    // In a folder it is a file of its own, to be watched and edited like any other.
    if (std::error_code in_a_zip; std::filesystem::is_regular_file(path, in_a_zip)) request.path = path;
    app.open<PlayScreen>(std::move(request));
}

}  // namespace coop
