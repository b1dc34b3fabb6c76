// What a card says about the lower cards of its suit, since players seldom spend more than they
// must.
#pragma once

#include "deal.hpp"

namespace courtpiece {

// By card, the odds that one seat holds it. They start at 1, and a shown void makes them 0.
using Holding = std::array<double, 64>;

// Each factor is how often a player has a certain lower card and yet plays this one. None is zero,
// so that a person's false card misleads the search but never rules out the truth.
constexpr double kOverAnEqual = 0.1;
constexpr double kOverAnEqualToWin = 0.5;  // Top cards and third hands often come from the top.
constexpr double kOverALowerLoser = 0.45;
constexpr double kOverALowerLead = 0.7;

// How much likelier a player who asks for a suit is to hold its top card.
constexpr double kAsks = 2;

inline void read_signal(const Deal& deal, int card, Holding& holding) {
    holding[highest(deal.unplayed & whole_suit(suit_of(card)))] *= kAsks;
}

// The seat on turn in `deal` plays `card`.
inline void read_habits(const Rules& rules, const Deal& deal, int card, Holding& holding) {
    Cards suit = whole_suit(suit_of(card)), special = deal.special_cards(rules);
    Cards lower = (deal.unplayed | deal.table) & suit & (bit(card) - 1);
    if (!lower || special & bit(card)) return;
    bool wins = deal.on_table && deal.beaters(rules) & bit(card);
    bool loses = deal.on_table && !wins;
    bool is_top = highest(deal.unplayed & suit) == card;
    bool is_third = wins && deal.on_table == 2 && suit_of(card) == deal.led;
    if (!(special & bit(highest(lower))))
        holding[highest(lower)] *=
            (is_top && !loses) || is_third ? kOverAnEqualToWin : kOverAnEqual;
    if (wins || (!loses && rank_of(card) >= kTen)) return;
    for (Cards rest = lower & ~special; rest; rest &= rest - 1)
        holding[lowest(rest)] *= loses ? kOverALowerLoser : kOverALowerLead;
}

}  // namespace courtpiece
