// Rollouts told in full, for a coach that has to say and show what a move leads to.
#include "reading.hpp"
#include "rollout.hpp"

namespace courtpiece {
namespace {

struct Teller {
    const Rules& rules;
    const Worth& worth;
    Nets nets;
    int team;

    static Story of_layout(const Deal& layout, double weight, int seventh) {
        Story story{};
        std::copy(layout.hand, layout.hand + 4, story.hands);
        story.weight = weight, story.undealt = layout.undealt;
        story.hidden = layout.hidden, story.seventh = seventh, story.winner = kNobody;
        return story;
    }

    // It plays all thirteen tricks, though the deal's worth is fixed once it is settled.
    void play_out(Deal deal, int move, Story& story) const {
        story.winner = deal.winner(rules);
        for (bool is_settled = false;; story.moves[story.length++] = move) {
            int8_t led = deal.led, number = deal.tricks, pile = deal.pile;
            if (move != kNoCard) deal.play(rules, move);
            if (deal.tricks > number)
                story.tricks[number] = {deal.turn, deal.best_card, led,
                                        static_cast<int8_t>(deal.pile ? 0 : pile + 1)};
            if (story.winner == kNobody)
                story.winner = deal.winner(rules), story.decided_in = deal.tricks;
            if (!is_settled && (is_settled = deal.is_settled(rules)))
                story.worth = deal.value(rules, worth, team);
            if (deal.tricks == kHandSize) break;
            move = next_move(nets, rules, deal);
        }
        std::copy(deal.tens, deal.tens + 2, story.tens);
    }
};

}  // namespace

// Fills `stories` with one for each move in each layout, layout by layout. A redeal's is empty.
EXPORT void courtpiece_stories(const Position* position, const Worth* worth, const Method* method,
                               const int32_t* moves, int32_t size, int32_t layouts, uint64_t seed,
                               Story* stories) {
    Random random(seed);
    Teller teller{position->rules, *worth, Nets(method->policy, *worth), position->seat & 1};
    if (is_calling(*position)) {
        for (int done = 0; done < layouts; ++done) {
            Shuffle shuffle(position->rules, position->caller, position->dealt, random);
            for (int i = 0; i < size; ++i, ++stories) {
                *stories = Teller::of_layout(shuffle.deal, 1, shuffle.seventh);
                if (moves[i] != kRedeal)
                    teller.play_out(shuffle.called(moves[i]), kNoCard, *stories);
            }
        }
        return;
    }
    auto tell_each = [&](const Deal& layout, double weight) {
        for (int i = 0; i < size; ++i, ++stories) {
            *stories = Teller::of_layout(layout, weight, kNoCard);
            if (moves[i] != kRedeal) teller.play_out(layout, moves[i], *stories);
        }
    };
    each_layout(*position, *method, teller.nets, layouts, random, tell_each);
}

}  // namespace courtpiece
