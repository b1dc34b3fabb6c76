// The `tips` baseline, as in engine/bots/baselines.py. It also counts the voids that a reveal
// shows.
#pragma once

#include "deal.hpp"

namespace courtpiece::tips {

inline int lowest_rank(Cards cards) {
    Ranks any_suit = (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0x1FFF;
    return lowest(cards & kTwos << lowest(any_suit));
}

inline int cheapest(const Deal& deal, Cards cards) {
    Cards plain = cards & ~whole_suit(deal.trump);
    return lowest_rank(plain ? plain : cards);
}

inline bool is_top(int card, Cards unseen) {
    return !(ranks_in(unseen, suit_of(card)) & above(rank_of(card)));
}

inline int call(const Rules& rules, Cards five) {
    auto strength = [five](int suit) {
        return count(ranks_in(five, suit)) << 16 | ranks_in(five, suit);
    };
    int best = 0;
    for (int suit = 1; suit < 4; ++suit)
        if (strength(suit) > strength(best)) best = suit;
    return rules.trump == kHidden ? kHide + lowest(five & whole_suit(best)) : kCall + best;
}

inline int lead(const Deal& deal, Cards legal, Cards unseen) {
    int trump = deal.trump, opponents[] = {deal.turn + 1, deal.turn + 3};
    bool trumps_out = ranks_in(unseen, trump);
    for (int suit = 0; suit < 4; ++suit) {
        Ranks winners = tops(ranks_in(legal, suit), ranks_in(unseen, suit));
        bool risky = false;
        for (int seat : opponents) risky |= deal.is_void(seat, suit) && !deal.is_void(seat, trump);
        if (winners && suit != trump && !(trumps_out && risky)) return 16 * suit + highest(winners);
    }
    Ranks trumps = ranks_in(legal, trump);
    bool both_out = deal.is_void(opponents[0], trump) && deal.is_void(opponents[1], trump);
    if (count(trumps) >= 3 && trumps_out && !both_out && tops(trumps, ranks_in(unseen, trump)))
        return 16 * trump + highest(trumps);
    return cheapest(deal, legal);
}

inline int follow(const Rules& rules, const Deal& deal, Cards legal, Cards unseen) {
    Cards winners = legal & deal.beaters(rules);
    bool last_or_void = deal.on_table == 3 || !(deal.held() & whole_suit(deal.led));
    bool partner_is_safe =
        deal.best_seat == (deal.turn ^ 2) &&
        (last_or_void || is_top(deal.best_card, unseen) || rank_of(deal.best_card) >= kQueen);
    if (!winners || partner_is_safe) return cheapest(deal, legal);
    if (last_or_void) return lowest_rank(winners);
    return deal.on_table == 2 || is_top(highest(legal), unseen) ? highest(legal) : lowest(legal);
}

inline int move(const Rules& rules, const Deal& deal) {
    if (deal.awaits_choice) return rules.gambles ? kStop : kPlayOn;
    Cards legal = deal.legal_cards();
    if (deal.may_reveal() && (deal.on_table || !legal)) return kReveal;
    if (!(legal & (legal - 1))) return lowest(legal);
    return deal.on_table ? follow(rules, deal, legal, deal.unseen())
                         : lead(deal, legal, deal.unseen());
}

}  // namespace courtpiece::tips
