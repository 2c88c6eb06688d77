// The game round the game: a stack of screens, and what they share. It knows nothing of SDL: it takes Input and
// elapsed time, and gives a Canvas and sounds.
#pragma once

#include "app/catalogue.hpp"
#include "app/input.hpp"
#include "app/profile.hpp"
#include "app/sounds.hpp"

namespace coop {

class App;

class Screen {
public:
    explicit Screen(App& app) : app(app) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual std::string_view name() const = 0;
    /// Only the top screen gets input.
    virtual void handle(const Input& input) = 0;
    /// Called on every screen that is showing. Returns whether it now looks different, and so should be drawn again.
    virtual bool update(double /*seconds*/, bool /*on_top*/) { return false; }
    virtual void draw(Canvas& canvas) = 0;

    /// Whether the screen below shows through.
    virtual bool is_see_through() const { return false; }
    /// Whether it is in motion and needs every frame. Otherwise the loop sleeps between inputs.
    virtual bool is_animated() const { return false; }
    /// The window's close button was pressed. Return false to stay, having asked the player something first.
    virtual bool may_quit() { return true; }
    /// It is about to go, perhaps because the program is ending: write what is unsaved.
    virtual void leave() {}

protected:
    App& app;
};

/// What the screens can ask of the machine. The defaults serve tests.
struct Host {
    std::function<std::string(int key)> key_name = [](int key) { return "key " + std::to_string(key); };
    std::function<void(const std::string&)> log = [](const std::string&) {};
};

class App {
public:
    /// `data` holds `assets` and `levels`.
    App(const std::filesystem::path& data, const std::filesystem::path& player_folder);

    void handle(const Input& input);
    /// Returns whether a new frame should be drawn.
    bool update(double seconds);
    void draw(Canvas& canvas);
    bool is_animated() const;

    /// Ends, unless a screen has something to ask first.
    void ask_to_quit();
    /// Lets every screen write what is unsaved, and ends at once. Not for screens to call.
    void quit();
    bool is_done() const { return screens_.empty() && changes_.empty(); }

    // These take effect once the screen that asked has returned.
    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        changes_.push_back(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    void close(int screens = 1) { changes_.resize(changes_.size() + static_cast<std::size_t>(screens)); }

    /// The top screen, or null.
    Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    std::size_t depth() const { return screens_.size(); }

    /// Shows a message for a few seconds. A warning stays longer, and is logged too.
    void tell(const std::string& message);
    void warn(const std::string& message);
    std::vector<std::string> messages() const;

    const std::filesystem::path data;
    Profile profile;
    const Catalogue catalogue;
    Host host;

    std::vector<Sound> sounds;  ///< Waiting to be played; the speaker empties it.
    std::optional<Mode> tune;   ///< Which world's tune should be playing.
    bool debug = false;         ///< The overlay is on.
    bool pad_in_use = false;    ///< The last press was on a gamepad, so prompts name its buttons.
    bool failed = false;        ///< Something that was asked for on the command line could not be done.

private:
    struct Message {
        std::string text;
        bool warning;
        double seconds_left;
    };

    void show(const std::string& text, bool warning, double seconds);
    void apply_changes();
    std::size_t lowest_showing() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> changes_;  ///< A screen to open, or null to close one.
    std::vector<Message> messages_;
    bool changed_ = true;
};

}  // namespace coop
