import { range } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { checkOptionsTaken } from "../../engine/core/options/taken-options.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { count } from "../../engine/text/words.js";
import type { Level } from "../../opponent/player.js";
import { isUniqueViolation } from "../../store/transient-errors.js";
import type { AppContext } from "../app-context.js";
import type { Pace } from "../clock/pace.js";
import type { Caller } from "../game.js";
import type { NewLocation } from "../locations/location.js";
import type { Person } from "../people/players.js";
import { loadSeatedView, type SeatedView } from "../player-view.js";
import { upsertPlayer } from "../storage/tables/people.js";
import { checkNewGamesToday, checkRoomForComputerGame, checkRoomForGame } from "./game-limits.js";
import { type GameDetails, type Occupant, type StartedMatch, startNewMatch, storeNewGame } from "./store-new-game.js";

interface NewGame {
  readonly location: NewLocation;
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  /** The person for whom the second seat is kept. */
  readonly opponent?: Person;
  /** The level of the computer, which takes every seat that is left. */
  readonly computer?: Level;
  /** The default is "standard", or no clock if only one person plays. */
  readonly pace?: Pace | "no clock";
}

function checkRoom(
  ruleset: Ruleset,
  seats: number,
  { opponent, computer }: Pick<NewGame, "opponent" | "computer">,
): void {
  const wanted = 1 + Number(opponent !== undefined) + Number(computer !== undefined);
  if (wanted <= seats) return;
  const more = ruleset.setUp.takes.includes("players") ? `, or set players to ${wanted} or more` : "";
  throw new Refusal(
    `That is ${wanted} players for ${count(seats, "seat")}. Leave out ${computer ? "computer" : "opponent"}${more}.`,
  );
}

function paceFor(asked: NewGame["pace"], isAlone: boolean): Pace | undefined {
  if (asked === "no clock") return undefined;
  if (isAlone && asked) throw new Refusal("You are the only person in that game, so it has no clock. Leave out pace.");
  return isAlone ? undefined : (asked ?? "standard");
}

/** The caller takes the first seat, and can choose a force before anybody joins. */
export async function createGame(
  app: AppContext,
  caller: Caller,
  { ruleset, options, opponent, computer, pace, location }: NewGame,
): Promise<SeatedView> {
  if (opponent?.discordId === caller.person.discordId)
    throw new Refusal("You can't be your own opponent. Name somebody else, or leave the seat open.");
  checkOptionsTaken(ruleset, options);
  const started = startNewMatch(app, ruleset, {
    ...options,
    players: options.players ?? (opponent || computer ? 2 : undefined),
  });
  checkRoom(ruleset, started.seats, { opponent, computer });
  const isAlone = started.seats === 1 || (computer !== undefined && !opponent);
  const people = [{ person: caller.person }, ...(opponent ? [{ person: opponent, isInvited: true }] : [])];
  const occupants = range(0, started.seats - 1).map((seat): Occupant => people[seat] ?? { computer });
  return startGame(app, caller, started, { location, occupants, pace: paceFor(pace, isAlone) });
}

/** Stores a game in which the caller has a seat, if they are within their limits and its channel is free. */
export async function startGame(
  app: AppContext,
  { person, interactionId }: Caller,
  started: StartedMatch,
  details: GameDetails,
): Promise<SeatedView> {
  // Two people who start a game with each other at once would deadlock on PostgreSQL, if each wrote their own row first.
  const people = details.occupants
    .flatMap((occupant) => occupant.person ?? [])
    .toSorted((a, b) => a.discordId.localeCompare(b.discordId));
  const gameId = await app.db
    .$transaction(async (transaction) => {
      for (const each of people) await upsertPlayer(transaction, each);
      await checkRoomForGame(transaction, person);
      if (details.occupants.some(({ computer }) => computer)) await checkRoomForComputerGame(transaction, person);
      await checkNewGamesToday(transaction, person, app.now());
      return storeNewGame(app, transaction, started, { ...details, interactionId });
    })
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal(
        "This channel already has a game. See it with /game status, or start yours in another channel, or with thread:True.",
      );
    });
  app.onChanged(gameId);
  return loadSeatedView(app, { gameId }, person);
}
