#include "campaign/tool/skills.hpp"

#include "solver/solver.hpp"

namespace coop {
namespace {

constexpr std::uint64_t short_search = 12'000'000;

auto field_of(std::string_view skill) { return std::ranges::find(tuning_table, skill, &TuningRow::name)->field; }

}  // namespace

std::vector<std::string_view> skills_of(const Level& level) {
    std::vector<std::string_view> skills{"dash", "flaps", "glide", "recoil"};
    std::erase_if(skills, [&](std::string_view skill) { return level.tuning.*field_of(skill) == 0; });
    return skills;
}

std::vector<std::string_view> skills_needed(const Level& level, std::string_view text) {
    const std::size_t at = text.find("\n# needs:");
    if (at == std::string_view::npos) return {};
    const std::string_view line = text.substr(at, text.find('\n', at + 1) - at);
    std::vector<std::string_view> skills = skills_of(level);
    // "flap" stands for "flaps".
    std::erase_if(skills,
                  [&](std::string_view skill) { return line.find(skill.substr(0, 4)) == std::string_view::npos; });
    return skills;
}

bool is_won_without(Level level, std::span<const std::string_view> skills) {
    for (const std::string_view skill : skills) level.tuning.*field_of(skill) = 0;
    prepare(level);
    return solve(level, {.budget = short_search}).verdict == Verdict::Won;
}

}  // namespace coop
