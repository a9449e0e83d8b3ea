import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";
import { facingSchema } from "../../board/facing.js";
import { mapSchema } from "../../board/map.js";
import { squareSchema } from "../../board/square.js";
import { trailsSchema } from "../../board/trails.js";
import { SET_UP_FIELDS } from "../../skirmish/set-up/force-selection.js";
import { COMMANDS } from "./data/figures.js";
import { missionSchema } from "./data/missions.js";
import { TRAITS } from "./data/traits.js";
import { bladeSchema, gunSchema } from "./data/weapons.js";
import { designSchema } from "./forces/design.js";

export const SEATS = 2;

const scenarioSchema = z.object({
  mission: missionSchema,
  points: z.int(),
  map: mapSchema,
  roster: z.array(designSchema),
  guns: z.array(gunSchema),
  blades: z.array(bladeSchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const TIMED_EFFECTS = ["Full Throttle", "Flight Mode", "Gunner's Gambit"] as const;

/** MST-UNIT-4. */
const unitSchema = designSchema.extend({
  tag: z.string(),
  seat: seatSchema,
  at: squareSchema,
  facing: facingSchema,
  hpLeft: z.int(),
  hasActivated: z.boolean(),
  /** The names of single-use weapons that it has fired. */
  emptied: z.array(z.string()),
  /** What changes its Evade until its next turn. */
  timed: z.array(z.enum(TIMED_EFFECTS)),
});
export type Unit = z.infer<typeof unitSchema>;

const sideSchema = z.object({
  ...SET_UP_FIELDS,
  /** Secret: its units where they will stand, until they are deployed. */
  plan: z.array(unitSchema),
  momentum: z.int(),
  /** Momentum spent in this unit turn (MST-MOM-9). */
  spent: z.int(),
  /** Commands whose free use has gone (MST-CMD-1). */
  commandsUsed: z.array(z.enum(COMMANDS)),
  kills: z.array(z.object({ name: z.string(), frame: z.int() })),
  /** What a referee has added to its score. */
  awarded: z.int(),
});
export type Side = z.infer<typeof sideSchema>;

/** What is remembered for the length of one unit turn. */
const activationSchema = z.object({
  tag: z.string(),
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

export const stateSchema = z.object({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  firstToDeploy: seatSchema,
  /** Both count from 1, and are 0 during set-up. A turn lasts until play passes to the other seat. */
  round: z.int(),
  turn: z.object({ number: z.int(), seat: seatSchema }),
  /** No unit has activated yet in this round. */
  isRoundFresh: z.boolean(),
  activation: activationSchema.optional(),
  /** One of these units must take the next unit turn, or is taking it (MST-RND-4). */
  returnFire: z.object({ units: z.array(z.string()), attacker: z.string() }).optional(),
  /** The challenger, then the challenged (MST-RND-6). */
  challenge: z.tuple([z.string(), z.string()]).optional(),
  units: z.array(unitSchema),
  trails: trailsSchema,
  /** A game that ended with "last round" keeps the tie-break of version 0.1.0, so that its result stands. */
  ending: z.enum(["round limit", "one side left", "last round"]).optional(),
});
export type State = z.infer<typeof stateSchema>;
