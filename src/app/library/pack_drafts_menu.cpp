#include "app/library/pack_drafts_menu.hpp"

#include "app/library/pack_maker.hpp"
#include "language/browser_words.hpp"
#include "text/unicode.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

// Translators: the name that a new pack starts with. A pack is a set of levels to give to a friend.
void begin_pack(App& app) { app.open<PackMaker>(PackDraft{.name = tr("My pack")}); }

}  // namespace

std::filesystem::path pack_drafts_folder(const App& app) {
    return app.profile.folder().empty() ? "" : app.profile.folder() / "pack-drafts";
}

void choose_pack_to_make(App& app) {
    pack_drafts_in(pack_drafts_folder(app)).empty() ? begin_pack(app) : app.open<PackDraftsMenu>();
}

std::vector<Button> PackDraftsMenu::buttons() {
    std::vector<Button> all;
    for (std::size_t n = pager_.first(drafts_.size()); n < pager_.end(drafts_.size()); ++n) {
        const PackDraft& draft = drafts_[n];
        const auto open = [this, draft] {
            draft.error.empty() ? app.open<PackMaker>(draft) : app.warn(shown_path(draft.file) + ": " + draft.error);
        };
        all.push_back({printable(draft.name), {}, open, trn("{n} level", "{n} levels", draft.levels.size())});
    }
    all.push_back({tr("New pack"), {}, [this] { begin_pack(app); }});
    all = column(std::move(all), {290, 110, 700, 46});
    all.push_back({tr("Back"), {39, 652, 150, 42}, [this] { app.close(); }});
    pager_.add_button(all, drafts_.size(), {1041, 652, 200, 42});
    return all;
}

void PackDraftsMenu::draw_behind(Canvas& canvas) {
    app.draw_farm(canvas, 0.45F);
    draw_heading(canvas, tr("Make a pack"), {640, 46}, 38);
}

}  // namespace coop
