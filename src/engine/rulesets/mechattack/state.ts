import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import { facingSchema } from "../../board/facing.js";
import {
  type BattleTable,
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleUnitSchema,
} from "../../skirmish/battle.js";
import { type BattleView, battleView, type Seated } from "../../skirmish/battle-view.js";
import { designSchema } from "./data/design.js";
import { CREWS, ITEMS } from "./data/items.js";
import { missionSchema } from "./data/missions.js";

const scenarioSchema = battleScenarioSchema.extend({
  mission: missionSchema,
  points: z.int(),
  roster: z.array(designSchema),
});

/** Only a swarm rack has packs. */
const weaponSchema = z.object({ item: z.enum(ITEMS), packs: z.int() });
export type Weapon = z.infer<typeof weaponSchema>;

/** In the order that repairs clear them (MA-D10). */
export const KNOCKOUTS = ["Systems KO", "Transmission KO"] as const;
export type Knockout = (typeof KNOCKOUTS)[number];

const fighterSchema = designSchema.omit({ items: true }).extend({
  tag: z.string(),
  armour: z.int(),
  /** What Effects 3 and 4 can still take (MA-D5). */
  weapons: z.array(weaponSchema),
  knockouts: z.array(z.enum(KNOCKOUTS)),
});

/** All that an attack needs to know of a unit, on the board or in a quick roll. */
export type Fighter = z.infer<typeof fighterSchema>;

const unitSchema = fighterSchema.extend({
  ...battleUnitSchema.shape,
  /** Means nothing for infantry. */
  facing: facingSchema,
  lost: z.array(z.enum(ITEMS)),
  /** This round's. It drops to 0 when the unit's activation ends. */
  actionsLeft: z.int(),
  /** In squares, this round. */
  travelled: z.number(),
  hasAssaulted: z.boolean(),
  /** MA-L7. */
  isReadied: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

/** Missiles in flight. They keep what they need of the firer, which may be gone when they land (MA-L1). */
export const strikeSchema = z.object({
  firer: battleUnitSchema.extend({ crew: z.enum(CREWS) }),
  target: z.string(),
  kind: z.enum(["guided", "swarm"]),
  dice: z.int(),
});
export type Strike = z.infer<typeof strikeSchema>;

/** A round is the author's "turn" (MA-T2). */
export const stateSchema = battleSchema.extend({
  scenario: scenarioSchema,
  sides: z.array(battleSideSchema.extend({ plan: z.array(unitSchema) })),
  units: z.array(unitSchema),
  /** In order of first launch. */
  strikes: z.array(strikeSchema),
});
export type State = z.infer<typeof stateSchema>;
export type GameTable = BattleTable<State>;

export type View = BattleView<State> & Pick<State, "strikes">;
export type SeatView = Seated<View>;

/** What lies on the board. Both the state and a view are one, so effects and choices share their geometry. */
export type Position = Pick<View, "scenario" | "units">;

/** Once both sides have deployed, nothing is secret (MA-T9). */
export function viewOf(state: State, seat: Seat | undefined): View {
  return { strikes: state.strikes, ...battleView(state, seat) };
}
