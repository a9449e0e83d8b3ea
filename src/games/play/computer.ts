import { present } from "../../engine/basics/lists.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { Play } from "../../engine/core/referee.js";
import { fill } from "../../engine/forms/filling.js";
import type { Level } from "../../opponent/player.js";
import { retryAfter } from "../background/leases.js";
import type { Chair, Game, Games } from "../game.js";
import { queuedChair } from "../queue/following.js";
import { playQueued } from "../queue/running.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { findGame } from "../storage/loading.js";
import { rule } from "./ruling.js";

export async function gamesWaitingForComputer({ db, now, serves }: Games): Promise<string[]> {
  const rows = await db.game.findMany({
    where: { computerDueAt: { lte: now() } },
    select: { id: true, guildId: true },
  });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

/** The seed follows the seat's own step, so neither a restart nor another seat's secret changes alter a choice. */
async function choosePlay(games: Games, game: Game, chair: Chair, level: Level, seen: Perspective): Promise<Play> {
  // A question can be left open by the person who had the seat. The computer's orders answer it.
  if (seen.pausedFor !== undefined) return { type: "answer" };
  const { seat, step } = chair;
  const seed = `${game.computerSeed} ${seat} ${step}`;
  const ownerId = game.chairs.find(({ person, isInvited }) => person && !isInvited)?.person?.discordId ?? game.id;
  const decision = await games.think({ system: seen.ruleset.id, level, seat, view: seen.view, seed }, ownerId);
  const form = seen.forms.find(({ id }) => id === decision.form);
  const filled = fill(present(form, "the computer's form"), { values: decision.values, typed: true });
  return present(filled.done ? filled.result : undefined, "the computer to complete its form");
}

async function playOnce(games: Games, gameId: string): Promise<void> {
  const game = await findGame(games, { gameId });
  if (!game) return;
  const queued = queuedChair(game);
  if (queued) return playQueued(games, game, queued);
  const { awaited } = perspectiveOf(game.match, undefined);
  const chair = game.chairs.find(({ seat, computer }) => computer && awaited.includes(seat));
  if (game.status !== "live" || !chair?.computer) {
    await games.db.game.updateMany({ where: { id: gameId, version: game.version }, data: { computerDueAt: null } });
    return;
  }
  const play = await choosePlay(games, game, chair, chair.computer, perspectiveOf(game.match, chair.seat));
  await commit(games, game, {
    entry: { actionResult: rule(games, game, chair.seat, play), chair },
    isUnattended: true,
  });
}

/**
 * Makes one action for the computer or from a queue, if one is due. Each is committed like a person's, and that asks for
 * the next. So a turn carries on after a restart, and people take turns at the worker pool.
 */
export async function playComputer(games: Games, gameId: string): Promise<void> {
  const { db, now } = games;
  const isDue = { id: gameId, computerDueAt: { lte: now() } };
  const due = await db.game.findUnique({ where: isDue, select: { guildId: true } });
  if (!due || !games.serves(due.guildId)) return;
  try {
    await retrying(() => playOnce(games, gameId));
  } catch (error) {
    await db.game.updateMany({ where: isDue, data: { computerDueAt: retryAfter(error, now()) } });
    throw error;
  }
}
