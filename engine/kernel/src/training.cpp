// The inner loop of engine/kernel/train.py: self-play, and the gradient that it gives the policy.
#include <cmath>

#include "rollout.hpp"

namespace courtpiece {
namespace {

// How hard an error in the expected gain pulls on the shared layer, beside the choice of move.
constexpr double kGainWeight = 0.004;

// Adds each output's pull times its derivative, by every weight of the net.
void push_back(const int16_t* net, const Features& features, const Options& options, int move,
               const Layer& layer, float choice_pull, float gain_pull, float* gradient) {
    float inner[kUnits];
    for (int i = 0; i < kUnits; ++i) {
        bool is_linear = (layer.unit[i] > 0) & (layer.unit[i] < kLargestActivation);
        float pull = choice_pull * net[kChoiceOutput + i] + gain_pull * net[kGainOutput + i];
        inner[i] = is_linear * pull / kOne;
        gradient[kChoiceOutput + i] += choice_pull * layer.activation(i) / kOne;
        gradient[kGainOutput + i] += gain_pull * layer.activation(i) / kOne;
    }
    auto add_to = [&](int row) {
        for (int i = 0; i < kUnits; ++i) gradient[row * kUnits + i] += inner[i];
    };
    for (int row : features.table().rows) add_to(row);
    if (move == kReveal) return add_to(Features::kRevealRow);
    for (int row : features.suit(suit_of(move)).rows) add_to(row);
    for (int row : features.card(move, options.winners).rows) add_to(row);
}

// Every option is played out in the true layout, which is far less noisy than trying one.
void learn(const Rules& rules, const Worth& worth, const Policy& policy, const Deal& deal,
           const Odds& odds, double temperature, float* gradient) {
    Options options(rules, deal);
    Scores expected(policy, rules, deal, options, kGainOutput);
    double merit[kMostMoves], surprise[kMostMoves], usual_merit = 0, usual_surprise = 0;
    double span = std::max(deal.span(rules, worth), worth.win);
    for (int i = 0; i < odds.size; ++i) {
        Deal next = deal;
        next.play(rules, odds.moves[i]);
        Deal end = roll_out(rules, next, kPolicy, policy);
        double gain = end.value(rules, worth, deal.turn & 1) / span;
        merit[i] = gain - temperature * std::log(odds.chance[i]);
        surprise[i] = gain / kGainUnit - expected.score[i] / double{kOne * kOne};
        usual_merit += odds.chance[i] * merit[i];
        usual_surprise += surprise[i] / odds.size;
    }
    int offset = net_of(rules, deal) * kNetSize, i = 0;
    const int16_t* net = policy.weights + offset;
    Features features(rules, policy.stakes, deal);
    each_option<Portable>(net, features, options, [&](int move, const Layer& layer) {
        float choice_pull = static_cast<float>(odds.chance[i] * (merit[i] - usual_merit));
        float gain_pull = static_cast<float>(kGainWeight * (surprise[i] - usual_surprise));
        push_back(net, features, options, move, layer, choice_pull, gain_pull, gradient + offset);
        ++i;
    });
}

}  // namespace

// Only the nets from `first_net` to `last_net` learn.
// `temperature` rewards keeping an open mind, in shares of the stakes per nat of entropy.
EXPORT void courtpiece_self_play(const Rules* rules, const Worth* worth, const int16_t* weights,
                                 int32_t deals, double temperature, uint64_t seed,
                                 int32_t first_net, int32_t last_net, float* gradient) {
    Random random(seed);
    Policy policy(weights, *worth);
    bool no_trumps = first_net == kNoTrumps;
    for (int done = 0; done < deals; ++done) {
        Shuffle shuffle(*rules, 0, 0, random);
        Deal deal = no_trumps && rules->trump == kCalled ? shuffle.called(kSaras)
                                                         : shuffle.called_as_tips(*rules);
        while (!deal.is_settled(*rules)) {
            int net = net_of(*rules, deal);
            if (net < first_net || net > last_net) {
                deal.play(*rules, policy_move(policy, *rules, deal));
                continue;
            }
            Odds odds(policy, *rules, deal, 1);
            if (odds.size > 1) learn(*rules, *worth, policy, deal, odds, temperature, gradient);
            int chosen = odds.size - 1;
            for (double pick = random.unit(); chosen > 0 && (pick -= odds.chance[chosen]) >= 0;)
                --chosen;
            deal.play(*rules, odds.moves[chosen]);
        }
    }
}

// The share of duplicate lone deals that the bare policy wins against `tips`.
EXPORT double courtpiece_against_tips(const Rules* rules, const int16_t* weights, int32_t pairs,
                                      uint64_t seed) {
    Random random(seed);
    Policy policy(weights, Worth{});
    int won = 0;
    for (int done = 0; done < pairs; ++done) {
        Deal dealt = Shuffle(*rules, 0, 0, random).called_as_tips(*rules);
        for (int team : {0, 1}) {
            Deal deal = dealt;
            while (deal.winner(*rules) == kNobody)
                deal.play(*rules, deal.turn % 2 == team ? policy_move(policy, *rules, deal)
                                                        : tips::move(*rules, deal));
            won += deal.winner(*rules) == team;
        }
    }
    return won / (2.0 * pairs);
}

}  // namespace courtpiece
