import { present, remove } from "../basics/lists.js";
import type { Square } from "../board/square.js";
import { leaveLoss, leaveTrail } from "../core/trails.js";
import type { Battle, BattleUnit } from "./battle.js";
import { unitTagged } from "./units.js";

/** Changes to the board that every game makes. Each leaves the arrow or the marker by which the picture shows it. */

type Board = Pick<Battle, "units" | "trails" | "turn">;

/** `path` begins on the unit's own square. */
export function moveAlong(board: Board, unit: BattleUnit, path: readonly Square[]): void {
  unit.at = present(path.at(-1), "the end of a path");
  leaveTrail(board, { kind: "move", seat: unit.seat, tag: unit.tag, path });
}

/** An attack on a square has no `tag` in its target. */
export function markAttack(
  board: Board,
  kind: "shot" | "melee",
  { seat, tag, at }: Omit<BattleUnit, "name">,
  target: { readonly at: Square; readonly tag?: string },
  hits: number,
): void {
  leaveTrail(board, { kind, seat, tag, path: [at, target.at], target: target.tag, hits });
}

/** Takes a unit off and leaves no marker, as a referee's correction does. */
export function removeFromBoard({ state }: { readonly state: Pick<Battle, "units"> }, tag: string): void {
  remove(state.units, unitTagged(state, tag));
}

export function removeLostUnit(board: Board, unit: BattleUnit): void {
  remove(board.units, unit);
  leaveLoss(board, unit);
}
