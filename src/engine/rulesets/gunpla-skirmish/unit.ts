import { present } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { inchesBetween } from "../../board/inches.js";
import { isTouching } from "../../board/square.js";
import type { BattleUnit } from "../../skirmish/battle.js";
import { listOf } from "../../text/words.js";
import type { Weapon } from "./data/armoury.js";
import { PARTS, type Part } from "./data/figures.js";
import { type Armament, costOf, type Design, has, weaponsOf } from "./forces/design.js";
import { ACTION_ORDER, type Activity, type Position, type Unit } from "./state.js";

export function newActivity(): Activity {
  return { step: "movement", tookMinorAction: false, triedLock: false, usedThrusters: false };
}

/** Whether the suit has not yet gone past this action in its turn. */
export function hasAction({ activity }: Unit, step: Activity["step"]): boolean {
  return ACTION_ORDER.indexOf(activity.step) <= ACTION_ORDER.indexOf(step);
}

/** GS-R6. */
export function isStationary({ activity }: Unit): boolean {
  return activity.moved === undefined && !activity.tookMinorAction;
}

export function isPart(aim: string): aim is Part {
  return PARTS.some((part) => part === aim);
}

export function legsLost({ lost }: Unit): number {
  return lost.filter((part) => part === "left leg" || part === "right leg").length;
}

/** GS-P1, GS-P5. */
export function isRevealed({ lost }: Unit): boolean {
  return lost.includes("head") || lost.includes("cockpit");
}

/** GS-E3. */
export function hasBarrier({ equipment, lost }: Unit): boolean {
  return equipment.includes("Barrier") && !lost.includes("left arm");
}

export function isHandHeld({ mount }: Armament): boolean {
  return mount === "left arm" || mount === "right arm";
}

export function isGun({ range }: Pick<Armament, "range">): boolean {
  return range !== undefined;
}

export function weaponOf(unit: Unit, id: string): Armament {
  return present(
    unit.weapons.find((weapon) => weapon.id === id),
    `${unit.tag}'s ${id}`,
  );
}

/** A side's suits that are not out. */
export function suitsOf({ units }: Pick<Position, "units">, seat: Seat): Unit[] {
  return units.filter((unit) => unit.seat === seat && !unit.wreck);
}

/** The other side's suits that are not out. */
export function enemiesOf({ units }: Pick<Position, "units">, seat: Seat): Unit[] {
  return units.filter((unit) => unit.seat !== seat && !unit.wreck);
}

/** GS-M7. */
export function engagedWith(position: Position, unit: Pick<Unit, "seat" | "at">): Unit[] {
  return enemiesOf(position, unit.seat).filter((enemy) => isTouching(enemy.at, unit.at));
}

/** GS-P3, GS-P12, GS-P14, GS-M6, GS-C12, GS-K4. A few words, for a roll's reasons. */
export function whyNotDodge(unit: Unit): string | undefined {
  if (unit.wreck) return "out of action";
  if (unit.posture !== "standing") return unit.posture;
  if (unit.lock) return "deadlocked";
  return legsLost(unit) > 0 && unit.activity.usedThrusters ? "used thrusters with a leg missing" : undefined;
}

/** The weapons that a suit can strike or parry with now (GS-C7, GS-C12, GS-K4), melee weapons first. */
export function weaponsInHand(unit: Unit): Armament[] {
  if (unit.wreck || unit.lock || unit.posture === "prone") return [];
  return unit.weapons.filter(isHandHeld).sort((a, b) => Number(isGun(a)) - Number(isGun(b)));
}

/** A suit's damage and posture in words, or nothing for an unhurt suit on its feet. */
export function conditionOf(unit: Unit): string {
  const { wreck, lost, posture, lock } = unit;
  if (wreck) return wreck.kind === "critical" ? "Critically Disabled" : `Meltdown after round ${wreck.lastRound}`;
  const limbs = lost.filter((part) => part !== "cockpit");
  const states = [
    unit.torsoHits > 0 && "torso damaged",
    limbs.length > 0 && `no ${listOf(limbs, "or")}`,
    isRevealed(unit) && "cockpit Revealed",
    posture !== "standing" && posture,
    lock && `deadlocked with ${lock.with}`,
  ];
  return states.filter(Boolean).join(", ");
}

/** GS-GRID-2. */
export function isInBlast(source: Unit, other: Pick<Unit, "at">): boolean {
  return isTouching(source.at, other.at) || inchesBetween(source.at, other.at) <= source.blast;
}

export function newUnit(design: Design, armoury: readonly Weapon[], { tag, seat, at }: Omit<BattleUnit, "name">): Unit {
  const { mounts, callSign, ...suit } = design.suit;
  return {
    ...suit,
    ...(design.givenName !== undefined && { name: design.givenName, model: suit.name }),
    ...(suit.isDesigned && { mounts }),
    tag,
    seat,
    at,
    points: costOf(design),
    mobility: suit.mobility + Number(has(design, "Psychoframe")),
    pilot: { ...design.pilot },
    equipment: design.equipment.map(({ name }) => name),
    weapons: weaponsOf(design, armoury),
    lost: [],
    torsoHits: 0,
    posture: "standing",
    burnsFrom: 1,
    activity: newActivity(),
  };
}
