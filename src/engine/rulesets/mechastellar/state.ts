import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import { facingSchema } from "../../board/facing.js";
import { squareSchema } from "../../board/square.js";
import {
  type BattleTable,
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleUnitSchema,
} from "../../skirmish/battle.js";
import { type BattleView, battleView, type Seated, type SideView } from "../../skirmish/battle-view.js";
import { designSchema } from "./data/design.js";
import { COMMANDS } from "./data/figures.js";
import { missionSchema } from "./data/missions.js";
import { TRAITS } from "./data/traits.js";
import { bladeSchema, gunSchema } from "./data/weapons.js";

const scenarioSchema = battleScenarioSchema.extend({
  mission: missionSchema,
  points: z.int(),
  roster: z.array(designSchema),
  guns: z.array(gunSchema),
  blades: z.array(bladeSchema),
});

export const TIMED_EFFECTS = ["Full Throttle", "Flight Mode", "Gunner's Gambit"] as const;

/** MST-UNIT-4. */
export const unitSchema = designSchema.extend({
  ...battleUnitSchema.shape,
  facing: facingSchema,
  hpLeft: z.int(),
  hasActivated: z.boolean(),
  /** The names of single-use weapons that it has fired. */
  emptied: z.array(z.string()),
  /** What changes its Evade until its next turn. */
  timed: z.array(z.enum(TIMED_EFFECTS)),
});
export type Unit = z.infer<typeof unitSchema>;

const sideSchema = battleSideSchema.extend({
  plan: z.array(unitSchema),
  momentum: z.int(),
  /** Momentum spent in this unit turn (MST-MOM-9). */
  spent: z.int(),
  /** Commands whose free use has gone (MST-CMD-1). */
  commandsUsed: z.array(z.enum(COMMANDS)),
});
export type Side = z.infer<typeof sideSchema>;

/** What is remembered of the active unit for the length of its turn. */
const activationSchema = z.object({
  /** Where the turn began, which decides a Blindside (MST-ADV-3). */
  from: squareSchema,
  actionsLeft: z.int(),
  inchesLeft: z.number(),
  aim: z.int(),
  /** Declared for the next attack. The Gambit waits for the next shot. */
  focus: z.int(),
  strike: z.int(),
  hasGambitShot: z.boolean(),
  /** Traits whose free Focus has gone (MST-TRT-8). */
  focusesUsed: z.array(z.enum(TRAITS)),
  fired: z.array(z.string()),
  hasFought: z.boolean(),
  mayBreakAway: z.boolean(),
  commands: z.array(z.enum(COMMANDS)),
  /** The weapon of the latest attack, if it killed. */
  killedWith: z.string().optional(),
  /** The weapon that Tear Through the Ranks lets it use again, and how many such attacks may still come. */
  repeat: z.object({ weapon: z.string(), left: z.int() }).optional(),
  attacked: z.array(z.string()),
  /** Defenders that may break away once this unit has had its own chance to (MST-MEL-9). */
  drewWith: z.array(z.string()),
});
export type Activation = z.infer<typeof activationSchema>;

export const stateSchema = battleSchema.extend({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  units: z.array(unitSchema),
  /** No unit has activated yet in this round. */
  isRoundFresh: z.boolean(),
  /** Present exactly when the turn has an `active` unit. */
  activation: activationSchema.optional(),
  /** One of these units must take the next unit turn, or is taking it (MST-RND-4). */
  returnFire: z.object({ units: z.array(z.string()), attacker: z.string() }).optional(),
  /** The challenger, then the challenged (MST-RND-6). */
  challenge: z.tuple([z.string(), z.string()]).optional(),
});
export type State = z.infer<typeof stateSchema>;
export type GameTable = BattleTable<State>;

type OpenSide = Pick<Side, "momentum" | "spent" | "commandsUsed">;

export type View = BattleView<State, OpenSide> &
  Pick<State, "isRoundFresh" | "activation" | "returnFire" | "challenge">;
export type SeatView = Seated<View>;

/** What lies open on the table. Both the state and a view are one, so effects and choices share their reasoning. */
export interface Position extends Omit<View, "sides" | "own"> {
  readonly sides: readonly (OpenSide & Pick<SideView, "score">)[];
}

/** Once both forces are down, nothing is secret (MST-SET-10). */
export function viewOf(state: State, seat: Seat | undefined): View {
  const { isRoundFresh, activation, returnFire, challenge } = state;
  const battle = battleView(state, seat, ({ momentum, spent, commandsUsed }) => ({ momentum, spent, commandsUsed }));
  const view = { isRoundFresh, activation, returnFire, challenge, ...battle };
  // Units that are placed one at a time have no square until then.
  return state.scenario.mission.isScattered ? { ...view, units: [...state.units] } : view;
}
