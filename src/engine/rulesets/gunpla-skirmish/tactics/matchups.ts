import { memoised } from "../../../basics/memo.js";
import { type BlowMaker, bestOption, optionsAgainst } from "../attack/options.js";
import { type ShotConditions, shotBlow, strikeBlow } from "../attack/pools.js";
import { gunsFor } from "../attack/targets.js";
import type { Armament } from "../forces/design.js";
import type { Position, Unit } from "../state.js";
import { isHandHeld, whyNotDodge } from "../unit.js";
import { futureOf, gainOf } from "./worth.js";

/** A weapon and an aim, with what they are expected to cost the target. */
interface Threat {
  readonly weapon: Armament;
  readonly aim: string;
  readonly gain: number;
}

/** What one suit could do to another, wherever they stand. Each list has the best first. */
export interface Matchup {
  shots(conditions: ShotConditions): readonly Threat[];
  readonly strikes: readonly Threat[];
  /** The volley that standing orders fire during a charge (GS-N7). */
  readonly assaultFire: readonly Threat[];
}

export type Matchups = (unit: Unit, target: Unit) => Matchup;

export const SNAP: ShotConditions = { isAimed: false, isPressed: false };
export const AIMED: ShotConditions = { isAimed: true, isPressed: false };

/** Each weapon's best aim, if it has one that could do harm. */
function threatsOf(target: Unit, weapons: readonly Armament[], blowOf: BlowMaker, future: number): Threat[] {
  return optionsAgainst(target, weapons, blowOf)
    .map(({ weapon, blow }) => ({ weapon, aim: blow.aim, gain: gainOf(target, blow, future) }))
    .sort((a, b) => b.gain - a.gain)
    .filter((threat, _, all) => threat.gain > 0 && all.find(({ weapon }) => weapon === threat.weapon) === threat);
}

function matchupOf(unit: Unit, target: Unit, future: number): Matchup {
  const guns = (isAimed: boolean): Armament[] =>
    gunsFor({ ...unit, at: target.at }, target, isAimed ? "aimed" : "snap");
  const shotWith =
    (conditions: ShotConditions): BlowMaker =>
    (weapon, aim) =>
      shotBlow(unit, target, weapon, aim, conditions);
  const volleys: Threat[][] = [];
  const assaultGuns = guns(false).filter(({ trait }) => trait === "assault");
  return {
    shots(conditions) {
      const index = Number(conditions.isAimed) * 2 + Number(conditions.isPressed);
      volleys[index] ??= threatsOf(target, guns(conditions.isAimed), shotWith(conditions), future);
      return volleys[index];
    },
    strikes: threatsOf(
      target,
      unit.weapons.filter(isHandHeld),
      (weapon, aim) => strikeBlow(unit, target, weapon, aim),
      future,
    ),
    assaultFire: assaultGuns.map((weapon) => {
      const { blow } = bestOption(optionsAgainst(target, [weapon], shotWith(SNAP)));
      return { weapon, aim: blow.aim, gain: gainOf(target, blow, future) };
    }),
  };
}

/** The best of these shots that carries so far. */
export function gainAt(shots: readonly Threat[], inches: number): number {
  return shots.find(({ weapon }) => inches <= (weapon.range ?? 0))?.gain ?? 0;
}

/** Everything about a suit that its odds and its worth depend on. */
function profileOf(unit: Unit): string {
  const weapons = unit.weapons.map(({ id, strength, charges }) => `${id}${strength}${charges === 0}`);
  const { name, model = name, pilot, equipment, lost, torsoHits } = unit;
  return `${model} ${pilot.name} ${equipment} ${lost} ${torsoHits} ${whyNotDodge(unit)} ${unit.lock?.with} ${weapons}`;
}

/** Remembers each pairing of one game's suits, by their condition. */
export function newMatchups(): (position: Position) => Matchups {
  const known = memoised(matchupOf, (unit, target, future) => `${future} ${profileOf(unit)} ${profileOf(target)}`);
  return (position) => (unit, target) => known(unit, target, futureOf(position));
}
