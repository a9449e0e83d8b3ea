import { RULESETS } from "../engine/rulesets/registry.js";
import { spelt } from "../engine/text/number-words.js";
import type { Welcome } from "../practice/table/starters.js";

/** The first screen of `sortie practice`. */
export const WELCOME: Welcome = {
  title: "Sortie referees mecha wargames",
  text: `It is a Discord bot that keeps the board, rolls the dice and knows the rules of ${spelt(RULESETS.length)} games. This page stands in for Discord, so you can try it with no account.`,
  starters: [
    {
      label: "Battle the computer",
      threadName: "Battle",
      steps: [
        { command: "game new", values: { computer: "easy", ready: true } },
        { command: "play", needs: "panel|" },
      ],
    },
    { label: "Two-player game", threadName: "Battle", steps: [{ command: "game new" }] },
    {
      label: "Roll an attack",
      steps: [{ command: "attack", values: { attacker: "Gundam", target: "Zaku", system: "ms-era" } }],
    },
  ],
  footnote:
    "Or type / for every command, such as /game new or /help. To play the other side, switch person at the top.",
};
