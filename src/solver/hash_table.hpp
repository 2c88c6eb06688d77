// A map from hashes to numbers in one flat array, because the search looks something up for every state it makes.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace coop::solving {

class HashTable {
public:
    /// The number for `hash`, which starts as `fresh`. The reference lasts until the next call.
    std::int32_t& at(std::uint64_t hash, std::int32_t fresh) {
        if (2 * used_ >= slots_.size()) grow();
        Slot& slot = find(hash | 1);
        if (slot.hash == 0) {
            slot = {hash | 1, fresh};
            ++used_;
        }
        return slot.number;
    }

    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t hash = 0;  ///< Odd if in use.
        std::int32_t number = 0;
    };

    Slot& find(std::uint64_t hash) {
        for (std::size_t n = hash >> 1;; ++n) {
            Slot& slot = slots_[n & (slots_.size() - 1)];
            if (slot.hash == hash || slot.hash == 0) return slot;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.hash != 0) find(slot.hash) = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t used_ = 0;
};

}  // namespace coop::solving
