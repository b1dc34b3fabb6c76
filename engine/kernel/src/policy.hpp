// The learned policy: it scores each sensible move, from one seat's knowledge.
#pragma once

#include "features.hpp"

namespace courtpiece {

// It has two outputs. One chooses a move; the other says what each gains over the rest.
enum Output { kChoiceOutput, kGainOutput };
constexpr double kChoiceUnit = 4;  // In nats.
constexpr double kGainUnit = 0.1;  // As a share of all that is at stake.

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

// Calls `visit(move, layer)` with the last layer of each option.
template <class Lanes, class Visit>
void each_option(Lanes, const int16_t* net, const Trunk& trunk, const Features& features,
                 const Options& options, Visit visit) {
    for (Cards rest = options.cards; rest; rest &= rest - 1) {
        int card = lowest(rest);
        visit(card, Lanes::plus(trunk.context + trunk.suits[suit_of(card)], net,
                                features.card(card, options.winners).rows));
    }
    if (options.reveal)
        visit(kReveal, Lanes::plus(trunk.context + trunk.table, net, {Features::kRevealRow}));
}

// One output of the net for each option.
struct Scores {
    int size = 0, moves[kMostMoves], score[kMostMoves];

    Scores(const Nets& nets, const Rules& rules, const Deal& deal, const Options& options,
           Output output) {
        with_best_lanes([&](auto lanes) {
            const int16_t* net = nets.policy(rules, deal);
            Features features(rules, nets.stakes, deal);
            Trunk trunk(lanes, net, features);
            each_option(lanes, net, trunk, features, options, [&](int move, const Layer& layer) {
                moves[size] = move;
                score[size++] = lanes.score(layer, net + output * kUnits);
            });
        });
    }
};

inline int policy_move(const Nets& nets, const Rules& rules, const Deal& deal) {
    if (deal.awaits_choice) return usual_choice(rules, deal);
    Options options(rules, deal);
    int best = options.first(), best_score = INT32_MIN;
    if (options.is_forced()) return best;
    Scores scores(nets, rules, deal, options, kChoiceOutput);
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

    Odds(const Nets& nets, const Rules& rules, const Deal& deal, double sharpness) {
        Options options(rules, deal);
        if (options.is_forced()) {
            size = 1, moves[0] = options.first(), chance[0] = 1;
            return;
        }
        Scores scores(nets, rules, deal, options, kChoiceOutput);
        for (; size < scores.size; ++size) {
            moves[size] = scores.moves[size];
            chance[size] = scores.score[size] * (sharpness * kChoiceUnit / kOutputOne);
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
};

}  // namespace courtpiece
