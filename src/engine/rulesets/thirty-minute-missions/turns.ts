import { z } from "zod";
import { sum } from "../../basics/lists.js";
import { type Seat, seatSchema, sideName } from "../../basics/seat.js";
import { rollOne } from "../../core/table.js";
import { opponentOf } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { turnsBySide } from "../../skirmish/turns/by-side.js";
import { seatsStanding, soleLeader } from "../../skirmish/turns/endings.js";
import { defineUnitEvent } from "../../skirmish/unit-events.js";
import { diceLine, heading, note } from "../../text/lines.js";
import { shownFace } from "./attack/wording.js";
import { AP_DIE, BRAWLER, SP_DIE } from "./data/figures.js";
import type { GameTable, Position, State, Turn, Unit } from "./state.js";
import { fightersOf, hasUnpaidShield, injuriesOn, isFinished, mechasOf } from "./unit.js";

const shieldDropped = defineUnitEvent("shield dropped", (unit) => `${unit.tag}'s shield drops.`);

export function dropShield(table: GameTable, unit: Unit): void {
  if (!unit.shield) return;
  unit.shield = undefined;
  table.announce(shieldDropped({ unit }));
}

/** TMM-T8, TMM-X3a. */
export function endUnitTurn(table: GameTable, unit: Unit): void {
  const { turn } = table.state;
  if (hasUnpaidShield(unit)) dropShield(table, unit);
  unit.sp = 0;
  unit.freeMoves = 0;
  turn.finished.push(unit.tag);
  if (turn.active === unit.tag) turn.active = undefined;
}

const speedRollSchema = z.object({ tag: z.string(), face: z.int(), stoodUp: z.boolean() });
type SpeedRoll = z.infer<typeof speedRollSchema>;

const turnBegan = defineEvent("turn began", {
  fields: { seat: seatSchema, ap: z.int(), speeds: z.array(speedRollSchema) },
  tell: ({ seat, ap, speeds }) => [
    heading(`${sideName(seat)} rolls ${ap} AP for the turn`),
    diceLine(shownFace("AP", ap), ...speeds.map(({ tag, face }) => shownFace(`${tag} SP`, face))),
    ...speeds
      .filter(({ stoodUp }) => stoodUp)
      .map(({ tag }) => note(`${tag} pays ${BRAWLER.standingCost} SP to stand.`)),
  ],
});

export const TURN_EVENTS = [turnBegan, shieldDropped];

export function newTurn(number: number, seat: Seat, ap: number): Turn {
  return { number, seat, ap, finished: [], barged: [], hasRepaired: false };
}

/** A floored unit can do nothing else until it has stood, so it pays at once (TMM-X2a). */
function rollSpeed(table: GameTable, unit: Unit): SpeedRoll {
  const face = rollOne(table, `SP ${unit.tag}`, SP_DIE);
  const stoodUp = unit.isFloored;
  unit.sp = stoodUp ? face - BRAWLER.standingCost : face;
  unit.isFloored = false;
  if (unit.shield) unit.shield.isPaid = false;
  return { tag: unit.tag, face, stoodUp };
}

export const turns = turnsBySide<State>({
  // TMM-T1, TMM-T11.
  beginTurn(table, seat) {
    const { state } = table;
    state.turn = newTurn(state.turn.number, seat, rollOne(table, "AP", AP_DIE));
    const speeds = fightersOf(state, seat).map((unit) => rollSpeed(table, unit));
    table.announce(turnBegan({ seat, ap: state.turn.ap, speeds }));
  },
  // TMM-G3.
  outcomeAfterLastRound(state) {
    const winners = leadersOf(state);
    const [winner] = winners;
    const margin = mechasOf(state, 0).length === mechasOf(state, 1).length ? "fewer injuries" : "more mechas left";
    const verdict = winner === undefined ? "the sides are level" : `${sideName(winner)} has ${margin}`;
    return { winners, reason: `Round ${state.round} was the last, and ${verdict}.` };
  },
});

/** TMM-T2. The end of a turn is not announced, as the next turn's roll for AP shows it. */
export function endTurn(table: GameTable): void {
  const { state } = table;
  for (const unit of fightersOf(state, state.turn.seat)) if (!isFinished(state, unit)) endUnitTurn(table, unit);
  turns.passOn(table);
}

export function standingOf(position: Position, seat: Seat): { readonly mechas: number; readonly injuries: number } {
  const mechas = mechasOf(position, seat);
  return { mechas: mechas.length, injuries: sum(mechas.map(injuriesOn)) };
}

/** The side with more mechas, or else with fewer injuries (TMM-G3). */
export function leadersOf(position: Position): Seat[] {
  const red = standingOf(position, 0);
  const blue = standingOf(position, 1);
  return soleLeader(red.mechas === blue.mechas ? [-red.injuries, -blue.injuries] : [red.mechas, blue.mechas]);
}

/** Ends the game if a side has no mechas left (TMM-G3). */
export function endIfWrecked({ state }: GameTable): void {
  const winners = seatsStanding(state.units.filter(({ kind }) => kind === "mecha"));
  if (winners.length > 1) return;
  const [winner] = winners;
  const reason =
    winner === undefined ? "Every mecha is wrecked." : `All of ${sideName(opponentOf(winner))}'s mechas are wrecked.`;
  state.ending = { winners, reason };
}
