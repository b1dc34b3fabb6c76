// How well a layout explains the call and the play so far.
#pragma once

#include "layouts.hpp"
#include "policy.hpp"
#include "tips.hpp"

namespace courtpiece {

// A caller names the best suit that it sees, so a suit's chance grows faster than its length.
inline double call_likelihood(const Position& position, const Deal& deal, Cards dealt, int hidden) {
    int call = position.moves[0];
    if (position.rules.trump == kFirstVoid || call == kBlind) return 1;
    bool hides = call == kHideUnseen, saw_all = position.rules.call_from == kHandSize;
    if (hides) dealt |= bit(hidden);
    if (deal.no_trumps) {
        // That takes a handful of cards that rank high in the order called.
        double high = 0.5 + count_cards(dealt & kTwos * above(kTen));
        return high * high * high;
    }
    double appeal[4], total = 0;
    for (int suit = 0; suit < 4; ++suit) {
        Ranks held = ranks_in(dealt, suit);
        double length = 0.02 + count(held) + 0.3 * count(held & above(kTen));
        appeal[suit] = length * std::sqrt(length * std::sqrt(length));
        if (saw_all) appeal[suit] *= appeal[suit] * appeal[suit];
        total += appeal[suit];
    }
    if (!hides) return appeal[call - kCall] / total;
    return appeal[suit_of(hidden)] / total / count(ranks_in(dealt, suit_of(hidden)));
}

// Each of the next three seats either plays much as the policy does, or plainly, as `tips` does.
struct Evidence {
    double chances[3];    // Of all its choices, had the cards lain like this.
    double plainness[3];  // The chance, given those, that it is a plain player.

    Evidence(const Position& position, const Method& method, const Nets& nets,
             const Layouts& source, const Deal& layout) {
        const Rules& rules = position.rules;
        int hidden = layout.hidden != kNoCard ? layout.hidden : position.shown;
        double skilled[3], plain[3];
        std::fill_n(skilled, 3, 1 - method.plainness);
        std::fill_n(plain, 3, method.plainness);
        for (const Decision& decision : source.decisions()) {
            Deal then = decision.before;
            int seat = then.turn, holder = source.holder_of(seat);
            then.hand[seat] = layout.hand[seat] | (source.played_by(seat) & then.unplayed);
            if (then.hidden != kNoCard) then.hidden = hidden, then.hand[seat] &= ~bit(hidden);
            int option = option_behind(rules, then, decision.move);
            if (option == kNoCard) continue;
            Odds odds(nets, rules, then, method.sharpness);
            if (odds.size == 1) continue;
            // The share that is left to chance lets a layout survive a person's odd play.
            auto allowing_for_slips = [&](double trust, double expected) {
                return trust * expected + (1 - trust) / odds.size;
            };
            skilled[holder] *=
                allowing_for_slips(method.trust[(seat ^ position.seat) & 1], odds.of(option));
            if (method.plainness > 0)
                plain[holder] *= allowing_for_slips(
                    kTrustInPlain, option == option_behind(rules, then, tips::move(rules, then)));
        }
        for (int holder = 0; holder < 3; ++holder) {
            chances[holder] = skilled[holder] + plain[holder];
            plainness[holder] = plain[holder] / chances[holder];
        }
        if (int caller = position.caller; caller != position.seat)
            chances[source.holder_of(caller)] *= call_likelihood(
                position, layout, layout.hand[caller] | source.played_by(caller), hidden);
    }

    double likelihood() const { return chances[0] * chances[1] * chances[2]; }

private:
    static constexpr double kTrustInPlain = 0.9;
};

}  // namespace courtpiece
