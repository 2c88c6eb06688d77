// Levels made of values at the limits. An overflow shows under the sanitizers, or as a replay that differs.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "fuzz/exercise.hpp"
#include "levels/thing_keys.hpp"
#include "platform/disk.hpp"
#include "platform/scratch_folder.hpp"
#include "solver/solver.hpp"

namespace coop {
namespace {

class ExtremeLevel {
public:
    explicit ExtremeLevel(unsigned seed) : random_(seed) {}

    std::string text() {
        std::string text = fmt::format("mode = '{}'\n", any(mode_names));
        text += fmt::format("edges = '{}'\n", any(edge_names));
        text += fmt::format("goal = '{}'\n", any(goal_names));
        if (text.ends_with("'jackpot'\n")) text += "time_limit = 1\n";
        text += fmt::format("lives = 1000000\ntile = {}\n", any(sizes));
        text += fmt::format("cell = {}\ntarget = 1000000000\n", any(sizes));
        for (const TuningRow& row : tuning_table) {
            const double value = any(std::array{row.min, row.defaults[1], row.max, row.max});
            text += fmt::format("physics.{} = {}\n", row.name, value / one(row.unit));
        }
        corner_ = {any(places), any(places)};
        text += fmt::format("bounds = {{ {} }}\nthings = [\n", box(corner_));
        for (const KindRow& row : kinds) {
            const bool needed = row.kind == Kind::Chicken || row.kind == Kind::Coin || row.kind == Kind::Exit;
            if (row.kind == Kind::Egg || (!needed && random_() % 2 == 0)) continue;
            text += thing(row);
            if (row.kind == Kind::Teleporter) text += thing(row);
        }
        return text + "]\n";
    }

private:
    static constexpr std::array<double, 4> places{-1'000'000, 0, 999'000, 1'000'000};
    static constexpr std::array<double, 5> sizes{1.0 / 256, 30, 1'000, 1'000'000, 1'000'000};

    template <class Value, std::size_t count>
    Value any(const std::array<Value, count>& values) {
        return values[random_() % count];
    }

    std::string box(std::array<double, 2> at) {
        const std::array size{any(sizes), any(sizes)};
        return fmt::format("x = {}, y = {}, w = {}, h = {}", at[0], at[1], size[0], size[1]);
    }

    /// Mostly close to the corner of the bounds, so that things meet.
    double near(double corner) {
        return std::clamp(corner + any(std::array{0.0, 0.0, 0.0, 40.0, 900.0, -1e6, 999'990.0}), -1e6, 1e6);
    }

    std::string route(std::array<double, 2> from) {
        const std::array a{any(places), any(places)}, b{any(places), any(places)};
        if (random_() % 2 == 0) return fmt::format(", to = [{}, {}]", a[0], a[1]);
        return fmt::format(", path = [[{}, {}], [{}, {}]]", a[0] - from[0], a[1] - from[1], b[0] - from[0],
                           b[1] - from[1]);
    }

    template <class Owner>
    std::string number(const Key<Owner>& key) {
        return fmt::format(", {} = {}", key.name, 1.0 * any(std::array{key.min, key.max}) / one(key.unit));
    }

    std::string emitter() {
        const double size = any(sizes);
        std::string text =
            fmt::format("{{ thing = {{ type = '{}', w = {} }}", any(Names<4>{"coin", "ball", "fox", "hawk"}), size);
        text += fmt::format(", every = {}", any(std::array{0, 9}));
        for (const Key<Emitter>& key : emitter_keys)
            text += key.name == "every" || key.name == "count" ? "" : number(key);
        return text + ", count = 3 }";
    }

    std::string attack() {
        std::string text = fmt::format("{{ do = '{}', tell = 0, rest = 1", any(attack_names));
        text += fmt::format(", speed = {}", any(std::array{0.0, 1.0 / 256, 1000.0}));
        return text + ", emit = " + emitter() + " }";
    }

    std::string thing(const KindRow& row) {
        const std::array at{near(corner_[0]), near(corner_[1])};
        std::string text = fmt::format("{{ type = '{}', {}", row.name, box(at));
        for (const Property& p : row.properties) {
            // With every part at once, hardly anything would be there to collide.
            if (p.shared && p.unit != Unit::Attacks && random_() % 5 != 0) continue;
            if (p.unit == Unit::Place) {
                text += route(at);
            } else if (p.unit == Unit::Emitter) {
                text += ", emit = " + emitter();
            } else if (p.unit == Unit::Attacks) {
                text += random_() % 2 == 0 ? ", attacks = [" + attack() + "]" : "";
            } else if (p.unit == Unit::Blink) {
                text += fmt::format(", blink = [{}, 1]", any(std::array{p.min, p.max}));
            } else if (p.unit == Unit::Text) {
                text += fmt::format(", text = '{}'", std::string(longest_text, 'w'));
            } else if (p.unit != Unit::Offset && choices_of(p.unit).empty() && p.unit != Unit::Link &&
                       p.unit != Unit::Path) {
                text += number(p);
            }
        }
        return text + " },\n";
    }

    std::mt19937 random_;
    std::array<double, 2> corner_{};
};

TEST(AtTheLimits, LevelsRunDrawReplayAndGoThroughTheSolver) {
    const char* thorough = std::getenv("COINCOOP_THOROUGH");
    const int levels = 200 * (thorough != nullptr ? std::atoi(thorough) : 1);
    int played = 0;
    for (int seed = 0; seed < levels; ++seed) {
        const Loaded loaded = parse_level(ExtremeLevel(static_cast<unsigned>(seed)).text(), "extreme.toml");
        ASSERT_THAT(report(loaded.diagnostics, false), testing::Not(testing::ContainsRegex("error: [^\n]*limit")))
            << "seed " << seed;
        exercise(loaded);
        played += loaded.level ? 1 : 0;
        if (loaded.ok()) solve(*loaded.level, {.budget = 5'000});
    }
    EXPECT_GT(played, levels / 2);
}

TEST(AtTheLimits, LevelsArePhotographed) {
    const ScratchFolder folder;
    for (unsigned seed = 0, taken = 0; taken < 4; ++seed) {
        ASSERT_LT(seed, 1000U) << "hardly any of these levels loads";
        const std::string text = ExtremeLevel(seed).text();
        if (!parse_level(text, "a.toml").ok()) continue;
        const std::string call =
            fmt::format("'{}' shot '{}' -o /dev/null --keys 'right+up*5' --debug {} 2>/dev/null", PROGRAM,
                        folder.save("a.toml", text).string(), taken++ == 0 ? "--whole" : "");
        EXPECT_EQ(std::system(call.c_str()), 0) << text;
    }
}

std::string filled(std::string text, std::string_view piece, std::size_t bytes) {
    while (text.size() < bytes) text += piece;
    return text;
}

TEST(PastTheLimits, FilesAreRefusedWithinAGigabyte) {
    if (SANITIZED != 0) GTEST_SKIP() << "the sanitizers reserve terabytes of addresses";
    constexpr std::size_t large = std::size_t{30} << 20;
    const ScratchFolder folder;
    const auto expect_refused = [&](const std::string& name, const std::string& text, const char* limit) {
        const std::string said = folder.path() / "said";
        const std::string call =
            fmt::format("ulimit -v 1000000; '{}' check '{}' 2>'{}'", PROGRAM, folder.save(name, text).string(), said);
        EXPECT_EQ(std::system(call.c_str()), 1 << 8) << limit;
        EXPECT_THAT(read_file(said).bytes, testing::HasSubstr(limit));
    };
    expect_refused("a.toml", std::string(max_file_bytes + 1, ' '), "32 MiB");
    expect_refused("a.toml", filled("things = [", "{ type = 'coin', x = 1, y = 1 },\n", large) + "]", "250,000");
    expect_refused("a.toml", filled("map = '''\n@", std::string(5'000, '#') + '\n', large) + "'''", "250,000");
    expect_refused("a.toml", "a = " + std::string(large, '['), "limit of 32");
    expect_refused("a.toml", "things = [{ type = 'chicken', x = 1000001, y = 0 }]", "1,000,000");
    expect_refused("a.toml", "things = [{ type = 'chicken', x = 0, y = 0, vx = -1001 }]", "1,000");
}

}  // namespace
}  // namespace coop
