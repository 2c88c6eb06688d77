// The commands that open a window: play, edit and replay.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "app/menus/title.hpp"
#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/backup.hpp"
#include "app/sharing/links.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/language.hpp"
#include "cli/outputs.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/storage.hpp"
#include "lab/course/course_screen.hpp"
#include "language/translations.hpp"
#include "platform/disk.hpp"
#include "sdl/system.hpp"
#include "sdl/window.hpp"

namespace coop {
namespace {

/// Runs the app from whatever screen `open` opens, and returns the exit status. Ctrl+C and SIGTERM end it as cleanly as
/// quitting does.
int run_windowed(const std::function<void(App&)>& open) {
    catch_interrupts();
    App app(data_folder(), player_folder());
    app.host.log = [](const std::string& message) { print_remark("coincoop", message); };
    app.host.today = [] { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); };
    app.host.random = [] { return std::random_device{}(); };
    app.host.languages = installed_languages();
    app.host.system_language = preferred_language(system_locales(), app.host.languages);
    app.host.load_language = [&app](const std::string& code) {
        if (const std::string warning = load_language(code); !warning.empty()) app.warn(warning);
    };
    app.host.export_file = [](const std::string& name, std::string_view bytes) {
        return write_under_free_name(downloads_folder() / name, bytes);
    };
    open(app);
    run_in_window(app, interrupted);
    return app.failed ? exit_failure : exit_success;
}

/// Runs the app with the overlay and the players that `options` ask for.
int run_to_play(const PlayOptions& options, const std::function<void(App&)>& open) {
    return run_windowed([&](App& app) {
        app.debug = options.debug || options.mistake != Mistake::None;
        app.seats.provide_for(std::max(static_cast<std::size_t>(options.players), options.keys.size()), false);
        open(app);
    });
}

/// The first of the options given that only a level's own file can take, or an empty string.
std::string option_for_one_level(const PlayOptions& options) {
    if (!options.record.empty()) return "--record FILE";
    if (!options.keys.empty()) return "--keys SCRIPT";
    return options.mistake != Mistake::None ? "--mistake NAME" : "";
}

/// Reports such an option, if there is one. `instead` is what was given in place of a level.
bool refuses_options(const PlayOptions& options, std::string_view instead) {
    const std::string option = option_for_one_level(options);
    if (option.empty()) return false;
    print_error("coincoop", fmt::format("{} needs a level{}: coincoop play LEVEL {}",
                                        option.substr(0, option.find(' ')), instead, option));
    return true;
}

/// Better found out now than after the run of a lifetime. Returns an exit status.
int check_recordable(const PlayOptions& options, const Loaded& loaded, const KeysOption& script) {
    if (options.record.empty()) return exit_success;
    OutputGuard guard;
    guard.add_level(options.level, loaded);
    for (const std::string& file : script.files) guard.add_input(file);
    if (!guard.claim(options.record, OutputKind::Replay)) return exit_usage;
    const std::string fault = why_not_writable(options.record);
    if (!fault.empty()) print_error(options.record, fault);
    return fault.empty() ? exit_success : exit_failure;
}

int play_pack(const PlayOptions& options, const std::filesystem::path& path) {
    if (refuses_options(options, ", not a folder or a pack")) return exit_usage;
    const Pack pack = open_pack(path);
    print_diagnostics(pack.diagnostics);
    if (!pack.ok()) return exit_failure;
    return run_to_play(options, [&](App& app) {
        app.open<TitleScreen>();
        app.open<PackMap>(pack);
    });
}

/// A file can have any name, so one that exists comes first.
bool is_meant_as_link(const std::string& argument) {
    std::error_code absent;
    const bool is_address =
        argument.starts_with("https://") || argument.starts_with("http://") || argument.starts_with("coincoop:");
    return (is_address || is_link(argument)) && !std::filesystem::exists(argument, absent);
}

int play_link_or_backup(const PlayOptions& options, bool as_link) {
    if (refuses_options(options, "'s file")) return exit_usage;
    const std::string argument = options.level;
    if (const LinkFault fault = parse_link(argument).fault; as_link && fault != LinkFault::None) {
        print_error("coincoop", explain(fault));
        return exit_failure;
    }
    return run_to_play(options, [&](App& app) {
        app.open<TitleScreen>();
        if (as_link) app.failed = !open_link(app, argument);
        if (!as_link) offer_to_import(app, argument);
    });
}

}  // namespace

int play(const PlayOptions& options) {
    const bool mistaken = options.mistake != Mistake::None;
    if (refuses_mistake(options.mistake, static_cast<std::size_t>(options.players))) return exit_usage;
    if (options.players > 0 && options.players < std::ssize(options.keys)) {
        print_error("coincoop", fmt::format("each --keys is one player, so give --players {} or more, or leave it out",
                                            options.keys.size()));
        return exit_usage;
    }
    if (options.level.empty()) {
        if (refuses_options(options, "")) return exit_usage;
        return run_to_play(options, [&](App& app) { app.open<TitleScreen>(); });
    }
    if (is_meant_as_link(options.level)) return play_link_or_backup(options, true);
    if (is_pack(options.level) && is_backup(options.level)) return play_link_or_backup(options, false);
    if (is_manifest(options.level)) return play_pack(options, std::filesystem::absolute(options.level).parent_path());
    if (is_pack(options.level)) return play_pack(options, options.level);
    if ((mistaken || !options.keys.empty()) && is_replay_file(options.level) &&
        refuses_options(options, ", as a replay always plays as it was recorded"))
        return exit_usage;
    if (options.record.empty() && is_replay_file(options.level)) return replay({options.level, options.debug});
    const KeysOption script = read_keys_option(options.keys, options.mistake);
    if (script.status != exit_success) return script.status;
    Loaded loaded = load_and_report(options.level);
    if (const int status = check_recordable(options, loaded, script); status != exit_success) return status;
    if (!loaded.level) return exit_failure;
    return run_to_play(options, [&](App& app) {
        if (!app.debug && options.record.empty() && options.keys.empty() && open_course(app, options.level, loaded))
            return;
        PlayRequest request{options.level, std::move(loaded), options.record};
        request.mistake = options.mistake;
        request.keys = script.runs;
        app.open<PlayScreen>(std::move(request));
    });
}

int edit(const EditOptions& options) {
    if (const std::string fault = why_not_editable(options.level); !fault.empty()) {
        print_error(options.level, fault);
        return exit_failure;
    }
    return run_windowed([&](App& app) { open_editor(app, options.level); });
}

int replay(const ReplayOptions& options) {
    std::optional<Replay> loaded = load_replay_or_report(options.file);
    if (!loaded) return exit_failure;
    return run_windowed([&](App& app) {
        app.debug = options.debug;
        app.open<ReplayScreen>(std::move(*loaded));
    });
}

}  // namespace coop
