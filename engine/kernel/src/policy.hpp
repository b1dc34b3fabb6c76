// The learned policy: one hidden layer, in 16-bit integers, that scores each sensible move.
#pragma once

#include "features.hpp"
#include "layer.hpp"

namespace courtpiece {

constexpr int kOutputLayer = kFeatures * kUnits;
constexpr int kNetSize = kOutputLayer + kUnits;

// There are six nets: for tricks, for a pile and for tens, each before and after trump is known.
inline int net_offset(const Rules& rules, const Deal& deal) {
    int game = rules.court == kAllTens ? 2 : rules.has_pile;
    return (2 * game + (deal.trump == kNoSuit)) * kNetSize;
}

// The moves worth a thought, for the seat on turn.
struct Options {
    Cards cards = 0, winners = 0;
    bool reveal;

    Options(const Rules& rules, const Deal& deal) : reveal(deal.may_reveal()) {
        Cards legal = deal.legal_cards(), distinct = deal.distinct(rules, legal);
        cards = lowest_of_each_suit(distinct);
        if (deal.on_table) {
            winners = distinct & deal.beaters(rules);
        } else {
            Cards top = highest_of_each_suit(distinct);
            cards |= top | highest_of_each_suit(distinct ^ top);
        }
        cards |= winners | (rules.court == kAllTens ? legal & kTens : 0);
    }

    bool is_forced() const { return reveal ? !cards : !(cards & (cards - 1)); }
    int first() const { return cards ? lowest(cards) : kReveal; }
};

// Calls `visit(move, layer)` with the hidden layer of each option.
template <class Visit>
void each_option(const int16_t* net, const Features& features, const Options& options,
                 Visit visit) {
    Layer table = Layer{}.plus(net, features.table().rows);
    for (Cards rest = options.cards; rest;) {
        int suit = suit_of(lowest(rest));
        Cards cards = rest & whole_suit(suit);
        rest ^= cards;
        Layer of_suit = table.plus(net, features.suit(suit).rows);
        for (; cards; cards &= cards - 1)
            visit(lowest(cards),
                  of_suit.plus(net, features.card(lowest(cards), options.winners).rows));
    }
    if (options.reveal) visit(kReveal, table.plus(net, {Features::kRevealRow}));
}

[[gnu::flatten]] inline int policy_move(const int16_t* policy, const Rules& rules,
                                        const Deal& deal) {
    Options options(rules, deal);
    int best = options.first(), best_score = INT32_MIN;
    if (options.is_forced()) return best;
    const int16_t* net = policy + net_offset(rules, deal);
    each_option(net, Features(rules, deal), options, [&](int move, const Layer& layer) {
        int score = layer.score(net + kOutputLayer);
        best = score > best_score ? move : best;
        best_score = std::max(score, best_score);
    });
    return best;
}

// The policy as a softmax over its options.
struct Odds {
    int size = 0, moves[kMostMoves];
    double chance[kMostMoves];

    Odds(const int16_t* policy, const Rules& rules, const Deal& deal, double sharpness) {
        Options options(rules, deal);
        if (options.is_forced()) {
            size = 1, moves[0] = options.first(), chance[0] = 1;
            return;
        }
        const int16_t* net = policy + net_offset(rules, deal);
        each_option(net, Features(rules, deal), options, [&](int move, const Layer& layer) {
            moves[size] = move;
            chance[size++] = layer.score(net + kOutputLayer) * (sharpness / (kOne * kOne));
        });
        double top = *std::max_element(chance, chance + size), total = 0;
        for (int i = 0; i < size; ++i) total += chance[i] = decay(top - chance[i]);
        for (int i = 0; i < size; ++i) chance[i] /= total;
    }

    double of(int move) const {
        for (int i = 0; i < size; ++i)
            if (moves[i] == move) return chance[i];
        return 0;
    }

private:
    // Nearly exp(-x), by plain arithmetic, which is quick and alike on every system.
    static double decay(double x) {
        double value = 1 - std::min(x, 30.0) / 256;
        for (int squarings = 0; squarings < 8; ++squarings) value *= value;
        return value;
    }
};

}  // namespace courtpiece
