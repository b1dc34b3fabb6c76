// The shape that the policy and the value net share. Each suit is read by itself, with the same
// weights, and a dense layer then draws the four together.
#pragma once

#include <cstdlib>

#include "deal.hpp"
#include "layer.hpp"

namespace courtpiece {

// A net is rows of kUnits weights: its outputs, the dense layer, and then one for each feature.
constexpr int kDenseRow = 8, kFirstFeature = kDenseRow + kUnits;
constexpr int kPolicyRows = 2240, kValueRows = 2688;
constexpr int kPairSize = (kPolicyRows + kValueRows) * kUnits;
constexpr double kOutputOne = 128 * kOne;

// There are two pairs of nets for each kind of game. The second plays while there is no trump.
inline int pair_of(const Rules& rules, const Deal& deal) {
    return 4 * (rules.court == kAllTens) + 2 * rules.has_pile + (deal.trump == kNoSuit);
}

// By team, how much its court matters beside the deal, from 1 to 5.
struct Stakes {
    int lean[2];

    explicit Stakes(const Worth& worth) {
        for (int team : {0, 1}) {
            double share = worth.court[team] / (worth.court[team] + 2.0 * worth.win + 1);
            lean[team] = 1 + (share > 0.15) + (share > 0.4) + (share > 0.65) + (share > 0.85);
        }
    }
};

struct Nets {
    const int16_t* weights;
    Stakes stakes;

    Nets(const int16_t* all, const Worth& worth) : weights(all), stakes(worth) {}

    const int16_t* policy(const Rules& rules, const Deal& deal) const {
        return weights + pair_of(rules, deal) * kPairSize;
    }
    const int16_t* value(const Rules& rules, const Deal& deal) const {
        return policy(rules, deal) + kPolicyRows * kUnits;
    }
};

struct Axis {
    int value, size;
};

// A few one-hot features, each given its own range of the rows from `First` up to `End`.
template <int Size, int First, int End>
struct FeatureSet {
    int rows[Size];
    int used = 0, next_row = First;

    // One feature: the cell at these coordinates. A value too large goes in the last cell.
    template <class... Axes>
    void add(Axes... axes) {
        int cell = 0, cells = 1;
        ((cell = cell * axes.size + std::min(axes.value, axes.size - 1), cells *= axes.size), ...);
        rows[used++] = next_row + cell;
        next_row += cells;
        if (next_row > End) std::abort();  // The compiler settles this, so it costs nothing.
    }
};

// How the deal stands as to trump.
inline Axis trump_state(const Deal& deal) {
    int hidden = deal.hidden != kNoCard ? 1 + deal.forced_reveal : 0;
    return {deal.no_trumps ? 3 : deal.is_short ? 4 : hidden, 5};
}

// What a net makes of the whole position, before any one move is looked at.
struct Trunk {
    Layer table, suits[4], pooled, context;

    template <class Lanes, class Features>
    Trunk(Lanes, const int16_t* net, const Features& features) {
        table = Lanes::plus(Layer{}, net, features.table().rows);
        for (int suit = 0; suit < 4; ++suit)
            suits[suit] = Lanes::plus(table, net, features.suit(suit).rows);
        pooled = Lanes::pool(suits, Layer{});
        context = Lanes::dense(pooled, net + kDenseRow * kUnits);
    }
};

// Nearly exp(-x), by plain arithmetic, which is quick and alike on every system.
inline double decay(double x) {
    double value = 1 - std::min(x, 30.0) / 256;
    for (int squarings = 0; squarings < 8; ++squarings) value *= value;
    return value;
}

}  // namespace courtpiece
