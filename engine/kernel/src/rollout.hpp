// Dealing, and playing a deal to its end.
#pragma once

#include "policy.hpp"
#include "tips.hpp"
#include "value.hpp"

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
inline Deal roll_out(const Rules& rules, Deal deal, int player, const Nets& nets) {
    while (!deal.is_settled(rules))
        deal.play(rules,
                  player == kTips ? tips::move(rules, deal) : policy_move(nets, rules, deal));
    return deal;
}

// How the deal will end for `team` after a card, a reveal or a choice; or as it stands, with no
// card. The policy plays on, and after each trick the value net is asked. Its answer takes the
// place of the rest of the play, but for a share of `foresight`, until too little is left to play
// on for.
inline Ending foresee(const Rules& rules, Deal deal, int move, int team, const Nets& nets,
                      double foresight) {
    constexpr double kLeastShare = 0.15;
    Ending ending;
    double share = 1;
    if (move != kNoCard) deal.play(rules, move);
    while (!deal.is_settled(rules)) {
        if (foresight < 1 && deal.tricks && move != kReveal && can_judge(rules, deal)) {
            double rest = share * foresight < kLeastShare ? 0 : share * foresight;
            ending.add(share - rest, judge(nets, rules, deal, team));
            if (!(share = rest)) return ending;
        }
        deal.play(rules, move = policy_move(nets, rules, deal));
    }
    ending.add(share, Ending(rules, deal, team));
    return ending;
}

}  // namespace courtpiece
