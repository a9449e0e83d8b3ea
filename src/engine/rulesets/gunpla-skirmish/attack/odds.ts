import { best, present, range, sum } from "../../../basics/lists.js";
import type { Odds } from "../../../core/attacks.js";
import { binomial } from "../../../skirmish/attacks/chance.js";
import { capitalised, count } from "../../../text/words.js";
import { AP, FATAL_FACE } from "../data/figures.js";
import type { Unit } from "../state.js";
import { isPart, isRevealed } from "../unit.js";
import { chanceOfFace, SIDES } from "./checks.js";
import { aimName, type Blow } from "./pools.js";

function chancePerShot({ hit, dodge, penetrate }: Blow, parries = 0): number {
  const avoided = Math.max(chanceOfFace(dodge.needs), parries);
  return chanceOfFace(hit.needs) * (1 - avoided) * (penetrate ? chanceOfFace(penetrate.needs) : 1);
}

/** The chance of each number of damaging hits, from none up, if the target takes its better defence. */
export function hitSpread(blow: Blow, parries: number): number[] {
  const spread = binomial(blow.shots, chancePerShot(blow, parries));
  return [...spread.slice(0, blow.toDestroy), sum(spread.slice(blow.toDestroy))];
}

function rounded(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}

/** The chance of any damage. It is rounded far below what is shown, so that equal chances tie. */
export function chanceOfDamage(blow: Blow): number {
  return rounded(1 - (1 - chancePerShot(blow)) ** blow.shots);
}

export function chanceToDestroy(blow: Blow): number {
  return sum(binomial(blow.shots, chancePerShot(blow)).slice(blow.toDestroy));
}

/** The option that is likeliest to damage the suit itself. A suit's weapons are easier to chip, but that wins nothing. */
export function likeliest<T extends { readonly blow: Blow }>(options: readonly T[]): T {
  function merit({ blow }: T): number {
    const chance = chanceOfDamage(blow);
    return chance > 0 && isPart(blow.lands) ? 1 + chance : chance;
  }
  return present(best(options, merit), "something to aim at");
}

/** What a lost limb or head counts for as a share of a suit, and a hit on a hand-held weapon. */
const SHARE_OF_SUIT = { part: 0.2, weapon: 0.02 };

/**
 * The share of a suit that a blow is expected to take: all of it for putting it out, and half for a first torso hit.
 * `chance` is that of each shot doing damage.
 */
export function shareTaken(blow: Blow, chance = chancePerShot(blow)): number {
  const { lands, shots, toDestroy } = blow;
  const spread = binomial(shots, chance);
  const destroys = sum(spread.slice(toDestroy));
  const damages = sum(spread.slice(1));
  if (lands === "torso") return (destroys + damages) / 2;
  if (lands === "cockpit") return damages * fatalityOf(blow);
  return damages * (isPart(lands) ? SHARE_OF_SUIT.part : SHARE_OF_SUIT.weapon);
}

/** The chance that one damaging hit puts the suit out. Only a Revealed cockpit needs no penetration roll (GS-P9). */
export function fatalityOf({ lands, toDestroy, penetrate }: Blow): number {
  if (lands === "cockpit") return penetrate ? chanceOfFace(FATAL_FACE) : 1;
  return Number(lands === "torso" && toDestroy === 1);
}

/** How much a blow does to put the suit out. It is rounded far below what matters, so that equal blows tie. */
export function deadliness(blow: Blow): number {
  return rounded(shareTaken(blow));
}

export function deadliest<T>(options: readonly T[], blowOf: (option: T) => Blow): T {
  return present(
    best(options, (option) => deadliness(blowOf(option))),
    "something to aim at",
  );
}

/** The chance that a damaging hit on the cockpit kills the pilot (GS-P5, GS-P9). */
export function chanceToKillPilot(target: Unit): number {
  return isRevealed(target) ? 1 : chanceOfFace(FATAL_FACE);
}

function destruction(target: Unit, { lands, ap }: Blow): string {
  if (lands === "cockpit") return "Pilot killed";
  if (lands === "torso" && (target.wreck || ap >= AP.explodesTorso)) return "Suit explodes";
  return `${capitalised(aimName(target, lands))} destroyed`;
}

export function outcomesOf(target: Unit, blow: Blow): Odds["outcomes"] {
  const spread = binomial(blow.shots, chancePerShot(blow));
  const destroyed = chanceToDestroy(blow);
  const fatal = blow.lands === "cockpit" ? chanceToKillPilot(target) : 1;
  return [
    ...spread
      .slice(0, blow.toDestroy)
      .map((chance, hits) => ({ label: hits === 0 ? "No damage" : count(hits, "hit"), chance })),
    { label: "Hatch lost", chance: destroyed * (1 - fatal) },
    { label: destruction(target, blow), chance: destroyed * fatal },
  ].filter(({ chance }) => chance > 0);
}

/** GS-C4. */
export function initiativeBonus({ mobility, pilot }: Unit): number {
  return mobility + pilot.reaction;
}

/** The chance that the active suit wins the initiative, when both suits are able to strike. */
export function chanceToStrikeFirst(active: Unit, other: Unit): number {
  const lead = initiativeBonus(active) - initiativeBonus(other);
  return sum(range(1, SIDES).map((face) => chanceOfFace(face - lead))) / SIDES;
}

/** GS-C5. */
export function chanceToParry(parrier: Unit, toBeat: number): number {
  return chanceOfFace(toBeat + 1 - initiativeBonus(parrier));
}
