#include "app/rush/rush_table.hpp"

#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

std::string remark_on(const RushScore& run) {
    if (run.assisted) return run.daily ? tr("daily, assisted") : tr("assisted");
    // Translators: a short remark on a run that used the day's seed.
    return run.daily ? tr("daily") : "";
}

}  // namespace

std::string date_label(const std::string& date) {
    if (date.size() != 10) return date;
    // Translators: a date. Each part is a number.
    return tr("{year}-{month}-{day}",
              {{"year", date.substr(0, 4)}, {"month", date.substr(5, 2)}, {"day", date.substr(8)}});
}

void draw_rush_table(Canvas& canvas, Rect area, const std::vector<RushScore>& table, const RushScore* latest) {
    constexpr float row_height = rush_table_height / (rush_table_rows + 1);
    const auto write_row = [&](std::size_t row, const std::array<std::string, 5>& cells, float size, Colour colour) {
        constexpr std::array<float, 5> across{0.06F, 0.21F, 0.44F, 0.48F, 0.98F};
        constexpr std::array<float, 5> room{0.06F, 0.145F, 0.22F, 0.24F, 0.26F};
        constexpr std::array aligns{Align::Right, Align::Right, Align::Right, Align::Left, Align::Right};
        const float y = area.y + row_height * (static_cast<float>(row) + 0.5F);
        for (std::size_t n = 0; n < cells.size(); ++n) {
            if (cells[n].empty()) continue;
            draw_fitted(canvas, cells[n], {area.x + area.w * across[n], y}, n == 4 ? 14 : size, area.w * room[n],
                        colour, aligns[n]);
        }
    };
    // Translators: a streak is coins taken in quick succession.
    write_row(0, {"", tr("Score"), tr("Best streak"), tr("Date")}, 15, ink::soft);
    for (std::size_t row = 1; row <= rush_table_rows; ++row) {
        const RushScore* run = row <= table.size() ? &table[row - 1] : nullptr;
        const bool is_latest = run != nullptr && latest != nullptr && *run == *latest;
        const Rect stripe{area.x, area.y + row_height * static_cast<float>(row), area.w, row_height};
        if (is_latest || row % 2 == 1) canvas.fill(stripe, is_latest ? ink::gold : ink::straw, 8);
        if (run == nullptr) {
            write_row(row, {std::to_string(row)}, 18, ink::soft);
            continue;
        }
        write_row(row,
                  {std::to_string(row), count_text(static_cast<std::uint64_t>(run->score)),
                   run->longest_streak > 0 ? std::to_string(run->longest_streak) : "", date_label(run->date),
                   remark_on(*run)},
                  18, run->assisted ? ink::soft : ink::outline);
    }
}

}  // namespace coop
