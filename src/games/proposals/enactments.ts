import type { Seat } from "../../engine/basics/seat.js";
import { settle } from "../../engine/core/referee.js";
import { LONGEST_PAUSE } from "../clock/pace.js";
import { type Stop, withStopEnded } from "../clock/stops.js";
import { resuming } from "../clock/timekeeping.js";
import { chairOf, type Game, type Games } from "../game.js";
import { checkNewcomer } from "../lobby/seating.js";
import { takingBack } from "../play/past-actions.js";
import type { Change } from "../storage/commit.js";
import { deciding } from "./decisions.js";
import type { Proposal } from "./proposal.js";

function pausing({ clock }: Game, askedBy: Seat | undefined, now: number): Change {
  const stops: Stop[] = [...withStopEnded(clock.stops ?? [], "pause", now), { cause: "pause", from: now, askedBy }];
  return { clock: { ...clock, pausedUntil: now + LONGEST_PAUSE, stops }, intents: [{ kind: "paused", seat: askedBy }] };
}

/** What a proposal does once everybody has agreed. */
export async function enactment(
  games: Games,
  game: Game,
  { terms, by }: Proposal,
  interactionId: string,
): Promise<Change> {
  switch (terms.kind) {
    case "pause":
      return pausing(game, chairOf(game, by)?.seat, games.now().getTime());
    case "resume":
      return resuming(game);
    case "draw":
      return { entry: { actionResult: settle(game.match, { type: "drawn" }) } };
    case "undo":
      return takingBack(games, game, terms.rewind, { seat: terms.seat, isFree: false });
    case "referee":
      return deciding(games, game, terms, { refereeId: by.discordId, interactionId });
    case "substitute":
      // Another seat may have changed hands since this was asked for.
      await checkNewcomer(games, game, terms.seat, terms.newcomer);
      return { seating: terms, intents: [{ kind: "substituted", seat: terms.seat }] };
  }
}
