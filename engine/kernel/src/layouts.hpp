// Where the unseen cards may lie, and how well a layout explains the play so far.
#pragma once

#include <cmath>
#include <vector>

#include "habits.hpp"
#include "policy.hpp"

namespace courtpiece {

inline bool is_calling(const Position& position) {
    return position.length == 0 && position.rules.trump != kFirstVoid;
}

class Layouts {
public:
    Layouts(const Position& position, bool reads_habits)
        : position_(position), now_(position.rules, position.caller) {
        forget_holdings();
        replay(reads_habits);
        if (now_.is_short) return;
        // After an undiscovered revoke the voids may admit no layout. Then they are ignored.
        if (!count_ways()) {
            forget_holdings();
            count_ways();
        }
    }

    // A layout that respects the shown voids. Unless habits are read, all are equally likely.
    Deal draw(Random& random) const {
        if (now_.is_short) return draw_with_the_pack(random);
        Deal deal = now_;
        int room[3] = {room_[0], room_[1], room_[2]}, face_down = face_down_;
        for (int i = 0; i < unseen_count_; ++i) {
            double ways[4];
            double pick =
                random.unit() * ways_by_holder(i, room[0], room[1], room[2], face_down, ways);
            int holder = 3;
            while (holder > 0 && (ways[holder] == 0 || (pick -= ways[holder]) >= 0)) --holder;
            while (ways[holder] == 0) ++holder;  // Rounding may have gone past the last choice.
            if (holder == 3) {
                deal.hidden = unseen_[i], face_down = 0;
            } else {
                deal.hand[other(holder)] |= bit(unseen_[i]), --room[holder];
            }
        }
        return deal;
    }

    // The chance that `draw` gives this layout.
    double chance_of(const Deal& deal) const {
        if (now_.is_short) return 1;
        double odds = 1;
        for (int i = 0; i < unseen_count_; ++i)
            for (int seat = 0; seat < 4; ++seat)
                if (deal.hand[seat] & bit(unseen_[i])) odds *= holdings_[seat][unseen_[i]];
        return odds / ways_[cell(0, room_[0], room_[1], face_down_)];
    }

    // The chance of the call and of the others' choices, had the cards lain like this.
    double likelihood(const Deal& deal, const Method& method, const Nets& nets) const {
        const Rules& rules = position_.rules;
        int hidden = deal.hidden != kNoCard ? deal.hidden : position_.shown;
        double chance = call_likelihood(deal, hidden);
        for (const Decision& decision : decisions_) {
            Deal then = decision.before;
            int seat = then.turn;
            then.hand[seat] = deal.hand[seat] | (played_[seat] & then.unplayed);
            if (then.hidden != kNoCard) then.hidden = hidden, then.hand[seat] &= ~bit(hidden);
            int option = option_behind(rules, then, decision.move);
            if (option == kNoCard) continue;
            // The share that is left to chance lets a layout survive a person's odd play.
            double trust = method.trust[(seat ^ position_.seat) & 1];
            double expected = Odds(nets, rules, then, method.sharpness).of(option);
            chance *= trust * expected + (1 - trust) / kUsualOptions;
        }
        return chance;
    }

    // With only the seat's own cards in hand.
    const Deal& now() const { return now_; }

private:
    static constexpr int kUsualOptions = 3;

    struct Decision {
        Deal before;
        int move;
    };

    int other(int index) const { return (position_.seat + 1 + index) & 3; }

    // Those who have shown out are served first. They all lack one suit, so it stays uniform.
    Deal draw_with_the_pack(Random& random) const {
        Deal deal = now_;
        Cards pack = now_.unplayed & ~now_.hand[position_.seat];
        auto give = [&](int seat, int size, Cards barred) {
            while (count_cards(deal.hand[seat] | played_[seat]) < size) {
                Cards card = bit(random.pick(pack & ~barred));
                deal.hand[seat] |= card, pack ^= card;
            }
        };
        for (int seat = 0; seat < 4; ++seat)
            if (now_.voids[seat]) give(seat, 5, whole_suit(now_.led));
        for (int seat = 0; seat < 4; ++seat) give(seat, 5, 0);
        deal.undealt = pack;
        for (int seat = 0; seat < 4; ++seat) give(seat, kHandSize, 0);
        return deal;
    }

    void forget_holdings() {
        for (Holding& holding : holdings_) holding.fill(1);
    }

    void replay(bool reads_habits) {
        const Position& position = position_;
        now_.hand[position.seat] = position.dealt;
        decisions_.reserve(kLongestDeal);
        for (int i = 0; i < position.length; ++i) {
            int move = position.moves[i], seat = now_.turn;
            if (move == kHideUnseen) {
                // Until it is shown, any card will do to mark that one lies there.
                now_.hidden = position.shown != kNoCard ? position.shown : 0;
            } else if (Deal::is_call(move)) {
                now_.call(move, position.shown);
            } else if (move > kReveal || now_.is_short) {
                // A card from the first five says next to nothing about all thirteen.
                if (move < kReveal) played_[seat] |= bit(move);
                now_.play(position.rules, move);
            } else {
                if (seat != position.seat) decisions_.push_back({now_, move});
                if (move != kReveal) played_[seat] |= bit(move);
                if (move != kReveal && reads_habits) {
                    if (position.signals & bit(move))
                        read_signal(now_, move, holdings_[seat]);
                    else
                        read_habits(position.rules, now_, move, holdings_[seat]);
                }
                now_.play(position.rules, move);
                for (int suit = 0; suit < 4; ++suit)
                    if (now_.is_void(seat, suit)) std::fill_n(&holdings_[seat][16 * suit], 16, 0);
            }
        }
        if (position.shown != kNoCard)
            now_.hand[position.caller] |= bit(position.shown) & now_.unplayed;
        face_down_ = now_.hidden != kNoCard && position.seat != position.caller;

        Cards known = now_.hidden != kNoCard && !face_down_ ? bit(now_.hidden) : 0;
        for (Cards hand : now_.hand) known |= hand;
        for (Cards rest = now_.unplayed & ~known; rest; rest &= rest - 1)
            unseen_[unseen_count_++] = lowest(rest);
        for (int index = 0; index < 3; ++index) {
            int seat = other(index);
            room_[index] = kHandSize - count_cards(played_[seat] | now_.hand[seat]) -
                           (face_down_ && seat == position.caller);
        }
    }

    static int cell(int card, int first, int second, int face_down) {
        return ((card * 14 + first) * 14 + second) * 2 + face_down;
    }

    // The ways to place the cards from `i` on, each at its odds, by who gets card `i`; and their
    // sum.
    double ways_by_holder(int i, int first, int second, int third, int face_down,
                          double (&ways)[4]) const {
        auto odds = [&](int index) { return holdings_[other(index)][unseen_[i]]; };
        ways[0] = first ? odds(0) * ways_[cell(i + 1, first - 1, second, face_down)] : 0;
        ways[1] = second ? odds(1) * ways_[cell(i + 1, first, second - 1, face_down)] : 0;
        ways[2] = third ? odds(2) * ways_[cell(i + 1, first, second, face_down)] : 0;
        ways[3] = face_down ? ways_[cell(i + 1, first, second, 0)] : 0;
        return ways[0] + ways[1] + ways[2] + ways[3];
    }

    bool count_ways() {
        ways_.assign(cell(unseen_count_ + 1, 0, 0, 0), 0);
        ways_[cell(unseen_count_, 0, 0, 0)] = 1;
        double unused[4];
        for (int i = unseen_count_ - 1; i >= 0; --i)
            for (int first = 0; first <= room_[0]; ++first)
                for (int second = 0; second <= room_[1]; ++second)
                    for (int face_down = 0; face_down <= face_down_; ++face_down) {
                        int third = unseen_count_ - i - first - second - face_down;
                        if (third >= 0 && third <= room_[2])
                            ways_[cell(i, first, second, face_down)] =
                                ways_by_holder(i, first, second, third, face_down, unused);
                    }
        return ways_[cell(0, room_[0], room_[1], face_down_)] > 0;
    }

    // A caller names the best suit that it sees, so a suit's chance grows faster than its length.
    double call_likelihood(const Deal& deal, int hidden) const {
        int caller = position_.caller, first_move = position_.moves[0];
        if (caller == position_.seat || position_.rules.trump == kFirstVoid || first_move == kBlind)
            return 1;
        bool hides = first_move == kHideUnseen, saw_all = position_.rules.call_from == kHandSize;
        Cards dealt = deal.hand[caller] | played_[caller] | (hides ? bit(hidden) : 0);
        if (now_.no_trumps) {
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
        if (!hides) return appeal[first_move - kCall] / total;
        return appeal[suit_of(hidden)] / total / count(ranks_in(dealt, suit_of(hidden)));
    }

    const Position& position_;
    Deal now_;
    std::vector<Decision> decisions_;
    Cards played_[4] = {};
    Holding holdings_[4];
    int unseen_[52], unseen_count_ = 0, room_[3], face_down_;
    std::vector<double> ways_;
};

// A layout is played out only if it is not far less likely than this many times the average.
constexpr double kPickiness = 2;
constexpr int kPilotLayouts = 16;

// Calls `visit(layout, weight)` so many times.
template <class Visit>
void each_layout(const Position& position, const Method& method, const Nets& nets, int layouts,
                 Random& random, Visit visit) {
    bool weighs = method.trust[0] > 0 || method.trust[1] > 0;
    Layouts source(position, method.reads_habits);
    int even = static_cast<int>(method.doubt * layouts), read = layouts - even;
    double total_likelihood = 0, total_weight = 0;
    for (int done = 0, drawn = 1; done < read; ++drawn) {
        Deal layout = source.draw(random);
        double weight = 1;
        if (weighs) {
            // Russian roulette: an unlikely layout is seldom played, and then counts for more.
            total_likelihood += weight = source.likelihood(layout, method, nets);
            double bar = kPickiness * total_likelihood / drawn;
            if (drawn <= kPilotLayouts || weight < bar * random.unit()) continue;
            weight = std::max(weight, bar);
        }
        visit(layout, weight);
        total_weight += weight, ++done;
    }
    if (!even) return;
    Layouts plain(position, false);
    for (int done = 0; done < even; ++done) visit(plain.draw(random), total_weight / read);
}

}  // namespace courtpiece
