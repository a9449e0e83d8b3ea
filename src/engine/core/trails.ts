import { z } from "zod";
import { seatSchema } from "../basics/seat.js";
import { type Square, squareSchema } from "../board/square.js";
import type { Loss, Marker, Trail, TrailOrLoss } from "./scene.js";

export const trailsSchema = z.array(
  z.object({
    turn: z.int(),
    kind: z.enum(["move", "shot", "melee", "loss"]),
    seat: seatSchema,
    path: z.array(squareSchema),
    hits: z.int().optional(),
    tag: z.string().optional(),
    target: z.string().optional(),
  }),
);

/** The arrows on the board and the squares where units were lost, each with the turn that left it. */
type Trails = z.infer<typeof trailsSchema>;

export function trailsOfTurn(trails: Trails, turn: number): Trails {
  return trails.filter((trail) => trail.turn === turn);
}

interface Trailed {
  trails: Trails;
  readonly turn: { readonly number: number };
}

/** The board shows one turn's trails, so the first of a new turn wipes the last turn's. */
export function leaveTrail(state: Trailed, { kind, seat, path, hits, tag, target }: Trail): void {
  const turn = state.turn.number;
  state.trails = trailsOfTurn(state.trails, turn);
  state.trails.push({ turn, kind, seat, path: path.slice(), hits, tag, target });
}

/**
 * Records a loss without wiping the trails, as a unit can be lost between turns, before the last one's picture has been
 * drawn.
 */
export function leaveLoss(state: Trailed, { seat, tag, at }: Required<Loss>): void {
  state.trails = [...state.trails, { turn: state.turn.number, kind: "loss", seat, tag, path: [at] }];
}

export function arrowsOf(trails: readonly TrailOrLoss[]): Trail[] {
  return trails.flatMap(({ kind, seat, path, hits, tag, target }) =>
    kind === "loss" ? [] : [{ kind, seat, path, hits, tag, target }],
  );
}

/** A unit that is wrecked and then blown up is lost once. */
export function lossesOf(trails: readonly TrailOrLoss[]): Loss[] {
  const losses = trails.flatMap(({ kind, seat, tag, path }) =>
    kind === "loss" ? path.map((at) => ({ seat, tag, at })) : [],
  );
  return [...new Map(losses.map((loss) => [loss.tag ?? loss.at, loss])).values()];
}

export const LOSS_LABEL = "Unit lost";

/**
 * Returns a marker for each square on which a unit was lost, so that the attack's arrow points at something. A square
 * that holds another piece gets none.
 */
export function lossMarkers(trails: readonly TrailOrLoss[], pieces: readonly { readonly at: Square }[]): Marker[] {
  const squares = new Set(trails.flatMap(({ kind, path }) => (kind === "loss" ? path : [])));
  for (const { at } of pieces) squares.delete(at);
  return [...squares].map((at) => ({ at, face: "open", glyph: "✕", label: LOSS_LABEL }));
}
