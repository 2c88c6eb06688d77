// What the lab can show beyond the plain overlay.
#pragma once

#include <algorithm>
#include <bitset>
#include <span>
#include <string>

#include "levels/lesson/lab_line.hpp"

namespace coop {

enum class Layer : std::uint8_t { Moves, Trail, Log, Inspect, Heat, Pairs, Cost, Time, Axes, Keys };
static_assert(static_cast<std::size_t>(Layer::Keys) + 1 == layer_names.size());

/// The layers that the keys 1 to 9 turn on and off.
inline constexpr std::array numbered_layers{Layer::Moves, Layer::Trail, Layer::Log,  Layer::Inspect, Layer::Heat,
                                            Layer::Pairs, Layer::Cost,  Layer::Time, Layer::Axes};

constexpr std::string_view name_of(Layer layer) { return layer_names[static_cast<std::size_t>(layer)]; }

struct Layers {
    std::bitset<layer_names.size()> on;

    bool has(Layer layer) const { return on[static_cast<std::size_t>(layer)]; }
    void set(Layer layer, bool shown) { on[static_cast<std::size_t>(layer)] = shown; }
};

/// "all" stands for every layer. A name that is not a layer's is passed over.
inline Layers layers_named(std::span<const std::string> names) {
    Layers layers;
    for (const std::string& name : names) {
        for (std::size_t n = 0; n < layer_names.size(); ++n) {
            if (name == layer_names[n] || name == "all") layers.on.set(n);
        }
    }
    return layers;
}

}  // namespace coop
