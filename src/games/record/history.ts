import { z } from "zod";
import type { Seat } from "../../engine/basics/seat.js";
import type { DiceRoll } from "../../engine/core/dice.js";
import type { GameEvent } from "../../engine/core/match.js";
import { narrate } from "../../engine/core/narration.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import type { Line } from "../../engine/text/lines.js";
import type { Standing } from "../../generated/sqlite/enums.js";
import { mapInChunks } from "../../workers/chunks.js";
import { FairQueue } from "../../workers/fair-queue.js";
import type { AppContext } from "../app-context.js";
import { type Game, seatRecordOf } from "../game.js";
import type { Person } from "../people/players.js";
import { parseSaved } from "../storage/damage.js";
import type { SnapshotRecord } from "../storage/pack-format.js";
import { snapshotRecordsOf } from "../storage/past.js";

/**
 * `restore` says which restore's secret generated the roll, counting from 1. It is absent for the game's first secret.
 */
export type RecordedRoll = DiceRoll & { readonly restore?: number };

/** One whole action as it was stored, however often it stopped for a question. It holds secrets. */
export interface RecordedAction {
  /** The turn in which the action began. */
  readonly turn: number;
  readonly seat?: Seat;
  readonly standing: Standing;
  /** `from` is the kept revision that the action started from, and `to` the revision that it led to. */
  readonly from: number;
  readonly to: number;
  /** The revision of its first snapshot, which is `to` unless it stopped for a question. */
  readonly first: number;
  readonly gameEvents: readonly GameEvent[];
  readonly rolls: readonly RecordedRoll[];
}

const rollsSchema = z.array(z.object({ counter: z.int(), key: z.string(), sides: z.int(), faces: z.array(z.int()) }));

/** A history or a log is long if it has more actions than this, which is several times a default game's. */
export const LONG_HISTORY = 500;

/** Long histories are read one at a time in the whole process, which bounds the memory and the time that they take. */
const LONG_READS = new FairQueue(() => performance.now());

/**
 * Calls `use` with every action up to the game's revision, oldest first. No action is run again. `ownerId` names whose
 * share of the queue a long history uses.
 */
export function withHistory<Result>(
  { db }: AppContext,
  game: Game,
  ownerId: string,
  use: (history: readonly RecordedAction[]) => Promise<Result>,
): Promise<Result> {
  async function read(): Promise<Result> {
    const records = await snapshotRecordsOf(db, game);
    const parsed = await mapInChunks(records, (record) =>
      parseSaved(game.id, "history", () => parseRecord(record, game)),
    );
    return use(recordedActionsOf(parsed));
  }
  return game.revision > LONG_HISTORY ? LONG_READS.run(ownerId, read) : read();
}

type ParsedRecord = Pick<SnapshotRecord, "revision" | "standing" | "seatIndex" | "turn" | "isOpen"> &
  Pick<RecordedAction, "gameEvents" | "rolls">;

export function parseRecord(
  { events, rolls, ...record }: SnapshotRecord,
  { match, restores }: Pick<Game, "match" | "restores">,
): ParsedRecord {
  const restore = restores.filter(({ revision }) => revision < record.revision).length || undefined;
  return {
    ...record,
    gameEvents: loadEvents(match.ruleset, events),
    rolls: rollsSchema.parse(JSON.parse(rolls)).map((roll) => ({ ...roll, restore })),
  };
}

export function recordedActionsOf(records: readonly ParsedRecord[]): RecordedAction[] {
  const recordedActions: RecordedAction[] = [];
  let lastKept = 0;
  for (const [index, { revision, gameEvents, rolls, standing, seatIndex }] of records.entries()) {
    const before = records[index - 1];
    const begun = before?.isOpen && before.standing === standing ? recordedActions.pop() : undefined;
    recordedActions.push({
      ...(begun ?? {
        turn: before?.turn ?? 0,
        seat: seatIndex ?? undefined,
        standing,
        from: lastKept,
        first: revision,
      }),
      to: revision,
      gameEvents: [...(begun?.gameEvents ?? []), ...gameEvents],
      rolls: [...(begun?.rolls ?? []), ...rolls],
    });
    if (standing === "kept") lastKept = revision;
  }
  return recordedActions;
}

export function keptActions(history: readonly RecordedAction[]): RecordedAction[] {
  return history.filter(({ standing }) => standing === "kept");
}

/** The seats whose secrets a person may read: their own while the game is live, and afterwards all of them. */
export function seatsOpenTo(game: Game, person: Person): Seat[] {
  const seatRecords = game.status === "live" ? [seatRecordOf(game, person)] : game.seatRecords;
  return seatRecords.flatMap((seatRecord) => seatRecord?.seat ?? []);
}

export function eventsVisibleTo({ gameEvents }: RecordedAction, seats: readonly Seat[]): GameEvent[] {
  return gameEvents.filter(({ audience }) => audience === "all" || audience.some((seat) => seats.includes(seat)));
}

export interface VisibleLine {
  readonly line: Line;
  /** The seats that were told the line. Absent if it is public. */
  readonly only?: readonly Seat[];
}

export function linesVisibleTo(
  ruleset: Ruleset,
  recordedAction: RecordedAction,
  seats: readonly Seat[],
): VisibleLine[] {
  return eventsVisibleTo(recordedAction, seats).flatMap((gameEvent) => {
    const only = gameEvent.audience === "all" ? undefined : gameEvent.audience;
    return narrate(ruleset, gameEvent).map((line) => ({ line, only }));
  });
}
