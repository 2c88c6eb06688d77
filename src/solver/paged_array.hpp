#pragma once

#include <array>
#include <memory>
#include <vector>

namespace coop::solving {

/// A long array of which little is used. Its pages are made as they are written to, so its length costs next to
/// nothing.
template <class Item>
class PagedArray {
public:
    explicit PagedArray(std::size_t size, Item blank = {}) : pages_(size / page_size + 1), blank_(blank) {}

    const Item& operator[](std::size_t index) const {
        const auto& page = pages_[index / page_size];
        return page ? (*page)[index % page_size] : blank_;
    }

    Item& to_write(std::size_t index) {
        auto& page = pages_[index / page_size];
        if (!page) (page = std::make_unique_for_overwrite<Page>())->fill(blank_);
        return (*page)[index % page_size];
    }

private:
    static constexpr std::size_t page_size = 128;
    using Page = std::array<Item, page_size>;

    std::vector<std::unique_ptr<Page>> pages_;
    Item blank_;
};

}  // namespace coop::solving
