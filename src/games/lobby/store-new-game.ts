import { randomBytes } from "node:crypto";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { type ActionResult, startMatch } from "../../engine/core/play.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { saveScenario } from "../../engine/saves/saved-match.js";
import type { Level } from "../../opponent/player.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import { newClock } from "../clock/clock.js";
import type { Pace } from "../clock/pace.js";
import type { NewLocation } from "../locations/location.js";
import { enqueue } from "../outbox/batches.js";
import type { Person } from "../people/players.js";
import { snapshotColumnsOf } from "../storage/new-snapshot.js";
import { checkNotInPack } from "../storage/tables/applied-interactions.js";
import { insertGame, type NewSeatRow } from "../storage/tables/games.js";
import { playerIdOf } from "../storage/tables/people.js";
import { recallOrders } from "../storage/tables/standing-orders.js";

/** A match that has made its first draws, and is not stored yet. */
export interface StartedMatch {
  readonly diceSecret: string;
  readonly actionResult: ActionResult;
  readonly seats: number;
}

/** Who is in a seat. With neither a person nor the computer, the seat is open. */
export interface Occupant {
  readonly person?: Person;
  readonly isInvited?: boolean;
  readonly computer?: Level;
}

export interface GameDetails {
  readonly location: NewLocation;
  /** One for each seat, in order. */
  readonly occupants: readonly Occupant[];
  readonly pace?: Pace;
  readonly forfeits?: boolean;
  readonly fixture?: string;
  readonly rematchOf?: string;
  readonly interactionId?: string;
}

export function startNewMatch(app: AppContext, ruleset: Ruleset, options: GameOptions): StartedMatch {
  const diceSecret = app.newSecret();
  const actionResult = startMatch(ruleset, options, { dice: app.dice(diceSecret), orders: [] });
  return { diceSecret, actionResult, seats: perspectiveOf(actionResult.match, undefined).seats };
}

/**
 * Returns the new game's id. Its clock starts at its first change, which for a game in a thread is the thread's
 * opening.
 */
export async function storeNewGame(
  app: AppContext,
  transaction: Transaction,
  started: StartedMatch,
  details: GameDetails,
): Promise<string> {
  const { diceSecret, actionResult, seats } = started;
  const { location, occupants, pace, forfeits = false, fixture, rematchOf, interactionId } = details;
  const { ruleset } = actionResult.match;
  const id = randomBytes(6).toString("base64url");
  const createdAt = app.now();
  const clock = newClock(pace, forfeits, seats, createdAt.getTime());
  const taken: NewSeatRow[] = [];
  for (const [index, { person, isInvited, computer }] of occupants.entries())
    taken.push({ index, playerId: person && (await playerIdOf(transaction, person)), isInvited, computer });
  await insertGame(transaction, {
    id,
    location,
    system: ruleset.id,
    diceSecret,
    computerSeed: app.newSecret(),
    clock,
    fixture,
    rematchOf,
    createdAt,
    scenario: saveScenario(actionResult.match),
    firstSnapshot: { interactionId, ...snapshotColumnsOf(actionResult) },
    seats: taken,
  });
  if (interactionId) await checkNotInPack(transaction, createdAt, interactionId);
  for (const [seat, { playerId, isInvited }] of taken.entries())
    if (playerId !== undefined && !isInvited) await recallOrders(transaction, { gameId: id, seat, playerId, ruleset });
  await enqueue(transaction, createdAt, { id, revision: 0 }, [{ kind: "lobby" }], false);
  return id;
}
