// The inner loop of engine/kernel/train.py: self-play, the gradient that it gives, and the step.
#include <optional>

#include "rollout.hpp"

namespace courtpiece {

struct Lesson {
    int32_t deals;
    int32_t pairs;       // A bit for each pair of nets that learns.
    double share;        // Of the decisions, those in which the policy is taught.
    double temperature;  // Rewards an open mind, in shares of the stakes per nat of entropy.
    double no_trumps;    // The share of the deals that are called so.
};

namespace {

// How hard these errors pull on the shared layers, beside the choice of move and the deal's winner.
constexpr double kGainWeight = 0.008, kMarginWeight = 0.15;
// How far the value net learns from what came later, and not from its own next guess.
constexpr double kHindsight = 0.5;

struct Pull {
    float unit[kUnits] = {};

    void operator+=(const Pull& other) {
        for (int i = 0; i < kUnits; ++i) unit[i] += other.unit[i];
    }

    // Only a unit between its bounds passes a pull on.
    Pull through(const Layer& layer) const {
        Pull inner;
        for (int i = 0; i < kUnits; ++i)
            inner.unit[i] = unit[i] * ((layer.unit[i] > 0) & (layer.unit[i] < kLargestActivation));
        return inner;
    }
};

// Carries the pulls on one net's outputs back to its weights.
struct Backwards {
    const int16_t* net;
    float* __restrict gradient;

    Pull output(int row, const Layer& layer, float pull, int16_t most = kLargestActivation) const {
        Pull inner;
        for (int i = 0; i < kUnits; ++i) {
            gradient[row * kUnits + i] += pull / kOne * std::clamp<int16_t>(layer.unit[i], 0, most);
            inner.unit[i] = pull * float{kOne / kOutputOne} * net[row * kUnits + i];
        }
        return inner;
    }

    template <int Size>
    void rows(const int (&rows)[Size], Pull pull) const {
        for (int row : rows)
            for (int i = 0; i < kUnits; ++i) gradient[row * kUnits + i] += pull.unit[i];
    }

    // `table` and `suits` are the pulls that reach those layers without passing the dense one.
    template <class Features>
    void trunk(const Trunk& trunk, const Features& features, const Pull& context, Pull table,
               const Pull (&suits)[4]) const {
        Pull pooled = dense(trunk.pooled, context);
        for (int suit = 0; suit < 4; ++suit) {
            Pull pull = pooled.through(trunk.suits[suit]);
            pull += suits[suit], table += pull;
            rows(features.suit(suit).rows, pull);
        }
        rows(features.table().rows, table);
    }

    Pull dense(const Layer& inputs, const Pull& outputs) const {
        constexpr int kLanes = 8;
        float twice[2 * kUnits];
        for (int j = 0; j < kUnits; ++j) twice[2 * j] = twice[2 * j + 1] = outputs.unit[j];
        Pull inner;
        for (int i = 0; i < kUnits; i += 2) {
            float pair[kLanes], sums[kLanes] = {};
            for (int k = 0; k < kLanes; ++k) pair[k] = inputs.unit[i + k % 2] / float{kOne};
            const int16_t* weights = net + (kDenseRow + i) * kUnits;
            float* slopes = gradient + (kDenseRow + i) * kUnits;
            float products[2 * kUnits];
            for (int j = 0; j < 2 * kUnits; ++j) products[j] = twice[j] * weights[j];
            for (int j = 0; j < 2 * kUnits; j += kLanes)
                for (int k = 0; k < kLanes; ++k)
                    slopes[j + k] += pair[k] * twice[j + k], sums[k] += products[j + k];
            for (int k = 0; k < kLanes; ++k) inner.unit[i + k % 2] += sums[k] / (1 << kDenseShift);
        }
        return inner;
    }
};

struct School {
    const Rules& rules;
    const Worth& worth;
    const Lesson& lesson;
    Nets nets;
    float* gradient;

    bool learns(const Deal& deal) const { return lesson.pairs >> pair_of(rules, deal) & 1; }
    Backwards back(const int16_t* net) const { return {net, gradient + (net - nets.weights)}; }

    // The teacher searches every option in the true layout, which is a fair draw from those that
    // the seat must reckon with, and so needs no inference.
    void teach_policy(const Deal& deal, const Odds& odds) const {
        double gain[kMostMoves], merit[kMostMoves], usual_merit = 0;
        double span = std::max(deal.span(rules, worth), worth.win);
        int team = deal.turn & 1;
        for (int i = 0; i < odds.size; ++i) {
            Ending ending = foresee(rules, deal, odds.moves[i], team, nets, 1);
            gain[i] = ending.value(worth, team) / span;
            merit[i] = gain[i] - lesson.temperature * std::log(odds.chance[i]);
            usual_merit += odds.chance[i] * merit[i];
        }
        with_best_lanes([&](auto lanes) {
            Backwards to = back(nets.policy(rules, deal));
            Features features(rules, nets.stakes, deal);
            Options options(rules, deal);
            Trunk trunk(lanes, to.net, features);
            Layer layers[kMostMoves];
            double surprise[kMostMoves], usual_surprise = 0;
            int size = 0;
            each_option(lanes, to.net, trunk, features, options, [&](int, const Layer& layer) {
                double expected = lanes.score(layer, to.net + kGainOutput * kUnits) / kOutputOne;
                surprise[size] = gain[size] / kGainUnit - expected;
                usual_surprise += surprise[size] / odds.size;
                layers[size++] = layer;
            });
            Pull context, table, suits[4];
            for (int i = 0; i < size; ++i) {
                int move = odds.moves[i];
                double choice = kChoiceUnit * odds.chance[i] * (merit[i] - usual_merit);
                Pull pull = to.output(kChoiceOutput, layers[i], choice);
                pull +=
                    to.output(kGainOutput, layers[i], kGainWeight * (surprise[i] - usual_surprise));
                pull = pull.through(layers[i]);
                context += pull, (move == kReveal ? table : suits[suit_of(move)]) += pull;
                move == kReveal ? to.rows({Features::kRevealRow}, pull)
                                : to.rows(features.card(move, options.winners).rows, pull);
            }
            to.trunk(trunk, features, context, table, suits);
        });
    }

    // `error` is for the team on lead.
    void teach_value(const Deal& deal, const Ending& error) const {
        with_best_lanes([&](auto lanes) {
            Backwards to = back(nets.value(rules, deal));
            OpenFeatures features(rules, nets.stakes, deal);
            Trunk trunk(lanes, to.net, features);
            Layer last = lanes.pool(trunk.suits, trunk.context);
            Pull pull, context, suits[4];
            for (int i = 0; i < Ending::kFigures; ++i) {
                double weight = i == Ending::kMargin ? kMarginWeight / kMarginUnit : 1;
                if (is_open(rules, deal, i))
                    pull += to.output(i, last, weight * error[i], INT16_MAX);
            }
            for (int suit = 0; suit < 4; ++suit)
                context += suits[suit] = pull.through(trunk.suits[suit] + trunk.context);
            to.trunk(trunk, features, context, {}, suits);
        });
    }

    Deal dealt(Random& random) const {
        Shuffle shuffle(rules, 0, 0, random);
        if (rules.trump == kCalled && random.unit() < lesson.no_trumps)
            return shuffle.called(kSaras);
        if (rules.trump != kHidden || random.under(3)) return shuffle.called_as_tips(rules);
        // The search may hide any card, so the nets must have met others than the lowest.
        int suit = suit_of(tips::call(rules, shuffle.seen) - kHide);
        return shuffle.called(kHide + random.pick(shuffle.seen & whole_suit(suit)));
    }

    void play_a_deal(Random& random) const {
        Deal deal = dealt(random);
        std::optional<Deal> leads[kHandSize];
        while (!deal.is_settled(rules)) {
            if (can_judge(rules, deal)) leads[deal.tricks] = deal;
            if (deal.awaits_choice) {
                deal.play(rules, usual_choice(rules, deal));
                continue;
            }
            Odds odds(nets, rules, deal, 1);
            if (odds.size > 1 && learns(deal) && random.unit() < lesson.share)
                teach_policy(deal, odds);
            int chosen = odds.size - 1;
            for (double pick = random.unit(); chosen > 0 && (pick -= odds.chance[chosen]) >= 0;)
                --chosen;
            deal.play(rules, odds.moves[chosen]);
        }
        Ending later(rules, deal, 0);
        for (int trick = kHandSize - 1; trick >= 0; --trick) {
            if (!leads[trick]) continue;
            const Deal& lead = *leads[trick];
            Ending guess = judge(nets, rules, lead, 0);
            Ending error = lead.turn & 1 ? later.for_the_others() : later;
            error.add(-1, lead.turn & 1 ? guess.for_the_others() : guess);
            if (learns(lead)) teach_value(lead, error);
            for (double& figure : later.figures) figure *= kHindsight;
            later.add(1 - kHindsight, guess);
        }
    }
};

}  // namespace

EXPORT void courtpiece_self_play(const Rules* rules, const Worth* worth, const Lesson* lesson,
                                 const int16_t* weights, uint64_t seed, float* gradient) {
    Random random(seed);
    School school{*rules, *worth, *lesson, Nets(weights, *worth), gradient};
    for (int done = 0; done < lesson->deals; ++done) school.play_a_deal(random);
}

// One step of Adam for a pair of nets, with one spread to a row. It clears the gradient, and rounds
// the `exact` weights to the `weights` that play. The rate is in steps of those.
EXPORT void courtpiece_step(float* gradient, float* momentum, float* squares, float* exact,
                            int16_t* weights, double rate) {
    constexpr float kLargest = 127, kSharedRate = 0.3f;
    with_best_lanes([&](auto) {
        for (int row = 0; row < kPolicyRows + kValueRows; ++row) {
            float* __restrict slope = gradient + row * kUnits;
            float* __restrict speed = momentum + row * kUnits;
            float* __restrict weight = exact + row * kUnits;
            float sums[8] = {}, square = 0;
            for (int i = 0; i < kUnits; i += 8)
                for (int k = 0; k < 8; ++k) sums[k] += slope[i + k] * slope[i + k];
            for (float sum : sums) square += sum / kUnits;
            // The small additions keep unused rows out of the denormal range, where floats are
            // slow.
            squares[row] +=
                (square > 10 * squares[row] ? 0.02f : 0.005f) * (square - squares[row]) + 1e-12f;
            bool is_shared = (row < kPolicyRows ? row : row - kPolicyRows) < kFirstFeature;
            float pace = rate * (is_shared ? kSharedRate : 1) / (std::sqrt(squares[row]) + 0.01f);
            for (int i = 0; i < kUnits; ++i) {
                speed[i] += 0.1f * (slope[i] - speed[i]) + 1e-12f;
                slope[i] = 0;
                float moved = weight[i] + pace * speed[i];
                moved = moved > kLargest ? kLargest : moved;
                weight[i] = moved < -kLargest ? -kLargest : moved;
            }
            for (int i = 0; i < kUnits; ++i)
                weights[row * kUnits + i] = static_cast<int>(weight[i] + 128.5f) - 128;
        }
    });
}

// The share of duplicate lone deals that the bare policy wins against `tips`.
EXPORT double courtpiece_against_tips(const Rules* rules, const int16_t* weights, int32_t pairs,
                                      uint64_t seed) {
    Random random(seed);
    Nets nets(weights, Worth{});
    int won = 0;
    for (int done = 0; done < pairs; ++done) {
        Deal dealt = Shuffle(*rules, 0, 0, random).called_as_tips(*rules);
        for (int team : {0, 1}) {
            Deal deal = dealt;
            while (deal.winner(*rules) == kNobody)
                deal.play(*rules, deal.turn % 2 == team ? policy_move(nets, *rules, deal)
                                                        : tips::move(*rules, deal));
            won += deal.winner(*rules) == team;
        }
    }
    return won / (2.0 * pairs);
}

}  // namespace courtpiece
