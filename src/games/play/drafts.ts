import { Refusal } from "../../engine/basics/refusal.js";
import type { Perspective } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import { checkStep, type GameRef, requireSeat, type SavedDraft } from "../game.js";
import type { Person } from "../people/players.js";
import { draftOf, reviewOfDraft, type SeatedView, seatedView } from "../player-view.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { advanceSeatStep } from "../storage/tables/seats.js";

export function isChoosing({ forms }: Pick<Perspective, "forms">): boolean {
  return forms.some(({ verb }) => verb === "ready");
}

export function checkChoosing(playerView: SeatedView): void {
  if (!isChoosing(playerView))
    throw new Refusal("Your force is locked in, and can't be changed now. See it with /play.");
}

export function readyMadeNamed({ ruleset, view }: SeatedView, chosen: string | undefined): string | undefined {
  return ruleset.forces.readyMade(view).find(({ value, draft }) => value === chosen || draft === chosen)?.value;
}

/** The draft as the `ready` form takes it, which is with the figures of any model that it only names. */
export function draftToField(playerView: SeatedView): string {
  const draft = draftOf(playerView);
  if (playerView.own.hangar.length === 0 || readyMadeNamed(playerView, draft) !== undefined) return draft;
  return reviewOfDraft(playerView).read?.draft ?? draft;
}

/** The player's saved forces that they could field in this game as they are. */
export function fittingForces({
  ruleset,
  view,
  own,
}: SeatedView): (SavedDraft & { readonly lineUp: readonly string[] })[] {
  return own.savedForces.flatMap((force) => {
    const lineUp = ruleset.forces.legalLineUp(view, force.draft);
    return lineUp ? [{ ...force, lineUp }] : [];
  });
}

/** Changes the player's private draft. It is kept even if it breaks a rule, so that nothing typed is lost. */
export function updateDraft(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  change: (playerView: SeatedView) => string,
  step?: number,
): Promise<SeatedView> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const seatRecord = requireSeat(game, person);
    checkStep(game, seatRecord, step);
    const playerView = seatedView(game, seatRecord);
    checkChoosing(playerView);
    const draft = change(playerView);
    await advanceSeatStep(app.db, game, seatRecord, { draft });
    app.onChanged(game.id);
    return seatedView(game, { ...seatRecord, draft, step: seatRecord.step + 1 });
  });
}
