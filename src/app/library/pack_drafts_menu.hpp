#pragma once

#include "app/app.hpp"
#include "editor/library/pack_draft.hpp"
#include "ui/pager.hpp"

namespace coop {

/// Where the packs that the player is making are kept, or an empty path.
std::filesystem::path pack_drafts_folder(const App& app);

/// Asks which pack to work on or, if there is none yet, starts one.
void choose_pack_to_make(App& app);

class PackDraftsMenu : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override { drafts_ = pack_drafts_in(pack_drafts_folder(app)); }
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    std::vector<PackDraft> drafts_;
    Pager pager_{8};
};

}  // namespace coop
