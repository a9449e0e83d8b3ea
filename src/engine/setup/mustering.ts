import { z } from "zod";
import { distance, formatSquare, type Size, type Square, square } from "../board/square.js";
import { type Form, outright } from "../form.js";
import { best, present, range } from "../lists.js";
import { type Named, tagged } from "../pieces.js";
import { type Line, note, text } from "../report.js";
import type { Progress } from "../ruleset.js";
import { type Seat, sideName } from "../seat.js";
import { nextTag } from "../tags.js";
import { listOf } from "../words.js";

/**
 * Set-up that never makes a player wait twice. Each side locks in a force in secret, and every unit gets a square at
 * once. That plan can be changed by hand, and stays secret until the side's turn to deploy.
 */

/** The part of a side's state that set-up keeps. Spread it into the side's schema, with `plan: z.array(unitSchema)`. */
export const MUSTER_FIELDS = {
  /** A side that deploys automatically goes straight from `choosing` to `ready`. */
  stage: z.enum(["choosing", "placing", "ready", "deployed"]),
  /** Every tag that it has used, so that none is given twice. */
  tags: z.array(z.string()),
};

export type Stage = z.infer<typeof MUSTER_FIELDS.stage>;

export interface Muster<Unit> {
  stage: Stage;
  tags: string[];
  /** Secret: its units where they will stand. */
  plan: Unit[];
}

export function newMuster<Unit>(): Muster<Unit> {
  return { stage: "choosing", tags: [], plan: [] };
}

export interface Ready<Force> {
  readonly type: "ready";
  readonly force: Force;
  readonly byHand: boolean;
}

export const FINISH_PLACING: Form<{ readonly type: "finish placing" }> = {
  id: "done",
  label: "Finish deploying",
  verb: "end",
  summary: "Your units start where they now stand",
  fill: () => outright({ type: "finish placing" }),
};

export const PLACING_ADVICE =
  "Your units stand where Sortie suggests. Move any of them, then finish. Nobody sees them until then.";

export function takeTag(sides: readonly Pick<Muster<unknown>, "tags">[], seat: Seat, name: string): string {
  const { tags } = present(sides[seat], `seat ${seat}`);
  const tag = nextTag(name, seat, sides.length, tags);
  tags.push(tag);
  return tag;
}

export function areForcesIn(sides: readonly Pick<Muster<unknown>, "stage">[]): boolean {
  return sides.every(({ stage }) => stage !== "choosing");
}

/** Every seat, starting with this one. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return range(0, seats - 1).map((offset) => (first + offset) % seats);
}

/** Deploys each side whose turn has come and whose plan is final. Says whether all are now deployed. */
export function deployInTurn<Unit>(
  sides: readonly Muster<Unit>[],
  order: readonly Seat[],
  deploy: (seat: Seat, plan: Unit[]) => void,
): boolean {
  if (!areForcesIn(sides)) return false;
  for (const seat of order) {
    const side = present(sides[seat], `seat ${seat}`);
    if (side.stage === "placing") return false;
    if (side.stage === "deployed") continue;
    side.stage = "deployed";
    deploy(seat, side.plan.splice(0));
  }
  return true;
}

/** What everybody may know of a side's set-up. */
export interface OpenMuster {
  readonly hasForce: boolean;
  readonly isDeployed: boolean;
}

export function openMuster({ stage }: Pick<Muster<unknown>, "stage">): OpenMuster {
  return { hasForce: stage !== "choosing", isDeployed: stage === "deployed" };
}

/** Absent once set-up is over. */
export function setUpProgress(sides: readonly OpenMuster[], order: readonly Seat[]): Progress | undefined {
  const progress = { seats: sides.length, turn: 0 };
  const choosing = [...sides.keys()].filter((seat) => !sides[seat]?.hasForce);
  if (choosing.length > 0) return { awaited: choosing, headline: "Choosing forces", ...progress };
  const deploying = order.find((seat) => !sides[seat]?.isDeployed);
  return deploying === undefined
    ? undefined
    : { awaited: [deploying], headline: `${sideName(deploying)} to deploy`, ...progress };
}

/** Red starts from the bottom edge, and Blue from the top. `depth` counts rows in from that edge, from 0. */
export function homeSquare({ columns, rows }: Size, seat: Seat, depth = 0): Square {
  return square(Math.floor((columns - seat) / 2), seat === 0 ? rows - 1 - depth : depth);
}

/** The free square nearest the ideal, leaving a gap between units while there is room. */
export function spacedSquare(zone: readonly Square[], taken: readonly Square[], ideal: Square): Square | undefined {
  const crowding = (at: Square): number => (taken.some((other) => distance(at, other) < 2) ? 100 : 0);
  return best(
    zone.filter((at) => !taken.includes(at)),
    (at) => -distance(at, ideal) - crowding(at),
  );
}

/** Moves a unit within a plan. Taking a friend's square swaps the two. */
export function placeInPlan<Unit extends Named & { at: Square }>(plan: readonly Unit[], tag: string, at: Square): void {
  const unit = tagged(plan, tag);
  const displaced = plan.find((other) => other.at === at);
  if (displaced) displaced.at = unit.at;
  unit.at = at;
}

export type MusterEvent =
  | { readonly type: "force chosen"; readonly seat: Seat }
  /** A place that is no square is the tag of a carrier. */
  | {
      readonly type: "deployed";
      readonly seat: Seat;
      readonly places: readonly { readonly tag: string; readonly place: Square | string }[];
    };

export function narrateMuster(event: MusterEvent): Line[] {
  if (event.type === "force chosen") return [text(`${sideName(event.seat)} has chosen a force.`)];
  const places = event.places.map(({ tag, place }) =>
    typeof place === "string" ? `${tag} aboard ${place}` : `${tag} at ${formatSquare(place)}`,
  );
  return [note(`${sideName(event.seat)} deploys ${listOf(places)}.`)];
}
