#include "lab/mistakes/wording.hpp"

#include "language/translate.hpp"

namespace coop {

std::string method_text(Mistake mistake) {
    switch (mistake) {
        case Mistake::Rollback: return tr("Move, and on overlapping a wall undo the whole move.");
        case Mistake::PushOut: return tr("Move the whole way, then leave each wall by the smaller depth.");
        case Mistake::BothAxes: return tr("Leave a wall by both depths at once.");
        case Mistake::KeepVelocity: return tr("Leave a wall by the smaller depth, but keep the velocity.");
        case Mistake::Touching: return tr("Test for overlap with <=, so that sharing an edge counts.");
        case Mistake::NoAliveFlag: return tr("Leave a coin where it is once it has been taken.");
        case Mistake::NineCells: return tr("File each thing under one cell of the grid, and look in nine.");
        case Mistake::StaleGrid: return tr("Build the grid only once.");
        case Mistake::DoublePairs: return tr("Handle each pair from both sides.");
        case Mistake::StickyEdge: return tr("Move on an axis only while strictly inside the bounds.");
        case Mistake::None: break;
    }
    return tr("Play by the game's own rules.");
}

std::string parting_text(const ComparedRun& run) {
    if (!run.parting()) return tr("So far the two runs are the same.");
    const Parting& parting = *run.parting();
    const Placeholder tick{"tick", parting.tick};
    if (!parting.by_the_mistake)
        return tr("They part at tick {tick}, but only because the textbook is simpler than the game.", {tick});
    const bool is_ball = parting.thing != first_chicken;
    switch (parting.in) {
        case Parting::In::Score: return tr("They part at tick {tick}: the score differs.", {tick});
        case Parting::In::Lives: return tr("They part at tick {tick}: only one chicken loses a life.", {tick});
        case Parting::In::Velocity:
            return is_ball ? tr("They part at tick {tick}: a ball's velocity differs.", {tick})
                           : tr("They part at tick {tick}: the chicken's velocity differs.", {tick});
        case Parting::In::Place: break;
    }
    return is_ball ? tr("They part at tick {tick}: a ball is somewhere else.", {tick})
                   : tr("They part at tick {tick}: the chicken is somewhere else.", {tick});
}

}  // namespace coop
