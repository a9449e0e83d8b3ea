import { z } from "zod";
import { present, remove } from "../../../basics/lists.js";
import { hitOdds, type StandardEvent } from "../../../core/standard-events.js";
import { rollOne } from "../../../core/table.js";
import { leaveLoss } from "../../../core/trails.js";
import { type BattleTable, namedSchema, opponentOf } from "../../../skirmish/battle.js";
import { removeLostUnit } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { addScore } from "../../../skirmish/score.js";
import { defineLossEvent, defineUnitEvent } from "../../../skirmish/unit-events.js";
import { heading, note, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { chanceOfFace, checkResultSchema, passesOf, SIDES } from "../attack/checks.js";
import { type Impact, penetration } from "../attack/pools.js";
import { oneDie, tellRolls, who } from "../attack/wording.js";
import { AP, FATAL_FACE, MOVE, PARTS, type Part, TORSO_HITS } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import type { State, Unit } from "../state.js";
import { isInBlast, isPart, isRevealed, weaponOf } from "../unit.js";

/** All that damage needs, which a quick roll can supply without a map. */
export type DamageTable = Omit<BattleTable<Omit<State, "scenario">>, "ask" | "tell">;

export function isInAction({ state }: DamageTable, unit: Unit): boolean {
  return state.units.includes(unit) && !unit.wreck;
}

const lockEnded = defineEvent("lock ended", {
  fields: { unit: namedSchema, other: namedSchema },
  tell: ({ unit, other }) => `${unit.tag} and ${other.tag} are no longer deadlocked.`,
});

/** GS-C13. */
export function endLock(table: DamageTable, unit: Unit): void {
  const other = table.state.units.find(({ tag }) => tag === unit.lock?.with);
  if (!other) return;
  delete unit.lock;
  delete other.lock;
  table.announce(lockEnded({ unit, other }));
}

export function loseWeapon(table: DamageTable, unit: Unit, weapon: Armament): void {
  remove(unit.weapons, weapon);
  if (unit.lock?.weapon === weapon.id) endLock(table, unit);
}

const knockedProne = defineUnitEvent("knocked prone", (unit) => [
  text(`${who(unit)} is knocked prone.`),
  note("It is helpless until it stands."),
]);

/** GS-K3. */
export function knockProne(table: DamageTable, unit: Unit): void {
  if (!isInAction(table, unit) || unit.posture === "prone") return;
  unit.posture = "prone";
  table.announce(knockedProne({ unit }));
  endLock(table, unit);
}

export const rolled = defineEvent("rolled", {
  // It is not the last if a parry or more rolls may follow. `hits` are those that do damage.
  fields: { rolls: z.array(checkResultSchema), isLast: z.boolean(), hits: z.int() },
  tell: ({ rolls, isLast }) => tellRolls(rolls, isLast),
});

/** The standard events of an attack or a blast. `chances` are those of each number of damaging hits, from none up. */
export function attackMeaning(by: Named, target: Named, chances: readonly number[], hits: number): StandardEvent[] {
  const attacked: StandardEvent = { type: "attacked", by, target, hits, odds: () => hitOdds(chances) };
  return hits > 0 ? [attacked, { type: "damaged", target, amount: hits }] : [attacked];
}

export function applyHits(table: DamageTable, unit: Unit, impact: Impact, hits: number): void {
  const { lands } = impact;
  if (hits === 0) return;
  if (!isPart(lands)) damageWeapon(table, unit, weaponOf(unit, lands), hits);
  else if (lands === "torso") damageTorso(table, unit, impact, hits);
  else if (lands === "cockpit") damageCockpit(table, unit);
  else losePart(table, unit, lands);
}

const weaponHit = defineEvent("weapon hit", {
  fields: { unit: namedSchema, weapon: z.string(), strength: z.int() },
  tell({ unit, weapon, strength }) {
    const condition = strength > 0 ? `down to Equipment Strength ${strength}` : "destroyed";
    return `${who(unit)}'s ${weapon} is ${condition}.`;
  },
});

/** GS-S5, GS-A4. */
function damageWeapon(table: DamageTable, unit: Unit, weapon: Armament, hits: number): void {
  const strength = present(weapon.strength, "a hand-held weapon's strength") - hits;
  weapon.strength = strength;
  table.announce(weaponHit({ unit, weapon: weapon.name, strength }));
  if (strength === 0) loseWeapon(table, unit, weapon);
}

const partLost = defineEvent("part lost", {
  fields: { unit: namedSchema, part: z.enum(PARTS), weapons: z.array(z.string()) },
  tell({ unit, part, weapons }) {
    const loss = `${who(unit)} loses its ${listOf([part, ...weapons])}`;
    if (part === "head") return `${loss}: −1 Accuracy, and its cockpit is Revealed.`;
    return part === "left leg" || part === "right leg" ? `${loss}, and ${MOVE.lostLeg}" of its move.` : `${loss}.`;
  },
});

/** GS-P1 to GS-P3. */
function losePart(table: DamageTable, unit: Unit, part: Part): void {
  const weapons = unit.weapons.filter(({ mount }) => mount === part);
  unit.lost.push(part);
  table.announce(partLost({ unit, part, weapons: weapons.map(({ name }) => name) }));
  for (const weapon of weapons) loseWeapon(table, unit, weapon);
}

/** GS-G7. The other side scores for a suit that is out, whoever caused that. */
function putOut(table: DamageTable, unit: Unit): void {
  endLock(table, unit);
  addScore(table, opponentOf(unit.seat), { kind: "kill", amount: unit.points, reason: fullName(unit) });
}

const cockpitHit = defineEvent("cockpit hit", {
  // There is no face if the cockpit was already Revealed.
  fields: { unit: namedSchema, face: z.int().optional(), isFatal: z.boolean() },
  tell: ({ unit, face, isFatal }) => [
    ...oneDie("Cockpit", face),
    text(isFatal ? `💥 ${who(unit)}'s pilot is killed.` : `${who(unit)} loses its hatch, and its cockpit is Revealed.`),
  ],
  means: ({ unit, isFatal }) => (isFatal ? { type: "destroyed", target: unit, how: "destroyed" } : []),
});

/** GS-P5, GS-P9. */
function damageCockpit(table: DamageTable, unit: Unit): void {
  const face = isRevealed(unit) ? undefined : rollOne(table, `cockpit ${unit.tag}`);
  const isFatal = face === undefined || face >= FATAL_FACE;
  table.announce(cockpitHit({ unit, face, isFatal }));
  if (!isFatal) {
    unit.lost.push("cockpit");
    return;
  }
  putOut(table, unit);
  removeLostUnit(table.state, unit);
}

const fateSchema = z.enum(["disabled", "critical", "meltdown", "explode"]);
type Fate = z.infer<typeof fateSchema>;

/** GS-P6, by face. */
const TORSO_TABLE: readonly Fate[] = ["disabled", "disabled", "critical", "critical", "meltdown", "explode"];

const FATES: Readonly<Record<Exclude<Fate, "explode">, { readonly gist: string; readonly detail: string }>> = {
  disabled: { gist: "is out of action", detail: "it is Disabled" },
  critical: {
    gist: "is out, with a live reactor",
    detail: "it is Critically Disabled: one more damaging hit will detonate it",
  },
  meltdown: { gist: "is out, and in Meltdown", detail: "it will explode at the end of the next round" },
};

/** GS-P6, GS-P7, GS-K3a. */
function fateOf(table: DamageTable, unit: Unit, { ap, isBludgeon }: Impact): { fate: Fate; face?: number } {
  if (ap >= AP.explodesTorso) return { fate: "explode" };
  if (isBludgeon) return { fate: "critical" };
  const face = rollOne(table, `torso ${unit.tag}`);
  return { fate: present(TORSO_TABLE[face - 1], "a torso result"), face };
}

const detonated = defineUnitEvent("detonated", (unit) => `${who(unit)}'s live reactor is breached.`);

const torsoDamaged = defineUnitEvent("torso damaged", (unit) => [
  text(`${who(unit)}'s torso is damaged.`),
  note("One more hit will destroy it."),
]);

const torsoDestroyed = defineLossEvent("torso destroyed", {
  // There is no face if the weapon settled the fate.
  fields: { face: z.int().optional(), fate: fateSchema },
  tell({ unit, face, fate }) {
    const die = oneDie("Torso", face);
    // The explosion is told by the next event.
    if (fate === "explode") return [...die, text(`💥 ${who(unit)}'s torso is destroyed.`)];
    const { gist, detail } = FATES[fate];
    return [...die, text(`💥 ${who(unit)} ${gist}.`), note(`Its torso is destroyed, and ${detail}.`)];
  },
});

/** GS-P4, GS-P10, GS-P14. */
function damageTorso(table: DamageTable, unit: Unit, impact: Impact, hits: number): void {
  if (unit.wreck) {
    table.announce(detonated({ unit }));
    explode(table, unit);
    return;
  }
  unit.torsoHits = impact.ap >= AP.explodesTorso ? TORSO_HITS : unit.torsoHits + hits;
  if (unit.torsoHits < TORSO_HITS) {
    table.announce(torsoDamaged({ unit }));
    return;
  }
  const { fate, face } = fateOf(table, unit, impact);
  table.announce(torsoDestroyed({ unit, fate, face }));
  putOut(table, unit);
  if (fate === "disabled") removeLostUnit(table.state, unit);
  else if (fate === "explode") explode(table, unit);
  else {
    leaveLoss(table.state, unit);
    unit.wreck = fate === "critical" ? { kind: fate } : { kind: fate, lastRound: table.state.round + 1 };
  }
}

const exploded = defineEvent("exploded", {
  fields: { unit: namedSchema, radius: z.int() },
  tell: ({ unit, radius }) => [heading(`${fullName(unit)} explodes${radius > 0 ? `, with a ${radius}" blast` : ""}`)],
});

export const caughtInBlast = defineEvent("caught in blast", {
  fields: { unit: namedSchema, source: namedSchema, chance: z.number() },
  tell: ({ unit }) => `${fullName(unit)} is caught in the blast.`,
  means: ({ unit, source, chance }, _, [roll]) =>
    attackMeaning(source, unit, [1 - chance, chance], roll && rolled.is(roll) ? roll.hits : 0),
});

/** GS-P13. */
export function explode(table: DamageTable, source: Unit): void {
  const { units } = table.state;
  removeLostUnit(table.state, source);
  table.announce(exploded({ unit: source, radius: source.blast }));
  for (const unit of units.filter((each) => isInBlast(source, each))) {
    // An earlier link in a chain of explosions may already have taken it.
    if (!units.includes(unit) || unit.wreck?.kind === "meltdown") continue;
    const check = penetration(unit, AP.blast);
    const result = { check, faces: check.needs > SIDES ? [] : [rollOne(table, `blast ${unit.tag}`)] };
    const hits = passesOf(result);
    table.announce(caughtInBlast({ unit, source, chance: chanceOfFace(check.needs) }));
    table.announce(rolled({ rolls: [result], isLast: true, hits }));
    applyHits(table, unit, { lands: "torso", ap: AP.blast, isBludgeon: false }, hits);
  }
}

export const DAMAGE_EVENTS = [
  lockEnded,
  knockedProne,
  rolled,
  weaponHit,
  partLost,
  cockpitHit,
  detonated,
  torsoDamaged,
  torsoDestroyed,
  exploded,
  caughtInBlast,
];
