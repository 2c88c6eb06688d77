// The app as the page's script sees it. page/core.d.ts describes the same functions, and the objects that they pass.
#pragma once

#include <emscripten/val.h>

#include <map>

#include "app/app.hpp"
#include "editor/background.hpp"
#include "render/inventory.hpp"
#include "web/draw_list.hpp"
#include "web/music.hpp"
#include "web/wasm/page_painter.hpp"

namespace coop {

/// The editor's background work with no threads: page/solver.js solves in a worker.
class WorkerBackground : public Background {
public:
    explicit WorkerBackground(emscripten::val solver) : solver_(std::move(solver)) {}

    std::future<SolvedText> solve(LevelToSolve level, std::stop_token stop) override;
    /// A worker could hand a Snapshot over no faster than the page can make one, so this reads at once.
    std::future<std::shared_ptr<const Snapshot>> read(std::string text, std::string file_name) override;

    /// `message` is the worker's, or empty if it failed.
    void finish(int job, const std::string& message);
    /// Call once a frame.
    void drop_stopped();

private:
    struct Job {
        std::stop_token stop;
        std::promise<SolvedText> answer;
    };

    emscripten::val solver_;
    std::map<int, Job> jobs_;
    int next_job_ = 0;
};

/// The app, for the calls that the page makes between frames. They are listed in sharing.cpp.
struct BrowserSharing {
    App& app;
    bool& must_draw;

    /// For a call that changes the picture with no input.
    App& changing() const {
        must_draw = true;
        return app;
    }
};

/// Sends the app's exports and links to `page`.
void share_through(App& app, const emscripten::val& page);

class BrowserGame {
public:
    /// `page` is what the game can ask of the browser.
    explicit BrowserGame(emscripten::val page);

    /// From now on, frames come painted.
    void paint_with(emscripten::val rasteriser) { painter_.emplace(std::move(rasteriser)); }

    /// One turn of the main loop. The arrays in the answer are views of this object, valid until the next call.
    emscripten::val frame(const emscripten::val& input);
    emscripten::val music(std::size_t samples);

    /// What the last picture shows and where, with `scale` CSS pixels to a unit of the canvas.
    std::string shown(float scale) const { return inventory(canvas_, scale); }
    bool wants_tab() const;

    /// The code of the language to start in.
    std::string language() const;
    /// `json` is that language's file, or empty if it could not be fetched.
    void use_language(const std::string& code, const std::string& json);

    void solved(int job, const std::string& answer) { background_->finish(job, answer); }

    /// The player has left or entered full screen by the browser's own means.
    void note_full_screen(bool on) { app_.profile.settings.full_screen = on; }
    /// Takes in the settings and records that another tab has stored.
    void reread() { app_.profile.reread(); }
    /// Whether the tab can close with nothing lost. If not, the game is now asking about it.
    bool may_close();
    void warn(const std::string& message) { app_.warn(message); }
    BrowserSharing sharing() { return {app_, must_draw_}; }

private:
    void fill_in_host();
    float measure(std::string_view text, float size);

    emscripten::val page_;
    std::shared_ptr<WorkerBackground> background_;
    App app_;
    Canvas canvas_;
    DrawList draw_list_;
    std::optional<PagePainter> painter_;  ///< It stands in for the draw list where there is no GPU.
    MusicStream music_;
    std::map<std::pair<int, std::string>, float> widths_;  ///< In pixels, by the font's size and the text.
    bool must_draw_ = false;
};

}  // namespace coop
