import { z } from "zod";
import { type Seat, sideName } from "../../../basics/seat.js";
import { sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { addScore } from "../../../skirmish/score.js";
import { type Line, lineSchema, text } from "../../../text/lines.js";
import { count } from "../../../text/words.js";
import type { GameTable } from "../state.js";

/** Each mission words its own news. */
export const missionNews = defineEvent("mission news", {
  fields: { lines: z.array(lineSchema) },
  tell: ({ lines }) => lines,
});

export function announceNews(table: GameTable, ...lines: Line[]): void {
  table.announce(missionNews({ lines }));
}

/** Pays or charges credits for something that the mission rewards, and says so. `reason` is a sentence without its stop. */
export function award(table: GameTable, seat: Seat, amount: number, reason: string): void {
  addScore(table, seat, { kind: "mission", amount, reason });
  const credits = count(Math.abs(amount), "credit");
  const payment = amount < 0 ? `${sideName(seat)} loses ${credits}` : `${credits} to ${sideName(seat)}`;
  announceNews(table, text(`${reason}: ${payment}.`));
}

/** Pays for getting something off the board. That side then needs no unit left there to win (ME-WIN-5). */
export function awardGetaway(table: GameTable, seat: Seat, amount: number, reason: string): void {
  sideOf(table.state, seat).achievements.push("getaway");
  award(table, seat, amount, reason);
}
