import { best, present, remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { inchesBetween } from "../../../board/inches.js";
import { leaveLoss } from "../../../board/trails.js";
import { ASK_ME, type OrderTopic } from "../../../core/standing-orders.js";
import { fullName, type Named, named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { type Attack, armourPool, BLAST } from "../attack/pools.js";
import { rollAttack } from "../attack/rolls.js";
import { ITEM_RULES } from "../data/items.js";
import { ENEMY_WEAPON, OWN_WEAPON } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { costOf, isInfantry } from "../forces/design.js";
import { KNOCKOUTS, type Knockout, type Unit, type Weapon } from "../state.js";
import { weaponName } from "../unit.js";
import { leastUseful, mostUseful } from "./weapon-worth.js";

/** MA-D2. */
const BLAST_INCHES = 4;

type Attacker = Named & { readonly seat: Seat };

/** Rolls an attack and applies it. Gives the net hits. */
export function resolveAttack(table: BattleTable, attacker: Attacker, attack: Attack, target: Unit): number {
  const resolution = rollAttack(table, attack, target);
  table.announce({
    type: "attacked",
    attacker: named(attacker),
    target: named(target),
    attack,
    armour: armourPool(target),
    resolution,
  });
  const netHits = resolution.impact?.net ?? 0;
  if (resolution.effect) applyEffect(table, attacker.seat, target, resolution.effect.effect);
  else if (netHits > 0) putOutOfPlay(table, target);
  return netHits;
}

/** MA-D2. */
function applyEffect(table: BattleTable, attacker: Seat, target: Unit, effect: number): void {
  if (effect === 1) knockOut(table, target, "Systems KO");
  else if (effect === 2) knockOut(table, target, "Transmission KO");
  else if (effect === 3) loseWeapon(table, target, target.seat, OWN_WEAPON);
  else if (effect === 4) loseWeapon(table, target, attacker, ENEMY_WEAPON);
  else if (effect === 5) putOutOfPlay(table, target);
  else explode(table, target);
}

function knockOut(table: BattleTable, unit: Unit, knockout: Knockout): void {
  unit.knockouts = KNOCKOUTS.filter((each) => each === knockout || unit.knockouts.includes(each));
  table.announce({ type: "knocked out", unit: named(unit), knockout });
}

/** MA-N1, MA-N3. */
function weaponByOrder({ state }: BattleTable, unit: Unit, setting: string): string | undefined {
  const { weapons } = unit;
  if (setting === ASK_ME) return undefined;
  if (setting === "least") return weaponName(leastUseful(state, unit));
  if (setting === "most") return weaponName(mostUseful(state, unit));
  const cost = ({ item }: Weapon): number => ITEM_RULES[item].cost;
  const weapon = setting === "dearest" ? best(weapons, cost) : best(weapons.toReversed(), (each) => -cost(each));
  return weapon && weaponName(weapon);
}

function loseWeapon(table: BattleTable, unit: Unit, seat: Seat, topic: OrderTopic): void {
  const kinds = new Map(unit.weapons.map((weapon) => [weaponName(weapon), weapon]));
  const choices = [...kinds].map(([value, { item }]) => ({ value, label: value, note: ITEM_RULES[item].effect }));
  const ask = (): string =>
    table.ask({
      seat,
      topic,
      subject: unit.tag,
      prompt: `Which weapon does ${fullName(unit)} lose for good?`,
      choices,
      byOrders: (settingFor) => weaponByOrder(table, unit, settingFor(topic.perUnit ? unit.tag : undefined)),
    });
  const weapon = present(kinds.size > 1 ? kinds.get(ask()) : unit.weapons[0], "a weapon to lose");
  remove(unit.weapons, weapon);
  unit.lost.push(weapon.item);
  table.announce({ type: "weapon lost", unit: named(unit), weapon: weaponName(weapon) });
}

/** MA-D6. */
export function putOutOfPlay(table: BattleTable, unit: Unit, machineFate: "wrecked" | "exploded" = "wrecked"): void {
  const { state } = table;
  const strikesLost = state.strikes.filter(({ target }) => target === unit.tag).length;
  remove(state.units, unit);
  leaveLoss(state, unit);
  state.strikes = state.strikes.filter(({ target }) => target !== unit.tag);
  sideOf(state, unit.seat).losses.push({ ...named(unit), cost: costOf(unit) });
  const fate = isInfantry(unit) ? "wiped out" : machineFate;
  table.announce({ type: "out of play", unit: named(unit), fate, strikesLost });
}

/** MA-D8. */
function explode(table: BattleTable, unit: Unit): void {
  putOutOfPlay(table, unit, "exploded");
  const caught = table.state.units.filter(
    (each) => isInfantry(each) && inchesBetween(each.at, unit.at) <= BLAST_INCHES,
  );
  for (const base of caught) resolveAttack(table, unit, BLAST, base);
}
