import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import { squareSchema } from "../../board/square.js";
import {
  type BattleTable,
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleTurnSchema,
  battleUnitSchema,
  namedSchema,
} from "../../skirmish/battle.js";
import { type BattleView, battleView, type Seated } from "../../skirmish/battle-view.js";
import { designSchema, partsSchema, weaponSchema } from "./data/design.js";
import { MEASURES } from "./data/distances.js";

const scenarioSchema = battleScenarioSchema.extend({ measure: z.enum(MEASURES), roster: z.array(designSchema) });

/** Any model on the board. Only a mecha has parts: the others have 0 HP in each, and fall to one injury. */
const unitSchema = designSchema.extend({
  ...battleUnitSchema.shape,
  kind: z.enum(["mecha", "husk", "roy roy"]),
  /** The tag of the mecha that raised this husk or placed this roy roy. */
  owner: z.string().optional(),
  injuries: partsSchema,
  sp: z.int(),
  /** Earned by Mobile (TMM-X4). */
  freeMoves: z.int(),
  grenades: z.int(),
  isFloored: z.boolean(),
  royRoy: z.enum(["carried", "placed", "destroyed"]).optional(),
  /** `isPaid` is false from the start of its side's turn until it pays again (TMM-X3a). */
  shield: z.object({ hp: z.int(), isPaid: z.boolean() }).optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const wreckSchema = namedSchema.extend({ at: squareSchema, weapons: z.array(weaponSchema) });
export type Wreck = z.infer<typeof wreckSchema>;

/** One player's turn. Within it each unit has a turn of its own, and `active` is the unit that is taking it (TMM-T8). */
const turnSchema = battleTurnSchema.extend({
  ap: z.int(),
  /** The tags of the units whose own turns are over. */
  finished: z.array(z.string()),
  /** The tags of the enemies that a Heavy Brawler has tried to floor (TMM-X2a). */
  barged: z.array(z.string()),
  hasRepaired: z.boolean(),
});
export type Turn = z.infer<typeof turnSchema>;

export const stateSchema = battleSchema.extend({
  scenario: scenarioSchema,
  sides: z.array(battleSideSchema.extend({ plan: z.array(unitSchema) })),
  turn: turnSchema,
  /** Oldest first. */
  units: z.array(unitSchema),
  wrecks: z.array(wreckSchema),
});
export type State = z.infer<typeof stateSchema>;
export type GameTable = BattleTable<State>;

export type View = BattleView<State> & Pick<State, "wrecks">;
export type SeatView = Seated<View>;

/** What lies on the board. Both the state and a view are one, so effects and choices share their geometry. */
export type Position = Pick<View, "scenario" | "units" | "turn">;

/** Once both sides have deployed, nothing is secret (TMM-G5). */
export function viewOf(state: State, seat: Seat | undefined): View {
  return { wrecks: state.wrecks, ...battleView(state, seat) };
}
