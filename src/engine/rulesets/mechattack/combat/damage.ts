import { z } from "zod";
import { best, present, remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { inchesBetween } from "../../../board/inches.js";
import { hitOdds } from "../../../core/standard-events.js";
import type { OrderTopic } from "../../../core/standing-orders.js";
import { namedSchema, opponentOf } from "../../../skirmish/battle.js";
import { removeLostUnit } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { addScore } from "../../../skirmish/score.js";
import { defineLossEvent } from "../../../skirmish/unit-events.js";
import { heading, note, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count } from "../../../text/words.js";
import { netHitSpread } from "../attack/odds.js";
import { type Attack, armourPool, attackSchema, BLAST, crewPoolSchema } from "../attack/pools.js";
import { resolutionSchema, rollAttack } from "../attack/rolls.js";
import { attackHeading, tellResolution } from "../attack/wording.js";
import { ITEM_RULES } from "../data/items.js";
import { ENEMY_WEAPON, OWN_WEAPON } from "../data/orders.js";
import { costOf, isInfantry } from "../forces/design.js";
import { type GameTable, KNOCKOUTS, type Knockout, type Unit, type Weapon } from "../state.js";
import { weaponName } from "../unit.js";
import { leastUseful, mostUseful } from "./weapon-worth.js";

/** MA-D2. */
const BLAST_INCHES = 4;

type Attacker = Named & { readonly seat: Seat };

const attacked = defineEvent("attacked", {
  fields: {
    attacker: namedSchema,
    target: namedSchema,
    attack: attackSchema,
    armour: crewPoolSchema,
    resolution: resolutionSchema,
  },
  // The Effect is only a note, as the next event says what it did to the unit.
  tell: ({ attacker, target, attack, resolution }) => [
    heading(attackHeading(attack.kind, attacker, target)),
    ...tellResolution(resolution, note),
  ],
  means({ attacker: by, target, attack, armour, resolution }) {
    const hits = resolution.impact?.net ?? 0;
    return [
      { type: "attacked", by, target, hits, odds: () => hitOdds(netHitSpread(attack, armour)) },
      { type: "damaged", target, amount: hits },
    ];
  },
});

/** Rolls an attack and applies it. Returns the net hits. */
export function resolveAttack(table: GameTable, attacker: Attacker, attack: Attack, target: Unit): number {
  const resolution = rollAttack(table, attack, target);
  table.announce(attacked({ attacker, target, attack, armour: armourPool(target), resolution }));
  const netHits = resolution.impact?.net ?? 0;
  if (resolution.effect) applyEffect(table, attacker.seat, target, resolution.effect.effect);
  else if (netHits > 0) putOutOfPlay(table, target);
  return netHits;
}

/** MA-D2. */
function applyEffect(table: GameTable, attacker: Seat, target: Unit, effect: number): void {
  if (effect === 1) knockOut(table, target, "Systems KO");
  else if (effect === 2) knockOut(table, target, "Transmission KO");
  else if (effect === 3) loseWeapon(table, target, target.seat, OWN_WEAPON);
  else if (effect === 4) loseWeapon(table, target, attacker, ENEMY_WEAPON);
  else if (effect === 5) putOutOfPlay(table, target);
  else explode(table, target);
}

/** MA-D7. */
export const KNOCKOUT_TEXT: Readonly<Record<Knockout, string>> = {
  "Systems KO": "can't move or fire until repaired",
  "Transmission KO": "can't move or turn until repaired",
};

const knockedOut = defineEvent("knocked out", {
  fields: { unit: namedSchema, knockout: z.enum(KNOCKOUTS) },
  tell: ({ unit, knockout }) => [
    text(`${fullName(unit)} suffers a ${knockout}.`),
    note(`It ${KNOCKOUT_TEXT[knockout]}.`),
  ],
});

function knockOut(table: GameTable, unit: Unit, knockout: Knockout): void {
  unit.knockouts = KNOCKOUTS.filter((each) => each === knockout || unit.knockouts.includes(each));
  table.announce(knockedOut({ unit, knockout }));
}

/** MA-N1, MA-N3. */
function weaponByOrder({ state }: GameTable, unit: Unit, setting: string): Weapon {
  const { weapons } = unit;
  if (setting === "least") return leastUseful(state, unit);
  if (setting === "most") return mostUseful(state, unit);
  const cost = ({ item }: Weapon): number => ITEM_RULES[item].cost;
  const weapon = setting === "dearest" ? best(weapons, cost) : best(weapons.toReversed(), (each) => -cost(each));
  return present(weapon, "a weapon");
}

const weaponLost = defineEvent("weapon lost", {
  fields: { unit: namedSchema, weapon: z.string() },
  tell: ({ unit, weapon }) => `${fullName(unit)} loses its ${weapon}.`,
});

/** `seat` chooses, unless all the unit's weapons are alike. */
function weaponToLose(table: GameTable, unit: Unit, seat: Seat, topic: OrderTopic): Weapon | undefined {
  const kinds = new Map(unit.weapons.map((weapon) => [weaponName(weapon), weapon]));
  if (kinds.size < 2) return unit.weapons[0];
  const chooser = { seat, tag: unit.tag };
  return askAbout(table, chooser, {
    topic,
    prompt: `Which weapon does ${fullName(unit)} lose for good?`,
    choices: [...kinds].map(([value, answer]) => ({
      value,
      label: value,
      note: ITEM_RULES[answer.item].effect,
      answer,
    })),
    byOrder: (setting) => present(kinds.get(weaponName(weaponByOrder(table, unit, setting))), "a kind of weapon"),
  });
}

function loseWeapon(table: GameTable, unit: Unit, seat: Seat, topic: OrderTopic): void {
  const weapon = present(weaponToLose(table, unit, seat, topic), "a weapon to lose");
  remove(unit.weapons, weapon);
  unit.lost.push(weapon.item);
  table.announce(weaponLost({ unit, weapon: weaponName(weapon) }));
}

const FATES = { wrecked: "is wrecked", exploded: "explodes", "wiped out": "is wiped out" } as const;

const outOfPlay = defineLossEvent("out of play", {
  fields: { fate: z.enum(["wrecked", "exploded", "wiped out"]), strikesLost: z.int() },
  tell: ({ unit, fate, strikesLost }) => [
    text(`💥 ${fullName(unit)} ${FATES[fate]}.`),
    ...(strikesLost > 0 ? [note(`That cancels ${count(strikesLost, "missile strike")} aimed at it.`)] : []),
  ],
});

/** MA-D6, MA-T8. */
export function putOutOfPlay(table: GameTable, unit: Unit, machineFate: "wrecked" | "exploded" = "wrecked"): void {
  const { state } = table;
  const strikesLost = state.strikes.filter(({ target }) => target === unit.tag).length;
  removeLostUnit(state, unit);
  state.strikes = state.strikes.filter(({ target }) => target !== unit.tag);
  table.announce(outOfPlay({ unit, fate: isInfantry(unit) ? "wiped out" : machineFate, strikesLost }));
  addScore(table, opponentOf(unit.seat), { kind: "kill", amount: costOf(unit), reason: fullName(unit) });
}

/** MA-D8. */
function explode(table: GameTable, unit: Unit): void {
  putOutOfPlay(table, unit, "exploded");
  const caught = table.state.units.filter(
    (each) => isInfantry(each) && inchesBetween(each.at, unit.at) <= BLAST_INCHES,
  );
  for (const base of caught) resolveAttack(table, unit, BLAST, base);
}

export const DAMAGE_EVENTS = [attacked, knockedOut, weaponLost, outOfPlay];
