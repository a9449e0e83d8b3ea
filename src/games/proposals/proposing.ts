import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import { currentStop } from "../clock/stops.js";
import { type Caller, type Game, type GameRef, isVacant, requireSeat, seatRecordOf, sidesIn } from "../game.js";
import { checkNewcomer } from "../lobby/seat-changes.js";
import { playsInLeagueOf } from "../storage/tables/league-members.js";
import { everyPlayer, type ProposalResult, propose } from "./consent.js";
import type { Newcomer, ProposalParty } from "./proposal.js";

/**
 * An organiser who is not playing needs nobody's consent. Pausing a paused game makes the pause last longer.
 * A league game's pause is charged to the player who asked for it, so they can end it alone.
 */
export function proposeClocks(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  kind: "pause" | "resume",
): Promise<ProposalResult> {
  return propose(app, gameRef, caller, async (game) => {
    const { isOrganiser, person } = caller;
    const isNeutral = isOrganiser && !seatRecordOf(game, person) && !(await playsInLeagueOf(app, game, person));
    const seat = isNeutral ? undefined : requireSeat(game, caller.person).seat;
    if (!game.clock.pace) throw new Refusal(`This game has no clock to ${kind}. Take as long as you like.`);
    if (kind === "resume" && game.clock.pausedUntil === undefined) throw new Refusal("The clocks aren't paused.");
    const endsOwnPause = kind === "resume" && currentStop(game.clock.stops, "pause")?.askedBy === seat;
    return { terms: { kind }, parties: isNeutral || endsOwnPause ? [] : everyPlayer(game) };
  });
}

function hasComputerSide(game: Game): boolean {
  const sides = sidesIn(perspectiveOf(game.match, undefined));
  return sides.some((side) => side.every((seat) => game.seatRecords[seat]?.computer));
}

export function proposeDraw(app: AppContext, gameRef: GameRef, caller: Caller): Promise<ProposalResult> {
  return propose(app, gameRef, caller, (game) => {
    requireSeat(game, caller.person);
    const { turn, teams } = perspectiveOf(game.match, undefined);
    if (turn === 0) throw new Refusal("The battle hasn't begun. Call the game off with /game cancel.");
    if (teams?.length === 1) throw new Refusal("A co-op game can't be drawn. End it with /game concede.");
    if (hasComputerSide(game)) throw new Refusal("The computer plays on. You can end the game with /game concede.");
    return { terms: { kind: "draw" }, parties: everyPlayer(game) };
  });
}

/** By default the seat is the caller's own. */
export function proposeSubstitute(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  newcomer: Newcomer,
  side: Seat | undefined,
): Promise<ProposalResult> {
  return propose(app, gameRef, caller, async (game) => {
    const own = seatRecordOf(game, caller.person);
    const isVolunteer = "person" in newcomer && newcomer.person.discordId === caller.person.discordId;
    if (!own && !isVolunteer && !caller.isOrganiser)
      throw new Refusal("Only its players, an organiser or the newcomer can ask for a substitution.");
    const seat = side ?? own?.seat;
    if (seat === undefined) throw new Refusal("Say whose seat it is, with the side option.");
    const seatRecord = game.seatRecords[seat];
    if (!seatRecord) throw new Refusal(`${sideName(seat)} is not in this game.`);
    if (isVacant(seatRecord))
      throw new Refusal(`${sideName(seat)}'s seat is open. Anybody can take it with /game join.`);
    await checkNewcomer(app, game, seat, newcomer);
    const open = game.proposals.open.find(({ terms }) => terms.kind === "substitute" && terms.seat === seat);
    if (!own && !caller.isOrganiser && open && !isDeepStrictEqual(open.terms, { kind: "substitute", seat, newcomer }))
      throw new Refusal(
        "Another substitution for that seat is waiting for an answer. Offer again once that is settled.",
      );
    const arriving: ProposalParty[] = "person" in newcomer ? [{ role: "newcomer", person: newcomer.person }] : [];
    return { terms: { kind: "substitute", seat, newcomer }, parties: [{ role: "owner", seat }, ...arriving] };
  });
}
