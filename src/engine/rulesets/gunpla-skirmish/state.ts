import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import {
  type BattleTable,
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleUnitSchema,
} from "../../skirmish/battle.js";
import { type BattleView, battleView, type Seated } from "../../skirmish/battle-view.js";
import { weaponSchema } from "./data/armoury.js";
import { PARTS } from "./data/figures.js";
import { equipmentSchema, pilotSchema, suitSchema } from "./data/roster.js";
import { armamentSchema } from "./forces/design.js";

const scenarioSchema = battleScenarioSchema.extend({
  points: z.int(),
  /** The roster. */
  hangar: z.array(suitSchema),
  pilots: z.array(pilotSchema),
  equipment: z.array(equipmentSchema),
  armoury: z.array(weaponSchema),
});

export const POSTURES = ["standing", "kneeling", "prone"] as const;

/** GS-G5. */
export const ACTION_ORDER = ["movement", "ranged", "assault", "done"] as const;

/** A `committed` shot is a Snap Shot that must be followed by a charge (GS-R6). */
export const stanceSchema = z.enum(["snap", "aimed", "committed"]);
export type Stance = z.infer<typeof stanceSchema>;

/** What is remembered of a suit from the start of its side's turn. */
const activitySchema = z.object({
  /** The earliest of its actions that it can still take. */
  step: z.enum(ACTION_ORDER),
  moved: z.enum(["basic", "burn"]).optional(),
  shot: stanceSchema.optional(),
  tookMinorAction: z.boolean(),
  triedLock: z.boolean(),
  usedThrusters: z.boolean(),
});
export type Activity = z.infer<typeof activitySchema>;

const unitSchema = suitSchema.omit({ mounts: true, callSign: true }).extend({
  ...battleUnitSchema.shape,
  /** Its suit on the roster, if the player has given it another name. */
  model: z.string().optional(),
  /** Present for a design, whose weapons as built are on no roster. */
  mounts: suitSchema.shape.mounts.optional(),
  pilot: pilotSchema,
  equipment: z.array(equipmentSchema.shape.name),
  weapons: z.array(armamentSchema),
  /** A lost cockpit is one whose hatch has gone. */
  lost: z.array(z.enum(PARTS)),
  torsoHits: z.int(),
  posture: z.enum(POSTURES),
  /** The first round in which it can use Thruster Burn. */
  burnsFrom: z.int(),
  /** Both suits of a deadlock hold one, each naming its own weapon. */
  lock: z.object({ with: z.string(), weapon: z.string(), isParrier: z.boolean(), rounds: z.int() }).optional(),
  /** It is out, but still on the board (GS-P14). */
  wreck: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("critical") }),
      z.object({ kind: z.literal("meltdown"), lastRound: z.int() }),
    ])
    .optional(),
  activity: activitySchema,
});
export type Unit = z.infer<typeof unitSchema>;

export const stateSchema = battleSchema.extend({
  scenario: scenarioSchema,
  sides: z.array(battleSideSchema.extend({ plan: z.array(unitSchema) })),
  units: z.array(unitSchema),
});
export type State = z.infer<typeof stateSchema>;
export type GameTable = BattleTable<State>;

export type View = BattleView<State>;
export type SeatView = Seated<View>;

/** What stands on the board. Both the state and a view are one, so effects and choices share their geometry. */
export type Position = Pick<View, "scenario" | "units" | "round" | "turn">;

/** Once both sides have deployed, nothing is secret (GS-G8). */
export function viewOf(state: State, seat: Seat | undefined): View {
  return battleView(state, seat);
}
