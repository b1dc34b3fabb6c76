// Layouts that fit the play so far.
//
// Of layouts that are drawn blindly, few explain the others' cards, and those few carry all the
// weight. So a pilot first finds which card goes with which holder, and layouts are drawn at those
// odds. Their weights correct for that, so a poor pilot costs only time.
#pragma once

#include "evidence.hpp"

namespace courtpiece {

// Nearly log(x), by roots, which are alike on every system.
inline double rough_log(double x) {
    for (int roots = 0; roots < 8; ++roots) x = std::sqrt(x);
    return 128 * (x - 1 / x);
}

// A ridge regression of each seat's log-likelihood on the cards that it holds.
class Pilot {
public:
    // A caller knows its own card face down, so then that holder has none and explains nothing.
    explicit Pilot(int callers_holder) : explained_{0, 1, 2, std::min(callers_holder, 2)} {}

    void add(const Layouts& source, const Deal& layout, const Evidence& evidence) {
        int index = static_cast<int>(errors_[0].size());
        for (int holder = 0; holder < 3; ++holder)
            errors_[holder].push_back(rough_log(evidence.chances[holder]));
        for (int holder = 0; holder < 4; ++holder)
            for (Cards rest = source.cards_of(holder, layout); rest; rest &= rest - 1) {
                Effect& effect = effects_[holder][lowest(rest)];
                effect.layouts.push_back(index);
                errors_[explained_[holder]][index] -= effect.size;
            }
    }

    // One effect at a time takes up what is left of the errors in its layouts.
    void fit(Reading& reading) {
        for (int sweep = 0; sweep < kSweeps; ++sweep)
            for (int holder = 0; holder < 4; ++holder) {
                std::vector<double>& errors = errors_[explained_[holder]];
                double total = 0, count = errors.size();
                for (double error : errors) total += error;
                for (Effect& effect : effects_[holder]) {
                    double held = effect.layouts.size(), excess = -total * held / count;
                    for (int index : effect.layouts) excess += errors[index];
                    double step = (excess - kCaution * effect.size) /
                                  (held * (1 - held / count) + kCaution);
                    for (int index : effect.layouts) errors[index] -= step;
                    effect.size += step, total -= step * held;
                }
            }
        for (int holder = 0; holder < 4; ++holder)
            for (int card = 0; card < 64; ++card) {
                double size = kDamping * effects_[holder][card].size, odds = decay(std::abs(size));
                reading.odds[holder][card] = size < 0 ? odds : 1 / odds;
            }
    }

private:
    static constexpr int kSweeps = 3;
    static constexpr double kCaution = 2;  // As if so many more layouts had shown no effect.
    // Odds that are too sharp starve some good layouts, which then come with huge weights.
    static constexpr double kDamping = 0.85;

    struct Effect {
        double size = 0;
        std::vector<int> layouts;
    };

    int explained_[4];  // By holder, whose choices its cards explain.
    Effect effects_[4][64];
    std::vector<double> errors_[3];
};

// Each stage draws at the odds of the last, and so looks closer at the layouts that matter.
inline Reading read_play(const Position& position, const Method& method, const Nets& nets) {
    constexpr int kStages = 3, kLayoutsAStage = 64;
    Random random(0);
    Layouts source(position, method.reads_habits);
    Pilot pilot(source.holder_of(position.caller));
    Reading reading;
    for (int stage = 0; stage < kStages; ++stage) {
        if (stage) source.tilt(&reading);
        for (int done = 0; done < kLayoutsAStage; ++done) {
            Deal layout = source.draw(random);
            pilot.add(source, layout, Evidence(position, method, nets, source, layout));
        }
        pilot.fit(reading);
    }
    return reading;
}

// How much likelier the reading makes this layout.
inline double favour(const Reading& reading, const Layouts& source, const Deal& layout) {
    double odds = 1;
    for (int holder = 0; holder < 4; ++holder)
        for (Cards rest = source.cards_of(holder, layout); rest; rest &= rest - 1)
            odds *= reading.odds[holder][lowest(rest)];
    return odds;
}

// Calls `visit(layout, weight)` so many times.
template <class Visit>
void each_layout(const Position& position, const Method& method, const Nets& nets, int layouts,
                 Random& random, Visit visit) {
    Layouts source(position, method.reads_habits, method.reading);
    Strata strata(random);
    int even = static_cast<int>(method.doubt * layouts), read = layouts - even;
    double total_drawn = 0, total_weight = 0;
    for (int done = 0, drawn = 1; done < read; ++drawn) {
        Deal layout = source.draw(random, method.reading ? &strata : nullptr);
        double weight = 1;
        if (method.reading) {
            Evidence evidence(position, method, nets, source, layout);
            weight = evidence.likelihood() / favour(*method.reading, source, layout);
            // Russian roulette: an unlikely layout is seldom played, and then counts for more.
            double average = (total_drawn += weight) / drawn;
            if (weight < average * random.unit()) continue;
            weight = std::max(weight, average);
            for (int holder = 0; holder < 3; ++holder)
                if (random.unit() < evidence.plainness[holder])
                    layout.plain_seats |= 1 << source.other(holder);
        }
        visit(layout, weight);
        total_weight += weight, ++done;
    }
    if (!even) return;
    Layouts blind(position, false);
    for (int done = 0; done < even; ++done) visit(blind.draw(random), total_weight / read);
}

}  // namespace courtpiece
