import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";
import { mapSchema } from "../../board/map.js";
import { squareSchema } from "../../board/square.js";
import { trailsSchema } from "../../board/trails.js";
import { SET_UP_FIELDS } from "../../skirmish/set-up/force-selection.js";
import { missionSchema } from "./data/missions.js";
import { MEASURES } from "./distances.js";
import { designSchema, partsSchema, weaponSchema } from "./forces/design.js";

export const SEATS = 2;

const scenarioSchema = z.object({
  mission: missionSchema,
  measure: z.enum(MEASURES),
  map: mapSchema,
  roster: z.array(designSchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;

/** Any model on the board. Only a mecha has parts: the others have 0 HP in each, and fall to one injury. */
const unitSchema = designSchema.extend({
  kind: z.enum(["mecha", "husk", "roy roy"]),
  tag: z.string(),
  seat: seatSchema,
  at: squareSchema,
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

const wreckSchema = z.object({ tag: z.string(), name: z.string(), at: squareSchema, weapons: z.array(weaponSchema) });
export type Wreck = z.infer<typeof wreckSchema>;

const sideSchema = z.object({
  ...SET_UP_FIELDS,
  /** Secret: its mechas where they will stand, until its turn to deploy. */
  plan: z.array(unitSchema),
});
/** What is remembered for the length of one player's turn. */
const turnSchema = z.object({
  /** Counts from 1, and is 0 during set-up. */
  number: z.int(),
  seat: seatSchema,
  ap: z.int(),
  /** The tag of the unit whose own turn it is (TMM-T8). */
  active: z.string().optional(),
  /** The tags of the units whose own turns are over. */
  finished: z.array(z.string()),
  /** The tags of the enemies that a Heavy Brawler has tried to floor (TMM-X2a). */
  barged: z.array(z.string()),
  hasRepaired: z.boolean(),
});
export type Turn = z.infer<typeof turnSchema>;

export const stateSchema = z.object({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  /** Who deploys and plays first, once it has been rolled for. */
  first: seatSchema,
  turn: turnSchema,
  /** Oldest first. */
  units: z.array(unitSchema),
  wrecks: z.array(wreckSchema),
  trails: trailsSchema,
  ending: z.enum(["last round", "wiped out"]).optional(),
});
export type State = z.infer<typeof stateSchema>;
