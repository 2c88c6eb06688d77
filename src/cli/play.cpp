#include "app/play/play_screen.hpp"

#include "app/course_screen.hpp"
#include "app/menus/title.hpp"
#include "app/packs/packs.hpp"
#include "app/sharing/backup.hpp"
#include "app/sharing/links.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/windowed.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

/// Better found out now than after the run of a lifetime. Returns an exit status.
int check_recordable(const PlayOptions& options, const Loaded& loaded) {
    if (options.record.empty()) return exit_success;
    OutputGuard guard;
    guard.add_level(options.level, loaded);
    if (!guard.claim(options.record, OutputKind::Replay)) return exit_usage;
    const std::string fault = why_not_writable(options.record);
    if (!fault.empty()) print_error(options.record, fault);
    return fault.empty() ? exit_success : exit_failure;
}

int play_pack(const PlayOptions& options, const std::filesystem::path& path) {
    if (!options.record.empty() || options.mistake != Mistake::None) {
        print_error("coincoop", "--record and --mistake need one level, not a folder or a pack");
        return exit_usage;
    }
    const Pack pack = open_pack(path);
    print_diagnostics(pack.diagnostics);
    if (!pack.ok()) return exit_failure;
    return run_windowed([&](App& app) {
        app.debug = options.debug;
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
    if (!options.record.empty() || options.mistake != Mistake::None) {
        print_error("coincoop", "--record and --mistake need a level's file");
        return exit_usage;
    }
    const std::string argument = options.level;
    if (const LinkFault fault = parse_link(argument).fault; as_link && fault != LinkFault::None) {
        print_error("coincoop", explain(fault));
        return exit_failure;
    }
    return run_windowed([&](App& app) {
        app.debug = options.debug;
        app.open<TitleScreen>();
        if (as_link) app.failed = !open_link(app, argument);
        if (!as_link) offer_to_import(app, argument);
    });
}

}  // namespace

int play(const PlayOptions& options) {
    const bool mistaken = options.mistake != Mistake::None;
    if (options.level.empty()) {
        if (!options.record.empty()) {
            print_error("coincoop", "--record needs a level: coincoop play LEVEL --record FILE");
            return exit_usage;
        }
        if (mistaken) {
            print_error("coincoop", "--mistake needs a level: coincoop play LEVEL --mistake NAME");
            return exit_usage;
        }
        return run_windowed([&](App& app) {
            app.debug = options.debug;
            app.open<TitleScreen>();
        });
    }
    if (is_meant_as_link(options.level)) return play_link_or_backup(options, true);
    if (is_pack(options.level) && is_backup(options.level)) return play_link_or_backup(options, false);
    if (is_manifest(options.level)) return play_pack(options, std::filesystem::absolute(options.level).parent_path());
    if (is_pack(options.level)) return play_pack(options, options.level);
    if (mistaken && is_replay_file(options.level)) {
        print_error("coincoop", "--mistake needs a level; a replay always plays as it was recorded");
        return exit_usage;
    }
    if (options.record.empty() && is_replay_file(options.level)) return replay({options.level, options.debug});
    Loaded loaded = load_and_report(options.level);
    if (const int status = check_recordable(options, loaded); status != exit_success) return status;
    if (!loaded.level) return exit_failure;
    return run_windowed([&](App& app) {
        app.debug = options.debug || mistaken;
        if (!app.debug && options.record.empty() && open_course(app, options.level, loaded)) return;
        PlayRequest request{options.level, std::move(loaded), options.record};
        request.mistake = options.mistake;
        app.open<PlayScreen>(std::move(request));
    });
}

}  // namespace coop
