#pragma once

#include <map>

#include "editor/packs/pack_draft.hpp"
#include "editor/workshop.hpp"
#include "ui/menu.hpp"

namespace coop {

/// Puts one pack together, and saves each change to it at once.
class PackMaker : public WorkshopMenu {
public:
    PackMaker(Workshop& app, PackDraft draft) : WorkshopMenu(app), draft_(std::move(draft)), prover_(app.background) {}

    void come_to_top() override;
    bool update(double seconds, bool on_top) override;

    bool is_proving() const { return prover_.is_running(); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override { app.draw_farm(canvas); }
    void back() override { is_proving() ? prover_.stop() : app.close(); }

private:
    std::filesystem::path path_of(const std::string& level) const { return app.profile.levels_folder() / level; }
    const std::string& title_of(const std::string& level);

    Element my_level_row(const std::string& level);
    Element pack_row(std::size_t place);

    void ask_for_name();
    void ask_for_author();
    void ask_to_delete();
    void toggle(const std::string& level);
    void swap_places(std::size_t from, std::size_t to);
    void save();

    void prove(bool then_export);
    void finish_proving();
    void export_zip();

    PackDraft draft_;
    PackProver prover_;
    bool exports_when_proved_ = false;
    std::vector<std::string> my_levels_;
    std::map<std::string, std::string> titles_;  ///< By file, read when first shown.
};

/// Asks which pack to work on or, if there is none yet, starts one.
void choose_pack_to_make(Workshop& app);

class PackDraftsMenu : public WorkshopMenu {
public:
    using Within::Within;

    void come_to_top() override { drafts_ = pack_drafts_in(app.pack_drafts_folder()); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override { app.draw_farm(canvas); }

private:
    std::vector<PackDraft> drafts_;
};

}  // namespace coop
