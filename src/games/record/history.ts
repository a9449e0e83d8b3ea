import { z } from "zod";
import type { Roll } from "../../engine/dice.js";
import { type Happening, loadHappenings, loadMatch, type Match, saveScenario } from "../../engine/match.js";
import { narrate } from "../../engine/news.js";
import type { Line } from "../../engine/report.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Seat } from "../../engine/seat.js";
import type { Snapshot } from "../../generated/sqlite/client.js";
import type { Standing } from "../../generated/sqlite/enums.js";
import { chairOf, type Game, type Games } from "../game.js";
import type { Person } from "../people/players.js";
import { reading } from "../storage/damage.js";

/** One whole action as it was stored, however often it stopped for a question. It holds secrets. */
export interface Passage {
  /** The hand-over that it began in. */
  readonly turn: number;
  readonly seat?: Seat;
  readonly standing: Standing;
  /** The revisions that it started from and led to. */
  readonly from: number;
  readonly to: number;
  readonly happenings: readonly Happening[];
  readonly rolls: readonly Roll[];
}

const rollsSchema = z.array(z.object({ counter: z.int(), key: z.string(), sides: z.int(), faces: z.array(z.int()) }));

/** Everything up to the game's revision, oldest first. Nothing is run again. */
export async function historyOf({ db }: Games, game: Game): Promise<Passage[]> {
  const snapshots = await db.snapshot.findMany({
    where: { gameId: game.id, revision: { lte: game.revision } },
    orderBy: { revision: "asc" },
    select: { revision: true, events: true, rolls: true, standing: true, seatIndex: true, turn: true, isOpen: true },
  });
  return reading(game.id, "history", () => passagesOf(snapshots));
}

type Stored = Pick<Snapshot, "revision" | "events" | "rolls" | "standing" | "seatIndex" | "turn" | "isOpen">;

export function passagesOf(snapshots: readonly Stored[]): Passage[] {
  const passages: Passage[] = [];
  for (const [index, { revision, events, rolls, standing, seatIndex }] of snapshots.entries()) {
    const before = snapshots[index - 1];
    const begun = before?.isOpen && before.standing === standing ? passages.pop() : undefined;
    passages.push({
      ...(begun ?? { turn: before?.turn ?? 0, seat: seatIndex ?? undefined, standing, from: before?.revision ?? 0 }),
      to: revision,
      happenings: [...(begun?.happenings ?? []), ...loadHappenings(events)],
      rolls: [...(begun?.rolls ?? []), ...rollsSchema.parse(JSON.parse(rolls))],
    });
  }
  return passages;
}

export function keptOf(history: readonly Passage[]): Passage[] {
  return history.filter(({ standing }) => standing === "kept");
}

export async function matchAt({ db }: Games, { id: gameId, match }: Game, revision: number): Promise<Match> {
  const snapshot = await db.snapshot.findUniqueOrThrow({
    where: { gameId_revision: { gameId, revision } },
    select: { match: true },
  });
  return reading(gameId, `position ${revision}`, () => loadMatch(match.ruleset, saveScenario(match), snapshot.match));
}

/** The seats whose secrets a person may read: their own while the game is live, and afterwards all of them. */
export function seatsOpenTo(game: Game, person: Person): Seat[] {
  const chairs = game.status === "live" ? [chairOf(game, person)] : game.chairs;
  return chairs.flatMap((chair) => chair?.seat ?? []);
}

export function heardBy({ happenings }: Passage, seats: readonly Seat[]): Happening[] {
  return happenings.filter(({ audience }) => audience === "all" || audience.some((seat) => seats.includes(seat)));
}

export interface Told {
  readonly line: Line;
  /** Absent for what everybody was told. */
  readonly only?: readonly Seat[];
}

export function toldTo(ruleset: Ruleset, passage: Passage, seats: readonly Seat[]): Told[] {
  return heardBy(passage, seats).flatMap((happening) => {
    const only = happening.audience === "all" ? undefined : happening.audience;
    return narrate(ruleset, happening).map((line) => ({ line, only }));
  });
}
