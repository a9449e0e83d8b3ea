import { randomBytes } from "node:crypto";
import { range } from "../../engine/lists.js";
import { saveScenario } from "../../engine/match.js";
import { perspectiveOf } from "../../engine/perspective.js";
import { type Ruling, startMatch } from "../../engine/referee.js";
import type { GameOptions, Ruleset } from "../../engine/ruleset.js";
import type { Level } from "../../opponent/player.js";
import type { Transaction } from "../../store/database.js";
import { nextAlarmAt } from "../clock/alarms.js";
import { newClock } from "../clock/clock.js";
import type { Pace } from "../clock/pace.js";
import type { Games } from "../game.js";
import { enqueue } from "../outbox/outbox.js";
import { type Person, playerIdOf } from "../people/players.js";
import { type Destination, venueRow } from "../places/venue.js";
import { recallOrders } from "../play/remembered-orders.js";
import { NO_PROPOSALS } from "../proposals/proposal.js";
import { checkNotInPack } from "../storage/applied-interactions.js";
import { recordOf } from "../storage/entries.js";

/** A match that has made its first draws, and is not stored yet. */
interface Opening {
  readonly diceSecret: string;
  readonly ruling: Ruling;
  readonly seats: number;
}

interface Founding {
  readonly place: Destination;
  /** For the first seats, in order. */
  readonly people: readonly { readonly person: Person; readonly isInvited: boolean }[];
  /** Takes every seat that is left. */
  readonly computer?: Level;
  readonly pace?: Pace;
  readonly forfeits?: boolean;
  readonly fixture?: string;
  readonly interactionId?: string;
}

export function openMatch(games: Games, ruleset: Ruleset, options: GameOptions): Opening {
  const diceSecret = games.newSecret();
  const ruling = startMatch(ruleset, options, { dice: games.dice(diceSecret), orders: [] });
  return { diceSecret, ruling, seats: perspectiveOf(ruling.match, undefined).seats };
}

/** Gives its id. Its clock starts with its first change, which for a game in a thread is the opening of that. */
export async function foundGame(
  games: Games,
  transaction: Transaction,
  opening: Opening,
  founding: Founding,
): Promise<string> {
  const { diceSecret, ruling, seats } = opening;
  const { place, people, computer, pace, forfeits = false, fixture, interactionId } = founding;
  const { ruleset } = ruling.match;
  const id = randomBytes(6).toString("base64url");
  const createdAt = games.now();
  const clock = newClock(pace, forfeits, seats, createdAt.getTime());
  const taken: { playerId: number; isInvited: boolean }[] = [];
  for (const { person, isInvited } of people)
    taken.push({ playerId: await playerIdOf(transaction, person), isInvited });
  await transaction.game.create({
    data: {
      id,
      ...venueRow(place, true),
      system: ruleset.id,
      status: "live",
      revision: 0,
      diceSecret,
      computerSeed: games.newSecret(),
      computerDueAt: computer && createdAt,
      clock: JSON.stringify(clock),
      clockDueAt: nextAlarmAt(clock, () => undefined),
      proposals: JSON.stringify(NO_PROPOSALS),
      fixture,
      createdAt,
      scenario: { create: { json: saveScenario(ruling.match) } },
      snapshots: { create: { revision: 0, interactionId, ...recordOf(ruling), turn: 0, createdAt } },
      seats: { create: range(0, seats - 1).map((index) => ({ index, ...(taken[index] ?? { computer }) })) },
    },
  });
  if (interactionId) await checkNotInPack(transaction, createdAt, interactionId);
  for (const [seat, { playerId, isInvited }] of taken.entries())
    if (!isInvited) await recallOrders(transaction, { gameId: id, seat, playerId, ruleset });
  await enqueue(transaction, createdAt, { id, revision: 0 }, [{ kind: "lobby" }], false);
  return id;
}
