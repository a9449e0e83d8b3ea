import { Refusal } from "../../basics/refusal.js";
import type { GameOptions, Ruleset } from "../ruleset.js";

/** Refuses an option that the game would otherwise ignore. Every game can be asked for two players. */
export function checkOptionsTaken({ name, setUp }: Ruleset, options: GameOptions): void {
  const { players = 2 } = options;
  if (players !== 2 && !setUp.takes.includes("players"))
    throw new Refusal(`${name} is for two players, not ${players}.`);
  const idle = (["points", "measure", "teams"] as const).find(
    (option) => options[option] !== undefined && !setUp.takes.includes(option),
  );
  if (idle) throw new Refusal(`The ${idle} option means nothing in ${name}. Leave it out.`);
}
