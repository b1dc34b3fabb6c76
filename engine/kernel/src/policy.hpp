// The learned policy: one hidden layer, in 16-bit integers, that scores each sensible move.
#pragma once

#include "features.hpp"
#include "layer.hpp"

namespace courtpiece {

// A net has two outputs. One chooses a move; the other says what each gains over the rest.
constexpr int kChoiceOutput = kFeatures * kUnits, kGainOutput = kChoiceOutput + kUnits;
constexpr int kNetSize = kGainOutput + kUnits;
constexpr double kGainUnit = 0.1;  // As a share of all that is at stake.

struct Policy {
    const int16_t* weights;
    Stakes stakes;

    Policy(const int16_t* nets, const Worth& worth) : weights(nets), stakes(worth) {}
};

// The first eight nets are pairs, for after and before trump is known.
enum Net { kTricks = 0, kPile = 2, kTensInAPile = 4, kTensByTrick = 6, kNoTrumps = 8, kSweep };

inline int net_of(const Rules& rules, const Deal& deal) {
    int before_trump = deal.trump == kNoSuit && !deal.no_trumps;
    if (rules.bavney && (deal.has_court(rules, 0) || deal.has_court(rules, 1))) return kSweep;
    if (rules.court == kAllTens)
        return (rules.has_pile ? kTensInAPile : kTensByTrick) + before_trump;
    return deal.no_trumps ? kNoTrumps : (rules.has_pile ? kPile : kTricks) + before_trump;
}

// In a rollout a team risks its court only on a hand of winners.
inline int usual_choice(const Rules& rules, const Deal& deal) {
    Cards hand = deal.held(), unseen = deal.unseen();
    Ranks trumps = ranks_in(hand, deal.trump), others = ranks_in(unseen, deal.trump);
    bool is_sure = tops(hand, unseen) == hand && count(trumps) >= count(others);
    return !rules.gambles || is_sure ? kPlayOn : kStop;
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
        cards |= winners | (legal & deal.prizes(rules));
    }

    bool is_forced() const { return reveal ? !cards : !(cards & (cards - 1)); }
    int first() const { return cards ? lowest(cards) : kReveal; }
};

// The option that stands for `move`, or no card if that is a revoke.
inline int option_behind(const Rules& rules, const Deal& deal, int move) {
    if (move == kReveal) return move;
    Cards legal = deal.legal_cards();
    if (!(legal & bit(move))) return kNoCard;
    bool loses = deal.on_table && !(deal.beaters(rules) & bit(move));
    if (loses && !(deal.prizes(rules) & bit(move)))
        return lowest(legal & whole_suit(suit_of(move)));
    return highest(deal.distinct(rules, legal) & (2 * bit(move) - 1));
}

// Calls `visit(move, layer)` with the hidden layer of each option.
template <class Lanes, class Visit>
void each_option(const int16_t* net, const Features& features, const Options& options,
                 Visit visit) {
    Layer table = Lanes::plus(Layer{}, net, features.table().rows);
    for (Cards rest = options.cards; rest;) {
        int suit = suit_of(lowest(rest));
        Cards cards = rest & whole_suit(suit);
        rest ^= cards;
        Layer of_suit = Lanes::plus(table, net, features.suit(suit).rows);
        for (; cards; cards &= cards - 1)
            visit(lowest(cards),
                  Lanes::plus(of_suit, net, features.card(lowest(cards), options.winners).rows));
    }
    if (options.reveal) visit(kReveal, Lanes::plus(table, net, {Features::kRevealRow}));
}

// One output of the net for each option.
struct Scores {
    int size = 0, moves[kMostMoves], score[kMostMoves];

    Scores(const Policy& policy, const Rules& rules, const Deal& deal, const Options& options,
           int output) {
#ifdef COURTPIECE_AVX2
        if (kHasAvx2) {
            fill_by_avx2(policy, rules, deal, options, output);
            return;
        }
#endif
        fill<Portable>(policy, rules, deal, options, output);
    }

private:
    template <class Lanes>
    [[gnu::flatten]] void fill(const Policy& policy, const Rules& rules, const Deal& deal,
                               const Options& options, int output) {
        const int16_t* net = policy.weights + net_of(rules, deal) * kNetSize;
        Features features(rules, policy.stakes, deal);
        int filled = 0;
        each_option<Lanes>(net, features, options, [&](int move, const Layer& layer) {
            moves[filled] = move;
            score[filled++] = Lanes::score(layer, net + output);
        });
        size = filled;
    }

#ifdef COURTPIECE_AVX2
    [[COURTPIECE_AVX2, gnu::flatten]] void fill_by_avx2(const Policy& policy, const Rules& rules,
                                                        const Deal& deal, const Options& options,
                                                        int output) {
        fill<Avx2>(policy, rules, deal, options, output);
    }
#endif
};

inline int policy_move(const Policy& policy, const Rules& rules, const Deal& deal) {
    if (deal.awaits_choice) return usual_choice(rules, deal);
    Options options(rules, deal);
    int best = options.first(), best_score = INT32_MIN;
    if (options.is_forced()) return best;
    Scores scores(policy, rules, deal, options, kChoiceOutput);
    for (int i = 0; i < scores.size; ++i) {
        best = scores.score[i] > best_score ? scores.moves[i] : best;
        best_score = std::max(scores.score[i], best_score);
    }
    return best;
}

// The policy as a softmax over its options.
struct Odds {
    int size = 0, moves[kMostMoves];
    double chance[kMostMoves];

    Odds(const Policy& policy, const Rules& rules, const Deal& deal, double sharpness) {
        Options options(rules, deal);
        if (options.is_forced()) {
            size = 1, moves[0] = options.first(), chance[0] = 1;
            return;
        }
        Scores scores(policy, rules, deal, options, kChoiceOutput);
        for (; size < scores.size; ++size) {
            moves[size] = scores.moves[size];
            chance[size] = scores.score[size] * (sharpness / (kOne * kOne));
        }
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
