#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace coop {

/// Disjoint sets of the numbers below `count`. Each set is a tree, so two numbers are in one set if they have one root.
class UnionFind {
public:
    UnionFind() = default;
    explicit UnionFind(std::size_t count) { reset(count); }

    /// Puts each number below `count` in a set of its own.
    void reset(std::size_t count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
    }
    void reserve(std::size_t count) { parents_.reserve(count); }

    std::uint32_t root(std::uint32_t member) {
        // Pointing each member at its grandparent on the way keeps the trees shallow.
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void unite(std::uint32_t a, std::uint32_t b) { parents_[root(a)] = root(b); }
    /// A quick sign that two are in one set already.
    bool share_a_parent(std::uint32_t a, std::uint32_t b) const { return parents_[a] == parents_[b]; }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace coop
