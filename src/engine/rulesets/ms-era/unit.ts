import type { DeepReadonly } from "../../basics/json.js";
import type { Reason } from "../../basics/refusal.js";
import { ENEMY, type Seat } from "../../basics/seat.js";
import { formatSquare, type Square } from "../../board/square.js";
import { takeTag } from "../../skirmish/units.js";
import type { Named } from "../../text/piece-names.js";
import { count } from "../../text/words.js";
import { ARMORED_SHIELD, type AttachedCard, type CarriedCard } from "./data/cards.js";
import { type Design, has } from "./data/design.js";
import { copyOfUnit, type Position, type State, type Unit } from "./state.js";
import { areFriends } from "./teams.js";

export const ACTIONS_PER_TURN = 2;

function newUnit(kind: DeepReadonly<Design>, tag: string, seat: Seat, at: Square): Unit {
  return copyOfUnit({
    name: kind.name,
    base: kind.base,
    customisations: [...kind.customisations],
    body: kind.body,
    silhouette: kind.silhouette,
    ranged: kind.ranged,
    melee: kind.melee,
    defence: kind.defence,
    cost: kind.cost,
    tag,
    seat,
    at,
    isCommand: false,
    cards: has(kind, "Armored") ? [ARMORED_SHIELD] : [],
    damage: 0,
    revengeMarkers: 0,
    tragedies: 0,
    inArmourForm: false,
    actionsLeft: ACTIONS_PER_TURN,
    movesMade: 0,
    isBogged: false,
  });
}

/** A new unit with a tag of its own. The caller puts it on the board or in a plan. */
export function enlist(state: State, design: DeepReadonly<Design>, seat: Seat, at: Square): Unit {
  const series = state.enemy ? [...state.sides, state.enemy] : state.sides;
  return newUnit(design, takeTag(series, seat === ENEMY ? state.sides.length : seat, design.name), seat, at);
}

/** The seat's own units and its team-mates'. */
export function teamUnitsOf(position: Position, seat: Seat): Unit[] {
  return position.units.filter((unit) => areFriends(position, seat, unit.seat));
}

export function enemiesOf(position: Position, seat: Seat): Unit[] {
  return position.units.filter((unit) => !areFriends(position, seat, unit.seat));
}

export function friendsOf(position: Position, { seat, tag }: Unit): Unit[] {
  return position.units.filter((unit) => areFriends(position, seat, unit.seat) && unit.tag !== tag);
}

export function passengersOf(position: Position, transport: Named): Unit[] {
  return position.passengers.filter((passenger) => passenger.aboard === transport.tag);
}

export function hitsLeft(unit: Pick<Unit, "defence" | "damage">): number {
  return unit.defence - unit.damage;
}

export function copiesOn(unit: Pick<Unit, "cards">, card: CarriedCard): number {
  return unit.cards.reduce((copies, each) => (each === card ? copies + 1 : copies), 0);
}

export function hasShield(unit: Pick<Unit, "cards">): boolean {
  return unit.cards.includes("Shield") || unit.cards.includes(ARMORED_SHIELD);
}

/** The limits on cards, which bind building, transfers and pick-ups alike (ME-EQ-2, ME-EQ-6, ME-STOLEN-6). */
export function whyNotCarry(unit: Design & Pick<Unit, "cards" | "prize">, card: AttachedCard): Reason | undefined {
  if (unit.prize === "stolen unit" && card === "Flight Unit") return "The stolen unit can't have a Flight Unit.";
  if (unit.body === "turret") return "A Turret holds no cards.";
  if (unit.body === "core" && card !== "Ace") return "A core unit can take no card but Ace.";
  if (card === "Shield" && (has(unit, "Marine") || has(unit, "Jet"))) {
    return () => `${unit.name} is a ${has(unit, "Jet") ? "Jet" : "Marine"}, so it can't carry a Shield.`;
  }
  const limit = card === "Arsenal" ? 2 : 1;
  if (copiesOn(unit, card) < limit) return undefined;
  return () => `${unit.name} can carry only ${limit === 1 ? `one ${card}` : `two ${card}s`}.`;
}

/** ME-STOLEN-1. */
export function whyNotStolen(unit: Design & { readonly cards: readonly CarriedCard[] }): Reason | undefined {
  if (has(unit, "Transform")) return () => `${unit.name} has Transform, so it can't be the stolen unit.`;
  return unit.cards.includes("Flight Unit")
    ? () => `${unit.name} has a Flight Unit, so it can't be the stolen unit.`
    : undefined;
}

/** ME-CUST-11, ME-CUST-19. */
export function whyNotBoard(position: Position, transport: Unit, rider: Unit): Reason | undefined {
  if (!has(transport, "Transport")) return () => `${transport.tag} is not a Transport.`;
  if (rider.prize === "stolen unit") return "The stolen unit can't ride in a Transport.";
  if (rider.body !== "suit") return () => `Only mobile suits can be carried, and ${rider.tag} is not one.`;
  if (has(rider, "Transport") || has(rider, "Fortress")) return "Transports and Fortresses can't be carried.";
  if (passengersOf(position, transport).length >= transport.base) return () => `${transport.tag} is full.`;
  return undefined;
}

/** ME-REP-1. */
export function repairDice(unit: Unit): number {
  if (unit.body === "core" || unit.body === "turret") return 0;
  return 1 + (has(unit, "Worker") ? 1 : 0) - (unit.inArmourForm ? 1 : 0);
}

/** The lowest face that repairs: a unit is harder to mend from inside (ME-REP-1, ME-BLIP-11). */
export function repairNeeds(worker: Named, patient: Named): number {
  return worker.tag === patient.tag ? 6 : 5;
}

export function placeOf(unit: Unit): string {
  return unit.aboard === undefined ? formatSquare(unit.at) : `aboard ${unit.aboard}`;
}

export function healthOf(unit: Unit): string {
  return `${hitsLeft(unit)} of ${count(unit.defence, "hit")} left`;
}
