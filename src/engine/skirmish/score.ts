import { z } from "zod";
import { type Seat, seatSchema, sideName } from "../basics/seat.js";
import { type Line, note, text } from "../text/lines.js";
import { dotted, signed } from "../text/words.js";
import { type Battle, type BattleTable, type ScoreEntry, sideOf } from "./battle.js";
import { defineEvent } from "./events.js";

export interface Scored {
  readonly sides: readonly { readonly score: readonly ScoreEntry[] }[];
}

/** It has no words, as the event that earned the score tells of it. */
export const scored = defineEvent("scored", {
  fields: { seat: seatSchema, amount: z.number() },
  tell: () => [],
  means: ({ seat, amount }) => ({ type: "scored", seat, amount }),
});

export function addScore(
  table: Pick<BattleTable<Pick<Battle, "sides">>, "state" | "announce">,
  seat: Seat,
  entry: ScoreEntry,
): void {
  sideOf(table.state, seat).score.push(entry);
  table.announce(scored({ seat, amount: entry.amount }));
}

/** A side's total, or only that of one kind of entry. */
export function totalScore(battle: Scored, seat: Seat, kind?: ScoreEntry["kind"]): number {
  const { score } = sideOf(battle, seat);
  return score.reduce((total, entry) => (kind === undefined || entry.kind === kind ? total + entry.amount : total), 0);
}

export function totalScores(battle: Scored): number[] {
  return battle.sides.map((_, seat) => totalScore(battle, seat));
}

/** For each side, a line with its total in the game's words, what it scored for, and what a referee has added in all. */
export function itemisedScores(battle: Scored, total: (score: number, seat: Seat) => string): Line[] {
  return battle.sides.flatMap(({ score }, seat) => {
    const earned = score.filter(({ kind }) => kind !== "referee").map(({ reason, amount }) => `${reason} (${amount})`);
    const awarded = totalScore(battle, seat, "referee");
    return [
      text(`${sideName(seat)}: ${total(totalScore(battle, seat), seat)}`),
      ...(earned.length > 0 ? [note(dotted(...earned))] : []),
      ...(awarded === 0 ? [] : [note(`Referee (${signed(awarded)})`)]),
    ];
  });
}
