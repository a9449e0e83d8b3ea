import { settle } from "../../engine/referee.js";
import { LONGEST_PAUSE } from "../clock/pace.js";
import { resuming } from "../clock/timekeeping.js";
import type { Game, Games } from "../game.js";
import { takingBack } from "../play/past-actions.js";
import type { Change } from "../storage/commit.js";
import { deciding } from "./decisions.js";
import type { Proposal } from "./proposal.js";

/** What a proposal does once everybody has agreed. */
export async function enactment(
  games: Games,
  game: Game,
  { terms, by }: Proposal,
  interactionId: string,
): Promise<Change> {
  switch (terms.kind) {
    case "pause":
      return {
        clock: { ...game.clock, pausedUntil: games.now().getTime() + LONGEST_PAUSE },
        intents: [{ kind: "paused" }],
      };
    case "resume":
      return resuming(game);
    case "draw":
      return { entry: { ruling: settle(game.match, { type: "drawn" }) } };
    case "undo":
      return takingBack(games, game, terms.rewind, { seat: terms.seat, isFree: false });
    case "referee":
      return deciding(games, game, terms, { refereeId: by.discordId, interactionId });
    case "substitute":
      return { seating: terms, intents: [{ kind: "substituted", seat: terms.seat }] };
  }
}
