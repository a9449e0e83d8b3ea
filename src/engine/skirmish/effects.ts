import { present, remove } from "../basics/lists.js";
import type { Square } from "../board/square.js";
import { leaveLoss, leaveTrail } from "../core/trails.js";
import type { Named } from "../text/piece-names.js";
import type { Battle, BattleEvent, BattleTable, BattleUnit } from "./battle.js";
import { unitTagged } from "./units.js";

/** Changes to the board that every game makes. Each leaves the arrow or the marker by which the picture shows it. */

type Board = Pick<Battle, "units" | "trails" | "turn">;

interface Move {
  readonly unit: Named;
  readonly from: Square;
  readonly to: Square;
}

/** Moves a unit, and announces the event that `tell` makes of that. `path` begins on the unit's own square. */
export function moveAlong(
  table: Pick<BattleTable<Board>, "state" | "announce">,
  unit: BattleUnit,
  path: readonly Square[],
  tell: (move: Move) => BattleEvent,
): void {
  const from = unit.at;
  unit.at = present(path.at(-1), "the end of a path");
  leaveTrail(table.state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
  table.announce(tell({ unit, from, to: unit.at }));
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
