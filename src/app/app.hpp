// Everything round the rules: a stack of screens, and what they share. It knows nothing of SDL. A back end drives it
// through app/frame.hpp.
#pragma once

#include "app/campaign/campaign.hpp"
#include "editor/background.hpp"
#include "ui/shell.hpp"
#include "ui/sounds.hpp"

namespace coop {

class App : public Shell {
public:
    using Shell::Shell;

    void handle(const Input& input);
    /// Returns whether a new frame should be drawn.
    bool update(double seconds);

    /// Lets every screen write what is unsaved, and ends at once. Not for screens to call.
    void quit();

    /// As `ScreenStack::open`, for a screen that needs the whole App.
    template <class Type, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Type>(*this, std::forward<Arguments>(arguments)...));
    }

    void choose_level(std::string title, std::function<std::vector<LevelGroup>()> list,
                      std::function<void(const std::filesystem::path&)> chosen) override;

    bool is_pointer_in_use() const { return pointer_seconds_left_ > 0; }

    /// The campaign as the player now stands in it.
    Campaign campaign() { return campaign_reader_.read(catalogue, profile.progress(), profile.settings.open_all); }

    /// Solves and reads levels for the editor, between frames.
    std::shared_ptr<Background> background = threaded_background();

    std::string map_focus;  ///< The id of the level that the world map should go to when it next shows.

    bool failed = false;  ///< Something that was asked for on the command line could not be done.

private:
    /// Shows what another window or an import has changed.
    void follow_profile(double seconds);

    CampaignReader campaign_reader_;
    int edition_ = profile.edition();
    std::string language_ = profile.settings.language;
    double pointer_seconds_left_ = 0;
};

using AppScreen = Within<Screen, App>;
using AppMenu = Within<Menu, App>;

}  // namespace coop
