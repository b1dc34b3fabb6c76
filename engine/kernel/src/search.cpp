// One round of the search: draw layouts, try every candidate in each, and add up the endings.
#include "layouts.hpp"
#include "rollout.hpp"
#include "solver.hpp"

namespace courtpiece {
namespace {

// A layout is played out only if it is not far less likely than this many times the average.
constexpr double kPickiness = 2;
constexpr int kPilotLayouts = 16;

// One candidate's ending in one layout, for the searching team.
struct Ending {
    double worth = 0, won = 0, court_for = 0, court_against = 0;

    void add(double share, const Deal& end, const Rules& rules, const Worth& prizes, int team) {
        worth += share * end.value(rules, prizes, team);
        won += share * (end.winner(rules) == team);
        court_for += share * end.has_court(rules, team);
        court_against += share * end.has_court(rules, team ^ 1);
    }
};

void record(Tally& tally, double weight, const Ending* endings, int size) {
    auto squared = [weight](double difference) {
        return weight * weight * difference * difference;
    };
    tally.weight += weight;
    for (int a = 0, pair = 0; a < size; ++a) {
        const Ending& one = endings[a];
        tally.worth[a] += weight * one.worth;
        tally.won[a] += weight * one.won;
        tally.court_for[a] += weight * one.court_for;
        tally.court_against[a] += weight * one.court_against;
        for (int b = 0; b < a; ++b, ++pair) {
            const Ending& other = endings[b];
            tally.worth_spread[pair] += squared(one.worth - other.worth);
            tally.won_spread[pair] += squared(one.won - other.won);
            tally.court_spread[pair] +=
                squared(one.court_for - one.court_against - other.court_for + other.court_against);
        }
    }
}

Deal dealt_again(const Position& position, Random& random) {
    return Shuffle(position.rules, position.caller, 0, random).called_as_tips(position.rules);
}

void sample_calls(const Position& position, const Worth& worth, const Method& method,
                  const int32_t* moves, int size, int layouts, Random& random, Tally& tally) {
    const Rules& rules = position.rules;
    Policy policy(method.policy, worth);
    for (int done = 0; done < layouts; ++done) {
        Shuffle shuffle(rules, position.caller, position.dealt, random);
        Ending endings[kMostMoves];
        for (int i = 0; i < size; ++i) {
            Deal deal =
                moves[i] == kRedeal ? dealt_again(position, random) : shuffle.called(moves[i]);
            Deal end = roll_out(rules, deal, method.player, policy);
            endings[i].add(1, end, rules, worth, position.seat & 1);
        }
        record(tally, 1, endings, size);
    }
}

// Calls `visit(layout, weight)` so many times.
template <class Visit>
void each_layout(const Position& position, const Method& method, const Policy& policy, int layouts,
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
            total_likelihood += weight = source.likelihood(layout, method, policy);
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

void sample_plays(const Position& position, const Worth& worth, const Method& method,
                  const int32_t* moves, int size, int layouts, Random& random, Tally& tally) {
    const Rules& rules = position.rules;
    Policy policy(method.policy, worth);
    Solver solver(rules, worth);
    each_layout(position, method, policy, layouts, random, [&](const Deal& layout, double weight) {
        // Open-handed play is exact but sees too much; the policy is honest but errs. Take both.
        double share =
            kHandSize - layout.tricks <= method.solve_tricks && layout.hidden == kNoCard ? 0.5 : 1;
        Ending endings[kMostMoves];
        for (int i = 0; i < size; ++i) {
            Deal deal = moves[i] == kRedeal ? dealt_again(position, random) : layout;
            if (moves[i] != kRedeal) deal.play(rules, moves[i]);
            Deal end = roll_out(rules, deal, method.player, policy);
            endings[i].add(share, end, rules, worth, position.seat & 1);
            if (share < 1)
                endings[i].add(1 - share, solver.solve(deal), rules, worth, position.seat & 1);
        }
        record(tally, weight, endings, size);
    });
}

void tell(const Rules& rules, const Policy& policy, Deal deal, int move, Story& story) {
    while (true) {
        int8_t led = deal.led, number = deal.tricks, pile = deal.pile;
        deal.play(rules, move);
        if (deal.tricks > number)
            story.tricks[number] = {deal.turn, deal.best_card, led,
                                    static_cast<int8_t>(deal.pile ? 0 : pile + 1)};
        if (deal.tricks == kHandSize) break;
        move = deal.awaits_choice ? kPlayOn : policy_move(policy, rules, deal);
    }
    std::copy(deal.tens, deal.tens + 2, story.tens);
}

}  // namespace

// Fills `stories` with one for each move in each layout, layout by layout.
EXPORT void courtpiece_stories(const Position* position, const Worth* worth, const Method* method,
                               const int32_t* moves, int32_t size, int32_t layouts, uint64_t seed,
                               Story* stories) {
    Random random(seed);
    Policy policy(method->policy, *worth);
    auto tell_each = [&](const Deal& layout, double weight) {
        for (int i = 0; i < size; ++i, ++stories) {
            stories->weight = weight;
            tell(position->rules, policy, layout, moves[i], *stories);
        }
    };
    each_layout(*position, *method, policy, layouts, random, tell_each);
}

EXPORT void courtpiece_sample(const Position* position, const Worth* worth, const Method* method,
                              const int32_t* moves, int32_t size, int32_t layouts, uint64_t seed,
                              Tally* tally) {
    Random random(seed);
    bool is_calling = position->length == 0 && position->rules.trump != kFirstVoid;
    (is_calling ? sample_calls : sample_plays)(*position, *worth, *method, moves, size, layouts,
                                               random, *tally);
}

// What the net expects each move to gain over the others, as a share of all that is at stake.
EXPORT void courtpiece_guess(const Position* position, const Worth* worth, const int16_t* policy,
                             const int32_t* moves, int32_t size, double* gains) {
    const Rules& rules = position->rules;
    Deal deal = Layouts(*position, false).now();
    Scores scores(Policy(policy, *worth), rules, deal, Options(rules, deal), kGainOutput);
    for (int i = 0; i < size; ++i) {
        // A middle card is no option on lead. The nearest one below it stands for it.
        int option = option_behind(rules, deal, moves[i]), at = scores.size - 1;
        while (at > 0 && scores.moves[at] > option) --at;
        gains[i] = scores.score[at] * (kGainUnit / (kOne * kOne));
    }
}

}  // namespace courtpiece
