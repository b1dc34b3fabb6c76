// Where the unseen cards may lie.
#pragma once

#include <cmath>
#include <vector>

#include "habits.hpp"

namespace courtpiece {

inline bool is_calling(const Position& position) {
    return position.length == 0 && position.rules.trump != kFirstVoid;
}

// An unseen card has one of four holders: the next three seats, or the place face down.
constexpr int kFaceDown = 3;

struct Decision {
    Deal before;
    int move;
};

// Picks for each card that spread evenly from layout to layout, so that each holder gets its due.
class Strata {
public:
    explicit Strata(Random& random) {
        // The steps are the roots of the primes, since no two of those ever fall into step.
        for (int card = 0; card < 52; ++card)
            picks_[card] = random.unit(), steps_[card] = std::sqrt(kPrimes[card]);
    }

    double next(int card) { return picks_[card] = fraction(picks_[card] + steps_[card]); }

private:
    static double fraction(double x) { return x - static_cast<int>(x); }

    static constexpr std::array<int, 52> kPrimes = [] {
        std::array<int, 52> primes{};
        for (int number = 2, found = 0; found < 52; ++number) {
            int divisor = 2;
            while (number % divisor) ++divisor;
            if (divisor == number) primes[found++] = number;
        }
        return primes;
    }();

    double picks_[52], steps_[52];
};

class Layouts {
public:
    Layouts(const Position& position, bool reads_habits, const Reading* reading = nullptr)
        : position_(position), now_(position.rules, position.caller) {
        forget_holdings();
        replay(reads_habits);
        tilt(reading);
    }

    // Draws at the reading's odds from now on, if there is one.
    void tilt(const Reading* reading) {
        if (now_.is_short) return;
        // After an undiscovered revoke the voids may admit no layout. Then they are ignored.
        if (!count_ways(reading)) {
            forget_holdings();
            count_ways(reading);
        }
    }

    // A layout that respects the shown voids. Unless habits are read, all are equally likely.
    Deal draw(Random& random, Strata* strata = nullptr) const {
        if (now_.is_short) return draw_with_the_pack(random);
        Deal deal = now_;
        int room[3] = {room_[0], room_[1], room_[2]}, face_down = face_down_;
        for (int i = 0; i < unseen_count_; ++i) {
            double ways[4];
            double pick = ways_by_holder(i, room[0], room[1], room[2], face_down, ways) *
                          (strata ? strata->next(i) : random.unit());
            int holder = 3;
            while (holder > 0 && (ways[holder] == 0 || (pick -= ways[holder]) >= 0)) --holder;
            while (ways[holder] == 0) ++holder;  // Rounding may have gone past the last choice.
            if (holder == kFaceDown) {
                deal.hidden = unseen_[i], face_down = 0;
            } else {
                deal.hand[other(holder)] |= bit(unseen_[i]), --room[holder];
            }
        }
        return deal;
    }

    // The chance that `draw` gives this layout, without a reading.
    double chance_of(const Deal& deal) const {
        if (now_.is_short) return 1;
        double odds = 1;
        for (int i = 0; i < unseen_count_; ++i)
            for (int seat = 0; seat < 4; ++seat)
                if (deal.hand[seat] & bit(unseen_[i])) odds *= holdings_[seat][unseen_[i]];
        return odds / ways_[cell(0, room_[0], room_[1], face_down_)];
    }

    // The unseen cards that a holder has in this layout.
    Cards cards_of(int holder, const Deal& deal) const {
        if (holder == kFaceDown) return face_down_ ? bit(deal.hidden) : 0;
        return deal.hand[other(holder)] & ~now_.hand[other(holder)];
    }

    int other(int holder) const { return (position_.seat + 1 + holder) & 3; }
    int holder_of(int seat) const { return (seat - position_.seat - 1) & 3; }

    // With only the seat's own cards in hand.
    const Deal& now() const { return now_; }

    Cards played_by(int seat) const { return played_[seat]; }

    // Those of the other seats.
    const std::vector<Decision>& decisions() const { return decisions_; }

private:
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
                // A caller who asks had none of the suit, even if the hidden card is of it.
                int lacked = move == kReveal && now_.on_table ? now_.led : kNoSuit;
                now_.play(position.rules, move);
                for (int suit = 0; suit < 4; ++suit)
                    if (now_.is_void(seat, suit) || suit == lacked)
                        std::fill_n(&holdings_[seat][16 * suit], 16, 0);
            }
        }
        if (position.shown != kNoCard)
            now_.hand[position.caller] |= bit(position.shown) & now_.unplayed;
        face_down_ = now_.hidden != kNoCard && position.seat != position.caller;

        Cards known = now_.hidden != kNoCard && !face_down_ ? bit(now_.hidden) : 0;
        for (Cards hand : now_.hand) known |= hand;
        // The high cards come first, since the first are spread most evenly.
        for (int rank = kAce; rank >= 0; --rank)
            for (Cards rest = now_.unplayed & ~known & kTwos << rank; rest; rest &= rest - 1)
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
        const double* odds = odds_[i];
        ways[0] = first ? odds[0] * ways_[cell(i + 1, first - 1, second, face_down)] : 0;
        ways[1] = second ? odds[1] * ways_[cell(i + 1, first, second - 1, face_down)] : 0;
        ways[2] = third ? odds[2] * ways_[cell(i + 1, first, second, face_down)] : 0;
        ways[3] = face_down ? odds[3] * ways_[cell(i + 1, first, second, 0)] : 0;
        return ways[0] + ways[1] + ways[2] + ways[3];
    }

    bool count_ways(const Reading* reading) {
        for (int i = 0; i < unseen_count_; ++i)
            for (int holder = 0; holder < 4; ++holder)
                odds_[i][holder] =
                    (holder == kFaceDown ? 1 : holdings_[other(holder)][unseen_[i]]) *
                    (reading ? reading->odds[holder][unseen_[i]] : 1);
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

    const Position& position_;
    Deal now_;
    std::vector<Decision> decisions_;
    Cards played_[4] = {};
    Holding holdings_[4];
    int unseen_[52], unseen_count_ = 0, room_[3], face_down_;
    double odds_[52][4];  // By unseen card, and holder.
    std::vector<double> ways_;
};

}  // namespace courtpiece
