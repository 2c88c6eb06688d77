#include "lab/course/labels.hpp"

#include "language/translate.hpp"

namespace coop {

std::string quantity_label(Quantity quantity) {
    switch (quantity) {
        case Quantity::Speed: return tr("Speed");
        case Quantity::Thickness: return tr("Wall's thickness");
        case Quantity::Gravity: return tr("Gravity");
        case Quantity::Thrust: return tr("Thrust");
        case Quantity::Drag: return tr("Drag");
        case Quantity::Bounce: return tr("Bounce");
        case Quantity::Wrap: return tr("Wrap at the edges");
        case Quantity::Balls: return tr("Balls");
        case Quantity::Clump: return tr("Balls in a clump");
        case Quantity::Grid: return tr("Use the grid");
        case Quantity::Cell: return tr("Cell size");
        case Quantity::Pace: return tr("Ticks a second");
        case Quantity::Mistake: return tr("Make the mistake");
        case Quantity::X: return tr("Place on x");
        case Quantity::Y: return tr("Place on y");
        case Quantity::Vx: return tr("Velocity to the right");
        case Quantity::Vy: return tr("Velocity downwards");
        case Quantity::Velocity: return tr("Speed now");
        case Quantity::SharedX: return tr("Shared on x");
        case Quantity::SharedY: return tr("Shared on y");
        case Quantity::Gap: return tr("Gap between the boxes");
        case Quantity::Score: return tr("Score");
        case Quantity::Hurts: return tr("Times hurt");
        case Quantity::PushedX: return tr("Pushed out sideways");
        case Quantity::PushedY: return tr("Pushed out up or down");
        case Quantity::Leaned: return tr("Ticks against a wall");
        case Quantity::Slid: return tr("Pixels slid");
        case Quantity::Stuck: return tr("Ticks stuck");
        case Quantity::Inside: return tr("Ticks inside a wall");
        case Quantity::Passed: return tr("Times through a wall");
        case Quantity::Bounces: return tr("Bounces");
        case Quantity::Landings: return tr("Landings");
        case Quantity::AtEdge: return tr("Ticks at an edge");
        case Quantity::Wraps: return tr("Times wrapped");
        case Quantity::Coasted: return tr("Ticks coasting");
        case Quantity::Rebounds: return tr("Ball bounces");
        case Quantity::Swaps: return tr("Velocities swapped");
        case Quantity::Merged: return tr("Ticks inside each other");
        case Quantity::Checks: return tr("Checks a tick");
        case Quantity::Entries: return tr("Entries in cells");
    }
    return {};
}

}  // namespace coop
