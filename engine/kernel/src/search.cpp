// One round of the search: draw layouts, try every candidate in each, and add up the endings.
#include "reading.hpp"
#include "rollout.hpp"
#include "solver.hpp"

namespace courtpiece {
namespace {

void record(Tally& tally, double weight, const Ending* endings, int size, const Worth& worth,
            int team) {
    double values[kMostMoves];
    tally.weight += weight;
    for (int a = 0, pair = 0; a < size; ++a) {
        const Ending& one = endings[a];
        values[a] = one.value(worth, team);
        tally.worth[a] += weight * values[a];
        tally.won[a] += weight * one[Ending::kWon];
        tally.court_for[a] += weight * one[Ending::kCourtFor];
        tally.court_against[a] += weight * one[Ending::kCourtAgainst];
        tally.sweep_for[a] += weight * one[Ending::kSweepFor];
        tally.sweep_against[a] += weight * one[Ending::kSweepAgainst];
        for (int b = 0; b < a; ++b, ++pair) {
            double gap = weight * (values[a] - values[b]);
            tally.spread[pair] += gap * gap;
        }
    }
}

Ending tried(const Position& position, const Method& method, const Nets& nets, Deal deal,
             int move) {
    const Rules& rules = position.rules;
    int team = position.seat & 1;
    if (method.player == kPolicy) return foresee(rules, deal, move, team, nets, method.horizon);
    if (move != kNoCard) deal.play(rules, move);
    return Ending(rules, roll_out(rules, deal, kTips, nets), team);
}

Deal dealt_again(const Position& position, Random& random) {
    return Shuffle(position.rules, position.caller, 0, random).called_as_tips(position.rules);
}

void sample_calls(const Position& position, const Worth& worth, const Method& method,
                  const int32_t* moves, int size, int layouts, Random& random, Tally& tally) {
    const Rules& rules = position.rules;
    Nets nets(method.policy, worth);
    for (int done = 0; done < layouts; ++done) {
        Shuffle shuffle(rules, position.caller, position.dealt, random);
        Ending endings[kMostMoves];
        for (int i = 0; i < size; ++i) {
            Deal deal =
                moves[i] == kRedeal ? dealt_again(position, random) : shuffle.called(moves[i]);
            endings[i] = tried(position, method, nets, deal, kNoCard);
        }
        record(tally, 1, endings, size, worth, position.seat & 1);
    }
}

void sample_plays(const Position& position, const Worth& worth, const Method& method,
                  const int32_t* moves, int size, int layouts, Random& random, Tally& tally) {
    const Rules& rules = position.rules;
    Nets nets(method.policy, worth);
    Solver solver(rules, worth);
    each_layout(position, method, nets, layouts, random, [&](const Deal& layout, double weight) {
        // Open-handed play is exact but sees too much; the policy is honest but errs. Take both.
        double share =
            kHandSize - layout.tricks <= method.solve_tricks && layout.hidden == kNoCard ? 0.5 : 1;
        Ending endings[kMostMoves];
        for (int i = 0; i < size; ++i) {
            if (moves[i] == kRedeal) {
                endings[i] = tried(position, method, nets, dealt_again(position, random), kNoCard);
                continue;
            }
            endings[i].add(share, tried(position, method, nets, layout, moves[i]));
            if (share == 1) continue;
            Deal deal = layout;
            deal.play(rules, moves[i]);
            endings[i].add(1 - share, Ending(rules, solver.solve(deal), position.seat & 1));
        }
        record(tally, weight, endings, size, worth, position.seat & 1);
    });
}

}  // namespace

EXPORT void courtpiece_sample(const Position* position, const Worth* worth, const Method* method,
                              const int32_t* moves, int32_t size, int32_t layouts, uint64_t seed,
                              Tally* tally) {
    Random random(seed);
    (is_calling(*position) ? sample_calls : sample_plays)(*position, *worth, *method, moves, size,
                                                          layouts, random, *tally);
}

EXPORT void courtpiece_read(const Position* position, const Worth* worth, const Method* method,
                            Reading* reading) {
    if (!is_calling(*position))
        *reading = read_play(*position, *method, Nets(method->policy, *worth));
}

// What the net expects each move to gain over the others, as a share of all that is at stake.
EXPORT void courtpiece_guess(const Position* position, const Worth* worth, const int16_t* weights,
                             const int32_t* moves, int32_t size, double* gains) {
    const Rules& rules = position->rules;
    Deal deal = Layouts(*position, false).now();
    Scores scores(Nets(weights, *worth), rules, deal, Options(rules, deal), kGainOutput);
    for (int i = 0; i < size; ++i) {
        // A middle card is no option on lead. The nearest one below it stands for it.
        int option = option_behind(rules, deal, moves[i]), at = scores.size - 1;
        while (at > 0 && scores.moves[at] > option) --at;
        gains[i] = scores.score[at] * (kGainUnit / kOutputOne);
    }
}

}  // namespace courtpiece
