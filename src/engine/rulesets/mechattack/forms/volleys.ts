import type { Description } from "../../../forms/form.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { dotted, percent } from "../../../text/words.js";
import { chancesOf, volleyChance } from "../attack/odds.js";
import { ballistic, missileDefence, missiles } from "../attack/pools.js";
import { packsWorthFiring, type Salvo, salvosOf, strikeJoined } from "../combat/missiles.js";
import { ITEM_RULES } from "../data/items.js";
import { tallied } from "../forces/design.js";
import type { Unit } from "../state.js";
import { copiesOf, gunsOf, packsOf } from "../unit.js";
import type { SeatView } from "../view.js";

/** What one action fires: guns, or else launchers and swarms. */
export interface Volley {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly guns: readonly number[];
  readonly launchers: number;
  readonly hasSwarms: boolean;
}

const NOTHING = { aliases: [], guns: [], launchers: 0, hasSwarms: false } as const;

const USUAL_PACKS = 2;

export function missileVolleys(unit: Unit): Volley[] {
  const launchers = copiesOf(unit, "GMS");
  const hasSwarms = packsOf(unit) > 0;
  return [
    ...(launchers > 0 ? [{ ...NOTHING, name: "GMS", aliases: ITEM_RULES.GMS.aliases, launchers }] : []),
    ...(hasSwarms ? [{ ...NOTHING, name: "Swarm", aliases: ITEM_RULES.Swarm.aliases, hasSwarms }] : []),
    ...(launchers > 0 && hasSwarms
      ? [{ ...NOTHING, name: "GMS and Swarm", aliases: ["both"], launchers, hasSwarms }]
      : []),
  ];
}

/** All its guns come first. */
export function volleysOf(unit: Unit): Volley[] {
  const guns = gunsOf(unit);
  return [
    ...(guns.length > 0 ? [{ ...NOTHING, name: "Guns", aliases: ["all guns", "gun", "ballistics"], guns }] : []),
    ...[...new Set(guns)].map((gun) => ({ ...NOTHING, name: `Class ${gun}`, aliases: [`C${gun}`], guns: [gun] })),
    ...missileVolleys(unit),
  ];
}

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
