import { z } from "zod";
import { best, highToLow, mapped, sortedBy } from "../../../basics/lists.js";
import { type Seat, seatSchema, sideName } from "../../../basics/seat.js";
import { distance, square } from "../../../board/square.js";
import { facesSchema, sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { finishPlacing } from "../../../skirmish/set-up/by-hand.js";
import { type Deployment, deployed, deployInTurn, showForces } from "../../../skirmish/set-up/deployment.js";
import { seatsFrom } from "../../../skirmish/turns/turn-order.js";
import { squaresOf } from "../../../skirmish/units.js";
import { note, text } from "../../../text/lines.js";
import { fullName, uncutName } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { beats, tallyOf } from "../attack/comparison.js";
import { ATTACHED_CARDS, HAND_CARDS } from "../data/cards.js";
import { designSchema, profileOf } from "../data/design.js";
import { forces } from "../forces/builder.js";
import type { Force } from "../forces/force.js";
import { takeHandCard } from "../hand.js";
import { announceNews } from "../missions/news.js";
import { crowds, openSquares, overflowSquare, suggestedSquare, zoneOf } from "../missions/starts.js";
import type { GameTable, Position, SeatView, State, Unit } from "../state.js";
import { leaderOf, namesStolenUnit, roleDataOf, roleOf } from "../teams.js";
import { turns } from "../turns.js";
import { enlist, whyNotStolen } from "../unit.js";
import { layBlips } from "./blips.js";
import { markStolen, nameStolen, place } from "./by-hand.js";

const forceSchema: z.ZodType<Force> = z.object({
  units: z.array(z.object({ design: designSchema, cards: z.array(z.enum(ATTACHED_CARDS)), isCommand: z.boolean() })),
  hand: z.array(z.enum(HAND_CARDS)),
});

function enlistForce(table: GameTable, seat: Seat, force: Force): void {
  const { state } = table;
  const { plan } = sideOf(state, seat);
  const turret = roleDataOf(state, seat)?.hasTurret
    ? [{ design: state.scenario.turret, cards: [], isCommand: false }]
    : [];
  for (const { design, cards, isCommand } of [...force.units, ...turret]) {
    const taken = squaresOf(plan);
    const unit = enlist(state, design, seat, square(0, 0));
    unit.at = suggestedSquare(state, unit, taken);
    unit.cards.push(...cards);
    unit.isCommand = isCommand;
    plan.push(unit);
  }
  const stealable = namesStolenUnit(state, seat) ? plan.filter((unit) => !whyNotStolen(unit)) : [];
  const dearest = best(stealable, ({ cost }) => cost);
  if (dearest) markStolen(state, seat, dearest.tag);
  for (const card of force.hand) takeHandCard(table, seat, card);
}

function describeUnit(unit: Unit): string {
  return dotted(`${uncutName(unit)}${unit.isCommand ? " (command)" : ""}`, profileOf(unit), unit.cards.join(", "));
}

const rolledForFirstTurn = defineEvent("rolled for first turn", {
  fields: { rolls: z.array(facesSchema), first: seatSchema },
  tell: ({ rolls, first }) => [
    text(`${sideName(first)} goes first.`),
    note(dotted(...rolls.map((dice, seat) => `${sideName(seat)} rolled ${dice.join(" ")}`))),
  ],
});

/** ME-TURN-1, ME-TURN-2. */
function rollForFirstTurn(table: GameTable): void {
  const { state } = table;
  const rolls = mapped(state.sides, (_, seat) => highToLow(table.roll(`first turn ${seat}`, 2)));
  const tallies = mapped(rolls, tallyOf);
  const beaten = tallies.map((tally) => tallies.filter((other) => beats(tally, other)).length);
  const first = beaten.indexOf(rolls.length - 1);
  if (first < 0) {
    rollForFirstTurn(table);
    return;
  }
  state.first = first;
  table.announce(rolledForFirstTurn({ rolls, first }));
}

/** Team by team where there are roles, and otherwise in turn order (ME-SETUP-3, ME-STOLEN-5). */
export function deploymentOrder(game: Position & Pick<State, "first">): Seat[] {
  const { mission, players } = game.scenario;
  const isLater = (seat: Seat): number => Number(roleOf(game, seat) !== mission.roles?.deploysFirst);
  return sortedBy(seatsFrom(game.first, players), isLater);
}

/** Puts a side's plan on the board. A unit steps aside if an earlier side has taken its place (ME-SETUP-4). */
function deploySide(table: GameTable, seat: Seat, units: readonly Unit[]): void {
  const { state } = table;
  const standing = units.filter((unit) => unit.aboard === undefined);
  state.passengers.push(...units.filter((unit) => unit.aboard !== undefined));
  state.units.push(...standing);
  for (const unit of standing) stepAside(state, unit);
  table.announce(deployed({ seat, places: mapped(units, ({ tag, at, aboard }) => ({ tag, place: aboard ?? at })) }));
  for (const unit of units.filter(({ prize }) => prize))
    announceNews(table, text(`${fullName(unit)} is the ${unit.prize}.`));
}

function stepAside(state: State, unit: Unit): void {
  const zone = zoneOf(state, unit);
  const taken = squaresOf(state.units.filter((other) => other !== unit));
  if (!taken.some((other) => crowds(zone, unit.at, other))) return;
  const open = openSquares(state, unit, taken, zone);
  unit.at = best(open, (at) => -distance(at, unit.at)) ?? overflowSquare(state, unit, unit.at, taken);
}

export const deployment: Deployment<State, SeatView, Force> = {
  forceSchema,
  readyForm: forces.readyForm,
  enlist: enlistForce,
  // ME-SETUP-3.
  reveal(table) {
    const { state } = table;
    showForces(table, describeUnit, ({ hand }) => count(hand.length, "hand card"));
    layBlips(table);
    const playsFirst = state.scenario.mission.roles?.playsFirst;
    if (playsFirst) state.first = leaderOf(state, playsFirst);
    else if (state.sides.length > 1) rollForFirstTurn(table);
  },
  placing: [place, nameStolen, finishPlacing],
  deploy: (table) => deployInTurn(table, deploymentOrder(table.state), deploySide),
  beginBattle: turns.beginBattle,
  events: [rolledForFirstTurn],
};
