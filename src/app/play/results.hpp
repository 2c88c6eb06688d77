#pragma once

#include "app/play/level_menu.hpp"
#include "app/play/mode.hpp"

namespace coop {

/// After a win or a loss: the time or score, the medal, goals and splits, and where to go next.
class ResultsScreen : public EndMenu {
public:
    ResultsScreen(App& app, PlayScreen& play);

protected:
    Page page() override;

private:
    std::int32_t time() const;
    Element summary() const;
    Element goals() const;
    Element splits() const;
    std::string comparison() const;
    std::string next_medal() const;

    std::optional<Record> before_;
    bool assisted_;
    WayOn way_on_;
    bool may_skip_ = false;
};

}  // namespace coop
