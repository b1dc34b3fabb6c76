// What the policy sees of a decision. Only the hand of the seat on turn is ever read.
#pragma once

#include "net.hpp"

namespace courtpiece {

class Features {
public:
    static constexpr int kRevealRow = kPolicyRows - 1;
    using Table = FeatureSet<16, kFirstFeature, 600>;
    using Suit = FeatureSet<9, 600, 1640>;
    using Card = FeatureSet<7, 1640, kRevealRow>;

    Features(const Rules& rules, const Stakes& stakes, const Deal& deal)
        : rules_(rules),
          stakes_(stakes),
          deal_(deal),
          me_(deal.turn),
          hand_(deal.held()),
          unseen_(deal.unseen()) {
        trump_ = me_ == deal.caller && deal.hidden != kNoCard ? suit_of(deal.hidden) : deal.trump;
        // 0 on lead; 1 second; then third and fourth, each with the others or partner winning.
        seat_ = deal.on_table < 2 ? deal.on_table
                                  : 2 * deal.on_table - 2 + (deal.best_seat == (me_ ^ 2));
        bool pays = Deal::allows_pickup(rules, deal.tricks + 1);
        run_ = pays ? relative(deal.run) : 0;
    }

    Table table() const {
        const Deal& deal = deal_;
        int us = me_ & 1, them = us ^ 1;
        int our_need = std::max(0, deal.need(rules_, us)),
            their_need = std::max(0, deal.need(rules_, them));
        int stake = rules_.court == kAllTens ? deal.pile_tens : deal.pile + 1;
        Ranks my_trumps = ranks_in(hand_, trump_), other_trumps = ranks_in(unseen_, trump_);
        Cards my_tops = tops(hand_, unseen_);
        int plain_tops = count_cards(my_tops & ~whole_suit(trump_));
        int over_best =
            count(ranks_in(unseen_, suit_of(deal.best_card)) & above(rank_of(deal.best_card)));
        int best_kind = !deal.on_table ? 0 : deal.led == trump_ ? 1 : deal.best_power > 20 ? 2 : 3;
        int wait = std::max(0, rules_.first_pickup - deal.tricks - 1);
        bool next_pays = Deal::allows_pickup(rules_, deal.tricks + 2);

        bool our_court = deal.court_at_stake(rules_, us),
             their_court = deal.court_at_stake(rules_, them);
        int best_trump = highest(my_trumps | 1);
        int next_trump = highest((my_trumps & below(best_trump)) | 1);

        Table set;
        set.add(Axis{seat_, 6}, Axis{run_, 5});
        set.add(Axis{deal.tricks, 12}, Axis{next_pays, 2});
        // Without a pile, its place tells of the tricks that settle two tens each.
        int heap = rules_.tricks_break_tie && !rules_.has_pile ? deal.collected[us] : deal.pile;
        set.add(Axis{heap, 11}, Axis{rules_.has_pile, 2});
        set.add(Axis{our_need, 8}, Axis{their_need, 8});
        set.add(Axis{stake >= our_need, 2}, Axis{stake >= their_need, 2}, Axis{our_court, 2},
                Axis{their_court, 2});
        set.add(Axis{our_court * stakes_.lean[us], 6}, Axis{their_court * stakes_.lean[them], 6});
        set.add(Axis{deal.callers_trumps, 6}, Axis{relative(deal.caller), 5});
        set.add(trump_state(deal), Axis{rules_.must_trump, 2}, Axis{rules_.bavney, 2},
                Axis{rules_.pickup_on_twelfth, 2});
        set.add(Axis{count(other_trumps & above(best_trump)), 5},
                Axis{count(other_trumps & above(next_trump)), 6});
        set.add(Axis{count(my_trumps), 7}, Axis{count(other_trumps), 11});
        set.add(Axis{count(ranks_in(my_tops, trump_)), 4},
                Axis{rules_.trump == kFirstVoid ? 0 : relative(deal.caller), 5});
        set.add(Axis{plain_tops, 5}, Axis{wait, 4});
        set.add(Axis{deal.is_void(me_ + 1, trump_), 2}, Axis{deal.is_void(me_ + 2, trump_), 2},
                Axis{deal.is_void(me_ + 3, trump_), 2}, Axis{rules_.ace_rule, 3});
        set.add(Axis{best_kind, 4}, Axis{deal.on_table ? over_best : 0, 5});
        set.add(Axis{count(ranks_in(unseen_, deal.led)) / 2, 5}, Axis{lack(1, deal.led), 3},
                Axis{lack(2, deal.led), 3});
        int tens_unseen = count_cards(unseen_ & deal.prizes(rules_));
        set.add(Axis{rules_.court == kAllTens ? deal.pile_tens : 0, 5}, Axis{tens_unseen, 5});
        return set;
    }

    Suit suit(int suit) const {
        Ranks mine = ranks_in(hand_, suit), others = ranks_in(unseen_, suit), live = mine | others;
        int is_trump = suit == trump_, size = count(live);
        // Which of the six highest are mine, under a bit that marks how many there are.
        int top_six = (packed(mine, live) | 1 << size) >> std::max(0, size - 6);
        Ranks best = others & 1u << highest(others | 1);
        Ranks second = others & ~best & 1u << highest((others & ~best) | 1);
        auto room = [&](int steps) {
            return Axis{count(others & ~ranks_in(deal_.no_cheaper[(me_ + steps) & 3], suit)), 4};
        };
        int role = !deal_.on_table ? 0 : suit == deal_.led ? 1 : 2;
        Ranks prize = ranks_in(deal_.prizes(rules_), suit);
        int ten = mine & prize ? 1 : others & prize ? 2 : 0;

        Suit set;
        set.add(Axis{is_trump, 2}, Axis{role, 3}, Axis{count(mine), 8});
        set.add(Axis{is_trump, 2}, Axis{count(others), 13});
        set.add(Axis{lack(1, suit), 3}, Axis{lack(2, suit), 3}, Axis{lack(3, suit), 3},
                Axis{role == 0, 2});
        set.add(Axis{is_trump, 2}, Axis{role == 0, 2}, Axis{top_six, 128});
        set.add(Axis{relative(deal_.opener[suit]), 5}, Axis{ten, 3}, Axis{role == 0, 2});
        set.add(Axis{others_in(deal_.thrown[suit]), 8}, Axis{is_trump, 2}, Axis{role == 0, 2});
        set.add(Axis{is_trump, 2}, room(1), room(2), room(3));
        set.add(Axis{is_trump, 2}, may_hold(suit, best), may_hold(suit, second));
        set.add(Axis{relative(deal_.last_winner[suit]), 5}, Axis{is_trump, 2}, Axis{role == 0, 2});
        return set;
    }

    // `winners` are the legal cards that would take the lead in this trick.
    Card card(int card, Cards winners) const {
        int suit = suit_of(card), rank = rank_of(card);
        Ranks mine = ranks_in(hand_, suit), others = ranks_in(unseen_, suit);
        int higher = count(others & above(rank)), beats = winners >> card & 1;
        int role = !deal_.on_table ? 0 : 1 + beats + 2 * (suit != deal_.led);
        Ranks next_other = others & above(rank);
        Ranks equals = mine & above(rank) & (next_other ^ (next_other - 1));
        int own_higher = count(mine & above(rank) & ~equals);
        bool cheapest_winner = beats & !(ranks_in(winners, suit) & below(rank));
        int special = deal_.prizes(rules_) & bit(card)  ? 1
                      : rank == kAce && rules_.ace_rule ? 2 + deal_.won_with_ace
                                                        : 0;

        Card set;
        set.add(Axis{suit == trump_, 2}, Axis{role, 5}, Axis{higher, 8});
        set.add(Axis{count(others & below(rank)), 8}, Axis{count(equals), 3});
        set.add(Axis{seat_, 6}, Axis{own_higher, 3}, Axis{cheapest_winner, 2},
                Axis{!(mine & below(rank)), 2});
        set.add(Axis{seat_, 6}, Axis{special, 4});
        set.add(Axis{seat_, 6}, Axis{run_, 5}, Axis{beats, 2}, Axis{higher == 0, 2});
        set.add(Axis{seat_, 6}, Axis{beats, 2}, may_hold(suit, next_other));
        set.add(Axis{suit == trump_, 2}, Axis{!role, 2}, Axis{higher, 6}, Axis{count(mine) - 1, 6});
        return set;
    }

private:
    // 0 for nobody, then 1 to 4 from the seat on turn onwards.
    int relative(int seat) const { return seat == kNobody ? 0 : 1 + ((seat - me_) & 3); }

    // Of a bit for each seat, those of the next three.
    int others_in(int seats) const { return (seats | seats << 4) >> (me_ + 1) & 7; }

    // A bit for each of the next three seats that may well hold one of these.
    Axis may_hold(int suit, Ranks ranks) const {
        Cards cards = Cards{ranks} << 16 * suit;
        auto may = [&](int steps) { return (cards & ~deal_.no_better[(me_ + steps) & 3]) != 0; };
        return {may(1) | may(2) << 1 | may(3) << 2, 8};
    }

    // For the seat `steps` on: 0 if it may hold `suit`, 1 if it is out and may trump, else 2.
    int lack(int steps, int suit) const {
        bool cannot_trump = deal_.is_void(me_ + steps, trump_) | !ranks_in(unseen_, trump_);
        return deal_.is_void(me_ + steps, suit) << cannot_trump;
    }

    const Rules& rules_;
    const Stakes& stakes_;
    const Deal& deal_;
    int me_;
    Cards hand_, unseen_;
    int trump_, seat_, run_;
};

}  // namespace courtpiece
