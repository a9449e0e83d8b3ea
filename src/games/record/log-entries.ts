import { type Seat, sideName } from "../../engine/basics/seat.js";
import { hashOfSecret } from "../../engine/core/dice.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Restore } from "../storage/restores.js";
import { linesVisibleTo, type RecordedAction, type RecordedRoll, type VisibleLine } from "./history.js";
import type { LogEntry, LogLine } from "./log-format.js";
import type { PlacedLine } from "./story.js";

function logLines({ line, only: seats }: VisibleLine): LogLine[] {
  const only = seats?.map(sideName);
  if (line.kind !== "dice") return [only ? { only, text: line.text } : line.text];
  return line.rolls.map(({ label, dice }) => ({ only, dice: label, faces: dice.map(({ face }) => face) }));
}

/**
 * A pool that an upgrade enlarged during a pause is stored again, with its first dice and the new ones. If a restore came
 * in between, they are from two secrets, and both rolls stay.
 */
function latestOfEach(rolls: readonly RecordedRoll[]): NonNullable<LogEntry["rolls"]> {
  const isOutgrown = ({ counter, key, faces, restore }: RecordedRoll): boolean =>
    rolls.some(
      (other) =>
        other.counter === counter &&
        other.key === key &&
        other.restore === restore &&
        other.faces.length > faces.length,
    );
  return rolls.filter((roll) => !isOutgrown(roll)).map((roll) => ({ ...roll, faces: [...roll.faces] }));
}

/** Returns no entry for an action that showed the reader nothing, so that secret changes cannot be counted. */
export function logEntriesOf(
  ruleset: Ruleset,
  recordedAction: RecordedAction,
  seats: readonly Seat[],
  hasEnded: boolean,
): LogEntry[] {
  const { turn, seat, standing, gameEvents } = recordedAction;
  const lines = linesVisibleTo(ruleset, recordedAction, seats).flatMap(logLines);
  const rolls = hasEnded ? latestOfEach(recordedAction.rolls) : [];
  if (lines.length === 0 && rolls.length === 0) return [];
  const corrections = gameEvents.filter(({ audience, fact }) => audience === "all" && fact.type === "corrected");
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

/** A player's words have a field of their own, so that no reader of the log can take them for the referee's. */
export function spokenEntry({ line: { seat, tag, name, text }, turn, isUndone }: PlacedLine): LogEntry {
  return {
    turn,
    by: sideName(seat),
    undone: isUndone || undefined,
    said: { unit: tag, speaker: name, text },
    lines: [],
  };
}

/** Returns an entry for each restore that came after the action `before`, and before the end of the action `next`. */
export function restoreEntries(
  restores: readonly Restore[],
  before: RecordedAction | undefined,
  next: Pick<RecordedAction, "turn" | "to">,
): LogEntry[] {
  return restores.flatMap(({ revision, secret }, index) => {
    if (!before || revision < before.to || revision >= next.to) return [];
    const lines = [
      "The host restored the game from a backup. Whatever was played after that backup was taken is lost.",
      `From here the dice come from a new secret, whose hash is ${hashOfSecret(secret)}.`,
    ];
    return [{ turn: next.turn, restore: index + 1, lines }];
  });
}
