#include <CGAL/box_intersection_d.h>

#include "bench/contenders.hpp"

namespace coop::bench {
namespace {

/// A box as CGAL asks for it.
struct CgalBox {
    using NT = Fixed;
    using ID = std::uint32_t;
    static int dimension() { return 2; }
    NT min_coord(int axis) const { return low[static_cast<std::size_t>(axis)]; }
    NT max_coord(int axis) const { return high[static_cast<std::size_t>(axis)]; }
    ID id() const { return index; }

    std::array<NT, 2> low, high;
    ID index;
};

/// CGAL keeps nothing between calls. Below `cutoff` boxes it stops dividing and sweeps.
class CgalIntersection : public Finder {
public:
    CgalIntersection(std::size_t movers, int cutoff) : movers_(movers), cutoff_(cutoff) {}
    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        items_.resize(boxes.size());
        for (std::uint32_t n = 0; n < boxes.size(); ++n)
            items_[n] = {{boxes[n].left(), boxes[n].top()}, {boxes[n].right(), boxes[n].bottom()}, n};
        const auto keep = [&](const CgalBox& a, const CgalBox& b) { pairs.push_back(pair_of(a.index, b.index)); };
        const auto still = items_.begin() + static_cast<std::ptrdiff_t>(movers_);
        constexpr auto edges = CGAL::Box_intersection_d::HALF_OPEN;
        CGAL::box_self_intersection_d(items_.begin(), still, keep, cutoff_, edges);
        CGAL::box_intersection_d(items_.begin(), still, still, items_.end(), keep, cutoff_, edges);
    }

private:
    std::size_t movers_;
    std::ptrdiff_t cutoff_;
    std::vector<CgalBox> items_;
};

}  // namespace

void add_cgal(const Scene& scene, std::vector<Contender>& contenders) {
    for (const int cutoff : {100, 1000, 5000}) {
        contenders.push_back(
            {"cgal", "cutoff " + std::to_string(cutoff), std::make_unique<CgalIntersection>(scene.movers, cutoff)});
    }
}

}  // namespace coop::bench
