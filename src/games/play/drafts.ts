import { Refusal } from "../../engine/basics/refusal.js";
import type { Perspective } from "../../engine/core/perspective.js";
import { checkStep, type Games, requireChair, type SavedDraft, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { type PlayerSitting, playerSitting } from "../sitting.js";
import { retrying, stepSeat } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";

export function isChoosing({ forms }: Pick<Perspective, "forms">): boolean {
  return forms.some(({ verb }) => verb === "ready");
}

export function checkChoosing(sitting: PlayerSitting): void {
  if (!isChoosing(sitting)) throw new Refusal("Your force is locked in, and can't be changed now. See it with /play.");
}

/** The player's saved forces that they could field in this game as they are. */
export function fittingForces({
  ruleset,
  view,
  own,
}: PlayerSitting): (SavedDraft & { readonly lineUp: readonly string[] })[] {
  return own.savedForces.flatMap((force) => {
    const lineUp = ruleset.forces.legalLineUp(view, force.draft);
    return lineUp ? [{ ...force, lineUp }] : [];
  });
}

/** Changes the player's private draft. It is kept even if it breaks a rule, so that nothing typed is lost. */
export function redraft(
  games: Games,
  where: Where,
  person: Person,
  change: (sitting: PlayerSitting) => string,
  step?: number,
): Promise<PlayerSitting> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = requireChair(game, person);
    checkStep(game, chair, step);
    const sitting = playerSitting(game, chair);
    checkChoosing(sitting);
    const draft = change(sitting);
    await stepSeat(games.db, game, chair, { draft });
    games.onChanged(game.id);
    return playerSitting(game, { ...chair, draft, step: chair.step + 1 });
  });
}
