import { range } from "../engine/basics/lists.js";
import { Refusal } from "../engine/basics/refusal.js";
import type { Seat } from "../engine/basics/seat.js";
import type { GameEvent, Match } from "../engine/core/match.js";
import type { Perspective } from "../engine/core/perspective.js";
import type { StandingOrder } from "../engine/core/standing-orders.js";
import type { GameStatus } from "../generated/sqlite/enums.js";
import type { Level } from "../opponent/player.js";
import type { Clock } from "./clock/clock.js";
import type { FieldedModel, ModelEntry } from "./hangar/model.js";
import type { GameLocation } from "./locations/location.js";
import type { Person, Preferences } from "./people/players.js";
import type { PhotoSource } from "./photos/photo-source.js";
import type { Proposals } from "./proposals/proposal.js";
import type { Queue } from "./queue/queue.js";
import type { Restore } from "./storage/restores.js";
import type { Usage } from "./usage.js";

/** The person who asks for a change, and the interaction that they ask in. An interaction is applied at most once. */
export interface Caller {
  readonly person: Person;
  readonly interactionId: string;
  readonly isOrganiser: boolean;
}

/** Identifies a game: a command gives its channel, and a button gives the game's id. */
export type GameRef = { readonly channelId: string } | { readonly gameId: string };

export interface SavedDraft {
  readonly id: number;
  readonly name: string;
  readonly draft: string;
}

/** Who is in a seat, and what is stored for that seat outside the match's state. */
export interface SeatRecord {
  readonly seat: Seat;
  readonly person?: Person;
  readonly preferences?: Preferences;
  /** The names of this system's terms that the person has had explained. Absent if they want none explained. */
  readonly metTerms?: readonly string[];
  readonly computer?: Level;
  /** The seat is kept for `person`, who has not joined yet. */
  readonly isInvited: boolean;
  /** Counts the seat's own changes, and those done to the whole game. A button carries it, and is stale once it moves. */
  readonly step: number;
  /** The revision of the player's latest action, not counting queued ones. */
  readonly actedAt: number;
  /** The typed command that the player must send again to confirm it. */
  readonly cautioned?: string;
  /** The force that the player is building, as text. */
  readonly draft?: string;
  /** The person's saved forces for this game system. They are loaded only during set-up. */
  readonly savedForces: readonly SavedDraft[];
  /** The person's own models. They too are loaded only during set-up. */
  readonly hangar: readonly ModelEntry[];
  readonly orders: readonly StandingOrder[];
  readonly queue: Queue;
  /** The latest few sets of events that the seat was told privately, oldest first. */
  readonly notices: readonly { readonly revision: number; readonly gameEvents: readonly GameEvent[] }[];
}

/** A game with all its secrets. It stays inside `games`: the layers above get a `PlayerView`. */
export interface Game {
  readonly id: string;
  readonly location: GameLocation;
  /** The label of the league match that this game decides. Absent in a friendly game. */
  readonly fixture?: string;
  readonly status: Exclude<GameStatus, "damaged">;
  /** The number of the game's latest snapshot. */
  readonly revision: number;
  /** Counts every write to the game's row. A commit is conditional on it. */
  readonly version: number;
  /** The game's first dice secret. Each of `restores` adds another, and the latest one generates the dice. */
  readonly diceSecret: string;
  readonly restores: readonly Restore[];
  readonly computerSeed: string;
  readonly match: Match;
  /** The units of every side that are their players' own models. */
  readonly models: readonly FieldedModel[];
  readonly photoSource: PhotoSource;
  /** The seat that can take the latest action back without asking. */
  readonly freeFor?: Seat;
  readonly seatRecords: readonly SeatRecord[];
  readonly clock: Clock;
  readonly proposals: Proposals;
  readonly usage: Usage;
  /** When the game was loaded, in milliseconds since 1970. */
  readonly loadedAt: number;
}

export function seatRecordOf(game: Game, { discordId }: Person): SeatRecord | undefined {
  return game.seatRecords.find((seatRecord) => seatRecord.person?.discordId === discordId && !seatRecord.isInvited);
}

export function isVacant({ person, computer }: Pick<SeatRecord, "person" | "computer">): boolean {
  return person === undefined && computer === undefined;
}

/** Returns the seats that the person could take. A seat that is kept for them comes first. */
export function openSeatsFor({ seatRecords }: Game, { discordId }: Person): SeatRecord[] {
  return [
    ...seatRecords.filter(({ person, isInvited }) => isInvited && person?.discordId === discordId),
    ...seatRecords.filter(isVacant),
  ];
}

export function requireSeat(game: Game, person: Person): SeatRecord {
  const seatRecord = seatRecordOf(game, person);
  if (seatRecord) return seatRecord;
  const canJoin = game.status === "live" && openSeatsFor(game, person).length > 0;
  const wayForward = canJoin ? "Take the open seat with /game join." : "You can watch it with /board.";
  throw new Refusal(`You aren't playing in this game. ${wayForward}`);
}

/** The refusal for a button that was shown before the seat's latest change. */
export class StaleButton extends Refusal {
  constructor(readonly gameId: string) {
    super("That button is out of date: the game has moved on since it was shown. Nothing has changed.");
  }
}

export function checkStep(game: Game, seatRecord: SeatRecord, step: number | undefined): void {
  if (step !== undefined && step !== seatRecord.step) throw new StaleButton(game.id);
}

/** Returns the seats of each side. Without teams, each seat is a side of its own. */
export function sidesIn({ teams, seats }: Perspective): readonly (readonly Seat[])[] {
  return teams ?? range(0, seats - 1).map((seat) => [seat]);
}
