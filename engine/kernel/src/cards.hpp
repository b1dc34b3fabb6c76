// Cards as bitboards, and the random generator.
#pragma once

#include <array>
#include <cstdint>

#if defined(_MSC_VER)
#include <intrin.h>
#endif

namespace courtpiece {

using Cards = uint64_t;  // Sixteen bits to a suit: the two is bit 0 and the ace is bit 12.
using Ranks = unsigned;  // One suit of those.

constexpr int kTen = 8, kQueen = 10, kAce = 12;
constexpr int kNoSuit = 4, kNoCard = -1, kNobody = -1;
constexpr int kHandSize = 13;
constexpr Cards kTwos = 0x0001000100010001;
constexpr Cards kDeck = kTwos * 0x1FFF, kAces = kTwos << kAce;

constexpr int suit_of(int card) { return card >> 4; }
constexpr int rank_of(int card) { return card & 15; }
constexpr Cards bit(int card) { return Cards{1} << card; }
constexpr Cards whole_suit(int suit) { return suit == kNoSuit ? 0 : Cards{0x1FFF} << 16 * suit; }
constexpr Ranks ranks_in(Cards cards, int suit) {
    return suit == kNoSuit ? 0 : cards >> 16 * suit & 0x1FFF;
}
constexpr Ranks above(int rank) { return 0x1FFF & ~0u << (rank + 1); }
constexpr Ranks below(int rank) { return (1u << rank) - 1; }

#if defined(_MSC_VER)
inline int lowest(Cards cards) {
    unsigned long at;
    _BitScanForward64(&at, cards);
    return at;
}
inline int highest(Cards cards) {
    unsigned long at;
    _BitScanReverse64(&at, cards);
    return at;
}
#else
inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
#endif

// A table, because a portable build cannot count on a popcount instruction.
inline const std::array<uint8_t, 8192> kRankCounts = [] {
    std::array<uint8_t, 8192> counts{};
    for (unsigned ranks = 1; ranks < counts.size(); ++ranks)
        counts[ranks] = counts[ranks / 2] + ranks % 2;
    return counts;
}();

inline int count(Ranks ranks) { return kRankCounts[ranks]; }
inline int count_cards(Cards cards) {
    return count(ranks_in(cards, 0)) + count(ranks_in(cards, 1)) + count(ranks_in(cards, 2)) +
           count(ranks_in(cards, 3));
}

// By seven live ranks and seven held ones, the held ones with the gaps closed.
inline const std::array<uint8_t, 128 * 128> kPacked = [] {
    std::array<uint8_t, 128 * 128> table{};
    for (unsigned live = 1; live < 128; ++live)
        for (unsigned held = 0; held < 128; ++held)
            table[live << 7 | held] =
                table[live / 2 << 7 | held / 2] << live % 2 | (live & held & 1);
    return table;
}();

// A bit for each of the `live` ranks, in order and without gaps, which is set if it is `held`.
inline Ranks packed(Ranks held, Ranks live) {
    return kPacked[live >> 6 << 7 | held >> 6] << count(live & 63) |
           kPacked[(live & 63) << 7 | (held & 63)];
}

// These work on all four suits at once, and without branches, which rollouts would mispredict.
constexpr Cards lowest_of_each_suit(Cards cards) {
    return cards & ~((cards | kTwos << 13) - kTwos);
}

constexpr Cards up_to_highest(Cards cards) {
    cards |= cards >> 1 & kDeck;
    cards |= cards >> 2 & kDeck;
    cards |= cards >> 3 & kDeck;
    cards |= cards >> 3 & kDeck;
    return cards | (cards >> 3 & kDeck);
}

constexpr Cards highest_of_each_suit(Cards cards) { return cards & ~(up_to_highest(cards) >> 1); }

// Those of `mine` that are higher than all of `others` in their suits.
constexpr Cards tops(Cards mine, Cards others) { return mine & ~up_to_highest(others); }

// Each suit from its other end. With `ace_stays`, only the two to the king are turned round.
inline Cards reversed(Cards cards, bool ace_stays) {
    Cards result = ace_stays ? cards & kAces : 0;
    for (Cards rest = cards & ~result; rest; rest &= rest - 1)
        result |= bit(16 * suit_of(lowest(rest)) + kAce - ace_stays - rank_of(lowest(rest)));
    return result;
}

// SplitMix64: the same numbers on every system.
class Random {
public:
    explicit Random(uint64_t seed) : state_(mix(seed)) {}
    static uint64_t mix(uint64_t z) {
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return z ^ z >> 31;
    }
    uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }
    double unit() { return static_cast<int64_t>(next() >> 11) * 0x1p-53; }
    int under(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }

    int pick(Cards cards) {
        for (int skip = under(count_cards(cards)); skip > 0; --skip) cards &= cards - 1;
        return lowest(cards);
    }

private:
    uint64_t state_;
};

}  // namespace courtpiece
