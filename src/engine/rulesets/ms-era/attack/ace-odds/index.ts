import type { Spread } from "../../../../skirmish/attacks/chance.js";
import { addCloseRolls } from "./close-rolls.js";
import { addLoneDieRolls, hasLoneAceDie } from "./lone-die.js";
import { addLopsidedRolls } from "./lopsided-rolls.js";
import { type Sizes, spreadFrom } from "./totals.js";

/** The odds when either side has an Ace, which makes its best reroll. */
export function aceSpread(sizes: Sizes): Spread {
  return spreadFrom(sizes, (totals) => {
    if (hasLoneAceDie(sizes)) return addLoneDieRolls(totals);
    addCloseRolls(totals);
    addLopsidedRolls(totals, "attacker");
    addLopsidedRolls(totals, "defender");
  });
}
