// Dealing, and playing a deal to its end.
#pragma once

#include "policy.hpp"
#include "tips.hpp"

namespace courtpiece {

// A shuffled deal, before the call. The caller keeps the cards in `five`, if any.
struct Shuffle {
    Deal deal;
    Cards first_five;
    int seventh = kNoCard;

    Shuffle(int caller, Cards five, Random& random) : deal(caller), first_five(five) {
        int pack[52], left = 0;
        for (Cards rest = kDeck & ~five; rest; rest &= rest - 1) pack[left++] = lowest(rest);
        deal.hand[caller] = five;
        for (int place = 52 - left; place < 52; ++place) {
            int& drawn = pack[random.under(left)];
            deal.hand[(caller + place / kHandSize) & 3] |= bit(drawn);
            if (place < 5) first_five |= bit(drawn);
            if (place == 6) seventh = drawn;
            drawn = pack[--left];
        }
    }

    Deal called(int move) const {
        Deal result = deal;
        result.call(move, seventh);
        return result;
    }

    Deal called_as_tips(const Rules& rules) const {
        return rules.trump == kFirstVoid ? deal : called(tips::call(rules, first_five));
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
