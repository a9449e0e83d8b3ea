import type { Seat } from "../../engine/basics/seat.js";
import { settle } from "../../engine/core/play.js";
import type { AppContext } from "../app-context.js";
import { LONGEST_PAUSE } from "../clock/pace.js";
import { resumeChange } from "../clock/run-alarms.js";
import { type ClockStop, withStopEnded } from "../clock/stops.js";
import { type Game, seatRecordOf } from "../game.js";
import { checkNewcomer } from "../lobby/seat-changes.js";
import { undoChange } from "../play/past-actions.js";
import type { GameChange } from "../storage/commit.js";
import type { Proposal } from "./proposal.js";
import { refereeChange } from "./referee-decisions.js";

function pauseChange({ clock }: Game, askedBy: Seat | undefined, now: number): GameChange {
  const stops: ClockStop[] = [
    ...withStopEnded(clock.stops ?? [], "pause", now),
    { cause: "pause", from: now, askedBy },
  ];
  return {
    clock: { ...clock, pausedUntil: now + LONGEST_PAUSE, stops },
    outboxItems: [{ kind: "paused", seat: askedBy }],
  };
}

/** Returns the change that a proposal makes once everybody has agreed. */
export async function agreedChange(
  app: AppContext,
  game: Game,
  { terms, by }: Proposal,
  interactionId: string,
): Promise<GameChange> {
  switch (terms.kind) {
    case "pause":
      return pauseChange(game, seatRecordOf(game, by)?.seat, app.now().getTime());
    case "resume":
      return resumeChange(game);
    case "draw":
      return { snapshot: { actionResult: settle(game.match, { type: "drawn" }) } };
    case "undo":
      return undoChange(app, game, terms.rewind, { seat: terms.seat, isFree: false });
    case "referee":
      return refereeChange(app, game, terms, { refereeId: by.discordId, interactionId });
    case "substitute":
      // Another seat may have changed hands since the substitution was proposed.
      await checkNewcomer(app, game, terms.seat, terms.newcomer);
      return { seatChange: terms, outboxItems: [{ kind: "substituted", seat: terms.seat }] };
  }
}
