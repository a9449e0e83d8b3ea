import { binomial, type Spread } from "../../../../skirmish/attacks/chance.js";
import { type Prospects, type Stakes, shouldAttackerReroll, shouldDefenderReroll } from "../ace.js";
import { FACES, netHits, type Tally } from "../comparison.js";

/** All that a contest's odds depend on. */
export interface Sizes extends Stakes {
  readonly attack: number;
  readonly defence: number;
  readonly attackerHasAce: boolean;
}

/** A spread as it is being added up. It starts from the most counter-hits that there could be. */
export interface Totals {
  readonly sizes: Sizes;
  readonly chances: Float64Array;
}

/** Less than rounding loses from a sum of chances. */
export const NEGLIGIBLE = 1e-17;

/** The chance that each number of dice shows a face, given that none shows a higher one. */
export function chancesOfFace(face: number, dice: number): readonly number[] {
  return binomial(dice, 1 / face);
}

export function spreadFrom(sizes: Sizes, addUp: (totals: Totals) => void): Spread {
  const chances = new Float64Array(sizes.defence + 1 + sizes.attack);
  addUp({ sizes, chances });
  const outcomes = Array.from(chances, (chance, index) => [index - sizes.defence, chance] as const);
  return new Map(outcomes.filter(([, chance]) => chance > 0));
}

export function addNet({ sizes, chances }: Totals, net: number, chance: number): void {
  chances[sizes.defence + net] = (chances[sizes.defence + net] ?? 0) + chance;
}

function addReplies(totals: Totals, attack: Tally, defence: Prospects, chance: number): void {
  const { sizes } = totals;
  if (sizes.defenderHasAce && shouldDefenderReroll(attack, defence, sizes)) {
    for (const reply of defence.rerolls) addNet(totals, netHits(attack, reply, sizes.counters), chance / FACES.length);
  } else addNet(totals, netHits(attack, defence.kept, sizes.counters), chance);
}

/** Adds the outcomes of one pair of first rolls, played out by the Aces. */
export function addPlayedOut(totals: Totals, attack: Prospects, defence: Prospects, chance: number): void {
  if (totals.sizes.attackerHasAce && shouldAttackerReroll(attack, defence, totals.sizes)) {
    for (const final of attack.rerolls) addReplies(totals, final, defence, chance / FACES.length);
  } else addReplies(totals, attack.kept, defence, chance);
}
