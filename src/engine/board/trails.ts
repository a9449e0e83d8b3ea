import { z } from "zod";
import type { Trail } from "../scene.js";
import { seatSchema } from "../seat.js";
import { squareSchema } from "./square.js";

export const trailsSchema = z.array(
  z.object({
    turn: z.int(),
    kind: z.enum(["move", "shot", "melee"]),
    seat: seatSchema,
    path: z.array(squareSchema),
    hits: z.int().optional(),
  }),
);

/** The arrows on the board, each with the turn that left it. */
type Trails = z.infer<typeof trailsSchema>;

export function trailsOfTurn(trails: Trails, turn: number): Trails {
  return trails.filter((trail) => trail.turn === turn);
}

/** The board shows one turn's trails, so the first of a new turn wipes the last turn's. */
export function leaveTrail(state: { trails: Trails; readonly turn: { readonly number: number } }, trail: Trail): void {
  const turn = state.turn.number;
  state.trails = [...trailsOfTurn(state.trails, turn), { turn, ...trail, path: [...trail.path] }];
}
