#include "app/replays/saved_replays.hpp"

#include <string>

#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "render/level_words.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string replay_file_name(std::string_view words) {
    const std::string stem = file_stem_for(words);
    return (stem.empty() ? "run" : stem) + ".replay";
}

Placeholder replay_name(const fs::path& file) { return {"name", isolated(file.stem().string())}; }

}  // namespace

std::vector<fs::path> saved_replays(const Profile& profile) {
    std::vector<fs::path> paths = list_newest_first(profile.replays_folder());
    std::erase_if(paths, [](const fs::path& path) {
        std::error_code ignored;
        return path.extension() != ".replay" || path.filename().string().starts_with('.') ||
               !fs::is_regular_file(path, ignored);
    });
    return paths;
}

void save_to_replays(App& app, const Replay& replay) {
    const fs::path folder = app.profile.replays_folder();
    if (folder.empty()) return app.warn(tr("There is no folder for your files, so the replay cannot be saved."));
    const std::string text = format_replay(replay);
    for (const fs::path& file : saved_replays(app.profile)) {
        std::error_code ignored;
        if (file_size(file, ignored) == text.size() && read_file(file).bytes == text)
            return app.tell_when_stored(tr("This run is already in Replays, as {name}.", {replay_name(file)}));
    }
    const fs::path wanted = folder / replay_file_name(level_words(replay.level, replay.level.name));
    // A file that is too large to be read again is no use.
    const Written saved =
        text.size() > max_file_bytes ? Written{wanted, too_large(max_file_bytes)} : write_under_free_name(wanted, text);
    if (saved.error.empty()) return app.tell_when_stored(tr("Saved in Replays, as {name}.", {replay_name(saved.path)}));
    app.warn(
        tr("The replay was not saved. {file}: {error}.", {{"file", shown_path(saved.path)}, {"error", saved.error}}));
}

void export_replay(App& app, const fs::path& file) {
    const FileContent content = read_file(file);
    const Written copy = content.error.empty()
                             ? app.host.export_file(replay_file_name(file.stem().string()), content.bytes)
                             : Written{file, content.error};
    const Placeholder place{"file", shown_path(copy.path)};
    if (copy.error.empty()) return app.tell(tr("Exported as {file}. Send it to a friend, who can race it.", {place}));
    app.warn(tr("The replay was not exported. {file}: {error}.", {place, {"error", copy.error}}));
}

}  // namespace coop
