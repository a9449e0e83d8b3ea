import type { Ruleset } from "../core/ruleset.js";
import { theOneNamed } from "../text/names.js";
import { gunplaSkirmish } from "./gunpla-skirmish/index.js";
import { mechaStellar } from "./mechastellar/index.js";
import { mechAttack } from "./mechattack/index.js";
import { msEra } from "./ms-era/index.js";
import { thirtyMinuteMissions } from "./thirty-minute-missions/index.js";

/** The first is the default. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [
  msEra,
  mechaStellar,
  mechAttack,
  thirtyMinuteMissions,
  gunplaSkirmish,
];

export function rulesetNamed(name: string | undefined): Ruleset {
  if (name === undefined) return RULESETS[0];
  return theOneNamed(name, RULESETS, (ruleset) => [ruleset.name, ruleset.id], "a game that Sortie referees");
}
