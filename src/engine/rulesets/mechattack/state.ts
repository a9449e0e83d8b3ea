import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";
import { facingSchema } from "../../board/facing.js";
import { mapSchema } from "../../board/map.js";
import { squareSchema } from "../../board/square.js";
import { trailsSchema } from "../../board/trails.js";
import { SET_UP_FIELDS } from "../../skirmish/set-up/force-selection.js";
import { CREWS, ITEMS } from "./data/items.js";
import { missionSchema } from "./data/missions.js";
import { designSchema } from "./forces/design.js";

export const SEATS = 2;

const scenarioSchema = z.object({
  mission: missionSchema,
  points: z.int(),
  map: mapSchema,
  roster: z.array(designSchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;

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
  seat: seatSchema,
  at: squareSchema,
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
const strikeSchema = z.object({
  firer: z.object({ tag: z.string(), name: z.string(), seat: seatSchema, crew: z.enum(CREWS), at: squareSchema }),
  target: z.string(),
  kind: z.enum(["guided", "swarm"]),
  dice: z.int(),
});
export type Strike = z.infer<typeof strikeSchema>;

const sideSchema = z.object({
  ...SET_UP_FIELDS,
  /** Secret: its units where they will stand, until its turn to deploy. */
  plan: z.array(unitSchema),
  losses: z.array(z.object({ tag: z.string(), name: z.string(), cost: z.int() })),
  /** What a referee has added to its score. */
  awarded: z.int(),
});
export type Side = z.infer<typeof sideSchema>;

export const stateSchema = z.object({
  scenario: scenarioSchema,
  sides: z.array(sideSchema),
  /** Who deploys first, once it has been rolled for. */
  first: seatSchema,
  /** The author's "turn" (MA-T2). */
  round: z.int(),
  /** `number` counts hand-overs. `active` is the tag of the unit that has begun its activation. */
  turn: z.object({ number: z.int(), seat: seatSchema, active: z.string().optional() }),
  units: z.array(unitSchema),
  /** In order of first launch. */
  strikes: z.array(strikeSchema),
  trails: trailsSchema,
  ending: z.enum(["last round", "wiped out"]).optional(),
});
export type State = z.infer<typeof stateSchema>;
