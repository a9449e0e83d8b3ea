import { Refusal } from "../../engine/basics/refusal.js";
import { checkIsInBattle, correctionsFor, previewCorrection } from "../../engine/core/apply-correction.js";
import type { CorrectionKind } from "../../engine/core/corrections.js";
import { type FormInput, fill } from "../../engine/forms/filling.js";
import type { Form } from "../../engine/forms/form.js";
import type { AppContext } from "../app-context.js";
import type { Caller, Game, GameRef } from "../game.js";
import { hasPlayed } from "../lobby/seat-changes.js";
import { everyPlayer, type ProposalResult, propose } from "../proposals/consent.js";
import type { ProposalParty, RefereeDecision } from "../proposals/proposal.js";
import { loadGame } from "../storage/loading.js";
import { playsInLeagueOf } from "../storage/tables/league-members.js";
import { actionNamed, type PastAction, pastActions } from "./past-actions.js";

/**
 * What an organiser can do with /referee. All of it is made from a spectator's view, even if the organiser has a seat.
 */

export interface CorrectionRequest {
  readonly form: CorrectionKind;
  readonly input: FormInput;
  readonly reason: string;
  /** What a unit did, in the organiser's words. */
  readonly effect?: string;
  /** The organiser accepts that the correction may end the game. */
  readonly mayEndGame?: boolean;
}

async function loadBattle(app: AppContext, gameRef: GameRef, { isOrganiser }: Caller): Promise<Game> {
  if (!isOrganiser)
    throw new Refusal(
      "Only an organiser, such as somebody with Manage Server, can referee. A player can ask to go back with /undo.",
    );
  const game = await loadGame(app, gameRef);
  if (game.status === "cancelled") throw new Refusal("That game was cancelled, so there is nothing to referee.");
  checkIsInBattle(game.match);
  return game;
}

export async function correctionForm(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  kind: CorrectionKind,
): Promise<Form> {
  return correctionsFor((await loadBattle(app, gameRef, caller)).match)[kind];
}

/** Returns every player's actions, latest first. */
export async function actionsToRollBack(app: AppContext, gameRef: GameRef, caller: Caller): Promise<PastAction[]> {
  return pastActions(app, await loadBattle(app, gameRef, caller));
}

/**
 * Returns whose consent a referee needs: every player's if the referee plays in the game or its league, or has played
 * in it.
 */
async function partiesTo(app: AppContext, game: Game, { person }: Caller): Promise<ProposalParty[]> {
  const isParty = (await hasPlayed(app, game, person)) || (await playsInLeagueOf(app, game, person));
  return isParty ? everyPlayer(game) : [];
}

async function decide(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  reason: string,
  decisionIn: (game: Game) => RefereeDecision | Promise<RefereeDecision>,
): Promise<ProposalResult> {
  const { id: gameId } = await loadBattle(app, gameRef, caller);
  return propose(app, { gameId }, caller, async (game) => ({
    terms: { kind: "referee", reason, decision: await decisionIn(game) },
    parties: await partiesTo(app, game, caller),
  }));
}

/** `before` names the earliest action to take back. */
export function rollBack(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  before: string,
  reason: string,
): Promise<ProposalResult> {
  return decide(app, gameRef, caller, reason, async (game) => {
    const actions = await pastActions(app, game);
    if (actions.length === 0) throw new Refusal("Nobody has acted yet, and set-up can't be rolled back.");
    return { rewind: actionNamed(before, actions).rewind };
  });
}

export function correctGame(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  request: CorrectionRequest,
): Promise<ProposalResult> {
  const { form, input, reason, effect, mayEndGame } = request;
  return decide(app, gameRef, caller, reason, ({ match }) => {
    const filled = fill(correctionsFor(match)[form], input);
    if (!filled.done) throw new Refusal(`${filled.field.prompt} Add that to the command.`);
    const { what, details = [] } = filled.result;
    const { consequences, endsGame } = previewCorrection(match, filled.result);
    if (endsGame && !mayEndGame)
      throw new Refusal(
        `That would end the game for good. ${consequences.at(-1)} If you mean it, send the command again with end-game:True.`,
      );
    const told = effect === undefined ? [...details] : [`What it does: ${effect}`, ...details];
    return { form, values: [...filled.values], what, details: told, consequences: [...consequences] };
  });
}
