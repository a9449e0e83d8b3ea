import type { Seat } from "../../engine/basics/seat.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { loadMatch } from "../../engine/saves/saved-match.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import type { Pace } from "../clock/pace.js";
import { delayingSeat, timeTaken } from "../clock/time-taken.js";
import type { Person } from "../people/players.js";
import { changeIfLive } from "../storage/commit.js";
import { ifReadable } from "../storage/damage.js";
import { findGame } from "../storage/loading.js";
import { setUpRowOf } from "../storage/tables/game-row.js";
import { firstBattleSnapshot } from "../storage/tables/snapshots.js";
import { startNewMatch, storeNewGame } from "./store-new-game.js";

/** Games that a league has paired. */

interface NewLeagueGame {
  readonly guildId: string;
  /** The channel in which the game's thread is opened. */
  readonly channelId: string;
  readonly label: string;
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  readonly players: readonly Person[];
  readonly pace: Pace | "no clock";
  readonly forfeits: boolean;
}

/** Returns the new game's id. */
export function storeLeagueGame(app: AppContext, transaction: Transaction, fixture: NewLeagueGame): Promise<string> {
  const { guildId, channelId, label, ruleset, options, players, pace, forfeits } = fixture;
  return storeNewGame(app, transaction, startNewMatch(app, ruleset, { ...options, players: players.length }), {
    location: { guildId, channelId, needsThread: true },
    occupants: players.map((person) => ({ person })),
    pace: pace === "no clock" ? undefined : pace,
    forfeits,
    fixture: label,
  });
}

/** Cancels a game whose league match has been given a result some other way. */
export function closeLeagueGame(app: AppContext, gameId: string): Promise<void> {
  return changeIfLive(app, gameId, () => ({
    isCancelled: true,
    outboxItems: [{ kind: "closed", cause: "settled" }],
    isUnattended: true,
  }));
}

export interface LeagueGameProgress extends Pick<Perspective, "awaited" | "headline"> {
  readonly channelId?: string;
  /** The seat that would lose for delay if the deadline came now. */
  readonly delaying?: Seat;
}

/**
 * Returns undefined once the game is over. Finding who is delaying reads the game's whole history, so it is done only
 * on request.
 */
export async function leagueGameProgress(
  app: AppContext,
  gameId: string,
  { findDelaying = false } = {},
): Promise<LeagueGameProgress | undefined> {
  const game = await findGame(app, { gameId });
  if (game?.status !== "live") return undefined;
  const { awaited, headline } = perspectiveOf(game.match, undefined);
  if (game.location.obstacle) return { awaited: [], headline: "I can't reach its thread, or open one" };
  const channelId = game.location.needsThread ? undefined : game.location.channelId;
  const delaying = findDelaying ? delayingSeat(await timeTaken(app, game)) : undefined;
  return { awaited, headline, channelId, delaying };
}

/**
 * Returns what each seat fielded, or undefined if the battle never began. A custom force is named by listing its units.
 */
export async function lineUpsOf(
  transaction: Transaction,
  gameId: string,
): Promise<{ force: string; units: string[] }[] | undefined> {
  const opening = await firstBattleSnapshot(transaction, gameId);
  if (!opening) return undefined;
  const { system, scenario, seats } = await setUpRowOf(transaction, gameId);
  const match = ifReadable(() => loadMatch(rulesetNamed(system), scenario?.json ?? "", opening.match));
  if (!match) return [];
  const { ruleset, state } = match;
  const pieces = ruleset.rules.pieces(ruleset.rules.view(state, undefined));
  return seats.map(({ index, force }) => {
    const units = pieces
      .filter(({ seat }) => seat === index)
      .map(({ name }) => name)
      .sort();
    return { force: force ?? units.join(", "), units };
  });
}
