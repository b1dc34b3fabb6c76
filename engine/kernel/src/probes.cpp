// Entry points into the kernel's parts, for the tests and benchmarks. The bots never call these.
#include "evidence.hpp"
#include "rollout.hpp"
#include "solver.hpp"

namespace courtpiece {

struct Probe {
    uint64_t legal, hands[4], undealt;
    int32_t may_reveal, turn, trump, hidden, collected[2], tens[2], is_settled, winner, court,
        tips_move;
};

namespace {

// The position's moves, played with all four `hands` open. A fifth holds the cards dealt late.
Deal replayed(const Position& position, const uint64_t* hands) {
    Deal deal(position.rules, position.caller);
    if (deal.is_short) deal.undealt = hands[4];
    std::copy(hands, hands + 4, deal.hand);
    for (int i = 0; i < position.length; ++i) {
        int move = position.moves[i];
        Deal::is_call(move) ? deal.call(move, position.shown) : deal.play(position.rules, move);
    }
    return deal;
}

Probe probe_of(const Rules& rules, const Deal& deal) {
    int winner = deal.winner(rules);
    return {deal.legal_cards(),
            {deal.hand[0], deal.hand[1], deal.hand[2], deal.hand[3]},
            deal.undealt,
            deal.may_reveal(),
            deal.turn,
            deal.trump,
            deal.hidden,
            {deal.collected[0], deal.collected[1]},
            {deal.tens[0], deal.tens[1]},
            deal.is_settled(rules),
            winner,
            winner != kNobody && deal.has_court(rules, winner),
            deal.tricks < kHandSize ? tips::move(rules, deal) : kNoCard};
}

}  // namespace

EXPORT void courtpiece_replay(const Position* position, const uint64_t* hands, Probe* probe) {
    *probe = probe_of(position->rules, replayed(*position, hands));
}

// The ending that best play leads to. Returns its value to team 0.
EXPORT int32_t courtpiece_solve(const Position* position, const uint64_t* hands, const Worth* worth,
                                Probe* probe) {
    Deal end = Solver(position->rules, *worth).solve(replayed(*position, hands));
    *probe = probe_of(position->rules, end);
    return end.value(position->rules, *worth, 0);
}

EXPORT void courtpiece_draw(const Position* position, int32_t layouts, uint64_t seed,
                            Probe* probes) {
    Random random(seed);
    Layouts source(*position, false);
    for (int i = 0; i < layouts; ++i) probes[i] = probe_of(position->rules, source.draw(random));
}

// How many times the average weight the evidence gives to the true layout, whose `hands` these are.
EXPORT double courtpiece_insight(const Position* position, const uint64_t* hands,
                                 const Worth* worth, const Method* method, int32_t layouts,
                                 uint64_t seed) {
    Random random(seed);
    Layouts source(*position, method->reads_habits);
    Nets nets(method->policy, *worth);
    Deal truth = source.now();
    for (int seat = 0; seat < 4; ++seat) truth.hand[seat] = hands[seat] & truth.unplayed;
    auto likelihood = [&](const Deal& deal) {
        return Evidence(*position, *method, nets, source, deal).likelihood();
    };
    double own = likelihood(truth), total = own;
    for (int i = 1; i < layouts; ++i) total += likelihood(source.draw(random));
    double by_habits = source.chance_of(truth) / Layouts(*position, false).chance_of(truth);
    return method->doubt + (1 - method->doubt) * by_habits * own * layouts / total;
}

// Plays fresh deals, solving their last `solve_tricks`. Returns how many the caller's team won.
EXPORT int32_t courtpiece_exercise(const Rules* rules, const Worth* worth, const Method* method,
                                   int32_t deals, uint64_t seed) {
    Random random(seed);
    Solver solver(*rules, *worth);
    Nets nets(method->policy, *worth);
    int won = 0;
    for (int done = 0; done < deals; ++done) {
        Deal deal = Shuffle(*rules, 0, 0, random).called_as_tips(*rules);
        if (method->solve_tricks) {
            while (deal.tricks < kHandSize - method->solve_tricks)
                deal.play(*rules, tips::move(*rules, deal));
            deal = solver.solve(deal);
        }
        won += roll_out(*rules, deal, method->player, nets).winner(*rules) == 0;
    }
    return won;
}

}  // namespace courtpiece
