import type { Roll } from "../../engine/dice.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { type Seat, sideName } from "../../engine/seat.js";
import { type Passage, type Told, toldTo } from "./history.js";
import type { LogEntry, LogLine } from "./log-format.js";

function logLines({ line, only: seats }: Told): LogLine[] {
  const only = seats?.map(sideName);
  if (line.kind !== "dice") return [only ? { only, text: line.text } : line.text];
  return line.rolls.map(({ label, dice }) => ({ only, dice: label, faces: dice.map(({ face }) => face) }));
}

/** A pool that an upgrade enlarged during a pause is stored again, with its first dice and the new ones. */
function latestOfEach(rolls: readonly Roll[]): NonNullable<LogEntry["rolls"]> {
  const isOutgrown = ({ counter, key, faces }: Roll): boolean =>
    rolls.some((other) => other.counter === counter && other.key === key && other.faces.length > faces.length);
  return rolls.filter((roll) => !isOutgrown(roll)).map((roll) => ({ ...roll, faces: [...roll.faces] }));
}

/** An action that showed the reader nothing leaves no trace, or secret changes could be counted. */
export function entriesOf(ruleset: Ruleset, passage: Passage, seats: readonly Seat[], hasEnded: boolean): LogEntry[] {
  const { turn, seat, standing, happenings } = passage;
  const lines = toldTo(ruleset, passage, seats).flatMap(logLines);
  const rolls = hasEnded ? latestOfEach(passage.rolls) : [];
  if (lines.length === 0 && rolls.length === 0) return [];
  const corrections = happenings.filter(({ audience, fact }) => audience === "all" && fact.type === "corrected");
  return [
    {
      turn,
      by: seat === undefined ? undefined : sideName(seat),
      undone: standing === "undone" || undefined,
      retold: corrections.length || undefined,
      lines,
      rolls: rolls.length > 0 ? rolls : undefined,
    },
  ];
}
