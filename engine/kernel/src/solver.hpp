// Solves an ending exactly, with all four hands open.
#pragma once

#include <vector>

#include "policy.hpp"

namespace courtpiece {

class Solver {
public:
    Solver(const Rules& rules, const Worth& worth) : rules_(rules), worth_(worth) {}

    // The settled deal that best play by both teams leads to.
    Deal solve(Deal deal) {
        if (table_.empty()) table_.resize(kEntries);
        int value = search(deal, -kInfinity, kInfinity);
        while (!deal.is_settled(rules_)) {
            Moves moves = ordered(deal);
            for (int i = 0; i < moves.size; ++i) {
                Deal next = deal;
                next.play(rules_, moves.move[i]);
                if (i == moves.size - 1 || search(next, value - 1, value + 1) == value) {
                    deal = next;
                    break;
                }
            }
        }
        return deal;
    }

private:
    static constexpr int kInfinity = 1 << 24, kEntries = 1 << 14;

    struct Entry {
        uint64_t key = 0;
        int32_t at_least = 0, at_most = 0;
    };

    struct Moves {
        int size = 0, move[kMostMoves];
    };

    // Alpha-beta on the value to team 0.
    int search(const Deal& deal, int alpha, int beta) {
        if (deal.is_settled(rules_)) return deal.value(rules_, worth_, 0);
        bool is_stored =
            !deal.on_table && !deal.must_trump && !deal.awaits_choice && deal.tricks < 12;
        Entry known{is_stored ? key_of(deal) : 0, -kInfinity, kInfinity};
        if (is_stored && table_[known.key % kEntries].key == known.key) {
            known = table_[known.key % kEntries];
            if (known.at_least >= beta || known.at_least == known.at_most) return known.at_least;
            if (known.at_most <= alpha) return known.at_most;
        }
        bool maximising = deal.turn % 2 == 0;
        int best = maximising ? -kInfinity : kInfinity, low = alpha, high = beta;
        Moves moves = ordered(deal);
        for (int i = 0; i < moves.size && low < high; ++i) {
            Deal next = deal;
            next.play(rules_, moves.move[i]);
            int value = search(next, low, high);
            if (maximising)
                best = std::max(best, value), low = std::max(low, best);
            else
                best = std::min(best, value), high = std::min(high, best);
        }
        if (is_stored) {
            if (best > alpha) known.at_least = best;
            if (best < beta) known.at_most = best;
            table_[known.key % kEntries] = known;
        }
        return best;
    }

    // One card of each run of equals, the likeliest to be best first.
    Moves ordered(const Deal& deal) const {
        Moves moves;
        int promise[kMostMoves];
        bool wants_trick = deal.best_seat != (deal.turn ^ 2);
        for (Cards rest = deal.distinct(rules_, deal.legal_cards()); rest; rest &= rest - 1) {
            int card = lowest(rest), rank = rank_of(card), at = moves.size++;
            bool wins = deal.power(rules_, card) > deal.best_power;
            int hope = !deal.on_table ? rank : 32 * (wins == wants_trick) - rank;
            for (; at > 0 && promise[at - 1] < hope; --at)
                promise[at] = promise[at - 1], moves.move[at] = moves.move[at - 1];
            promise[at] = hope, moves.move[at] = card;
        }
        if (deal.awaits_choice) return {2, {kStop, kPlayOn}};
        if (deal.may_reveal()) moves.move[moves.size++] = kReveal;
        return moves;
    }

    // Who holds each card, in order of rank but without the ranks, so that like endings share it.
    uint64_t key_of(const Deal& deal) const {
        uint64_t key = 0;
        for (int field : {+deal.turn, +deal.trump, deal.run + 1, +deal.won_with_ace,
                          +deal.collected[0], +deal.collected[1], +deal.tens[0], +deal.tens[1],
                          +deal.pile_tens, deal.first_seven + 1, +deal.caller})
            key = key << 4 | field;
        Cards odd = deal.hand[1] | deal.hand[3], far = deal.hand[2] | deal.hand[3];
        Cards special = deal.special_cards(rules_);
        for (int suit = 0; suit < 4; ++suit) {
            uint64_t holders = 1;
            for (Cards rest = deal.unplayed & whole_suit(suit); rest; rest &= rest - 1) {
                int card = lowest(rest);
                int holder = card == deal.hidden ? 4 : (odd >> card & 1) + 2 * (far >> card & 1);
                int kind = special >> card & 1 ? 1 + (rank_of(card) == kAce) : 0;
                holders = holders * 15 + holder * 3 + kind;
            }
            key = Random::mix(Random::mix(key) + holders);
        }
        return key;
    }

    const Rules& rules_;
    const Worth& worth_;
    std::vector<Entry> table_;
};

}  // namespace courtpiece
