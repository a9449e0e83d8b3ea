import { z } from "zod";
import { mapped } from "../../basics/lists.js";
import { type Seat, seatSchema, sideName } from "../../basics/seat.js";
import { formatSquare, squareSchema } from "../../board/square.js";
import type { Form } from "../../forms/form.js";
import { type Line, note } from "../../text/lines.js";
import { dotted, listOf } from "../../text/words.js";
import type { AnyActionDefinition } from "../actions/definition.js";
import {
  type Battle,
  type BattleSide,
  type BattleTable,
  type BattleUnit,
  sideOf,
  tagStemsSchema,
  type UnitOf,
} from "../battle.js";
import { type AnyEventDefinition, defineEvent } from "../events.js";
import type { Ready } from "../forces/builder.js";
import { turnOrder } from "../turns/turn-order.js";

/**
 * Set-up that never makes a player wait twice. Each side locks in a force in secret, and every unit gets a square at
 * once. That plan can be changed by hand, and stays secret until the side's turn to deploy.
 */
export interface Deployment<State, View, Force> {
  readonly forceSchema: z.ZodType<Force>;
  readyForm(view: View): Form<Ready<Force>>;
  /** Adds each unit of a force to its side's plan, on the square that Sortie suggests. */
  enlist(table: BattleTable<State>, seat: Seat, force: Force): void;
  /** Called once every force is in. It shows the forces, and settles who is `first`. */
  reveal(table: BattleTable<State>): void;
  /** What a side that deploys by hand may do. The last is `finishPlacing`. */
  readonly placing: readonly AnyActionDefinition<State, View>[];
  /** Puts down whatever can be put down now, and says whether that is everything. By default, it is each side's plan in turn order. */
  deploy?(table: BattleTable<State>): boolean;
  beginBattle(table: BattleTable<State>): void;
  /** The events that these announce, other than the kit's own. */
  readonly events: readonly AnyEventDefinition[];
}

const forceChosen = defineEvent("force chosen", {
  fields: { seat: seatSchema },
  tell: ({ seat }) => [{ kind: "text", text: `${sideName(seat)} has chosen a force.`, isSetUp: true }],
});

const forceShown = defineEvent("force shown", {
  // `extra` is what the side has besides its units: "2 hand cards".
  fields: { seat: seatSchema, units: z.array(z.string()), extra: z.string().optional() },
  tell: ({ seat, units, extra }) => [
    { kind: "heading", text: dotted(`${sideName(seat)}'s force`, extra), isSetUp: true },
    ...units.map((unit): Line => ({ kind: "text", text: unit, isSetUp: true })),
  ],
});

export const deployed = defineEvent("deployed", {
  // A place that is no square is the tag of a carrier.
  fields: {
    seat: seatSchema,
    places: z.array(z.object({ tag: z.string(), place: z.union([squareSchema, z.string()]) })),
  },
  tell({ seat, places }) {
    const told = places.map(({ tag, place }) =>
      typeof place === "string" ? `${tag} aboard ${place}` : `${tag} at ${formatSquare(place)}`,
    );
    return [note(`${sideName(seat)} deploys ${listOf(told)}.`)];
  },
});

/** Returns an `enlist` for a force that is a list, given how each of its entries becomes a unit. */
export function enlistEach<State extends Battle, Entry>(
  newUnit: (state: State, entry: Entry, seat: Seat) => UnitOf<State>,
): (table: BattleTable<State>, seat: Seat, force: readonly Entry[]) => void {
  return ({ state }, seat, force) => {
    for (const entry of force) sideOf(state, seat).plan.push(newUnit(state, entry, seat));
  };
}

/** Tells everybody of each side's force, in a line for each unit. */
export function showForces<State extends Battle>(
  table: BattleTable<State>,
  describe: (unit: UnitOf<State>) => string,
  extra?: (side: State["sides"][number]) => string,
): void {
  for (const [seat, side] of table.state.sides.entries())
    table.announce(forceShown({ seat, units: mapped(side.plan, describe), extra: extra?.(side) }));
}

/** Puts planned units on the board where they stand, for all to see. */
export function putDown(table: BattleTable, seat: Seat, units: readonly BattleUnit[]): void {
  table.state.units.push(...units);
  table.announce(deployed({ seat, places: units.map(({ tag, at }) => ({ tag, place: at })) }));
}

/** The actions of set-up. After each of them, the sides that can deploy do so, and the battle begins once all have. */
export function setUpActions<State extends Battle, View, Force>(
  deployment: Deployment<State, View, Force>,
): { readonly ready: AnyActionDefinition<State, View>; readonly placing: AnyActionDefinition<State, View>[] } {
  const { forceSchema, deploy = (table) => deployInTurn(table, turnOrder(table.state), putDown) } = deployment;
  const schema = z.object({
    type: z.literal("ready"),
    force: forceSchema,
    byHand: z.boolean(),
    tagStems: tagStemsSchema.optional(),
  });
  const ready: AnyActionDefinition<State, View> = {
    type: "ready",
    schema,
    events: [forceChosen, forceShown, deployed, ...deployment.events],
    isListed: () => true,
    form: (view) => deployment.readyForm(view),
    perform(table, action, seat) {
      const { force, byHand, tagStems } = action as Ready<Force>; // It came from the ready form, or has passed the schema.
      if (tagStems) sideOf(table.state, seat).tagStems = tagStems;
      deployment.enlist(table, seat, force);
      sideOf(table.state, seat).stage = byHand ? "placing" : "ready";
      table.announce(forceChosen({ seat }));
      if (areForcesIn(table.state.sides)) deployment.reveal(table);
    },
  };
  const thenDeploying = (definition: AnyActionDefinition<State, View>): AnyActionDefinition<State, View> => ({
    ...definition,
    perform(table, action, seat) {
      definition.perform(table, action, seat);
      if (areForcesIn(table.state.sides) && deploy(table)) deployment.beginBattle(table);
    },
  });
  return { ready: thenDeploying(ready), placing: deployment.placing.map(thenDeploying) };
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

export function areForcesIn(sides: readonly Pick<BattleSide, "stage">[]): boolean {
  return sides.every(({ stage }) => stage !== "choosing");
}
