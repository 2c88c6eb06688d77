#include "app/sharing/links.hpp"

#include <fmt/format.h>
#include <utility>

#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/backup.hpp"
#include "app/sharing/shown.hpp"
#include "editor/library/level_files.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/storage.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "text/checksum.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> hold_bytes(App& app, const fs::path& name, std::string_view bytes) {
    if (app.profile.folder().empty()) {
        app.warn(tr("There is no folder for your files, so this cannot be opened."));
        return std::nullopt;
    }
    const fs::path path = app.held_folder() / fmt::format("{:016x}", text_checksum(bytes)) / name;
    if (const FileContent held = read_file(path, bytes.size()); held.error.empty() && held.bytes == bytes) return path;
    const Written written = write_under_free_name(path, bytes);
    if (!written.error.empty()) {
        app.warn(shown_path(written.path) + ": " + written.error);
        return std::nullopt;
    }
    return written.path;
}

/// One that cannot be played opens in the editor, where it can be mended.
void play_or_mend(App& app, const fs::path& path) {
    const Loaded loaded = load_level(path);
    if (loaded.level) return void(open_level(app, path));
    app.warn(first_error_text(path.filename().string(), loaded.diagnostics));
    if (lower_case(path.extension().string()) == ".toml") open_editor(app, path);
}

/// Opens the player's own level with that text, saved or not, so that editing it makes no second one.
bool open_own_level(App& app, const fs::path& name, std::string_view bytes) {
    if (const std::optional<fs::path> own = find_level(app.profile.levels_folder(), name, bytes)) {
        play_or_mend(app, *own);
        return true;
    }
    for (const LeftWork& work : left_work(app.recovery_folder())) {
        if (read_file(work.file).bytes != bytes || !why_not_editable(work.level).empty()) continue;
        open_editor(app, work.level);
        return true;
    }
    return false;
}

std::string what_was_copied(LinkKind kind) {
    return kind == LinkKind::Replay  ? tr("Link copied. It holds this run.")
           : kind == LinkKind::Scene ? tr("Link copied. It holds this scene.")
                                     : tr("Link copied. It holds this level.");
}

bool open_replay_text(App& app, const std::string& file_name, std::string_view text) {
    LoadedReplay loaded = parse_replay(text);
    const bool is_whole = loaded.replay.has_value();
    if (loaded.replay) app.open<ReplayScreen>(std::move(*loaded.replay));
    if (!is_whole) app.warn(file_name + ": " + loaded.error);
    return is_whole;
}

void pause_what_is_showing(App& app) {
    if (app.top() != nullptr) app.top()->handle({Input::FocusLost});
}

}  // namespace

void copy_link(App& app) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file) return app.tell(tr("Open a level, a replay or a scene of the lab first."));
    const std::optional<std::string> fragment = format_link(*file);
    if (!fragment) return app.warn(tr("This is too large for a link. Send it as a file."));
    if (app.host.copy_link) return app.host.copy_link(*fragment, what_was_copied(file->kind));
    app.copied = "coincoop:" + *fragment;
    app.tell(what_was_copied(file->kind) + " " + tr("Paste it into the game, on a desktop or in a browser."));
}

void App::copy_shown_link() { copy_link(*this); }

std::string explain(LinkFault fault) {
    switch (fault) {
        case LinkFault::None:
        case LinkFault::NotALink:
            return tr("This link holds no level or replay. Copy all of it, with the part after #.");
        case LinkFault::CutOff: return tr("This link is cut off. Copy all of it, or ask for the file instead.");
        case LinkFault::Changed:
            return tr("This link was changed or cut off on its way. Copy it again, or ask for the file instead.");
        case LinkFault::TooLarge: return tr("This link holds more than a link may. Ask for the file instead.");
        case LinkFault::Newer: break;
    }
    return tr("This link is from a newer release. Update the game to open it.");
}

std::optional<fs::path> hold_opened(App& app, const LinkedFile& file) {
    // A scene is one only in a folder called "lab".
    return hold_bytes(app, fs::path(file.kind == LinkKind::Scene ? "lab" : "") / file_name_of(file), file.bytes);
}

bool open_link(App& app, std::string_view text) {
    const auto [fault, file] = parse_link(text);
    if (fault != LinkFault::None) {
        app.warn(explain(fault));
        return false;
    }
    pause_what_is_showing(app);
    if (file.kind == LinkKind::Replay) return open_replay_text(app, file_name_of(file), file.bytes);
    if (file.kind == LinkKind::Level && open_own_level(app, file_name_of(file), file.bytes)) return true;
    const std::optional<fs::path> path = hold_opened(app, file);
    if (path) play_or_mend(app, *path);
    return path.has_value();
}

void open_bytes(App& app, const std::string& file_name, std::string_view bytes) {
    const std::string name = file_stem_for(fs::path(file_name).stem().string());
    const std::string ending = file_stem_for(fs::path(file_name).extension().string());
    const std::string safe_name = (name.empty() ? "level" : name) + (ending.empty() ? "" : "." + ending);
    pause_what_is_showing(app);
    if (lower_case(ending) == "replay" || is_replay(bytes)) return void(open_replay_text(app, safe_name, bytes));
    if (lower_case(ending) == "toml" && open_own_level(app, safe_name, bytes)) return;
    const std::optional<fs::path> path = hold_bytes(app, safe_name, bytes);
    if (!path) return;
    is_pack(*path) || is_backup(*path) ? open_file(app, *path) : play_or_mend(app, *path);
}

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
