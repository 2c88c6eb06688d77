// The squares that the chicken has been in, for drawing. When there are too many, the squares double in size.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "collision/box.hpp"

namespace coop::solving {

class VisitedPlaces {
public:
    static constexpr std::size_t most = 8192;

    explicit VisitedPlaces(Fixed size) : size_(std::max(size, pixel)) {}

    void add(Vec place) {
        corners_.insert(corner_for(place));
        while (corners_.size() > most) {
            size_ *= 2;
            for (const Vec corner : std::exchange(corners_, {})) corners_.insert(corner_for(corner));
        }
    }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        all.reserve(corners_.size());
        for (const Vec corner : corners_) all.push_back({corner.x, corner.y, size_, size_});
        return all;
    }

private:
    Vec corner_for(Vec place) const {
        return place - Vec{(place.x % size_ + size_) % size_, (place.y % size_ + size_) % size_};
    }

    Fixed size_;
    std::set<Vec> corners_;
};

}  // namespace coop::solving
