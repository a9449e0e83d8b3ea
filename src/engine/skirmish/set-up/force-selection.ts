import { z } from "zod";
import { present, range } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import type { Progress } from "../../core/ruleset.js";
import type { Table } from "../../core/table.js";
import { type Form, outright } from "../../forms/form.js";
import { nextTag } from "../tags.js";
import { sideOf } from "../views.js";
import type { SetUpEvent } from "./narration.js";

/**
 * Set-up that never makes a player wait twice. Each side locks in a force in secret, and every unit gets a square at
 * once. That plan can be changed by hand, and stays secret until the side's turn to deploy.
 */

/** The part of a side's state that set-up keeps. Spread it into the side's schema, with `plan: z.array(unitSchema)`. */
export const SET_UP_FIELDS = {
  /** A side that deploys automatically goes straight from `choosing` to `ready`. */
  stage: z.enum(["choosing", "placing", "ready", "deployed"]),
  /** Every tag that it has used, so that none is given twice. */
  tags: z.array(z.string()),
};

export type Stage = z.infer<typeof SET_UP_FIELDS.stage>;

interface Muster<Unit> {
  stage: Stage;
  tags: string[];
  /** Secret: its units where they will stand. */
  plan: Unit[];
}

export function newSideSetUp<Unit>(): Muster<Unit> {
  return { stage: "choosing", tags: [], plan: [] };
}

export interface Ready<Force> {
  readonly type: "ready";
  readonly force: Force;
  readonly byHand: boolean;
}

export interface FinishPlacing {
  readonly type: "finish placing";
}

/** For a ruleset that adds no set-up action of its own. */
export function isSetUp<Action extends { readonly type: string }>(
  action: Action,
): action is Extract<Action, { type: "ready" | "place" | "finish placing" }> {
  return action.type === "ready" || action.type === "place" || action.type === "finish placing";
}

export const FINISH_PLACING: Form<FinishPlacing> = {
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

/** Ends a side's choosing, once its plan is made. Says whether every force is now in. */
export function lockIn(
  table: Pick<Table<{ readonly sides: readonly Muster<unknown>[] }, SetUpEvent>, "state" | "announce">,
  seat: Seat,
  byHand: boolean,
): boolean {
  sideOf(table.state, seat).stage = byHand ? "placing" : "ready";
  table.announce({ type: "force chosen", seat });
  return areForcesIn(table.state.sides);
}

/** Every seat, starting with this one. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return range(0, seats - 1).map((offset) => (first + offset) % seats);
}

export function turnOrder({ first, sides }: { readonly first: Seat; readonly sides: readonly unknown[] }): Seat[] {
  return seatsFrom(first, sides.length);
}

/** Deploys each side whose turn has come and whose plan is final. Says whether all are now deployed. */
export function deployInTurn<Unit, T>(
  table: T & { readonly state: { readonly sides: readonly Muster<Unit>[] } },
  order: readonly Seat[],
  deploy: (table: T, seat: Seat, plan: Unit[]) => void,
): boolean {
  if (!areForcesIn(table.state.sides)) return false;
  for (const seat of order) {
    const side = sideOf(table.state, seat);
    if (side.stage === "placing") return false;
    if (side.stage === "deployed") continue;
    side.stage = "deployed";
    deploy(table, seat, side.plan.splice(0));
  }
  return true;
}

/** What everybody may know of a side's set-up. */
export interface PublicSetUp {
  readonly hasForce: boolean;
  readonly isDeployed: boolean;
}

export function publicSetUp({ stage }: Pick<Muster<unknown>, "stage">): PublicSetUp {
  return { hasForce: stage !== "choosing", isDeployed: stage === "deployed" };
}

/** Absent once set-up is over. */
export function setUpProgress(sides: readonly PublicSetUp[], order: readonly Seat[]): Progress | undefined {
  const progress = { seats: sides.length, turn: 0 };
  const choosing = [...sides.keys()].filter((seat) => !sides[seat]?.hasForce);
  if (choosing.length > 0) return { awaited: choosing, headline: "Choosing forces", ...progress };
  const deploying = order.find((seat) => !sides[seat]?.isDeployed);
  return deploying === undefined
    ? undefined
    : { awaited: [deploying], headline: `${sideName(deploying)} to deploy`, ...progress };
}
