#include "lab/mistakes/comparison.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "language/translate.hpp"
#include "render/notice.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr Names<mistake_names.size()> mistake_labels{
    // Translators: the mistakes' names. Each has space for about twenty letters.
    translatable_in("a mistake", "rollback"),     translatable_in("a mistake", "push-out"),
    translatable_in("a mistake", "both-axes"),    translatable_in("a mistake", "keep-velocity"),
    translatable_in("a mistake", "touching"),     translatable_in("a mistake", "no-alive-flag"),
    translatable_in("a mistake", "nine-cells"),   translatable_in("a mistake", "stale-grid"),
    translatable_in("a mistake", "double-pairs"), translatable_in("a mistake", "sticky-edge"),
};
static_assert(mistake_labels == mistake_names);

/// "push-out" is "Mistake::PushOut".
std::string enumerator_of(Mistake mistake) {
    std::string word = "Mistake::";
    bool capital = true;
    for (const char letter : name_of(mistake)) {
        if (letter != '-') word += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        capital = letter == '-';
    }
    return word;
}

/// Reads the body of a branch whose first line is indented by `indent`. Returns the line that closes it.
std::string_view read_branch(std::string_view& source, int& number, std::size_t indent, std::vector<SourceLine>& body) {
    constexpr std::size_t one_level = 4;
    while (!source.empty()) {
        const std::string_view line = take_line(source);
        ++number;
        if (line.find_first_not_of(' ') == indent) return line.substr(indent);
        body.push_back({number, line.substr(std::min(line.size(), indent + one_level))});
    }
    return {};
}

/// More of any one mark than this would hide the level.
constexpr int most_comparison_marks = 100;

Frame frame_beside(const Timeline& right, float between) {
    return {right.level(), right.before(), right.now(), right.now().status == Status::Playing ? between : 1};
}

void draw_right_boxes(const OverlayContext& context, const Timeline& right) {
    const Frame frame = frame_beside(right, context.frame.between);
    int marks = 0;
    const auto mark = [&](ThingId id) {
        const Rect rect = frame.place(context.view, id);
        if (!is_live(frame.now, id) || frame.now.bodies[id].corner == context.frame.now.bodies[id].corner) return;
        if (!rect.overlaps(context.canvas.area) || ++marks > most_comparison_marks) return;
        context.canvas.frame(rect, right_run_ink, 2);
        // Translators: a label on the chicken or ball that follows the game's own rules.
        if (marks <= 3) draw_tag(context.canvas, tr("correct"), {rect.centre().x, rect.y - 14}, right_run_ink);
    };
    mark(context.chicken);
    for (const ThingId ball : frame.level.ids(Kind::Ball)) mark(ball);
}

void draw_parting(const OverlayContext& context, const Parting& parting) {
    const Rect both = context.view.place(hull(parting.mistaken, parting.right));
    if (parting.tick > context.frame.now.tick || !both.overlaps(context.canvas.area)) return;
    draw_dashed_frame(context.canvas, context.view.place(parting.right), right_run_ink);
    draw_dashed_frame(context.canvas, context.view.place(parting.mistaken), mistaken_run_ink);
    draw_tag(context.canvas, tr("parted at tick {tick}", {{"tick", parting.tick}}),
             {both.centre().x, both.bottom() + 18}, mistaken_run_ink);
}

/// A line from each thing to where the grid has it, which for these two mistakes is not where it is.
void draw_filing(const OverlayContext& context, const ComparedRun& run) {
    const std::vector<Box>& filed = run.textbook().filed();
    if (filed.empty() || !context.has_tick()) return;
    const Fixed cell = run.level().cell;
    const bool by_corner = run.mistake() == Mistake::NineCells;
    if (by_corner) {
        const Rect nine = context.view.place(grown(whole_cells(filed[context.chicken], cell), cell));
        context.canvas.frame(nine.clipped(context.canvas.area.grown(4)), mistaken_run_ink, 2);
    }
    int marks = 0, labels = 0;
    for (const ThingId id : live_in(context.frame, context.scratch, context.visible())) {
        if (id == context.chicken || id >= run.level().things.size() ||
            (!by_corner && run.level().kind_of(id) != Kind::Ball))
            continue;
        const Rect place = context.view.place(whole_cells(filed[id], cell));
        if (!place.overlaps(context.canvas.area) || ++marks > most_comparison_marks) continue;
        const Box box = run.level().thing_boxes[id];
        if ((!by_corner || std::max(box.w, box.h) > cell) && ++labels <= 3) {
            context.canvas.fill(place.clipped(context.canvas.area), mistaken_run_ink.faded(0.25F));
            draw_tag(context.canvas, tr("filed here"), {place.centre().x, place.y - 12}, mistaken_run_ink);
        }
        context.canvas.fill(around(context.view.place(filed[id].corner()), 7, 7), mistaken_run_ink, 3);
    }
}

/// Writes `lines` in a column of that `width` at `left`, and returns where they end. The font is not monospaced, so
/// indentation is measured out rather than left to its narrow spaces.
float draw_source(Panel& panel, float left, float width, const std::string& heading, Colour colour,
                  std::span<const SourceLine> lines) {
    Canvas& canvas = panel.canvas;
    const float size = panel.text_size, gutter = 2.4F * size, right = left + width - 4, pitch = panel.row_height();
    float y = panel.y + 2;
    const auto write = [&](std::string_view text, float x, Colour text_ink) {
        for (std::string& part : canvas.wrap(text, size, right - x))
            canvas.text(std::move(part), {x, std::exchange(y, y + pitch) + pitch / 2}, size, text_ink);
    };
    write(heading, left + 8, colour);
    for (const SourceLine& line : lines) {
        canvas.text(std::to_string(line.number), {left + gutter, y + pitch / 2}, size, ink::mist, Align::Right);
        const std::size_t indent = std::min(line.text.find_first_not_of(' '), line.text.size());
        const std::size_t comment = std::min(line.text.find("//"), line.text.size());
        const float x = left + gutter + 8 + std::min(5.F, width / 100) * static_cast<float>(indent);
        const std::string_view code = line.text.substr(indent, comment - indent);
        if (line.text.empty()) y += pitch;
        write(code, x, ink::white);
        if (comment == line.text.size()) continue;
        // tests/language/translations.sh finds these in textbook.cpp, so that its code needs no marks.
        const std::string remark = "// " + tr(trimmed(line.text.substr(comment + 2)));
        const float after_code = x + canvas.measure(code, size);
        const bool beside = !code.empty() && after_code + canvas.measure(remark, size) <= right;
        if (beside) y -= pitch;
        write(remark, beside ? after_code : x, colour);
    }
    canvas.fill({left, panel.y, width, y + 2 - panel.y}, colour.faded(0.1F), 4);
    return y + 6;
}

/// The figure that shows the mistake best, in both runs.
std::string figures_text(const ComparedRun& run) {
    const State &mistaken = run.now(), &right = run.right_run()->now();
    if (mistaken.score != right.score)
        return tr("The score is {mistaken}, and should be {right}.",
                  {{"mistaken", mistaken.score}, {"right", right.score}});
    const ThingId id = run.parting() ? run.parting()->thing : run.player().id;
    const Vec mine = mistaken.bodies[id].velocity, theirs = right.bodies[id].velocity;
    if (mine == theirs) return {};
    return tr("The velocity is {mistaken}, and should be {right}.",
              {{"mistaken", pixels_text(mine)}, {"right", pixels_text(theirs)}});
}

}  // namespace

Listing listing_of(Mistake mistake) {
    Listing listing;
    if (mistake == Mistake::None) return listing;
    const std::string word = enumerator_of(mistake);
    std::string_view source = textbook_source();
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = take_line(source);
        if (line.find(word) == std::string_view::npos || line.find(") {") == std::string_view::npos) continue;
        const std::size_t indent = line.find_first_not_of(' ');
        std::string_view closing = read_branch(source, number, indent, listing.at_fault);
        std::vector<SourceLine> other_mistakes;
        while (closing.starts_with("} else if")) closing = read_branch(source, number, indent, other_mistakes);
        if (closing.starts_with("} else")) read_branch(source, number, indent, listing.mended);
    }
    return listing;
}

std::string mistake_label(Mistake mistake) {
    return mistake == Mistake::None ? tr("No mistake")
                                    : tr_in("a mistake", mistake_labels[static_cast<std::size_t>(mistake)]);
}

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
    const bool is_ball = parting.thing != run.player().id;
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

void draw_right_chicken(Canvas& canvas, const Scene& scene, const View& view, const ComparedRun& run, float between) {
    if (const Timeline* right = run.right_run()) scene.draw_ghost(canvas, view, frame_beside(*right, between));
}

void draw_mistake_notice(Canvas& canvas, const ComparedRun& run, std::span<const Rect> chickens) {
    if (run.mistake() == Mistake::None) return;
    const Placeholder name{"name", mistake_label(run.mistake())};
    draw_notice(canvas,
                {.text = canvas.device == Device::Keyboard
                             ? tr("This run makes the mistake {name}. F1 shows the code.", {name})
                             : tr("This run makes the mistake {name}. The overlay shows the code.", {name}),
                 .colour = mistaken_run_ink,
                 .style = TextStyle::Note},
                chickens);
}

void draw_comparison(const OverlayContext& context, const ComparedRun& run) {
    if (run.mistake() == Mistake::None) return;
    if (misfiles(run.mistake())) draw_filing(context, run);
    if (run.parting()) draw_parting(context, *run.parting());
    draw_right_boxes(context, *run.right_run());
}

void draw_listing_panel(Panels& panels, const ComparedRun& run) {
    if (run.mistake() == Mistake::None) return;
    Panel& panel = panels.open(std::numeric_limits<float>::infinity());
    const bool wide = panel.inner_width() > 60 * panel.text_size;
    const std::string name = tr("Mistake: {name}", {{"name", mistake_label(run.mistake())}});
    panel.heading(name, wide ? method_text(run.mistake()) : "");
    if (!wide) panel.line(method_text(run.mistake()), ink::mist);
    if (run.parting()) {
        const Rect link = panel.link(parting_text(run), mistaken_run_ink, run.parting()->tick);
        panel.canvas.fill({Panel::padding, link.bottom() - 1, panel.inner_width(), 1}, mistaken_run_ink.faded(0.4F));
    } else {
        panel.line(parting_text(run));
    }
    // The row is kept while there are no figures, so that the code does not jump.
    const std::string figures = figures_text(run);
    figures.empty() ? void(panel.take()) : panel.line(figures);

    const Listing listing = listing_of(run.mistake());
    const float width = wide ? panel.inner_width() / 2 - 4 : panel.inner_width();
    const float fault_end =
        draw_source(panel, Panel::padding, width, tr("At fault, in {file}", {{"file", "textbook.cpp"}}),
                    mistaken_run_ink, listing.at_fault);
    if (!wide) panel.y = fault_end;
    panel.y = std::max(fault_end, draw_source(panel, Panel::padding + panel.inner_width() - width, width, tr("Mended"),
                                              right_run_ink, listing.mended));
}

}  // namespace coop
