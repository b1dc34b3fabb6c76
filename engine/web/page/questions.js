// The games by where they are played, and the questions that find a family's own.

import { button, make, redraw, say } from "./dom.js";
import { noteAnswers, ownRules } from "./own_rules.js";
import setup from "./setup.js";

export function fillGames(select, chosen) {
  const groupOf = ([label, games]) =>
    Object.assign(make("optgroup", ...games.map((key) => new Option(setup.games[key], key))), { label });
  redraw(select, setup.regions, () => Object.entries(setup.regions).map(groupOf));
  select.value = chosen;
}

/** The last of the `path` is on show. `use` is given the game, once the answers are noted. */
export function questionStep(path, goTo, use) {
  const step = path.at(-1);
  const back = path.length > 1 && button(say("go_back"), () => goTo(path.slice(0, -1)), "quiet");
  if (step.answers) {
    const answers = step.answers.map(([text, then]) => button(text, () => goTo([...path, then]), "answer"));
    return [make("h2", step.text), ...answers, back];
  }
  const accept = () => {
    noteAnswers(step.preset, step.settled);
    use(step.preset);
  };
  const hasOthers = Object.keys(ownRules(step.preset)).some((key) => !(key in step.settled));
  return [
    make("h2", say("your_game", step)),
    make("p", step.tagline),
    hasOthers && make("p.muted", say("rules_stay")),
    button(say("use_rules"), accept, "primary"),
    back,
  ];
}
