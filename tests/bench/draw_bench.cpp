// What drawing costs with no GPU, each figure beside its yardstick in the same run. The rows about a window need a
// display, and run this program again so that each starts cold. Given replays, it times those instead.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

#include "app/menus/title.hpp"
#include "app/play/play_screen.hpp"
#include "app/play/results.hpp"
#include "app/sharing/links.hpp"
#include "saves/key_script.hpp"
#include "sdl/images.hpp"
#include "sdl/rasteriser.hpp"
#include "sdl/window.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

double cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double wall_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The least of several runs is the one that the rest of the machine disturbed least.
double least_ms(int runs, const std::function<void()>& work) {
    double least = 1e9;
    for (int run = 0; run < runs; ++run) {
        const double from = cpu_ms();
        work();
        least = std::min(least, cpu_ms() - from);
    }
    return least;
}

/// A level two seconds in, painted with no GPU at 1280x720.
class Rig {
public:
    explicit Rig(Level level) : view_(app_, ComparedRun(std::make_shared<const Level>(std::move(level)))) {
        for (int n = 0; n < 2 * ticks_per_second; ++n) view_.advance(key::right);
    }

    double frame_ms(bool overlay) {
        app_.debug = overlay;
        return least_ms(20, [&] {
            rasteriser_.begin(canvas_, 1);
            canvas_.taken.clear();
            view_.draw(canvas_, 1);
            paint_on(*surface_, painter_, canvas_);
        });
    }

    /// The last frame's backdrop layers and sprites alone, as bare copies by SDL's software renderer with everything
    /// looked up beforehand.
    double bare_ms() {
        struct Copy {
            SDL_Texture* texture;
            SDL_Rect from, to;
        };
        std::map<std::tuple<std::string, int, int, int, bool>, Texture> textures;
        std::vector<Copy> copies;
        for (const Command& command : canvas_.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite == nullptr) continue;
            const auto whole_pixels = [](Rect r) {
                return SDL_Rect{int(r.x), int(r.y), std::max(1, int(r.w)), std::max(1, int(r.h))};
            };
            const SDL_Rect all = whole_pixels(sprite->to), part = whole_pixels(sprite->only.value_or(sprite->to));
            Texture& texture = textures[{sprite->art.file_stem(), all.w, all.h, sprite->quarter_turns, sprite->flip}];
            if (!texture) texture = texture_of(*sprite, all.w, all.h);
            const SDL_Rect from{std::max(0, std::min(part.x - all.x, all.w - part.w)),
                                std::max(0, std::min(part.y - all.y, all.h - part.h)), part.w, part.h};
            copies.push_back({texture.get(), from, part});
        }
        return least_ms(20, [&] {
            for (const Copy& copy : copies) SDL_RenderCopy(renderer_.get(), copy.texture, &copy.from, &copy.to);
            SDL_RenderFlush(renderer_.get());
        });
    }

private:
    /// In the form that SDL copies fastest. It would copy rows of an even length past the cache.
    Texture texture_of(const Sprite& sprite, int w, int h) {
        if (sprite.quarter_turns % 2 == 1) std::swap(w, h);
        Bitmap bitmap = rasteriser_.sprite(sprite.art, w, h);
        if (sprite.flip) bitmap = mirrored(bitmap);
        for (int turn = 0; turn < sprite.quarter_turns; ++turn) bitmap = turned_clockwise(bitmap);
        const bool opaque = premultiplied(bitmap).opaque;
        Texture texture(SDL_CreateTexture(renderer_.get(), opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, bitmap.w | 1, bitmap.h));
        const SDL_Rect all{0, 0, bitmap.w, bitmap.h};
        SDL_UpdateTexture(texture.get(), &all, bitmap.pixels.data(), 4 * bitmap.w);
        SDL_SetTextureBlendMode(texture.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        return texture;
    }

    App app_{SOURCE_DIR, {}};
    RunView view_;
    Image surface_ = blank_image(1280, 720);
    Renderer renderer_{SDL_CreateSoftwareRenderer(surface_.get())};
    SdlRasteriser rasteriser_{SOURCE_DIR "/assets/sprites"};
    Painter painter_{rasteriser_};
    Canvas canvas_;
};

/// Shelves of wall with coins between, `side` tiles each way.
Level shelves(int side) {
    Level level{.goal = Goal::None,
                .bounds = {0, 0, side * px(32), side * px(32)},
                .things = {{Kind::Chicken, {px(4), px(36), px(24), px(24)}}}};
    for (int n = 0; n < side * side; ++n) {
        const Box tile{n % side * px(32), n / side * px(32), px(32), px(32)};
        if (n / side % 4 == 0) level.things.push_back({Kind::Wall, tile});
        if (n / side % 4 == 2) level.things.push_back({Kind::Coin, grown(tile, -px(7))});
    }
    prepare(level);
    return level;
}

void show_a_bare_window() {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer* renderer =
        SDL_CreateRenderer(SDL_CreateWindow("bare", 0, 0, 1280, 720, 0), -1, SDL_RENDERER_SOFTWARE);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
}

/// Plays a replay through in a window of 1920x1080, which the display must have room for, and reports its worst second.
void watch_replay(const fs::path& file) {
    App app(SOURCE_DIR, {});
    app.profile.settings.window = {1920, 1080};
    open_file(app, file);
    const int seconds = ticks_in(load_replay(file).replay.value().keys) / ticks_per_second;
    double cpu_from = 0, wall_from = 0, least_rate = 1e9, most_cpu = 0, all_cpu = 0;
    int frames = 0, second = -2;  // Starting up is left out.
    run_in_window(app, [&] {
        ++frames;
        const double took = wall_ms() - wall_from, cpu = (cpu_ms() - cpu_from) / took;
        if (took < 1000) return false;
        if (++second > 0) {
            least_rate = std::min(least_rate, frames * 1000 / took);
            most_cpu = std::max(most_cpu, cpu);
            all_cpu += cpu;
        }
        std::tie(cpu_from, wall_from, frames) = std::tuple(cpu_ms(), wall_ms(), 0);
        return second + 2 >= seconds;
    });
    fmt::print("{}: {:.0f}% of a core; in the worst second {:.0f}%, and {:.1f} frames\n", file.stem().string(),
               100 * all_cpu / second, 100 * most_cpu, least_rate);
}

/// `what` is "bare", "first" (the title's first frame), or "title", "pause" or "play" to watch for three seconds.
void run_child(const std::string& what, const fs::path& level) {
    if (what == "bare") return show_a_bare_window();
    App app(SOURCE_DIR, {});
    app.debug = true;
    if (what == "first" || what == "title") app.open<TitleScreen>();
    if (what == "play" || what == "pause") open_level(app, level);
    if (what == "pause") app.handle({Input::KeyDown, scan::escape});
    const double began = wall_ms();
    double cpu_from = 0, wall_from = 0;
    int turns = 0, counted = 0;
    run_in_window(app, [&] {
        if (what == "first" && ++turns == 2) _exit(0);
        if (wall_ms() < began + 1000) std::tie(cpu_from, wall_from, counted) = std::tuple(cpu_ms(), wall_ms(), -1);
        ++counted;
        if (wall_ms() < began + 4000) return false;
        std::ifstream status("/proc/self/status");
        std::string word;
        while (status >> word && word != "VmHWM:") continue;
        status >> word;
        const double took = wall_ms() - wall_from;
        fmt::print(
            "window, {}: {:.1f}% of a core, {} MB at most{}\n", what, 100 * (cpu_ms() - cpu_from) / took,
            std::stoi(word) / 1024,
            what == "play" ? fmt::format(", {:.0f} frames a second with the overlay on", counted * 1000 / took) : "");
        return true;
    });
}

double child_ms(const char* what, const fs::path& level) {
    std::fflush(stdout);
    const double from = wall_ms();
    const pid_t child = fork();
    if (child == 0) _exit(execl("/proc/self/exe", "draw_bench", what, level.c_str(), nullptr));
    waitpid(child, nullptr, 0);
    return wall_ms() - from;
}

struct LevelCost {
    fs::path path;
    double with_overlay = 1e9, plain = 1e9, bare = 1e9;
};

std::vector<LevelCost> campaign_costs() {
    std::vector<LevelCost> costs;
    for (const LevelGroup& group : Catalogue{SOURCE_DIR "/levels"}.groups()) {
        if (!group.in_campaign) continue;
        for (const fs::path& path : group.levels) costs.push_back({path});
    }
    for (int round = 0; round < 5; ++round) {
        for (auto& [path, with_overlay, plain, bare] : costs) {
            Rig rig(load_level(path).level.value());
            with_overlay = std::min(with_overlay, rig.frame_ms(true));
            plain = std::min(plain, rig.frame_ms(false));
            bare = std::min(bare, rig.bare_ms());
        }
    }
    return costs;
}

void report(std::string_view what, const LevelCost& cost) {
    const auto& [path, with_overlay, plain, bare] = cost;
    fmt::print(
        "{}, {}: {:.2f} ms a frame, {:.2f} times bare copies ({:.2f} ms); with the overlay {:.2f} ms, {:.2f} times\n",
        what, path.stem().string(), plain, plain / bare, bare, with_overlay, with_overlay / bare);
}

void run_all() {
    const std::vector<LevelCost> costs = campaign_costs();
    const LevelCost busiest = std::ranges::max(costs, {}, &LevelCost::with_overlay);
    report("busiest", busiest);
    report("worst ratio", std::ranges::max(costs, {}, [](const LevelCost& cost) { return cost.plain / cost.bare; }));
    report("worst ratio with the overlay",
           std::ranges::max(costs, {}, [](const LevelCost& cost) { return cost.with_overlay / cost.bare; }));

    Rig few(shelves(48)), many(shelves(448));
    double small = 1e9, large = 1e9;
    for (int round = 0; round < 20; ++round) {
        small = std::min(small, few.frame_ms(false));
        large = std::min(large, many.frame_ms(false));
    }
    fmt::print("100,352 tiles: {:.2f} ms a frame, {:.2f} times 1,152 tiles ({:.2f} ms)\n", large, large / small, small);

    if (std::getenv("DISPLAY") == nullptr) return fmt::print("There is no display, so the window is not measured.\n");
    double first = 1e9, bare_window = 1e9;
    for (int run = 0; run < 7; ++run) {
        first = std::min(first, child_ms("first", {}));
        bare_window = std::min(bare_window, child_ms("bare", {}));
    }
    fmt::print("first frame: {:.0f} ms, {:.1f} times a bare window ({:.0f} ms)\n", first, first / bare_window,
               bare_window);
    for (const char* what : {"play", "title", "pause"}) child_ms(what, busiest.path);
}

}  // namespace
}  // namespace coop

int main(int argc, char** argv) {
    try {
        if (argc > 1 && std::string_view(argv[1]).ends_with(".replay")) {
            std::for_each(argv + 1, argv + argc, coop::watch_replay);
        } else {
            argc == 3 ? coop::run_child(argv[1], argv[2]) : coop::run_all();
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
