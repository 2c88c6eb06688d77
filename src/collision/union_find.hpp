#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace coop {

/// Disjoint sets of the numbers below `count`. Each set is a tree, so two numbers are in one set if they have one root.
class UnionFind {
public:
    explicit UnionFind(std::size_t count = 0) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::uint32_t root(std::uint32_t member) {
        // Pointing each member at its grandparent on the way keeps the trees shallow.
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void unite(std::uint32_t a, std::uint32_t b) { parents_[root(a)] = root(b); }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace coop
