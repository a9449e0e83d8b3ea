import { present } from "../../engine/basics/lists.js";
import { type Perspective, perspectiveOf } from "../../engine/core/perspective.js";
import type { Play } from "../../engine/core/play.js";
import { fill } from "../../engine/forms/filling.js";
import type { Level } from "../../opponent/player.js";
import type { AppContext } from "../app-context.js";
import type { Game, SeatRecord } from "../game.js";
import { retryAfter } from "../jobs/retries.js";
import { playQueued } from "../queue/running.js";
import { seatWithQueueDue } from "../queue/updating.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { findGame } from "../storage/loading.js";
import { serverIfComputerDue } from "../storage/tables/game-searches.js";
import { clearComputerDue, postponeComputer } from "../storage/tables/games.js";
import { runPlay } from "./engine-context.js";

/** The seed follows the seat's own step, so neither a restart nor another seat's secret changes alter a choice. */
async function choosePlay(
  app: AppContext,
  game: Game,
  seatRecord: SeatRecord,
  level: Level,
  perspective: Perspective,
): Promise<Play> {
  // A question can be left open by the person who had the seat. The computer's orders answer it.
  if (perspective.pausedFor !== undefined) return { type: "answer" };
  const { seat, step } = seatRecord;
  const seed = `${game.computerSeed} ${seat} ${step}`;
  const ownerId = game.seatRecords.find(({ person, isInvited }) => person && !isInvited)?.person?.discordId ?? game.id;
  const decision = await app.decideMove(
    { system: perspective.ruleset.id, level, seat, view: perspective.view, seed },
    ownerId,
  );
  const form = perspective.forms.find(({ id }) => id === decision.form);
  const filled = fill(present(form, "the computer's form"), { values: decision.values, typed: true });
  return present(filled.done ? filled.result : undefined, "the computer to complete its form");
}

async function playOnce(app: AppContext, gameId: string): Promise<void> {
  const game = await findGame(app, { gameId });
  if (!game) return;
  const queued = seatWithQueueDue(game);
  if (queued) return playQueued(app, game, queued);
  const { awaited } = perspectiveOf(game.match, undefined);
  const seatRecord = game.seatRecords.find(({ seat, computer }) => computer && awaited.includes(seat));
  if (game.status !== "live" || !seatRecord?.computer) {
    await clearComputerDue(app.db, game);
    return;
  }
  const play = await choosePlay(app, game, seatRecord, seatRecord.computer, perspectiveOf(game.match, seatRecord.seat));
  await commit(app, game, {
    snapshot: { actionResult: runPlay(app, game, seatRecord.seat, play), seatRecord },
    isUnattended: true,
  });
}

/**
 * Makes one action for the computer or from a queue, if one is due. Its commit schedules the next action, so a turn
 * carries on after a restart, and games share the worker pool fairly.
 */
export async function playComputer(app: AppContext, gameId: string): Promise<void> {
  const { db, now } = app;
  const dueBy = now();
  const guildId = await serverIfComputerDue(db, gameId, dueBy);
  if (guildId === undefined || !app.serves(guildId)) return;
  try {
    await retryOnConflict(() => playOnce(app, gameId));
  } catch (error) {
    await postponeComputer(db, gameId, dueBy, retryAfter(error, now()));
    throw error;
  }
}
