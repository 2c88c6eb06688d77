#include "collision/free_space.hpp"

#include <map>

namespace coop {
namespace {

struct Span {
    Fixed left, right;
    friend auto operator<=>(Span, Span) = default;
};

/// Which parts of one horizontal line are blocked: a segment tree over the gaps between the edges `xs`.
class Line {
public:
    explicit Line(std::vector<Fixed> xs) : xs_(std::move(xs)), nodes_(4 * xs_.size()) {}

    void cover(Span span, int change) { cover(1, 0, xs_.size() - 1, span, change); }

    /// Appends the free stretches within `span`, left to right.
    void free_in(Span span, std::vector<Span>& found) const { free_in(1, 0, xs_.size() - 1, span, found); }

private:
    struct Node {
        int covers = 0;                 ///< How many obstacles cover all of this node's stretch.
        bool any = false, all = false;  ///< Whether any or all of it is blocked.
    };

    void cover(std::size_t at, std::size_t low, std::size_t high, Span span, int change) {
        if (span.right <= xs_[low] || xs_[high] <= span.left) return;
        Node& node = nodes_[at];
        if (span.left <= xs_[low] && xs_[high] <= span.right) {
            node.covers += change;
        } else {
            cover(2 * at, low, (low + high) / 2, span, change);
            cover(2 * at + 1, (low + high) / 2, high, span, change);
        }
        const bool leaf = high - low == 1;
        node.any = node.covers > 0 || (!leaf && (nodes_[2 * at].any || nodes_[2 * at + 1].any));
        node.all = node.covers > 0 || (!leaf && nodes_[2 * at].all && nodes_[2 * at + 1].all);
    }

    void free_in(std::size_t at, std::size_t low, std::size_t high, Span span, std::vector<Span>& found) const {
        if (span.right <= xs_[low] || xs_[high] <= span.left || nodes_[at].all) return;
        if (nodes_[at].any) {
            free_in(2 * at, low, (low + high) / 2, span, found);
            free_in(2 * at + 1, (low + high) / 2, high, span, found);
        } else if (!found.empty() && found.back().right == xs_[low]) {
            found.back().right = xs_[high];
        } else {
            found.push_back({xs_[low], xs_[high]});
        }
    }

    std::vector<Fixed> xs_;
    std::vector<Node> nodes_;
};

struct Edge {
    Fixed y;
    Span span;
    int change;  ///< 1 at an obstacle's top, and -1 at its bottom.
    friend auto operator<=>(const Edge&, const Edge&) = default;
};

/// The rooms that the sweep line is passing through, by their left edges. Each reaches down to `floor` until
/// the sweep finds where it ends.
class OpenRooms {
public:
    OpenRooms(FreeSpace& space, Fixed floor) : space_(space), floor_(floor) {}

    /// `span`, widened to hold every open room that it touches.
    Span widened(Span span) const {
        const auto first = open_.upper_bound(span.left);
        if (first != open_.begin() && room(std::prev(first)).right() >= span.left) span.left = std::prev(first)->first;
        const auto last = open_.upper_bound(span.right);
        if (last != open_.begin()) span.right = std::max(span.right, room(std::prev(last)).right());
        return span;
    }

    /// From `y` on, what is free within `span` is `now`. Rooms of an unchanged width carry on; the others end here.
    void replace(Span span, std::span<const Span> now, Fixed y) {
        ended_.clear();
        for (auto at = open_.lower_bound(span.left); at != open_.end() && at->first < span.right;) {
            Box& box = space_.rooms[at->second];
            if (std::ranges::binary_search(now, Span{box.left(), box.right()})) {
                ++at;
                continue;
            }
            box.h = y - box.y;
            ended_.push_back(at->second);
            at = open_.erase(at);
        }
        auto above = ended_.begin();
        for (const Span stretch : now) {
            const auto index = static_cast<std::uint32_t>(space_.rooms.size());
            if (!open_.emplace(stretch.left, index).second) continue;
            space_.rooms.push_back(from_edges(stretch.left, y, stretch.right, floor_));
            while (above != ended_.end() && space_.rooms[*above].right() < stretch.left) ++above;
            for (auto old = above; old != ended_.end() && space_.rooms[*old].left() <= stretch.right; ++old) {
                space_.joins.push_back({*old, index});
            }
        }
    }

private:
    Box room(std::map<Fixed, std::uint32_t>::const_iterator at) const { return space_.rooms[at->second]; }

    FreeSpace& space_;
    Fixed floor_;
    std::map<Fixed, std::uint32_t> open_;
    std::vector<std::uint32_t> ended_;
};

}  // namespace

// A line sweeps down the area, stopping where obstacles begin or end, and looks again only at the stretches changed.
std::optional<FreeSpace> find_free_space(Box area, std::span<const Box> blocked, std::size_t most_rooms) {
    std::vector<Fixed> xs{area.left(), area.right()};
    std::vector<Edge> edges{{area.top(), {area.left(), area.right()}, 0}};
    for (const Box obstacle : blocked) {
        if (!overlaps(obstacle, area)) continue;
        const Box box = intersection(obstacle, area);
        xs.insert(xs.end(), {box.left(), box.right()});
        edges.push_back({box.top(), {box.left(), box.right()}, 1});
        if (box.bottom() < area.bottom()) edges.push_back({box.bottom(), {box.left(), box.right()}, -1});
    }
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    std::ranges::sort(edges);

    FreeSpace space;
    Line line(std::move(xs));
    OpenRooms open(space, area.bottom());
    std::vector<Span> changed, now;
    for (auto edge = edges.begin(); edge != edges.end();) {
        const Fixed y = edge->y;
        changed.clear();
        for (; edge != edges.end() && edge->y == y; ++edge) {
            line.cover(edge->span, edge->change);
            const Span span = open.widened(edge->span);
            if (changed.empty() || changed.back().right < span.left) changed.push_back(span);
            changed.back().right = std::max(changed.back().right, span.right);
        }
        for (const Span span : changed) {
            now.clear();
            line.free_in(span, now);
            open.replace(span, now, y);
        }
        if (space.rooms.size() > most_rooms) return std::nullopt;
    }
    return space;
}

}  // namespace coop
