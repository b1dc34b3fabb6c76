// The value net: how a deal will end under the policy, judged between tricks with all hands open.
#pragma once

#include <cmath>

#include "net.hpp"

namespace courtpiece {

// How a deal ends, or is expected to. Each figure is for one team, or else for the other.
struct Ending {
    enum { kWon, kCourtFor, kCourtAgainst, kSweepFor, kSweepAgainst, kMargin, kFigures };
    double figures[kFigures] = {};

    Ending() = default;

    // As far as the deal has gone.
    Ending(const Rules& rules, const Deal& deal, int team) {
        figures[kWon] = deal.winner(rules) == team;
        for (int side : {0, 1}) {
            figures[kCourtFor + side] = deal.has_court(rules, team ^ side);
            figures[kSweepFor + side] = rules.bavney && deal.collected[team ^ side] == kHandSize;
        }
        figures[kMargin] = deal.collected[team] - deal.collected[team ^ 1];
    }

    double operator[](int figure) const { return figures[figure]; }

    Ending for_the_others() const {
        Ending other = *this;
        other.figures[kWon] = 1 - figures[kWon], other.figures[kMargin] *= -1;
        for (int ours : {kCourtFor, kSweepFor})
            std::swap(other.figures[ours], other.figures[ours + 1]);
        return other;
    }

    void add(double share, const Ending& other) {
        for (int i = 0; i < kFigures; ++i) figures[i] += share * other[i];
    }

    double value(const Worth& worth, int team) const {
        return worth.win * (2 * figures[kWon] - 1) + worth.trick * figures[kMargin] +
               worth.court[team] * figures[kCourtFor] + worth.bavney[team] * figures[kSweepFor] -
               worth.court[team ^ 1] * figures[kCourtAgainst] -
               worth.bavney[team ^ 1] * figures[kSweepAgainst];
    }
};

// All four hands, numbered from the seat on lead.
class OpenFeatures {
public:
    using Table = FeatureSet<11, kFirstFeature, 768>;
    using Suit = FeatureSet<11, 768, kValueRows>;

    OpenFeatures(const Rules& rules, const Stakes& stakes, const Deal& deal)
        : rules_(rules), stakes_(stakes), deal_(deal), trump_(deal.trump) {
        for (int i = 0; i < 4; ++i) hands_[i] = deal.hand[(deal.turn + i) & 3];
        if (deal.hidden == kNoCard) return;
        trump_ = suit_of(deal.hidden);
        hands_[(deal.caller - deal.turn) & 3] |= bit(deal.hidden);
    }

    Table table() const {
        const Deal& deal = deal_;
        int us = deal.turn & 1, them = us ^ 1;
        Axis our_need{std::max(0, deal.need(rules_, us)), 8};
        Axis their_need{std::max(0, deal.need(rules_, them)), 8};
        Axis stake{rules_.court == kAllTens ? deal.pile_tens : deal.pile, 11};
        auto trumps = [&](int seat) { return Axis{count(ranks_in(hands_[seat], trump_)), 7}; };
        auto lean = [&](int team) {
            return Axis{deal.court_at_stake(rules_, team) * stakes_.lean[team], 6};
        };

        Table set;
        set.add(our_need, their_need);
        set.add(stake, our_need);
        set.add(stake, their_need);
        set.add(Axis{deal.tricks, 11}, Axis{deal.run != kNobody, 2},
                Axis{Deal::allows_pickup(rules_, deal.tricks + 1), 2},
                Axis{rules_.pickup_on_twelfth, 2});
        set.add(lean(us), lean(them));
        set.add(trumps(0), trumps(2));
        set.add(trumps(1), trumps(3));
        set.add(Axis{(deal.caller - deal.turn) & 3, 4}, trump_state(deal),
                Axis{rules_.trump == kFirstVoid, 2}, Axis{rules_.tricks_break_tie, 2});
        set.add(Axis{rules_.ace_rule, 3}, Axis{deal.won_with_ace, 2},
                Axis{std::max(0, rules_.first_pickup - deal.tricks - 1), 5});
        set.add(Axis{deal.collected[us], 8}, Axis{deal.collected[them], 8});
        set.add(Axis{deal.hidden == kNoCard ? 0 : 1 + rank_of(deal.hidden), 14},
                Axis{rules_.must_trump, 2});
        return set;
    }

    Suit suit(int suit) const {
        Ranks live = ranks_in(deal_.unplayed, suit), held[4];
        int lengths[4], size = count(live), known_voids = 0;
        for (int i = 0; i < 4; ++i) {
            held[i] = ranks_in(hands_[i], suit), lengths[i] = count(held[i]);
            known_voids |= deal_.is_void(deal_.turn + i, suit) << i;
        }
        Ranks odd = packed(held[1] | held[3], live), far = packed(held[2] | held[3], live);
        // Who holds each of the next few cards from the top. A shorter run has cells of its own.
        auto holders = [&](int most) {
            int taken = std::min(most, size), mask = below(taken);
            size -= taken;
            int cell = (odd >> size & mask) << taken | (far >> size & mask);
            return Axis{int(below(2 * taken) / 3) + cell, int(below(2 * most + 2) / 3)};
        };
        Axis is_trump{suit == trump_, 2};
        Ranks ten = ranks_in(deal_.prizes(rules_), suit) & live;
        int has_ten = bool(ten & (held[1] | held[3])) + 2 * bool(ten & (held[2] | held[3]));

        Suit set;
        set.add(is_trump, holders(4));
        set.add(is_trump, holders(3));
        set.add(is_trump, Axis{lengths[0], 7}, Axis{lengths[2], 7});
        set.add(is_trump, Axis{lengths[1], 7}, Axis{lengths[3], 7});
        set.add(Axis{lengths[0], 4}, Axis{lengths[1], 4}, Axis{lengths[2], 4}, Axis{lengths[3], 4});
        for (int i = 0; i < 4; ++i)
            set.add(is_trump, Axis{lengths[i], 7},
                    Axis{count(live & above(highest(held[i] | 1))), 6});
        Ranks over_ten = ten ? live & above(deal_.ten) : 0;
        set.add(is_trump, Axis{ten ? 1 + has_ten : 0, 5}, Axis{count(over_ten), 5},
                Axis{ten ? lengths[has_ten] - 1 : 0, 4});
        set.add(is_trump, Axis{known_voids, 16});
        return set;
    }

private:
    const Rules& rules_;
    const Stakes& stakes_;
    const Deal& deal_;
    int trump_;
    Cards hands_[4];
};

// The last two tricks are as quickly played as judged.
inline bool can_judge(const Rules& rules, const Deal& deal) {
    return !deal.on_table && deal.tricks < 11 && !deal.must_trump && !deal.is_short &&
           !deal.awaits_choice && !deal.is_gambled(rules);
}

// Whether play can still change a figure of the ending, for the team on lead.
inline bool is_open(const Rules& rules, const Deal& deal, int figure) {
    int team =
        (deal.turn ^ (figure == Ending::kCourtAgainst || figure == Ending::kSweepAgainst)) & 1;
    if (figure == Ending::kWon) return deal.winner(rules) == kNobody;
    if (figure <= Ending::kCourtAgainst)
        return !deal.has_court(rules, team) && deal.court_at_stake(rules, team);
    return figure == Ending::kMargin || (rules.bavney && !deal.collected[team ^ 1]);
}

constexpr double kMarginUnit = 4;

// The ending that the net expects, for `team`.
inline Ending judge(const Nets& nets, const Rules& rules, const Deal& deal, int team) {
    Ending ending(rules, deal, deal.turn & 1);
    with_best_lanes([&](auto lanes) {
        const int16_t* net = nets.value(rules, deal);
        Trunk trunk(lanes, net, OpenFeatures(rules, nets.stakes, deal));
        Layer last = lanes.pool(trunk.suits, trunk.context);
        for (int i = 0; i < Ending::kFigures; ++i) {
            if (!is_open(rules, deal, i)) continue;
            double output = lanes.score(last, net + i * kUnits, INT16_MAX) / kOutputOne;
            if (i == Ending::kMargin) {
                ending.figures[i] += kMarginUnit * output;
            } else {
                double odds = decay(std::abs(output));
                ending.figures[i] = (output < 0 ? odds : 1) / (1 + odds);
            }
        }
    });
    return team == (deal.turn & 1) ? ending : ending.for_the_others();
}

}  // namespace courtpiece
