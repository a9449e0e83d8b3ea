import { randomBytes } from "node:crypto";
import { newDiceSecret } from "../engine/dice.js";
import { range } from "../engine/lists.js";
import { saveMatch, saveScenario } from "../engine/match.js";
import { perspectiveOf } from "../engine/perspective.js";
import { startMatch } from "../engine/referee.js";
import { Refusal } from "../engine/refusal.js";
import type { GameOptions, Ruleset } from "../engine/ruleset.js";
import { isUniqueViolation } from "../store/database.js";
import { retrying, stepSeat, updateGame } from "./commit.js";
import { type Caller, chairOf, type Games, loadLiveGame, openChairFor, type Person, type Where } from "./game.js";
import { enqueue } from "./outbox.js";
import { playerIdOf } from "./players.js";
import { loadPlayerSitting, type PlayerSitting } from "./sitting.js";

export interface NewGame {
  readonly guildId: string;
  readonly channelId: string;
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  /** Keeps the second seat for this person. */
  readonly opponent?: Person;
}

/** The caller takes the first seat, and can choose a force before anybody joins. */
export async function createGame(
  games: Games,
  caller: Caller,
  { ruleset, options, opponent, ...place }: NewGame,
): Promise<PlayerSitting> {
  if (opponent?.discordId === caller.person.discordId)
    throw new Refusal("You can't be your own opponent. Name somebody else, or leave the seat open.");
  const id = randomBytes(6).toString("base64url");
  const diceSecret = newDiceSecret();
  const createdAt = games.now();
  const { match, happenings } = startMatch(ruleset, options, { dice: games.dice(diceSecret), orders: [] });
  const snapshot = {
    revision: 0,
    interactionId: caller.interactionId,
    match: saveMatch(match),
    events: JSON.stringify(happenings),
    createdAt,
  };
  try {
    await games.db.$transaction(async (transaction) => {
      const taken = [
        { playerId: await playerIdOf(transaction, caller.person) },
        opponent && { playerId: await playerIdOf(transaction, opponent), isInvited: true },
      ];
      const seats = range(0, perspectiveOf(match, undefined).seats - 1).map((index) => ({ index, ...taken[index] }));
      await transaction.game.create({
        data: {
          id,
          ...place,
          liveChannelId: place.channelId,
          system: ruleset.id,
          status: "live",
          revision: 0,
          diceSecret,
          createdAt,
          scenario: { create: { json: saveScenario(match) } },
          snapshots: { create: snapshot },
          seats: { create: seats },
        },
      });
      await enqueue(transaction, createdAt, id, 0, ["lobby"]);
    });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal(
      "This channel already has a game. See it with /game status, or start yours in another channel or thread.",
    );
  }
  games.onChanged(id);
  return loadPlayerSitting(games, { gameId: id }, caller.person);
}

/** Somebody who already has a seat just gets it back, so a second press does no harm. */
export function joinGame(games: Games, where: Where, person: Person): Promise<PlayerSitting> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (!chairOf(game, person)) {
      const chair = openChairFor(game, person);
      if (!chair) {
        const invited = game.chairs.find(({ isInvited }) => isInvited)?.person;
        throw new Refusal(
          `${invited ? `The seat is kept for ${invited.name}` : "Every seat is taken"}. You can watch with /board.`,
        );
      }
      await games.db.$transaction(async (transaction) => {
        await updateGame(transaction, game, {});
        await stepSeat(transaction, game, chair, { playerId: await playerIdOf(transaction, person), isInvited: false });
        await enqueue(transaction, games.now(), game.id, game.revision, ["joined"], chair.seat);
      });
      games.onChanged(game.id);
    }
    return loadPlayerSitting(games, { gameId: game.id }, person);
  });
}

/** Ends a game with no result. Its players, and anyone invited, may do so until the battle starts. An organiser always may. */
export function cancelGame(games: Games, where: Where, person: Person, isOrganiser: boolean): Promise<void> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = game.chairs.find((each) => each.person?.discordId === person.discordId);
    if (!isOrganiser && !chair)
      throw new Refusal("Only its players, or somebody with Manage Server, can cancel a game.");
    if (!isOrganiser && perspectiveOf(game.match, undefined).turn > 0) {
      throw new Refusal(
        "The battle has begun, so only somebody with Manage Server can cancel it. You can end it with /game concede.",
      );
    }
    await games.db.$transaction(async (transaction) => {
      await updateGame(transaction, game, { status: "cancelled" });
      await enqueue(transaction, games.now(), game.id, game.revision, ["cancelled"], chair?.seat);
    });
    games.onChanged(game.id);
  });
}
