#pragma once

#include <array>
#include <filesystem>
#include <utility>

#include "lab/lab.hpp"
#include "ui/screen.hpp"

namespace coop {

/// What `RunControls` needs of the run that is on the screen.
class ControlledRun {
public:
    virtual ~ControlledRun() = default;

    virtual const ComparedRun& timeline() const = 0;
    const State& state() const { return timeline().now(); }
    virtual void begin(ComparedRun timeline, bool keep_view) = 0;
    virtual void seek(std::int32_t tick) = 0;
    /// Turns the overlay on or off, or offers the input to `lab`.
    virtual Lab::Reply handle(const Input& input) = 0;
    virtual std::span<const Rect> chickens_on_screen() const = 0;

    Lab lab;
};

/// The part of the collision lab that changes a run: freezing, stepping, scrubbing, slow motion and crowds.
/// It acts only while the overlay is on.
class RunControls {
public:
    RunControls(ScreenStack& screens, ControlledRun& run, bool& overlay_on)
        : screens_(screens), run_(run), overlay_on_(overlay_on) {
        run.lab.bar_height = [this](const Canvas& canvas) {
            return shows_bar() ? canvas.area.bottom() - place_bar(canvas).panel.y : 0;
        };
    }
    RunControls(const RunControls&) = delete;
    RunControls& operator=(const RunControls&) = delete;

    /// If `level` is one of the lab's scenes, turns on what it asks for until `leave`.
    void set_scene(const std::filesystem::path& level);
    void restart();
    void leave();

    /// Offers `input` to these controls and then to the `Lab`. Returns whether either took it.
    bool handle(const Input& input);

    /// Whether the step key has asked for a tick to be played. The caller plays it, having the game's keys.
    bool take_step() { return std::exchange(step_asked_, false); }
    void repeat_held_key(double seconds);
    void release_keys();

    /// Call before the run goes on from the present tick, which discards any that lay ahead.
    void before_playing_on() { rewound_ |= is_looking_back(); }
    /// Call after each tick that was played.
    void after_tick();

    /// The bar of buttons and ticks. Where there are keys, it waits until the lab has been used or the game has ended.
    void draw(Canvas& canvas) const;

    bool is_frozen() const { return frozen_; }
    bool is_stepping() const { return held_way_ != 0; }
    double speed() const { return std::ldexp(1.0, -halvings_); }
    /// The same in per cent, where stepping is the slowest that a replay can say. Below 100 it is an assist.
    int pace() const { return frozen_ ? 1 : 100 >> halvings_; }

    /// An earlier tick is on show. That costs nothing until the run is played on from there.
    bool is_looking_back() const { return run_.state().tick < run_.timeline().last_tick(); }
    bool was_rewound() const { return rewound_; }
    /// Whether the lab has changed what happens in this run, so that it sets no time. Looking never does.
    bool has_altered_run() const { return rewound_ || scene_changed_ || run_.timeline().mistake() != Mistake::None; }

    Mistake mistake = Mistake::None;  ///< What the next timeline is to run with.

private:
    enum BarButton : std::uint8_t { StepBack, Freeze, StepOn, Slow, BarButtons };
    struct Bar {
        Rect panel, words, track;
        std::array<Rect, BarButtons> buttons;
    };

    Bar place_bar(const Canvas& canvas) const;
    std::string state_text() const;
    std::string keys_text() const;
    void press_button(BarButton button);
    bool starts_scene(const Input& input) const;
    bool press(const Input& input);
    bool scrub(const Input& input);
    void step_once(int way);
    void go_to(std::int32_t tick);
    void change_crowd(int key, std::size_t count);
    void move_cell_into_level();
    bool shows_bar() const;

    ScreenStack& screens_;
    ControlledRun& run_;
    bool& overlay_on_;
    bool frozen_ = false, scrubbing_ = false, used_ = false;
    bool rewound_ = false, scene_changed_ = false;
    int halvings_ = 0;
    int held_way_ = 0;  ///< -1 or 1 while a step key is down.
    bool step_asked_ = false;
    double until_repeat_ = 0;

    std::optional<bool> overlay_before_scene_;
    bool starts_frozen_ = false, stops_at_push_ = false;
    bool waits_for_reader_ = false;  ///< A mistake plays itself out at once, so its scene waits while the hint is read.
};

}  // namespace coop
