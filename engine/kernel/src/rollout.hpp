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
inline int next_move(const Nets& nets, const Rules& rules, const Deal& deal) {
    bool is_plain = deal.plain_seats >> deal.turn & 1;
    return is_plain ? tips::move(rules, deal) : policy_move(nets, rules, deal);
}

inline Deal roll_out(const Rules& rules, Deal deal, int player, const Nets& nets) {
    if (player == kTips) deal.plain_seats = 0b1111;
    while (!deal.is_settled(rules)) deal.play(rules, next_move(nets, rules, deal));
    return deal;
}

// How the deal will end for `team` after a card, a reveal or a choice; or as it stands, with no
// card. Play goes on for `horizon` tricks, and the value net judges the rest. The net's
// opinion after the first trick counts too: it is the less right, but has less luck in it.
inline Ending foresee(const Rules& rules, Deal deal, int move, int team, const Nets& nets,
                      int horizon) {
    constexpr double kFirstOpinion = 0.25;
    Ending ending;
    double share = 1;
    if (move != kNoCard) deal.play(rules, move);
    for (int tricks = 0; !deal.is_settled(rules);) {
        if (horizon && deal.tricks && move != kReveal && can_judge(rules, deal)) {
            if (++tricks == horizon) {
                ending.add(share, judge(nets, rules, deal, team));
                return ending;
            }
            if (tricks == 1) {
                ending.add(kFirstOpinion, judge(nets, rules, deal, team));
                share -= kFirstOpinion;
            }
        }
        deal.play(rules, move = next_move(nets, rules, deal));
    }
    ending.add(share, Ending(rules, deal, team));
    return ending;
}

}  // namespace courtpiece
