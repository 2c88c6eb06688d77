// The tools: what pressing, dragging and releasing the pointer do to a document. Any edit may throw a Refusal.
#pragma once

#include "editor/tools/playtest.hpp"
#include "editor/tools/routes.hpp"

namespace coop {

enum class Tool : std::uint8_t { Paint, Erase, Rectangle, Fill, Pick, Place, Select, Pan };

/// Something to drag or click, on what is selected or at the level's edge.
struct Handle {
    enum Type : std::uint8_t { Corner, Stop, NewStop, Grow, Shrink };

    Type type;
    Point at;
    Facing side = Up;
    bool left = false, top = false;  ///< Which corner.
    std::size_t stop = 0;            ///< Which stop of the route it is, or would become.
};

struct Drag {
    enum Type : std::uint8_t { None, Pan, Stroke, Rectangle, Marquee, Move, Reshape, Route };

    Type type = None;
    Vec from;
    char32_t symbol = empty_tile;  ///< For a Stroke or a Rectangle.
    Handle handle{};               ///< For a Reshape or a Route.
    bool only_free = false;        ///< For a Marquee that leaves the tiles out.
};

class Editor {
public:
    Editor(std::string bytes, std::string file_name);

    /// `other` is the right button, which erases, or removes a stop. `adding` extends the selection, and
    /// `only_free` leaves tiles out of it.
    void press(Point at, bool other = false, bool adding = false, bool only_free = false);
    void begin_pan(Point at);
    void point(Point at);
    void release();
    /// Abandons the drag, and takes back whatever has been changed since the last step of undo.
    void cancel();

    void undo();
    void redo();
    /// Takes a whole new text, as a step that can be undone.
    void replace(std::string bytes);

    void select_all();
    /// The selection as level text, if there is one.
    std::optional<std::string> copy();
    /// Puts what `read_clip` finds in `text` at the pointer, and selects it.
    void paste(std::string_view text);
    void flip_selected(Axis axis);
    void remove_selected();
    void nudge(Facing way);
    void change_snap();

    /// Adds a row or column on that side, or takes one away.
    void resize_level(Facing side, bool grow);

    /// For a window of a new shape. The same place stays in the middle or, if the view has not been moved, it is chosen
    /// afresh.
    void refit(Rect new_viewport);
    void pan(Point by);
    void zoom(int steps, Point pivot);
    void show_all();
    void look_at(Box box);

    /// Call every frame. Returns whether there is something new to draw.
    bool update();

    const Snapshot& shown() const { return *document.shown(); }
    const Drag& drag() const { return drag_; }
    Point pointer() const { return pointer_; }
    Vec under_pointer() const { return view.pick(pointer_); }
    const std::vector<Path>& arcs() const { return arcs_; }
    const std::vector<Path>& skill_arcs() const { return skill_arcs_; }
    std::vector<Handle> handles() const;
    const Handle* handle_under_pointer(const std::vector<Handle>& all) const;
    Fixed snap() const;

    // What releasing the pointer now would do.
    Vec moved_by() const;
    Thing reshaped(Thing thing) const;
    std::vector<Vec> rerouted(const Thing& thing) const;
    Vec placing_offset(const Brush& brush) const;

    Document document;
    View view;
    Rect viewport{0, 0, 824, 618};  ///< The part of the canvas that shows the level.
    bool by_touch = false;          ///< Handles are as large as a finger, and the level's edges have none.
    Tool tool = Tool::Paint;
    char32_t brush = '#';
    Selection selection;
    Path trail;  ///< Of the last test run.
    bool shows_paths = true;

private:
    void choose_first_view();
    Vec snapped(Vec v) const;
    std::optional<RouteEdit> route_edit(const Thing& thing) const;
    void use_tool(bool other, bool adding, bool only_free);
    void take_handle(const Handle& handle);
    void continue_stroke(Vec from);
    void pick();
    void begin_selecting(bool adding, bool only_free);
    void select_within(Box area, bool only_free);
    void move_selected(Vec by);
    void finish(const Drag& drag);

    View first_view_;
    Drag drag_;
    Point pointer_{-1, -1};
    int snaps_per_tile_ = 2;  ///< 0 for single pixels.
    std::vector<Path> arcs_, skill_arcs_;
    std::optional<Vec> arcs_from_;
};

}  // namespace coop
