import { sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { isTouching, type Square } from "../../board/square.js";
import { unitsOf } from "../../skirmish/units.js";
import { count } from "../../text/words.js";
import { type DamageType, type Design, PARTS, type Part } from "./data/design.js";
import { formatDistance, type Measure } from "./data/distances.js";
import { DEBUFFS, GRENADES, HUSKS } from "./data/figures.js";
import { everyPart, totalHp } from "./forces/design.js";
import type { Position, Unit } from "./state.js";

export function newUnit(design: Design, identity: Pick<Unit, "kind" | "tag" | "seat" | "at" | "owner">): Unit {
  return {
    ...design,
    ...identity,
    injuries: everyPart(0),
    sp: 0,
    freeMoves: 0,
    grenades: design.ability === "Bombardier" ? GRENADES.carried : 0,
    isFloored: false,
    royRoy: identity.kind === "mecha" ? "carried" : undefined,
  };
}

export function mechasOf(position: Position, seat: Seat): Unit[] {
  return unitsOf(position, seat).filter(({ kind }) => kind === "mecha");
}

/** The units that have turns of their own. */
export function fightersOf(position: Position, seat: Seat): Unit[] {
  return unitsOf(position, seat).filter(({ kind }) => kind !== "roy roy");
}

/** The units on the square or next to it (TMM-GRID-3). */
export function unitsAround({ units }: Position, at: Square): Unit[] {
  return units.filter((unit) => isTouching(unit.at, at));
}

export function ownerOf({ units }: Position, dependant: Unit): Unit | undefined {
  return units.find(({ tag }) => tag === dependant.owner);
}

/** A mecha's husks and its roy roy. */
export function dependantsOf({ units }: Position, mecha: Unit): Unit[] {
  return units.filter(({ owner }) => owner === mecha.tag);
}

export function husksOf(position: Position, mechanic: Unit): Unit[] {
  return dependantsOf(position, mechanic).filter(({ kind }) => kind === "husk");
}

/** TMM-X6. */
export function huskLimit({ royRoy }: Unit): number {
  return royRoy === "destroyed" ? HUSKS.limitWithoutRoyRoy : HUSKS.limit;
}

export function injuriesOn({ injuries }: Unit): number {
  return sum(Object.values(injuries));
}

export function fullHp(unit: Unit): number {
  return unit.kind === "mecha" ? totalHp(unit) : 1;
}

export function hpLeft(unit: Unit): number {
  return fullHp(unit) - injuriesOn(unit);
}

export function partHpLeft({ hp, injuries }: Unit, part: Part): number {
  return hp[part] - injuries[part];
}

/** TMM-A7. */
export function isBroken(unit: Unit, part: Part): boolean {
  return unit.kind === "mecha" && unit.injuries[part] >= unit.hp[part];
}

export function brokenParts(unit: Unit): Part[] {
  return PARTS.filter((part) => isBroken(unit, part));
}

/** TMM-D2. */
export function speedOf(unit: Unit): number {
  return isBroken(unit, "legs") ? unit.speed * DEBUFFS.legsSpeed : unit.speed;
}

/** TMM-D3. */
export function resistanceOf(unit: Unit): DamageType | undefined {
  return isBroken(unit, "torso") ? undefined : unit.resists;
}

/** TMM-D1 to TMM-D4. */
export function describeDebuff(part: Part, measure: Measure): string {
  const debuffs: Record<Part, string> = {
    arm: `attacks cost ${DEBUFFS.armSurcharge} more SP`,
    legs: "half Speed",
    torso: "no resistance",
    head: `guns reach only ${formatDistance(DEBUFFS.headRange, measure)}`,
  };
  return debuffs[part];
}

/** Whether the unit has had its own turn (TMM-T8). */
export function isFinished({ turn }: Position, unit: Unit): boolean {
  return turn.finished.includes(unit.tag);
}

export function hasUnpaidShield({ shield }: Unit): boolean {
  return shield !== undefined && !shield.isPaid;
}

export function healthOf(unit: Unit): string {
  return `${hpLeft(unit)} of ${fullHp(unit)} HP`;
}

export function speedPointsOf({ sp, freeMoves }: Unit): string {
  return `${sp} SP${freeMoves > 0 ? ` and ${count(freeMoves, "free move")}` : ""}`;
}
