import { perspectiveOf } from "../../engine/perspective.js";
import { Refusal } from "../../engine/refusal.js";
import type { GameOptions, Ruleset } from "../../engine/ruleset.js";
import { type Seat, sideName } from "../../engine/seat.js";
import { checkOptionsTaken } from "../../engine/setup/taken-options.js";
import { count, listOf } from "../../engine/words.js";
import type { Level } from "../../opponent/player.js";
import { isUniqueViolation } from "../../store/troubles.js";
import type { Pace } from "../clock/pace.js";
import {
  type Caller,
  type Chair,
  chairOf,
  type Game,
  type Games,
  isVacant,
  openChairsFor,
  type Where,
} from "../game.js";
import type { Person } from "../people/players.js";
import type { Destination } from "../places/venue.js";
import type { Newcomer } from "../proposals/proposal.js";
import { loadPlayerSitting, type PlayerSitting } from "../sitting.js";
import type { Change } from "../storage/commit.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { foundGame, openMatch } from "./founding.js";
import { checkNewcomer, hasPlayed } from "./seating.js";

export interface NewGame {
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
  const people = [
    { person: caller.person, isInvited: false },
    ...(opponent ? [{ person: opponent, isInvited: true }] : []),
  ];
  const founding = { place, people, computer, pace: paceFor(pace, isAlone), interactionId: caller.interactionId };
  const gameId = await games.db
    .$transaction((transaction) => foundGame(games, transaction, opening, founding))
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal(
        "This channel already has a game. See it with /game status, or start yours in another channel, or with thread:True.",
      );
    });
  games.onChanged(gameId);
  return loadPlayerSitting(games, { gameId }, caller.person);
}

function chosenFrom(game: Game, chairs: readonly Chair[], seat: Seat | undefined): Chair {
  const chair = chairs.find((each) => seat === undefined || each.seat === seat);
  if (chair) return chair;
  if (seat !== undefined && chairs.length > 0) {
    const open = listOf(
      chairs.map((each) => sideName(each.seat)),
      "or",
    );
    throw new Refusal(
      `${sideName(seat)} ${seat < game.chairs.length ? "is taken" : "is not in this game"}. Choose ${open}.`,
    );
  }
  const invited = game.chairs.find(({ isInvited }) => isInvited)?.person;
  throw new Refusal(
    `${invited ? `The seat is kept for ${invited.name}` : "Every seat is taken"}. You can watch with /board.`,
  );
}

function joining({ seat, orders }: Chair, newcomer: Newcomer): Change {
  return { seating: { seat, newcomer, isFresh: orders.length === 0 }, intents: [{ kind: "joined", seat }] };
}

/** Somebody who already has a seat just gets it back, so a second press does no harm. */
export function joinGame(games: Games, where: Where, person: Person, seat?: Seat): Promise<PlayerSitting> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (!chairOf(game, person)) {
      const open = openChairsFor(game, person);
      // Taking another seat would leave the one kept for them empty for good.
      const kept = open.find(({ isInvited }) => isInvited);
      const chair = kept ?? chosenFrom(game, open, seat);
      await checkNewcomer(games, game, chair.seat, { person });
      await commit(games, game, joining(chair, { person }));
    }
    return loadPlayerSitting(games, { gameId: game.id }, person);
  });
}

/** A player fills an open seat with the computer, or failing that, one whose invitation has not been taken up. */
export function seatComputer(
  games: Games,
  where: Where,
  person: Person,
  computer: Level,
  seat?: Seat,
): Promise<{ gameId: string; seat: Seat }> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (!chairOf(game, person)) throw new Refusal("Only somebody who is playing in this game can seat the computer.");
    const open = [...game.chairs.filter(isVacant), ...game.chairs.filter(({ isInvited }) => isInvited)];
    if (open.length === 0) throw new Refusal("Every seat is taken.");
    const chair = chosenFrom(game, open, seat);
    await commit(games, game, joining(chair, { computer }));
    return { gameId: game.id, seat: chair.seat };
  });
}

/**
 * Ends a game with no result. Its players, and anyone invited, may do so until the battle starts.
 * An organiser who is not playing always may, and so may somebody who plays alone.
 */
export function cancelGame(games: Games, where: Where, { person, isOrganiser }: Caller): Promise<void> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = game.chairs.find((each) => each.person?.discordId === person.discordId);
    if (game.fixture !== undefined && (!isOrganiser || (await hasPlayed(games, game, person))))
      throw new Refusal(
        "A league game can't be cancelled by its players. You can concede it, or ask another organiser.",
      );
    if (!isOrganiser && !chair) throw new Refusal("Only its players, or an organiser, can cancel a game.");
    const isAlone = game.chairs.every((each) => each === chair || each.computer);
    if (chair && !isAlone && perspectiveOf(game.match, undefined).turn > 0) {
      throw new Refusal(
        "The battle has begun, so only an organiser who is not playing can cancel it. You can end it with /game concede or /game draw.",
      );
    }
    await commit(games, game, { isCancelled: true, intents: [{ kind: "cancelled", seat: chair?.seat }] });
  });
}
