#include "app/open_file.hpp"

#include "app/packs/pack_map.hpp"
#include "app/play.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/backup.hpp"
#include "language/browser_words.hpp"
#include "platform/disk.hpp"
#include "text/unicode.hpp"

namespace coop {

void open_file(App& app, const std::filesystem::path& path) {
    if (is_backup(path)) return offer_to_import(app, path);
    if (is_manifest(path)) return open_pack_map(app, std::filesystem::absolute(path).parent_path());
    if (is_pack(path)) return open_pack_map(app, path);
    if (lower_case(path.extension().string()) != ".replay" && !is_replay(read_ordinary_file(path).bytes)) {
        open_level(app, path);
    } else if (LoadedReplay loaded = load_replay(path); loaded.replay) {
        app.open<ReplayScreen>(std::move(*loaded.replay));
    } else {
        app.warn(shown_path(path) + ": " + loaded.error);
    }
}

}  // namespace coop
