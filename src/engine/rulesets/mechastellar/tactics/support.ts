import { copyOfJson } from "../../../basics/json.js";
import { best, range } from "../../../basics/lists.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { unitsOf } from "../../../skirmish/units.js";
import { whyNotChallenge } from "../actions/challenge.js";
import { DECLARATION_RULES, DECLARATIONS, type Declaration } from "../actions/declarations.js";
import { fixedCost } from "../actions/declare.js";
import { momentumOf, spendable } from "../combat/momentum.js";
import type { SeatView, Unit } from "../state.js";
import type { Actor } from "../unit.js";
import type { Attack } from "./attacks.js";
import { momentumWorth } from "./worth.js";

/** Declarations that change where a unit can go or how often it can attack, and so need a plan of their own. */
export const MANOEUVRES: readonly Declaration[] = ["Flight Mode", "Full Throttle", "Tear Through the Ranks"];
/** Declarations that only improve an attack. */
export const SHOT_BOOSTS: readonly Declaration[] = [
  "Aim",
  "Focus",
  "Decisive Strike",
  "Gunner's Gambit",
  "All-Out Attack",
];
export const MELEE_BOOSTS: readonly Declaration[] = ["Focus", "Decisive Strike"];

/** What a declaration must gain to be worth announcing, and what is given up by one that costs no Momentum. */
const LEAST_GAIN = 0.01;
const HIDDEN_PRICES: Partial<Record<Declaration, number>> = {
  "Gunner's Gambit": 0.05,
  "All-Out Attack": 0.15,
  "Tear Through the Ranks": 0.15,
};

interface Option extends Omit<CandidateMove, "worth"> {
  readonly after: Actor;
  readonly momentum: number;
  readonly price: number;
}

/** The unit as it would be after a declaration. */
export function havingDeclared(actor: Actor, what: Declaration, momentum: number): Actor {
  const after = { ...actor, timed: [...actor.timed], turn: copyOfJson(actor.turn) };
  DECLARATION_RULES[what].takeEffect(after, after.turn, momentum);
  return after;
}

/** Returns the wanted declarations that the unit could make, after `promised` Momentum has been set aside. */
export function optionsFor(view: SeatView, actor: Actor, wanted: readonly Declaration[], promised = 0): Option[] {
  const available = spendable(momentumOf(view, actor)) - promised;
  const allowed = DECLARATIONS.filter((what) => wanted.includes(what) && !DECLARATION_RULES[what].whyNot(actor, view));
  return allowed.flatMap((what) => {
    const { id, scale } = DECLARATION_RULES[what];
    return (scale ? range(1, scale.most(actor)) : [fixedCost(view, what)])
      .filter((momentum) => momentum <= available)
      .map((momentum) => ({
        form: id,
        values: scale ? [actor.tag, String(momentum)] : [actor.tag],
        after: havingDeclared(actor, what, momentum),
        momentum,
        price: momentum * momentumWorth(view) + (HIDDEN_PRICES[what] ?? LEAST_GAIN),
      }));
  });
}

/** The attack with every boost that pays for itself. Its first action is then the best of those boosts. */
export function boosted(
  view: SeatView,
  actor: Actor,
  attack: Attack,
  boosts: readonly Declaration[],
  redo: (actor: Actor) => Attack | undefined,
  promised = 0,
): Attack {
  const tried = optionsFor(view, actor, boosts, promised).flatMap((option) => {
    const better = redo(option.after);
    return better && better.worth - option.price > attack.worth ? [{ option, better }] : [];
  });
  const chosen = best(tried, ({ option, better }) => better.worth - option.price);
  if (!chosen) return attack;
  const { form, values, after, momentum, price } = chosen.option;
  const whole = boosted(view, after, chosen.better, boosts, redo, promised + momentum);
  return { ...whole, form, values, worth: whole.worth - price };
}

/** A Challenge costs nothing to a unit that means to attack that enemy anyway, and draws its fire from frailer friends. */
export function wouldChallenge(view: SeatView, actor: Actor, target: Unit): boolean {
  if (whyNotChallenge(view, actor) ?? whyNotChallenge(view, target)) return false;
  return unitsOf(view, actor.seat).every(({ hpLeft }) => hpLeft <= actor.hpLeft);
}
