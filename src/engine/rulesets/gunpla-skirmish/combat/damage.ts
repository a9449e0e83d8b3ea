import { present, remove } from "../../../basics/lists.js";
import { inchesBetween } from "../../../board/inches.js";
import { isTouching } from "../../../board/square.js";
import { leaveLoss } from "../../../board/trails.js";
import { rollOne } from "../../../core/table.js";
import { named } from "../../../skirmish/pieces.js";
import { chanceOfFace, passesOf, SIDES } from "../attack/checks.js";
import { type Impact, penetration } from "../attack/pools.js";
import { AP, FATAL_FACE, type Part, TORSO_HITS } from "../data/figures.js";
import type { DamageTable, Fate } from "../events.js";
import type { Armament, Unit } from "../state.js";
import { isPart, isRevealed, weaponOf } from "../unit.js";
import { roundOf } from "../view.js";

/** GS-P6, by face. */
const TORSO_TABLE: readonly Fate[] = ["disabled", "disabled", "critical", "critical", "meltdown", "explode"];

export function isInAction({ state }: DamageTable, unit: Unit): boolean {
  return state.units.includes(unit) && !unit.wreck;
}

/** GS-C13. */
export function endLock(table: DamageTable, unit: Unit): void {
  const other = table.state.units.find(({ tag }) => tag === unit.lock?.with);
  if (!other) return;
  delete unit.lock;
  delete other.lock;
  table.announce({ type: "lock ended", unit: named(unit), other: named(other) });
}

export function loseWeapon(table: DamageTable, unit: Unit, weapon: Armament): void {
  remove(unit.weapons, weapon);
  if (unit.lock?.weapon === weapon.id) endLock(table, unit);
}

/** GS-K3. */
export function knockProne(table: DamageTable, unit: Unit): void {
  if (!isInAction(table, unit) || unit.posture === "prone") return;
  unit.posture = "prone";
  table.announce({ type: "knocked prone", unit: named(unit) });
  endLock(table, unit);
}

export function applyHits(table: DamageTable, unit: Unit, impact: Impact, hits: number): void {
  const { lands } = impact;
  if (hits === 0) return;
  if (!isPart(lands)) damageWeapon(table, unit, weaponOf(unit, lands), hits);
  else if (lands === "torso") damageTorso(table, unit, impact, hits);
  else if (lands === "cockpit") damageCockpit(table, unit);
  else losePart(table, unit, lands);
}

/** GS-S5, GS-A4. */
function damageWeapon(table: DamageTable, unit: Unit, weapon: Armament, hits: number): void {
  const strength = present(weapon.strength, "a hand-held weapon's strength") - hits;
  weapon.strength = strength;
  table.announce({ type: "weapon hit", unit: named(unit), weapon: weapon.name, strength });
  if (strength === 0) loseWeapon(table, unit, weapon);
}

/** GS-P1 to GS-P3. */
function losePart(table: DamageTable, unit: Unit, part: Part): void {
  const weapons = unit.weapons.filter(({ mount }) => mount === part);
  unit.lost.push(part);
  table.announce({ type: "part lost", unit: named(unit), part, weapons: weapons.map(({ name }) => name) });
  for (const weapon of weapons) loseWeapon(table, unit, weapon);
}

/** GS-P5, GS-P9. */
function damageCockpit(table: DamageTable, unit: Unit): void {
  const face = isRevealed(unit) ? undefined : rollOne(table, `cockpit ${unit.tag}`);
  const isFatal = face === undefined || face >= FATAL_FACE;
  table.announce({ type: "cockpit hit", unit: named(unit), face, isFatal });
  if (!isFatal) {
    unit.lost.push("cockpit");
    return;
  }
  putOut(table, unit);
  remove(table.state.units, unit);
}

function putOut(table: DamageTable, unit: Unit): void {
  endLock(table, unit);
  leaveLoss(table.state, unit);
  table.state.fallen.push({ ...named(unit), seat: unit.seat, points: unit.points });
}

/** GS-P6, GS-P7, GS-K3a. */
function fateOf(table: DamageTable, unit: Unit, { ap, isBludgeon }: Impact): { fate: Fate; face?: number } {
  if (ap >= AP.explodesTorso) return { fate: "explode" };
  if (isBludgeon) return { fate: "critical" };
  const face = rollOne(table, `torso ${unit.tag}`);
  return { fate: present(TORSO_TABLE[face - 1], "a torso result"), face };
}

/** GS-P4, GS-P10, GS-P14. */
function damageTorso(table: DamageTable, unit: Unit, impact: Impact, hits: number): void {
  if (unit.wreck) {
    table.announce({ type: "detonated", unit: named(unit) });
    explode(table, unit);
    return;
  }
  unit.torsoHits = impact.ap >= AP.explodesTorso ? TORSO_HITS : unit.torsoHits + hits;
  if (unit.torsoHits < TORSO_HITS) {
    table.announce({ type: "torso damaged", unit: named(unit) });
    return;
  }
  const { fate, face } = fateOf(table, unit, impact);
  const lastRound = roundOf(table.state) + 1;
  table.announce({ type: "torso destroyed", unit: named(unit), fate, face });
  putOut(table, unit);
  if (fate === "disabled") remove(table.state.units, unit);
  else if (fate === "explode") explode(table, unit);
  else unit.wreck = fate === "critical" ? { kind: fate } : { kind: fate, lastRound };
}

/** GS-GRID-2. */
export function isInBlast(source: Unit, other: Pick<Unit, "at">): boolean {
  return isTouching(source.at, other.at) || inchesBetween(source.at, other.at) <= source.blast;
}

/** GS-P13. */
export function explode(table: DamageTable, source: Unit): void {
  const { units } = table.state;
  remove(units, source);
  leaveLoss(table.state, source);
  table.announce({ type: "exploded", unit: named(source), radius: source.blast });
  for (const unit of units.filter((each) => isInBlast(source, each))) {
    // An earlier link in a chain of explosions may already have taken it.
    if (!units.includes(unit) || unit.wreck?.kind === "meltdown") continue;
    const check = penetration(unit, AP.blast);
    const rolled = { check, faces: check.needs > SIDES ? [] : [rollOne(table, `blast ${unit.tag}`)] };
    table.announce({
      type: "caught in blast",
      unit: named(unit),
      source: named(source),
      chance: chanceOfFace(check.needs),
    });
    table.announce({ type: "rolled", rolls: [rolled], isLast: true, hits: passesOf(rolled) });
    applyHits(table, unit, { lands: "torso", ap: AP.blast, isBludgeon: false }, passesOf(rolled));
  }
}
