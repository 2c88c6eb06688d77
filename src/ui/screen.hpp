#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/level.hpp"
#include "game/tunes.hpp"
#include "platform/disk.hpp"
#include "sound/cues.hpp"
#include "text/diagnostic.hpp"
#include "ui/input.hpp"

namespace coop {

class Screen;
class ScreenStack;
class Timeline;
struct Layers;
struct Replay;

/// The level, scene or replay that a screen shows, for sharing it. It is good while that screen is open.
struct Subject {
    Screen* screen = nullptr;
    std::filesystem::path path;     ///< The level's own file. There is none in a zip or a replay.
    std::filesystem::path in_pack;  ///< Its name in a pack, if it has no file.
    /// The level's text, where that is not what `path` holds.
    std::function<FileContent()> text;
    const Replay* replay = nullptr;

    // Set while it is being played.
    const Timeline* run = nullptr;
    std::function<void(const Timeline&)> carry_on_from;

    // Set while it is being edited.
    std::string version;                                   ///< Differs whenever `text` or `diagnostics` may.
    const std::vector<Diagnostic>* diagnostics = nullptr;  ///< Null while they are not known. Use them at once.
    std::function<void(std::string bytes)> take_text;
    std::function<void()> save;

    bool is_edited() const { return save != nullptr; }
};

/// What a screen needs on a touch screen, besides fingers on its own targets. Use the pointers at once.
struct TouchNeeds {
    bool has_own_way_back = false;
    const Level* steered = nullptr;  ///< The level in which thumbs steer a chicken.
    bool pauses = false;             ///< Esc pauses it, and does not leave.
    const Layers* layers = nullptr;  ///< Set if it has the overlay.
};

/// When a button on a spare gamepad seats another player. Each allows what those before it do.
enum class Joining : std::uint8_t {
    Never,
    InCompany,  ///< If there are several already.
    OnOffer,    ///< Beside one who is alone, after being asked.
    AtOnce,
};

/// One thing that fills the window: a menu, a level being played, the editor.
class Screen {
public:
    explicit Screen(ScreenStack& screens) : screens(screens) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// It has been opened, or the screen over it has closed. Keys may have gone up or down while it got no input.
    virtual void come_to_top() {}
    /// Only the top screen gets input.
    virtual void handle(const Input& input) = 0;
    /// Called on every screen that is showing. Returns whether it now looks different, and so should be drawn again.
    virtual bool update(double /*seconds*/, bool /*on_top*/) { return false; }
    virtual void draw(Canvas& canvas) = 0;

    virtual std::optional<Subject> subject() { return std::nullopt; }
    /// The level in one file has been kept as another, and whatever plays it should go on with that.
    virtual void level_moved(const std::filesystem::path& /*from*/, const std::filesystem::path& /*to*/) {}

    /// Whether the screen below shows through.
    virtual bool is_see_through() const { return false; }
    /// Whether it is in motion and needs every frame. Otherwise the loop sleeps between inputs.
    virtual bool is_animated() const { return false; }
    /// Whether a text field has the keyboard. Only then is text input on, as an input method would swallow keys.
    virtual bool wants_text() const { return false; }
    /// Where that field's caret is, so that an input method can list its candidates beside it.
    virtual Rect text_caret() const { return {}; }
    /// Whether the pointer stays in sight even while the screen is in motion.
    virtual bool wants_pointer() const { return false; }
    /// Whether Tab does something here. If not, a browser moves on to the page's own buttons.
    virtual bool wants_tab() const { return wants_text(); }
    virtual TouchNeeds touch_needs() const { return {}; }
    virtual Joining joining() const { return Joining::Never; }
    /// The window's close button was pressed. Return false to stay, having asked the player something first.
    virtual bool may_quit() { return true; }
    /// The window has lost the focus or may be closing, so there may be no more frames: write what would be lost.
    /// Every open screen is told, and goes on as it was.
    virtual void settle() {}
    /// It is about to go, perhaps because the program is ending: write what is unsaved.
    virtual void leave() {}

protected:
    ScreenStack& screens;
};

/// Whether the files that have been written so far will be there after a restart.
enum class Storing { Done, Pending, Failed };

/// The open screens, the messages shown over them, and the sounds that they ask for.
class ScreenStack {
public:
    virtual ~ScreenStack() = default;

    /// Takes on the shape and the fonts of `canvas`, as `display`. Returns whether the shape is new.
    bool fit_to(const Canvas& canvas);
    void draw(Canvas& canvas);
    bool is_animated() const;

    /// Has every screen write what would be lost if there were no more frames.
    void settle();
    /// Whether every screen agrees to end. One that does not has asked the player something.
    bool may_quit();
    /// Ends, unless a screen has something to ask first.
    void ask_to_quit();
    bool is_done() const { return screens_.empty() && changes_.empty(); }

    // These take effect once the screen that asked has returned.
    void push(std::unique_ptr<Screen> screen) { changes_.push_back(std::move(screen)); }
    template <class Type, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Type>(*this, std::forward<Arguments>(arguments)...));
    }
    void close(int screens = 1) { changes_.resize(changes_.size() + static_cast<std::size_t>(screens)); }

    /// The top screen, or null.
    Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    template <class Type>
    bool top_is() const {
        return dynamic_cast<const Type*>(top()) != nullptr;
    }
    std::size_t depth() const { return screens_.size(); }
    /// What the screen under any see-through menus shows.
    std::optional<Subject> subject() const {
        return screens_.empty() ? std::nullopt : screens_[lowest_showing()]->subject();
    }
    void level_moved(const std::filesystem::path& from, const std::filesystem::path& to) {
        for (const std::unique_ptr<Screen>& each : screens_) each->level_moved(from, to);
    }

    /// Shows a message for a few seconds. A warning stays longer, and is logged too.
    void tell(const std::string& message);
    void warn(const std::string& message);
    /// For "Saved" and the like, after writing the file. It waits while storing is pending, and gives way to a warning
    /// if that fails.
    void tell_when_stored(const std::string& message);
    std::vector<std::string> messages() const;

    /// A file on a disk is stored once it is written. A browser's is written to memory, and stored a moment later.
    /// Screens are drawn again whenever the answer changes.
    std::function<Storing()> storing = [] { return Storing::Done; };

    /// What the player has bound that key or button to.
    virtual std::optional<Action> bound_action(const Input& input) const = 0;

    /// The canvas as it was last drawn on, but empty: for laying a screen out when it is not being drawn.
    Canvas display;
    Device device = Device::Keyboard;  ///< The one last used. Whatever draws finds it on the canvas too.
    HeldKeys held;
    std::vector<Sound> sounds;          ///< Waiting to be played; each frame takes them.
    std::optional<Tune> tune;           ///< What should be playing.
    std::optional<std::string> copied;  ///< Waiting to go to the system's clipboard; each frame takes it.

protected:
    virtual void log(const std::string& warning) = 0;
    virtual float text_scale() const { return 1; }

    /// Opens and closes the screens that have been asked for.
    void apply_changes();
    /// Lets time pass for the screens that are showing and for the messages.
    void update_screens(double seconds);

    bool changed_ = true;  ///< A new frame should be drawn.

private:
    struct Message {
        std::string text;
        bool warning;
        double seconds_left;
    };

    void show(const std::string& text, bool warning, double seconds);
    void follow_storing();
    std::size_t lowest_showing() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> changes_;  ///< A screen to open, or null to close one.
    std::vector<Message> messages_;
    std::optional<std::string> to_tell_when_stored_;
    Storing last_storing_ = Storing::Done;
};

}  // namespace coop
