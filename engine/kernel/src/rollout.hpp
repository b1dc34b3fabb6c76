// Dealing, and playing a deal to its end.
#pragma once

#include "policy.hpp"
#include "tips.hpp"

namespace courtpiece {

// A shuffled deal, before the call. The caller keeps the cards in `kept`, if any.
struct Shuffle {
    Deal deal;
    Cards seen;  // By the caller.
    int seventh = kNoCard;

    Shuffle(const Rules& rules, int caller, Cards kept, Random& random)
        : deal(rules, caller), seen(kept) {
        int pack[52], left = 0;
        for (Cards rest = kDeck & ~kept; rest; rest &= rest - 1) pack[left++] = lowest(rest);
        deal.hand[caller] = kept;
        for (int place = 52 - left; place < 52; ++place) {
            int& drawn = pack[random.under(left)];
            deal.hand[(caller + place / kHandSize) & 3] |= bit(drawn);
            if (place < rules.call_from) seen |= bit(drawn);
            if (place == 6) seventh = drawn;
            if (rules.from_five && place % kHandSize >= 5) deal.undealt |= bit(drawn);
            drawn = pack[--left];
        }
    }

    Deal called(int move) const {
        Deal result = deal;
        result.call(move, seventh);
        if (move == kNaras || move == kTakNaras)
            for (Cards& hand : result.hand) hand = reversed(hand, move == kTakNaras);
        return result;
    }

    Deal called_as_tips(const Rules& rules) const {
        return rules.trump == kFirstVoid ? deal : called(tips::call(rules, seen));
    }
};

// Each seat plays on its own cards alone, so a rollout knows no more than a player would.
inline Deal roll_out(const Rules& rules, Deal deal, int player, const Policy& policy) {
    while (!deal.is_settled(rules))
        deal.play(rules,
                  player == kTips ? tips::move(rules, deal) : policy_move(policy, rules, deal));
    return deal;
}

}  // namespace courtpiece
