import type { OutboxKind } from "../generated/sqlite/enums.js";
import type { Level } from "../opponent/player.js";
import { stepSeat, updateGame } from "./commit.js";
import type { Chair, Game, Games, Person } from "./game.js";
import { enqueue } from "./outbox.js";
import { playerIdOf } from "./players.js";

export type Newcomer = { readonly person: Person } | { readonly computer: Level };

/** Puts somebody in a seat. All that belongs to the seat stays with it, and its earlier buttons go stale. */
export async function reseat(
  games: Games,
  game: Game,
  chair: Chair,
  newcomer: Newcomer,
  announcement: OutboxKind,
): Promise<void> {
  await games.db.$transaction(async (transaction) => {
    const occupant =
      "person" in newcomer
        ? { playerId: await playerIdOf(transaction, newcomer.person), computer: null }
        : { playerId: null, computer: newcomer.computer };
    await updateGame(transaction, game, { computerDueAt: occupant.computer ? games.now() : undefined });
    await stepSeat(transaction, game, chair, { ...occupant, isInvited: false });
    await enqueue(transaction, games.now(), game.id, game.revision, [announcement], chair.seat);
  });
  games.onChanged(game.id);
}
