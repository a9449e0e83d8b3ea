import type { Description } from "../../../forms/form.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { dotted, percent } from "../../../text/words.js";
import { chancesOf, volleyChance } from "../attack/odds.js";
import { ballistic, missileDefence, missiles } from "../attack/pools.js";
import type { Volley } from "../attack/weapons.js";
import { packsWorthFiring, type Salvo, salvosOf, strikeJoined } from "../combat/missiles.js";
import { tallied } from "../forces/design.js";
import type { Unit } from "../state.js";
import { packsOf } from "../unit.js";
import type { SeatView } from "../view.js";

const USUAL_PACKS = 2;

function oddsInWords({ hit, kill }: { readonly hit: number; readonly kill: number }): string {
  return `${percent(hit)} to hit, ${percent(kill)} to kill`;
}

export function describeGuns(unit: Unit, guns: readonly number[], target: Unit): Omit<Description, "label"> {
  const chance = volleyChance(unit, guns, target);
  const [only, second] = guns;
  const odds =
    only && !second ? oddsInWords(chancesOf(ballistic(unit.crew, only), target)) : `${percent(chance)} to hit`;
  return { note: dotted(odds, tallied(guns.map((gun) => `Class ${gun}`)).join(", ")), chance, merit: chance };
}

/** The odds of each whole strike, with what the unit has already launched, against the packs that the default order would fire. */
export function describeSalvos(
  view: SeatView,
  unit: Unit,
  salvos: readonly Salvo[],
  target: Unit,
): Omit<Description, "label"> {
  const strikes = salvos.map(({ kind, dice }) => {
    const total = dice + (strikeJoined(view.strikes, unit, target, kind)?.dice ?? 0);
    const strike = { kind, dice: total };
    const defence = missileDefence(target, packsWorthFiring(view, unit.crew, strike, target));
    const odds = total > MAX_POOL ? undefined : chancesOf(missiles(unit.crew, strike, defence), target);
    return {
      chance: odds?.hit,
      note: dotted(odds && oddsInWords(odds), `${total} ${kind} dice${total > dice ? " in all" : ""}`),
    };
  });
  const chance = strikes[0]?.chance;
  return { note: dotted(...strikes.map(({ note }) => note)), chance, merit: chance };
}

export function usualPacks(unit: Unit): number {
  return Math.min(USUAL_PACKS, packsOf(unit));
}

export function describeVolley(view: SeatView, unit: Unit, volley: Volley, target: Unit): Omit<Description, "label"> {
  if (volley.guns.length > 0) return describeGuns(unit, volley.guns, target);
  const packs = volley.hasSwarms ? usualPacks(unit) : 0;
  return describeSalvos(view, unit, salvosOf(unit, { launchers: volley.launchers, packs }), target);
}
