import { present, range } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import type { Progress } from "../../core/ruleset.js";
import type { BattleSide } from "../battle.js";
import type { SideView } from "../battle-view.js";
import { nextTag } from "../tags.js";
import { sideOf } from "../views.js";

export interface Ready<Force> {
  readonly type: "ready";
  readonly force: Force;
  readonly byHand: boolean;
}

export const PLACING_ADVICE =
  "Your units stand where Sortie suggests. Move any of them, then finish. Nobody sees them until then.";

export function takeTag(sides: readonly Pick<BattleSide, "tags">[], seat: Seat, name: string): string {
  const { tags } = present(sides[seat], `seat ${seat}`);
  const tag = nextTag(name, seat, sides.length, tags);
  tags.push(tag);
  return tag;
}

export function areForcesIn(sides: readonly Pick<BattleSide, "stage">[]): boolean {
  return sides.every(({ stage }) => stage !== "choosing");
}

/** Every seat, starting with this one. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return range(0, seats - 1).map((offset) => (first + offset) % seats);
}

export function turnOrder({ first, sides }: { readonly first: Seat; readonly sides: readonly unknown[] }): Seat[] {
  return seatsFrom(first, sides.length);
}

/** Deploys each side whose turn has come and whose plan is final. Returns whether all are now deployed. */
export function deployInTurn<Unit, T>(
  table: T & { readonly state: { readonly sides: readonly (Pick<BattleSide, "stage"> & { plan: Unit[] })[] } },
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

/** Absent once set-up is over. */
export function setUpProgress(sides: readonly SideView[], order: readonly Seat[]): Progress | undefined {
  const progress = { seats: sides.length, turn: 0 };
  const choosing = [...sides.keys()].filter((seat) => !sides[seat]?.hasForce);
  if (choosing.length > 0) return { awaited: choosing, headline: "Choosing forces", ...progress };
  const deploying = order.find((seat) => !sides[seat]?.isDeployed);
  return deploying === undefined
    ? undefined
    : { awaited: [deploying], headline: `${sideName(deploying)} to deploy`, ...progress };
}
