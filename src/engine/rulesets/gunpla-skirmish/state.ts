import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";
import { mapSchema } from "../../board/map.js";
import { squareSchema } from "../../board/square.js";
import { trailsSchema } from "../../board/trails.js";
import { SET_UP_FIELDS } from "../../skirmish/set-up/force-selection.js";
import { weaponSchema } from "./data/armoury.js";
import { PARTS } from "./data/figures.js";
import { missionSchema } from "./data/missions.js";
import { equipmentSchema, MOUNTS, pilotSchema, suitSchema } from "./data/roster.js";

export const SEATS = 2;

const scenarioSchema = z.object({
  mission: missionSchema,
  points: z.int(),
  map: mapSchema,
  hangar: z.array(suitSchema),
  pilots: z.array(pilotSchema),
  equipment: z.array(equipmentSchema),
  armoury: z.array(weaponSchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;

/** A weapon on a suit. Its `strength` is what is left, and `charges` is what is left of its energy. */
const armamentSchema = weaponSchema.extend({ mount: z.enum(MOUNTS), charges: z.int().optional() });
export type Armament = z.infer<typeof armamentSchema>;

export const POSTURES = ["standing", "kneeling", "prone"] as const;

/** GS-G5. */
export const STEPS = ["movement", "ranged", "assault", "done"] as const;

/** What is remembered of a suit from the start of its side's turn. */
const activitySchema = z.object({
  /** The earliest of its actions that it can still take. */
  step: z.enum(STEPS),
  moved: z.enum(["basic", "burn"]).optional(),
  /** A `committed` shot is a Snap Shot that must be followed by a charge (GS-R6). */
  shot: z.enum(["snap", "aimed", "committed"]).optional(),
  tookMinorAction: z.boolean(),
  triedLock: z.boolean(),
  usedThrusters: z.boolean(),
});
export type Activity = z.infer<typeof activitySchema>;
export type Stance = NonNullable<Activity["shot"]>;

const unitSchema = suitSchema.omit({ mounts: true, callSign: true }).extend({
  /** Its suit in the hangar, if the player has given it another name. */
  model: z.string().optional(),
  tag: z.string(),
  seat: seatSchema,
  at: squareSchema,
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

const sideSchema = z.object({
  ...SET_UP_FIELDS,
  plan: z.array(unitSchema),
  /** What a referee has added to its score. */
  awarded: z.int(),
});

export const stateSchema = z.object({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  /** Who deploys and plays first, once it has been rolled for. */
  first: seatSchema,
  /** `number` counts from 1, and is 0 during set-up. */
  turn: z.object({ number: z.int(), seat: seatSchema }),
  units: z.array(unitSchema),
  /** Every suit that is out. */
  fallen: z.array(unitSchema.pick({ tag: true, name: true, seat: true, points: true })),
  trails: trailsSchema,
  ending: z.enum(["last round", "wiped out"]).optional(),
});
export type State = z.infer<typeof stateSchema>;
