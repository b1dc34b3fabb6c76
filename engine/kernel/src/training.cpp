// The inner loop of engine/kernel/train.py: self-play, and the gradient that it gives the policy.
#include <cmath>

#include "rollout.hpp"

namespace courtpiece {
namespace {

// Adds `pull` times the derivative of one move's score, by every weight of the net.
void push_back(const int16_t* net, const Features& features, const Options& options, int move,
               const Layer& layer, float pull, float* gradient) {
    float inner[kUnits];
    for (int i = 0; i < kUnits; ++i) {
        bool is_linear = layer.unit[i] > 0 && layer.unit[i] < kLargestActivation;
        inner[i] = is_linear * pull * net[kOutputLayer + i] / kOne;
        gradient[kOutputLayer + i] += pull * layer.activation(i) / kOne;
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
void learn(const Rules& rules, const Worth& worth, const int16_t* policy, const Deal& deal,
           const Odds& odds, double temperature, float* gradient) {
    double gain[kMostMoves], average = 0;
    for (int i = 0; i < odds.size; ++i) {
        Deal next = deal;
        next.play(rules, odds.moves[i]);
        int value = roll_out(rules, next, kPolicy, policy).value(rules, worth, deal.turn & 1);
        gain[i] = value / (2.0 * worth.win) - temperature * std::log(odds.chance[i]);
        average += odds.chance[i] * gain[i];
    }
    int offset = net_offset(rules, deal), i = 0;
    Features features(rules, deal);
    Options options(rules, deal);
    each_option(policy + offset, features, options, [&](int move, const Layer& layer) {
        float pull = static_cast<float>(odds.chance[i] * (gain[i] - average));
        push_back(policy + offset, features, options, move, layer, pull, gradient + offset);
        ++i;
    });
}

}  // namespace

// `temperature` rewards keeping an open mind, in deals won per nat of entropy.
EXPORT void courtpiece_self_play(const Rules* rules, const Worth* worth, const int16_t* policy,
                                 int32_t deals, double temperature, uint64_t seed,
                                 float* gradient) {
    Random random(seed);
    for (int done = 0; done < deals; ++done) {
        Deal deal = Shuffle(0, 0, random).called_as_tips(*rules);
        while (!deal.is_settled(*rules)) {
            Odds odds(policy, *rules, deal, 1);
            if (odds.size > 1) learn(*rules, *worth, policy, deal, odds, temperature, gradient);
            int chosen = odds.size - 1;
            for (double pick = random.unit(); chosen > 0 && (pick -= odds.chance[chosen]) >= 0;)
                --chosen;
            deal.play(*rules, odds.moves[chosen]);
        }
    }
}

// The share of duplicate deals that the bare policy wins against `tips`.
EXPORT double courtpiece_against_tips(const Rules* rules, const int16_t* policy, int32_t pairs,
                                      uint64_t seed) {
    Random random(seed);
    int won = 0;
    for (int done = 0; done < pairs; ++done) {
        Deal dealt = Shuffle(0, 0, random).called_as_tips(*rules);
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
