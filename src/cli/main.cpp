// Turns the command line into one command's options, and runs it.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/language.hpp"
#include "game/level.hpp"
#include "language/translations.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

/// Adds a command that leaves its exit status in `status`. Its options live as long as `program` does.
template <class Options>
std::pair<CLI::App*, Options*> add_command(CLI::App& program, const char* name, const char* help,
                                           int (*run)(const Options&), int& status) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = program.add_subcommand(name, help);
    command->callback([options, run, &status] { status = run(*options); });
    return {command, options.get()};
}

/// A whole number in decimal. CLI11's own conversion would read 010 as eight.
int parse_count(const std::string& option, std::string_view text, int most) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error == std::errc{} && end == text.data() + text.size() && count >= 1 && count <= most) return count;
    throw CLI::ValidationError(
        option, fmt::format("{} is not a whole number from 1 to {}", in_quotes(text), with_commas(most)));
}

void add_count(CLI::App& command, const std::string& name, int& count, int most, const char* help) {
    const auto read = [name, &count, most](const std::string& text) { count = parse_count(name, text, most); };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void parse_size(std::string_view text, ShotOptions& options) {
    constexpr int most_pixels = 8192;
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) throw CLI::ValidationError("--size", "write it as WxH, such as 1280x720");
    options.width = parse_count("--size", text.substr(0, cross), most_pixels);
    options.height = parse_count("--size", text.substr(cross + 1), most_pixels);
}

CLI::Option* add_keys(CLI::App& command, std::vector<std::string>& scripts) {
    const char* help =
        "Runs of KEYS*TICKS, such as \"right*30 right+up*5 none*10\", or @FILE. Give it once for each player";
    return command.add_option("--keys", scripts, help)->allow_extra_args(false)->type_name("SCRIPT");
}

void add_mistake(CLI::App& command, Mistake& mistake) {
    const auto read = [&mistake](const std::string& text) {
        const std::optional<Mistake> named = mistake_named(lower_case(text));
        if (!named) {
            throw CLI::ValidationError(
                "--mistake", fmt::format("there is no mistake {}; {}", in_quotes(text), suggest(text, mistake_names)));
        }
        mistake = *named;
    };
    command
        .add_option_function<std::string>("--mistake", read, "Run with a textbook mistake: " + one_of(mistake_names))
        ->type_name("NAME");
}

void add_play(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "play", "Play a level, and reload it whenever it is saved", play, status);
    command
        ->add_option("LEVEL", options->level,
                     "A level, a folder, a pack or a link. Without one, the title screen opens")
        ->type_name("");
    command->add_flag("--debug", options->debug, "Start with the collision overlay on");
    command->add_option("--record", options->record, "Save a replay")->type_name("FILE");
    add_count(*command, "--players", options->players, max_players, "How many play, from 1 to 4");
    add_keys(*command, options->keys);
    add_mistake(*command, options->mistake);
}

void add_edit(CLI::App& program, int& status) {
    const auto [command, options] = add_command(program, "edit", "Open a level in the editor", edit, status);
    command->add_option("LEVEL", options->level, "A new name starts from a template")->required()->type_name("");
}

void add_check(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "check", "Report the errors and warnings in levels", check, status);
    command->add_option("LEVEL", options->paths, "Level files, packs, or folders with their subfolders")
        ->required()
        ->type_name("");
}

void add_pack(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "pack", "Check a folder of levels, and write it as a zip to share", make_pack, status);
    command->add_option("FOLDER", options->folder, "The levels, and perhaps a pack.toml")->required()->type_name("");
    const auto named = [](const std::string& name) { return name.empty() ? "give the pack a name" : ""; };
    command->add_option("-o,--output", options->output, "The pack to write")
        ->required()
        ->check(named)
        ->type_name("FILE.zip");
}

void add_simulate(CLI::App& program, int& status) {
    const auto [command, options] = add_command(
        program, "simulate", "Run a key script without a window, and print the state as JSON", simulate, status);
    command->add_option("LEVEL", options->level, "The level file")->required()->type_name("");
    add_keys(*command, options->keys)->required();
    add_count(*command, "--every", options->every, 1'000'000'000, "Also print the state after every Nth tick");
    command->add_flag("--things", options->things, "List every live thing in each state");
    command->add_option("--record", options->record, "Save a replay")->type_name("FILE");
    const auto choose = [&naive = options->naive](const std::string& name) { naive = name == "naive"; };
    command->add_option_function<std::string>("--broadphase", choose, "How pairs are found; naive tests them all")
        ->transform(CLI::IsMember({"grid", "naive"}, CLI::ignore_case).description(""))
        ->type_name("grid|naive");
    add_mistake(*command, options->mistake);
}

void add_shot(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "shot", "Draw a frame to a PNG file, without a window", shot, status);
    command->add_option("LEVEL", options->level, "The level file")->required()->type_name("");
    command->add_option("-o,--output", options->output, "The picture to write")->required()->type_name("FILE.png");
    add_keys(*command, options->keys);
    command->add_flag("--debug", options->debug, "Draw the collision overlay");
    command->add_flag("--whole", options->whole, "Fit the whole level in the picture");
    command->add_option("--layers", options->layers, "The lab's layers to draw, or all; implies --debug")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("A,B");
    command->add_option("--inspect", options->inspect, "Inspect the thing at that place")->type_name("X,Y");
    add_count(*command, "--zoom", options->zoom, 8, "1, 2, 4 or 8 times closer to the inspected thing");
    const auto resize = [&shot = *options](const std::string& text) { parse_size(text, shot); };
    command->add_option_function<std::string>("--size", resize, "In pixels; 1280x720 by default")->type_name("WxH");
    add_count(*command, "--cell", options->cell, 1'000'000, "The grid's cell size in pixels, instead of the level's");
    add_mistake(*command, options->mistake);
}

void add_solve(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "solve", "Print a key script that wins with no life lost, or say what is out of reach",
                    solve_level, status);
    command->add_option("LEVEL", options->level, "The level file, or a folder or a pack for a line on each level")
        ->required()
        ->type_name("");
    command->add_option("-o,--output", options->replay, "Save the win as a replay")->type_name("REPLAY");
    command->add_flag("--all", options->all, "Take every coin and chick on the way");
    command->add_option("--picture", options->picture, "Draw the route, the places reached and the things missed")
        ->type_name("FILE.png");
    add_count(*command, "--budget", options->budget, 2'000'000'000,
              "Steps to try before giving up; 80000000 by default");
    add_count(*command, "--memory", options->megabytes, 65'536, "Megabytes for the search; 512 by default");
    command->footer("Exit status: 0 won, 1 proved impossible or nothing to win, 3 gave up.");
}

void add_replay_and_verify(CLI::App& program, int& status) {
    const auto [shower, shown] = add_command(program, "replay", "Watch a replay", replay, status);
    shower->add_option("FILE", shown->file, "The replay")->required()->type_name("");
    shower->add_flag("--debug", shown->debug, "Start with the collision overlay on");
    const auto [verifier, verified] =
        add_command(program, "verify", "Run a replay without a window, and print its last state", verify, status);
    verifier->add_option("FILE", verified->file, "The replay")->required()->type_name("");
}

void add_import(CLI::App& program, int& status) {
    const auto [command, options] =
        add_command(program, "import", "Convert a Tiled map to a level file", import_map, status);
    command->add_option("MAP", options->map, "A .tmx, .tmj or .json map")->required()->type_name("");
    command->add_option("-o,--output", options->output, "The level to write")->required()->type_name("LEVEL");
    command->add_option("--solid", options->solid_layers, "Make walls of this layer or group; may be repeated")
        ->allow_extra_args(false)
        ->type_name("LAYER");
    const auto set_start = [&start = options->start](const std::string& text) { start = text; };
    command->add_option_function<std::string>("--start", set_start, "The chicken's top-left corner, in pixels")
        ->type_name("X,Y");
    command->add_flag("--force", options->force, "Overwrite LEVEL if it exists");
}

void add_film(CLI::App& program, int& status) {
    const auto [command, options] = add_command(program, "film", "Draw a replay as numbered PNG frames", film, status);
    command->add_option("FILE", options->file, "The replay")->required()->type_name("");
    command->add_option("-o,--output", options->folder, "Where the frames go")->required()->type_name("FOLDER");
    add_count(*command, "--from", options->from, 2'000'000'000, "The first tick to draw");
    add_count(*command, "--to", options->to, 2'000'000'000, "The last tick to draw");
    add_count(*command, "--every", options->every, 2'000'000'000, "Draw only every Nth tick");
    add_count(*command, "--width", options->width, 8192, "In pixels; 1280 by default");
    command->add_flag("--debug", options->debug, "Draw the collision overlay");
}

/// Gives `--lang` to a command that draws, and settles the language before the command runs.
void add_language(CLI::App& command) {
    const auto asked = std::make_shared<std::optional<std::string>>();
    const auto read = [asked](const std::string& code) {
        const std::vector<std::string> codes = installed_languages();
        if ((*asked = matching_language(code, codes))) return;
        throw CLI::ValidationError(
            "--lang", fmt::format("there is no language {}; choose from {}", in_quotes(code), fmt::join(codes, ", ")));
    };
    command.add_option_function<std::string>("--lang", read, "The language, such as en, ru, ko or zh")
        ->type_name("CODE");
    command.parse_complete_callback([asked, &command] {
        const CLI::Option* picture = command.get_option_no_throw("--picture");  // Without it, `solve` draws nothing.
        if (picture == nullptr || picture->count() > 0) start_language(*asked);
    });
}

/// Supplies the `play` that may be left out, and tells a mistyped command from a level's name.
void settle_command(CLI::App& program, std::vector<std::string>& arguments) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : program.get_subcommands({})) names.emplace_back(command->get_name());
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (std::ranges::count(names, first) > 0 || first == "-h" || first == "--help" || first == "--version") return;
    if (first == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
        return;
    }
    std::error_code absent;
    const bool is_word =
        !first.empty() && !first.starts_with('-') && first.find_first_of("./\\#%") == std::string::npos;
    if (is_word && !std::filesystem::exists(first, absent)) {
        throw CLI::ValidationError(
            fmt::format("{} is not a command or a file; {}", in_quotes(first), suggest(first, names)));
    }
    arguments.insert(arguments.begin(), "play");
}

/// Names the first argument that `command` had no use for.
std::string explain_extra(const CLI::App& command) {
    const std::string extra = command.remaining().front();
    if (!extra.starts_with('-'))
        return fmt::format("unexpected argument {}; put quotes round a script or a path with spaces", in_quotes(extra));
    std::vector<std::string> options;
    for (const CLI::Option* option : command.get_options()) {
        if (option->nonpositional()) options.push_back(option->get_name());
    }
    const std::vector<std::string_view> names(options.begin(), options.end());
    return fmt::format("unknown option {}; {}", in_quotes(extra), suggest(extra.substr(0, extra.find('=')), names));
}

int report_wrong_call(const CLI::App& program, const CLI::ParseError& error) {
    const CLI::App* command = program.get_subcommands().empty() ? nullptr : program.get_subcommands().front();
    const bool has_extra = command != nullptr && !command->remaining().empty();
    print_error("coincoop", has_extra ? explain_extra(*command) : error.what());
    fmt::print(stderr, "See 'coincoop {}--help'.\n", command != nullptr ? command->get_name() + " " : "");
    return exit_usage;
}

int run(std::vector<std::string> arguments) {
    int status = exit_success;
    CLI::App program("Coin-Coop: an arcade game about a chicken, coins and collision.", "coincoop");
    program.set_version_flag("--version", "coincoop " COINCOOP_VERSION);
    program.require_subcommand(1);
    program.allow_windows_style_options(false);  // A path may begin with a slash there too.
    add_play(program, status);
    add_edit(program, status);
    add_check(program, status);
    add_simulate(program, status);
    add_shot(program, status);
    add_solve(program, status);
    add_pack(program, status);
    add_replay_and_verify(program, status);
    add_film(program, status);
    add_import(program, status);
    program.add_subcommand("schema", "Print the JSON Schema of level files")->callback([&] { status = schema(); });
    for (const char* name : {"play", "edit", "shot", "solve", "replay", "film"})
        add_language(*program.get_subcommand(name));
    program.footer(
        "With no arguments the title screen opens, and 'coincoop FILE' opens a level, a replay or a pack.\n"
        "Exit status: 0 success, 1 a file or the machine is at fault, 2 a wrong call or key script.");
    try {
        settle_command(program, arguments);
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        program.parse(arguments);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        return report_wrong_call(program, error);
    }
    return status;
}

int run_and_report(std::vector<std::string> arguments) {
    try {
        return run(std::move(arguments));
    } catch (const std::bad_alloc&) {
        std::fputs("coincoop: error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        print_error("coincoop", error.what());
    }
    return exit_failure;
}

}  // namespace
}  // namespace coop

int main(int argc, char** argv) { return coop::run_program(argc, argv, coop::run_and_report); }
