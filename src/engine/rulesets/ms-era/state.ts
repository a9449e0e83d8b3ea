import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";
import { mapSchema } from "../../board/map.js";
import { squareSchema } from "../../board/square.js";
import { trailsSchema } from "../../board/trails.js";
import { SET_UP_FIELDS } from "../../skirmish/set-up/force-selection.js";
import { BLIP_KINDS } from "./data/blips.js";
import { CARDS, CARRIED_CARDS, HAND_CARDS } from "./data/cards.js";
import { termsSchema } from "./data/missions.js";
import { designSchema } from "./forces/design.js";

const scenarioSchema = z.object({
  mission: termsSchema,
  players: z.int(),
  /** How many sides the players form: one each in a free-for-all, and one in all in co-op. */
  teams: z.int(),
  points: z.int(),
  map: mapSchema,
  roster: z.array(designSchema),
  coreUnit: designSchema,
  turret: designSchema,
  sheet: z.record(z.enum(CARDS), z.int()),
  blipSet: z.record(z.enum(BLIP_KINDS), z.int()),
});
export type Scenario = Readonly<z.infer<typeof scenarioSchema>>;

const unitSchema = designSchema.extend({
  tag: z.string(),
  seat: seatSchema,
  /** For a passenger, where it last stood. */
  at: squareSchema,
  /** The tag of the Transport that it rides in. */
  aboard: z.string().optional(),
  isCommand: z.boolean(),
  /** The mission is about this unit, and pays for it in place of the kill reward. */
  prize: z.enum(["stolen unit", "shuttle", "mobile armour"]).optional(),
  cards: z.array(z.enum(CARRIED_CARDS)),
  damage: z.int(),
  revengeMarkers: z.int(),
  tragedies: z.int(),
  inArmourForm: z.boolean(),
  actionsLeft: z.int(),
  movesMade: z.int(),
  /** Where a Jet began its latest Move. A second Move that carries on in the same line makes a run (ME-GRID-6). */
  movedFrom: squareSchema.optional(),
  /** Water has ended its movement for this turn (ME-TERR-4). */
  isBogged: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

const blipSchema = z.object({ number: z.int(), at: squareSchema, kind: z.enum(BLIP_KINDS), isFaceUp: z.boolean() });
export type Blip = z.infer<typeof blipSchema>;

const sideSchema = z.object({
  ...SET_UP_FIELDS,
  /** Secret: its units where they will stand, until its turn to deploy. */
  plan: z.array(unitSchema),
  /** Secret: the order in which ready-made forces take their hand cards. */
  deal: z.array(z.enum(HAND_CARDS)),
  /** Secret. */
  hand: z.array(z.enum(HAND_CARDS)),
  scanned: z.array(z.int()),
  credits: z.array(z.object({ amount: z.number(), reason: z.string() })),
  /** The cost of the dearest unit lost since its last turn began (ME-EQ-16). */
  dearestLoss: z.number(),
  /** All that its units have suffered, repaired or not (ME-HOLD-7). */
  damageTaken: z.int(),
  /** Its units that have left the board other than by the mission's exit (ME-WIN-4). */
  withdrawn: z.array(z.object({ cost: z.number(), isPrize: z.boolean() })).default([]),
});
export type Side = z.infer<typeof sideSchema>;

/** What is remembered for the length of one turn. */
const turnSchema = z.object({
  /** Counts from 1, and is 0 during set-up. */
  number: z.int(),
  round: z.int(),
  seat: seatSchema,
  /** Backup can bring a unit that costs less than this, until the side does anything else. */
  backupBelow: z.number(),
  hasFiredFunnels: z.boolean(),
  hasWorkedResources: z.boolean(),
  /** The unit whose Move has just ended. It may change form once, and then charge (ME-MOVE-4). */
  arrival: z.object({ tag: z.string(), hasChangedForm: z.boolean() }).optional(),
  /** The tags of Transform units that moved earlier and may still change form (ME-CUST-17). */
  mayChangeForm: z.array(z.string()).optional(),
});
export type Turn = z.infer<typeof turnSchema>;

const enemySchema = z.object({
  tags: SET_UP_FIELDS.tags,
  /** The name of each type that has been taken from the rotation (ME-COOP-3). */
  fielded: z.array(z.string()),
  /** Those still to come. Each is drawn only as it arrives, so there is no order to keep secret (ME-SEC-4). */
  waves: z.array(z.array(designSchema)),
});
export type Enemy = z.infer<typeof enemySchema>;

const endingSchema = z.object({
  reason: z.string(),
  isDefeat: z.literal(true).optional(),
  /** Absent in a co-op game, and in one that ended under version 0.1.0. Those go by credits alone. */
  winners: z.array(seatSchema).optional(),
});

export const stateSchema = z.object({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  /** The side that the rules run in co-op. Its units have the seat `ENEMY`. */
  enemy: enemySchema.optional(),
  /** The team that defends, in a mission with roles. */
  defender: z.int().optional(),
  /** Who plays first, once it has been rolled for. */
  first: seatSchema,
  turn: turnSchema,
  /** On the board. */
  units: z.array(unitSchema),
  passengers: z.array(unitSchema),
  blips: z.array(blipSchema),
  droppedArsenals: z.array(squareSchema),
  trails: trailsSchema,
  ending: endingSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;
