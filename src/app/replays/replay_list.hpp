#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "render/level_words.hpp"
#include "ui/pager.hpp"

namespace coop {

/// The saved replays, a page at a time: to watch, race, hand out or delete.
class ReplayList : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override { turn_to(pager_.page); }
    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    struct Row {
        std::filesystem::path file;
        std::optional<LevelName> level;  ///< Nothing if the file cannot be read.
        std::int32_t ticks = 0;
    };

    /// Lists the folder again, and reads the files of that page.
    void turn_to(std::size_t page);
    void offer(const std::filesystem::path& file);

    std::vector<std::filesystem::path> files_;
    std::vector<Row> rows_;
    Pager pager_{9};
    double since_listed_ = 0;
};

}  // namespace coop
