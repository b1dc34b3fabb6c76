// What crosses to Python. engine/kernel/interface.py declares the same structures.
#pragma once

#include <cstdint>

#if defined(_WIN32)
#define EXPORT extern "C" __declspec(dllexport)
#else
#define EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace courtpiece {

// A move below 64 plays that card.
constexpr int kReveal = 64, kBlind = 65, kRedeal = 66, kCall = 68, kHide = 128;
constexpr int kHideUnseen = 67, kSaras = 72, kNaras = 73, kTakNaras = 74, kStop = 75, kPlayOn = 76;
constexpr int kMostMoves = 14, kLongestDeal = 55;

enum TrumpRule { kCalled, kHidden, kFirstVoid };
enum AceRule { kAcesAsUsual, kNoPickup, kSecondIsLow };
enum CourtRule { kFirstSeven, kAllThirteen, kAllTens };
enum Player { kTips, kPolicy };

struct Rules {
    int32_t trump, has_pile, first_pickup, pickup_on_twelfth, ace_rule, court;
    int32_t bavney;  // All thirteen tricks are worth more than the court: a bavney, or a sweep.
    int32_t call_from, from_five, forced_reveal, must_trump, tricks_break_tie, asks, gambles;
    int32_t play_out;  // Play all thirteen tricks, even once nothing is at stake.
};

// What an ending is worth to the team that has it. The other team loses as much.
struct Worth {
    int32_t win, court[2], bavney[2], trick;
};

// All that one seat knows.
struct Position {
    Rules rules;
    int32_t caller, seat;
    uint64_t dealt;  // That seat's cards, the played ones included.
    int32_t shown;   // The card that was revealed or called blind, or -1.
    int32_t length, moves[kLongestDeal];
    uint64_t signals;  // The discards that it takes as asking for their suits.
};

// What the play so far says of the unseen cards, as far as odds for each card can say it.
struct Reading {
    double odds[4][64];  // By holder, as in layouts.hpp, and by card.
};

struct Method {
    int32_t player;        // Who plays the rollouts.
    int32_t solve_tricks;  // With this many tricks left or fewer, endings are solved too.
    int32_t reads_habits;  // Layouts are drawn at the odds that habits.hpp gives.
    int32_t horizon;       // The value net ends a rollout after so many tricks, or with 0 never.
    double trust[2];       // How far a card is taken as evidence: partner's, and an opponent's.
    double sharpness;      // How closely the others are thought to follow the policy.
    double doubt;          // The share of the layouts that are drawn evenly, in spite of all that.
    double plainness;      // The chance, before it has played, that a seat follows `tips` instead.
    const int16_t* policy;
    const Reading* reading;  // Without one, every layout has the same weight.
};

// One rollout in full.
struct Story {
    double weight;
    uint64_t hands[4], undealt;  // The layout, before the move.
    int32_t hidden, seventh;     // The card that lies face down, and that of a blind call, or -1.
    int32_t worth;               // Of its ending, to the seat.
    int32_t winner, decided_in;  // The team that wins the deal, and the trick that settles that.
    int32_t tens[2];
    struct Trick {
        int8_t winner, card, led, taken;
    } tricks[13];  // From the one on the table on.
    int32_t length;
    int8_t moves[kLongestDeal];  // Those that follow the first.
};

// Weighted sums over layouts, by candidate move.
struct Tally {
    double weight;
    double worth[kMostMoves], won[kMostMoves], court_for[kMostMoves], court_against[kMostMoves];
    double sweep_for[kMostMoves], sweep_against[kMostMoves];
    // Sums of (weight * difference in worth)^2 between moves a > b, at a * (a - 1) / 2 + b.
    double spread[kMostMoves * (kMostMoves - 1) / 2];
};

}  // namespace courtpiece
