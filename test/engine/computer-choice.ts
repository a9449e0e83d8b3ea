import { computerPlayer } from "../../src/opponent/player.js";

/** What the computer would do for the side to play, as its form and then its values. */
export function choice({ match }, kind = "easy") {
  const { ruleset, state } = match;
  const { seat } = state.turn;
  const { form, values } = computerPlayer({ ruleset, kind, seat })(ruleset.rules.view(state, seat), "seed");
  return [form, ...values];
}

/** Plays the computer's actions until it ends a turn, and returns each as one string. */
export function takeTurn(battle, kind = "easy") {
  const steps = [];
  const { number } = battle.state.turn;
  while (!steps.at(-1)?.startsWith("end") && !battle.state.ending && battle.state.turn.number === number) {
    const step = choice(battle, kind);
    battle.play(...step);
    steps.push(step.join(" "));
  }
  return steps;
}
