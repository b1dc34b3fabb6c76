// The rules of play, as engine/board.py and engine/view.py have them. Nobody revokes here.
// A card's rank is its place in the order in force, so under naras the two has the ace's bit.
#pragma once

#include <utility>

#include "cards.hpp"
#include "interface.hpp"

namespace courtpiece {

struct Deal {
    Cards hand[4] = {};
    Cards unplayed = kDeck;
    Cards table = 0;
    Cards undealt = 0;  // These are in the hands already, but nobody has seen them.
    int8_t caller = 0, turn = 0;
    int8_t trump = kNoSuit;   // Set only once it is in force.
    int8_t hidden = kNoCard;  // While it lies face down.
    bool must_trump = false, no_trumps = false;
    bool is_short = false;  // Play is still from the first five cards.
    bool forced_reveal = false, awaits_choice = false, stopped = false;
    int8_t ten = kTen;  // Its rank.

    int8_t tricks = 0, on_table = 0, led = kNoSuit;
    int8_t best_seat = kNobody, best_card = 0, best_power = 0;
    bool best_after_trump = false;

    int8_t collected[2] = {}, tens[2] = {};
    int8_t pile = 0, pile_tens = 0;  // The tens on the table count as in the pile.
    int8_t run = kNobody;            // Who won the last trick, if that win can start a pair.
    bool won_with_ace = false;
    int8_t first_seven = kNobody;

    uint8_t voids[4] = {};  // By seat, a bit for each suit that it has shown out of.

    uint8_t plain_seats = 0;  // A bit for each seat that a rollout plays as `tips`.

    // What the policy remembers of the play, by suit.
    int8_t opener[4] = {kNobody, kNobody, kNobody, kNobody};       // Who first led it.
    int8_t last_winner[4] = {kNobody, kNobody, kNobody, kNobody};  // Who won its last round.
    uint8_t thrown[4] = {};   // A bit for each seat that has played it on another suit.
    int8_t callers_trumps = 0;

    // By seat, the cards that it seems to lack: those that would have done as well for less, and
    // those that would have taken a trick that it let go.
    Cards no_cheaper[4] = {}, no_better[4] = {};

    Deal(const Rules& rules, int first_seat)
        : caller(first_seat),
          turn(first_seat),
          is_short(rules.from_five),
          forced_reveal(rules.forced_reveal) {}

    Cards held() const { return hand[turn] & ~undealt; }
    Cards prizes(const Rules& rules) const { return rules.court == kAllTens ? kTwos << ten : 0; }

    bool is_void(int seat, int suit) const { return voids[seat & 3] >> suit & 1; }

    Cards legal_cards() const {
        if (awaits_choice || (forced_reveal && may_reveal())) return 0;
        Cards following = held() & whole_suit(must_trump ? trump : led);
        return following ? following : held();
    }

    bool may_reveal() const {
        if (hidden == kNoCard) return false;
        if (on_table) return !(hand[turn] & whole_suit(led));
        return turn == caller && (!forced_reveal || tricks == 12);
    }

    // The cards that the seat on turn has not seen.
    Cards unseen() const {
        Cards own_hidden = turn == caller && hidden != kNoCard ? bit(hidden) : 0;
        return unplayed & ~held() & ~own_hidden;
    }

    bool lowers_ace(const Rules& rules) const {
        return rules.ace_rule == kSecondIsLow && won_with_ace && !on_table && tricks < 12;
    }

    int power(const Rules& rules, int card) const {
        int suit = suit_of(card), rank = rank_of(card);
        if (!on_table) return rank == kAce && lowers_ace(rules) ? 1 : rank + 2;
        if (suit == led) return rank + 2;
        bool sets_trump = trump == kNoSuit && rules.trump == kFirstVoid;
        return suit == trump || sets_trump ? rank + 22 : 0;
    }

    // Every card that would take the lead in the trick on the table.
    Cards beaters(const Rules& rules) const {
        Cards over_best = whole_suit(suit_of(best_card)) & ~(2 * bit(best_card) - 1);
        if (best_power > 20) return over_best;
        bool sets_trump = trump == kNoSuit && rules.trump == kFirstVoid;
        Cards trumps = (sets_trump ? kDeck : whole_suit(trump)) & ~whole_suit(led);
        return trumps | (best_power == 1 ? whole_suit(led) : over_best);
    }

    static bool allows_pickup(const Rules& rules, int number) {
        return number >= rules.first_pickup && (number != 12 || rules.pickup_on_twelfth);
    }

    static bool is_call(int move) { return move > kReveal && move != kStop && move != kPlayOn; }

    // `shown` is the card that a blind call turns up.
    void call(int move, int shown) {
        if (move >= kHide) {
            hidden = move - kHide;
            hand[caller] &= ~bit(hidden);
        } else if (move >= kSaras) {
            no_trumps = true;
            ten = move == kSaras ? kTen : kAce - (move == kTakNaras) - kTen;
        } else {
            trump = move == kBlind ? suit_of(shown) : move - kCall;
        }
    }

    void play(const Rules& rules, int move) {
        if (move == kReveal) return reveal(rules);
        if (move > kReveal) {
            awaits_choice = false, stopped = move == kStop;
            return;
        }
        int suit = suit_of(move), strength = power(rules, move);
        if (on_table) note_what_is_lacking(rules, move, strength > best_power);
        if (!on_table) {
            led = suit;
            if (opener[suit] == kNobody) opener[suit] = turn;
        } else if (suit != led) {
            voids[turn] |= 1 << led;
            thrown[suit] |= 1 << turn;
            if (trump == kNoSuit && rules.trump == kFirstVoid) trump = suit;
        }
        callers_trumps += (turn == caller) & (suit == trump);
        if (must_trump && suit != trump) voids[turn] |= 1 << trump;
        must_trump = false;
        hand[turn] &= ~bit(move);
        unplayed &= ~bit(move);
        table |= bit(move);
        pile_tens += rank_of(move) == ten;
        if (strength > best_power) {
            best_seat = turn, best_card = move, best_power = strength;
            best_after_trump = trump != kNoSuit;
        }
        turn = (turn + 1) & 3;
        if (++on_table == 4) finish_trick(rules);
    }

    // How many more tricks, or tens, win `team` the deal.
    int need(const Rules& rules, int team) const {
        if (rules.court != kAllTens) return 7 - collected[team];
        bool wins_a_tie = rules.tricks_break_tie ? collected[team] >= 7 : team == (caller & 1);
        return (wins_a_tie ? 2 : 3) - tens[team];
    }

    // A team has the first seven tricks, has not stopped, and loses the deal with a trick.
    bool is_gambled(const Rules& rules) const {
        return rules.gambles && first_seven != kNobody && !stopped;
    }

    bool has_failed(const Rules& rules) const {
        return is_gambled(rules) && collected[first_seven ^ 1];
    }

    int winner(const Rules& rules) const {
        if (is_gambled(rules))
            return has_failed(rules)     ? first_seven ^ 1
                   : tricks == kHandSize ? first_seven
                                         : kNobody;
        return need(rules, 0) <= 0 ? 0 : need(rules, 1) <= 0 ? 1 : kNobody;
    }

    bool has_court(const Rules& rules, int team) const {
        if (rules.court == kFirstSeven) return first_seven == team && !has_failed(rules);
        return rules.court == kAllTens ? tens[team] == 4 : collected[team] == kHandSize;
    }

    bool court_at_stake(const Rules& rules, int team) const {
        if (has_court(rules, team)) return rules.bavney && !collected[team ^ 1] && !stopped;
        return (rules.court == kAllTens ? tens : collected)[team ^ 1] == 0;
    }

    bool is_settled(const Rules& rules) const {
        if (on_table) return false;
        if (tricks == kHandSize || stopped || has_failed(rules)) return true;
        if (rules.play_out) return false;
        int team = winner(rules);
        return team != kNobody && !court_at_stake(rules, team);
    }

    // Of a settled deal, to `team`.
    int value(const Rules& rules, const Worth& worth, int team) const {
        int won = winner(rules), prize = worth.win;
        if (has_court(rules, won)) prize += worth.court[won];
        if (rules.bavney && collected[won] == kHandSize) prize += worth.bavney[won];
        return (won == team ? prize : -prize) +
               worth.trick * (collected[team] - collected[team ^ 1]);
    }

    // The gap between the best and the worst ending still possible, odd tricks aside.
    int span(const Rules& rules, const Worth& worth) const {
        int gap = winner(rules) == kNobody ? 2 * worth.win : 0;
        for (int team : {0, 1})
            if (court_at_stake(rules, team))
                gap += !collected[team ^ 1] * worth.bavney[team] +
                       (!has_court(rules, team) || is_gambled(rules)) * worth.court[team];
        return gap;
    }

    // These are never the equals of their neighbours.
    Cards special_cards(const Rules& rules) const {
        return prizes(rules) | (rules.ace_rule ? kAces : 0);
    }

    // The lowest of each run of equal cards among `cards`, which the seat on turn holds.
    Cards distinct(const Rules& rules, Cards cards) const {
        Cards special = special_cards(rules);
        Cards gone = kDeck & ~unplayed & ~table;
        // A carry set off just above each card runs through the gone cards to the next live one.
        Cards next_live = (gone + ((cards & ~special) << 1)) & ~gone;
        return cards & (~next_live | special);
    }

private:
    void note_what_is_lacking(const Rules& rules, int card, bool wins) {
        Cards suit = whole_suit(suit_of(card)), lower = suit & (bit(card) - 1);
        Cards shown_out = whole_suit(led) & ~suit, better = beaters(rules);
        bool is_gift = prizes(rules) & bit(card),
             lets_go = !wins & (on_table > 1) & (best_seat ^ turn);
        Cards cheaper = wins ? lower & better & -Cards{on_table == 3} : lower & -Cards{!is_gift};
        no_cheaper[turn] |= shown_out | cheaper;
        no_better[turn] |=
            shown_out | (better & (shown_out ? whole_suit(trump) : suit) & -Cards{lets_go});
    }

    void reveal(const Rules& rules) {
        if (on_table) voids[turn] |= 1 << led;
        trump = suit_of(hidden);
        hand[caller] |= bit(hidden);
        voids[caller] &= ~(1 << trump);
        no_cheaper[caller] &= ~bit(hidden), no_better[caller] &= ~bit(hidden);
        hidden = kNoCard;
        must_trump = rules.must_trump;
    }

    void finish_trick(const Rules& rules) {
        ++tricks, ++pile;
        bool ace = rank_of(best_card) == kAce;
        bool two_aces = rules.ace_rule == kNoPickup && ace && won_with_ace;
        bool pair = run == best_seat && allows_pickup(rules, tricks) && !two_aces;
        run = best_after_trump ? best_seat : kNobody;
        if (!rules.has_pile || pair || tricks == kHandSize) {
            int team = best_seat & 1;
            collected[team] += std::exchange(pile, 0);
            tens[team] += std::exchange(pile_tens, 0);
            if (tricks == 7 && collected[team] == 7) first_seven = team, awaits_choice = rules.asks;
            run = kNobody;
        }
        if (is_short && (trump != kNoSuit || tricks == 5)) {
            is_short = false, undealt = 0;
            for (int seat = 0; seat < 4; ++seat)
                voids[seat] = no_cheaper[seat] = no_better[seat] = 0;
        }
        won_with_ace = ace;
        last_winner[led] = best_seat;
        turn = best_seat;
        table = 0, on_table = 0, led = kNoSuit, best_seat = kNobody, best_power = 0;
    }
};

}  // namespace courtpiece
