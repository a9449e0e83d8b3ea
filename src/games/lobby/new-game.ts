import { range } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { checkOptionsTaken } from "../../engine/skirmish/set-up/taken-options.js";
import { count } from "../../engine/text/words.js";
import type { Level } from "../../opponent/player.js";
import { isUniqueViolation } from "../../store/troubles.js";
import type { Pace } from "../clock/pace.js";
import type { Caller, Games } from "../game.js";
import { type Person, playerFor } from "../people/players.js";
import type { Destination } from "../places/venue.js";
import { loadPlayerSitting, type PlayerSitting } from "../sitting.js";
import { type Founding, foundGame, type Occupant, type Opening, openMatch } from "./founding.js";
import { checkNewGamesToday, checkRoomForComputerGame, checkRoomForGame } from "./game-limits.js";

interface NewGame {
  readonly place: Destination;
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  /** Keeps the second seat for this person. */
  readonly opponent?: Person;
  /** Takes every seat that is left. */
  readonly computer?: Level;
  /** By default it is standard, unless nobody could be kept waiting. */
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
  games: Games,
  caller: Caller,
  { ruleset, options, opponent, computer, pace, place }: NewGame,
): Promise<PlayerSitting> {
  if (opponent?.discordId === caller.person.discordId)
    throw new Refusal("You can't be your own opponent. Name somebody else, or leave the seat open.");
  checkOptionsTaken(ruleset, options);
  const opening = openMatch(games, ruleset, {
    ...options,
    players: options.players ?? (opponent || computer ? 2 : undefined),
  });
  checkRoom(ruleset, opening.seats, { opponent, computer });
  const isAlone = opening.seats === 1 || (computer !== undefined && !opponent);
  const people = [{ person: caller.person }, ...(opponent ? [{ person: opponent, isInvited: true }] : [])];
  const occupants = range(0, opening.seats - 1).map((seat): Occupant => people[seat] ?? { computer });
  return startGame(games, caller, opening, { place, occupants, pace: paceFor(pace, isAlone) });
}

/** Stores a game that the caller sits in, if they are within their limits and its channel is free. */
export async function startGame(
  games: Games,
  { person, interactionId }: Caller,
  opening: Opening,
  founding: Founding,
): Promise<PlayerSitting> {
  // Two people who start a game with each other at once would deadlock on PostgreSQL, if each wrote their own row first.
  const people = founding.occupants
    .flatMap((occupant) => occupant.person ?? [])
    .toSorted((a, b) => a.discordId.localeCompare(b.discordId));
  const gameId = await games.db
    .$transaction(async (transaction) => {
      for (const each of people) await playerFor(transaction, each);
      await checkRoomForGame(transaction, person);
      if (founding.occupants.some(({ computer }) => computer)) await checkRoomForComputerGame(transaction, person);
      await checkNewGamesToday(transaction, person, games.now());
      return foundGame(games, transaction, opening, { ...founding, interactionId });
    })
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal(
        "This channel already has a game. See it with /game status, or start yours in another channel, or with thread:True.",
      );
    });
  games.onChanged(gameId);
  return loadPlayerSitting(games, { gameId }, person);
}
