#include "solver/tour.hpp"

namespace coop::solving {
namespace {

/// Stands for `never` in sums, where it must outweigh any real tour without drowning the rest.
constexpr Ticks no_way = 1e8;
constexpr Ticks least_gain = 0.01;
constexpr int most_passes = 40;
constexpr std::size_t sums_per_step = 128;

/// Nearest first, then improved by reversing one stretch or swapping two, for as long as either helps.
class Tour {
public:
    Tour(const Distances& distances, const std::vector<Ticks>& onward, std::vector<std::size_t> stops)
        : distances_(distances), onward_(onward), order_(std::move(stops)) {
        order_.insert(order_.begin(), 0);
        for (auto at = order_.begin(); at + 1 != order_.end(); ++at) {
            const auto from_here = [&](std::size_t stop) { return distances[*at][stop]; };
            std::iter_swap(at + 1, std::ranges::min_element(at + 1, order_.end(), {}, from_here));
        }
    }

    bool reverse_stretches() {
        bool gained = false;
        for (std::size_t first = 1; first < order_.size(); ++first) {
            Ticks inside = 0;
            for (std::size_t last = first + 1; last < order_.size(); ++last) {
                inside += link(last, last - 1) - link(last - 1, last);
                const Ticks before = link(first - 1, first) + link(last, last + 1);
                if (link(first - 1, last) + inside + link(first, last + 1) > before - least_gain) continue;
                std::reverse(at(first), at(last + 1));
                gained = true;
                break;
            }
        }
        return gained;
    }

    bool swap_stretches() {
        bool gained = false;
        for (std::size_t a = 1; a < order_.size(); ++a) {
            for (std::size_t b = a + 1; b < order_.size(); ++b) {
                for (std::size_t end = b + 1; end <= order_.size(); ++end) {
                    const Ticks before = link(a - 1, a) + link(b - 1, b) + link(end - 1, end);
                    if (link(a - 1, b) + link(end - 1, a) + link(b - 1, end) > before - least_gain) continue;
                    std::rotate(at(a), at(b), at(end));
                    gained = true;
                }
            }
        }
        return gained;
    }

    std::vector<std::size_t> stops() const { return {order_.begin() + 1, order_.end()}; }

private:
    std::vector<std::size_t>::iterator at(std::size_t n) { return order_.begin() + static_cast<std::ptrdiff_t>(n); }

    /// The cost between two positions in the order. One past the last is the end.
    Ticks link(std::size_t from, std::size_t to) const {
        return std::min(no_way, to == order_.size() ? onward_[order_[from]] : distances_[order_[from]][order_[to]]);
    }

    const Distances& distances_;
    const std::vector<Ticks>& onward_;
    std::vector<std::size_t> order_;
};

}  // namespace

void allow_going_via(Distances& distances, Budget& budget) {
    const std::size_t count = distances.size();
    for (std::size_t via = 1; via < count; ++via) {
        for (std::vector<Ticks>& from : distances) {
            for (std::size_t to = 0; to < count; ++to) from[to] = std::min(from[to], from[via] + distances[via][to]);
        }
    }
    budget.spend(count * count * count / sums_per_step);
}

std::vector<std::size_t> shortest_tour(const Distances& distances, const std::vector<Ticks>& onward,
                                       std::vector<std::size_t> stops, Budget& budget) {
    const std::size_t count = stops.size();
    Tour tour(distances, onward, std::move(stops));
    for (int pass = 0; pass < most_passes && !budget.is_over(); ++pass) {
        budget.spend(count * count * count / sums_per_step);
        const bool reversed = tour.reverse_stretches();
        if (!tour.swap_stretches() && !reversed) break;
    }
    return tour.stops();
}

}  // namespace coop::solving
