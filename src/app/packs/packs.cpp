#include "app/packs/packs.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "app/play/play_screen.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "saves/pack/names.hpp"
#include "saves/pack/proof.hpp"
#include "text/diagnostic.hpp"
#include "text/unicode.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t most_stops_on_a_map = 12;

namespace fs = std::filesystem;

bool is_under_my_levels(const App& app, const Pack& pack) {
    std::error_code absent;
    const fs::path whole = (fs::absolute(pack.path, absent) / "").lexically_normal();
    return fs::equivalent(whole.parent_path().parent_path(), app.profile.levels_folder(), absent);
}

void report_keeping(App& app, const Written& written) {
    written.error.empty() ? app.tell_when_stored(tr("This pack is now under More levels, in My levels."))
                          : app.warn(shown_path(written.path) + ": " + written.error);
}

class PackMode : public PlayMode {
public:
    explicit PackMode(PackLevel level) : level_(std::move(level)) {}

    Loaded load(const std::filesystem::path& /*path*/) const override { return level_.load(); }
    std::filesystem::path folder() const override { return level_.pack.path; }
    std::string record_id(const PlayScreen& play) const override { return pack_record_id(fingerprint(play.level())); }
    bool may_keep() const override { return false; }
    std::vector<KeyRun> proof(const PlayScreen& /*play*/) const override {
        return proof_in_pack(level_.pack, level_.name()).keys;
    }

    Subject subject(PlayScreen& play) const override {
        if (!play.path().empty()) return PlayMode::subject(play);
        return Subject{.screen = &play, .in_pack = level_.name(), .text = [this] {
                           return read_from_pack(level_.pack, level_.name());
                       }};
    }

    WayOn way_on(PlayScreen& play) const override {
        const auto go = [this, &play] {
            play.give_up(1);
            if (!level_.is_last()) open_pack_level(play.app, {level_.pack, level_.index + 1});
        };
        return {level_.is_last() ? tr("Back to the map") : tr("Next level"), go, level_.is_last()};
    }

private:
    PackLevel level_;
};

}  // namespace

std::string pack_record_id(std::uint64_t fingerprint) { return fmt::format("packs/{:016x}", fingerprint); }

std::unique_ptr<PlayMode> pack_mode(PackLevel level) { return std::make_unique<PackMode>(std::move(level)); }

void open_pack_level(App& app, const PackLevel& level) {
    app.map_focus = level.name();
    const std::filesystem::path path = level.pack.path / level.name();
    PlayRequest request{.loaded = level.load(), .mode = pack_mode(level)};
    if (!request.loaded.level) return app.warn(first_error_text(shown_path(path), request.loaded.diagnostics));
    // In a folder it is a file of its own, to be watched and edited like any other.
    if (std::error_code in_a_zip; std::filesystem::is_regular_file(path, in_a_zip)) request.path = path;
    app.open<PlayScreen>(std::move(request));
}

PackMap::PackMap(App& app, Pack pack) : WorldMap(app), pack_(std::move(pack)) {}

Campaign PackMap::read_worlds() {
    // A folder's levels may have been edited while they were played.
    if (std::error_code absent; std::filesystem::is_directory(pack_.path, absent)) loaded_.clear();
    const std::size_t count = pack_.levels.size();
    Campaign pages((count + most_stops_on_a_map - 1) / most_stops_on_a_map, {.title = pack_.name, .has_boss = false});
    for (std::size_t n = 0; n < count; ++n) {
        World& page = pages[n * pages.size() / count];
        if (page.main_stops++ == 0) page.first_number = n + 1;
        page.stops.push_back({.id = pack_.levels[n], .open = true});
    }
    // Loading goes only as far as the first level that is still to be won, which is where the map opens.
    is_finished_ = std::ranges::all_of(pages, [this](World& page) {
        fill_in(page);
        return std::ranges::all_of(page.stops, &Stop::finished);
    });
    return pages;
}

void PackMap::fill_in(World& page) {
    for (Stop& stop : page.stops) {
        if (const auto known = loaded_.find(stop.id); known != loaded_.end()) {
            stop = known->second;
        } else {
            stop.name = std::filesystem::path(composed(stop.id)).stem().string();
            if (const Loaded loaded = load(stop); loaded.level) describe_stop(stop, *loaded.level);
            loaded_.emplace(stop.id, stop);
        }
        stop.record = app.profile.record_on(stop.fingerprint);
        stop.finished = is_won(stop.record) || shown(stop.record) != Best{};
    }
}

Loaded PackMap::load(const Stop& stop) const { return load_from_pack(pack_, stop.id); }

void PackMap::play(const Stop& stop) {
    const auto index = std::ranges::find(pack_.levels, stop.id) - pack_.levels.begin();
    open_pack_level(app, {pack_, static_cast<std::size_t>(index)});
}

std::string PackMap::note_on(const Stop& stop) const {
    if (stop.fingerprint == 0) return tr("This level has errors");
    if (is_finished_) return tr("You have finished every level in this pack!");
    const std::string shown(first_characters(pack_.description, 200));
    return isolated(shown == pack_.description ? shown : shown + "…");
}

std::optional<Button> PackMap::extra_button() {
    if (can_keep(app, pack_)) return Button{tr("Keep in My levels"), {}, [this] { keep_pack(app, pack_); }};
    if (can_remove(app, pack_)) return Button{tr("Remove this pack"), {}, [this] { offer_to_remove(app, pack_); }};
    return std::nullopt;
}

std::string PackMap::credit() const {
    // Translators: under the name of a pack of levels.
    std::string author = pack_.author.empty() ? "" : tr("by {author}", {{"author", isolated(pack_.author)}});
    if (pack_.version.empty()) return author;
    // Translators: a pack's own version, such as 1.2.
    const std::string version = tr("version {version}", {{"version", isolated(pack_.version)}});
    return author.empty() ? version : author + ", " + version;
}

void open_pack_map(App& app, const std::filesystem::path& path) {
    Pack pack = open_pack(path);
    if (pack.ok()) return app.open<PackMap>(std::move(pack));
    app.warn(first_error_text(shown_path(first_error(pack.diagnostics).file), pack.diagnostics));
}

std::vector<fs::path> packs_in(const fs::path& folder) {
    std::vector<fs::path> packs = list_folder(folder);
    std::erase_if(packs, [](const fs::path& path) {
        std::error_code absent;
        if (path.filename().string().starts_with('.')) return true;
        if (!fs::is_directory(path, absent)) return lower_case(path.extension().string()) != ".zip";
        return levels_in(path).empty();
    });
    std::ranges::sort(packs, natural_less);
    return packs;
}

bool can_keep(const App& app, const Pack& pack) {
    return !app.profile.folder().empty() && !is_under_my_levels(app, pack);
}

bool can_remove(const App& app, const Pack& pack) {
    std::error_code absent;
    return is_under_my_levels(app, pack) && fs::is_regular_file(pack.path, absent);
}

void keep_pack(App& app, const Pack& pack) {
    const auto packed = std::make_shared<const Packed>(zip_pack(pack));
    if (packed->bytes.empty())
        return app.warn(first_error_text(shown_path(first_error(packed->diagnostics).file), packed->diagnostics));
    const std::string stem = file_stem_for(pack.name);
    const fs::path path = app.profile.levels_folder() / ((stem.empty() ? "pack" : stem) + ".zip");
    const auto keep_beside = [&app, path, packed] { report_keeping(app, write_under_free_name(path, packed->bytes)); };
    if (std::error_code absent; !fs::exists(path, absent)) return keep_beside();
    if (read_file(path, packed->bytes.size()).bytes == packed->bytes) return report_keeping(app, {path});
    const auto replace = [&app, path, packed] { report_keeping(app, {path, write_file(path, packed->bytes)}); };
    ask(app, tr("Replace the pack?"),
        tr("My levels already has a different pack named {pack}. Records stay on every level that has "
           "not changed.",
           {{"pack", isolated(path.stem().string())}}),
        {{tr("Keep both"), keep_beside}, {tr("Replace it"), replace}, {tr("Back")}});
}

void offer_to_remove(App& app, const Pack& pack) {
    const auto remove = [&app, path = pack.path] {
        std::error_code error;
        fs::remove(path, error);
        error ? app.warn(shown_path(path) + ": " + lower_case(error.message())) : app.close();
    };
    ask(app, tr("Remove this pack?"),
        tr("{file} will be deleted from My levels. Your records stay, in case you play it again.",
           {{"file", isolated(printable(pack.path.filename().string()))}}),
        {{tr("Back")}, {tr("Remove this pack"), remove}});
}

}  // namespace coop
