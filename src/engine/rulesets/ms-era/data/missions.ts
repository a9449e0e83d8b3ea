import { z } from "zod";
import { designSchema } from "../forces/design.js";
import { BLIP_KINDS } from "./blips.js";
import { HAND_CARDS } from "./cards.js";

export const ROLES = ["attacker", "defender"] as const;
export type Role = (typeof ROLES)[number];

const roleSchema = z.object({
  /** "Attacker" */
  name: z.string(),
  /** What it is after, and what it may bring, to follow "Red (Attacker): ". */
  brief: z.string(),
  barsMarines: z.boolean().optional(),
  barsTanks: z.boolean().optional(),
  hasTurret: z.boolean().optional(),
  /** Its first player names a stolen unit. */
  steals: z.boolean().optional(),
  extraCards: z.int().optional(),
  /** Its own list in data/ready-made.ts, in place of the general one. */
  readyMade: z.string().optional(),
  /** How far from its edge or its objective Sortie suggests that its forward units start, in squares. */
  forward: z.int().optional(),
});
export type RoleTerms = z.infer<typeof roleSchema>;

export const termsSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Who wins and when it ends, for players. */
  goal: z.string(),
  /** Ids in data/maps.ts. The default is the first that is meant for so many players. */
  maps: z.array(z.string()),
  blips: z.object({
    fixed: z.int(),
    perPlayer: z.int(),
    /** How far they lie from the edges where units start, in squares, if the map has the room (ME-GRID-7). */
    margin: z.int(),
    /** What players are told of a kind that does something else here. */
    effects: z.partialRecord(z.enum(BLIP_KINDS), z.string()).optional(),
  }),
  lastRound: z.int(),
  /** About how many rounds a game takes. */
  usualRounds: z.int(),
  /** A mission with roles is played by two teams. */
  roles: z
    .object({
      attacker: roleSchema,
      defender: roleSchema,
      deploysFirst: z.enum(ROLES),
      /** Absent if it is rolled for. */
      playsFirst: z.enum(ROLES).optional(),
    })
    .optional(),
  /** A mission with an enemy is co-operative. */
  enemy: z
    .object({
      /** Taken in rotation (ME-COOP-3). */
      types: z.array(designSchema),
      /** Each wave's share of the enemy's points. */
      waves: z.array(z.number()),
      /** How many squares of its advance an enemy gives up to end in cover. */
      coverDetour: z.number(),
    })
    .optional(),
  bannedCards: z.array(z.enum(HAND_CARDS)).optional(),
});

/** The part of a mission that is figures and words, which each game copies. Its rules are in missions/. */
export type Terms = z.infer<typeof termsSchema>;

/** All ours (ME-SKIRM-1). */
export const SKIRMISH: Terms = {
  id: "skirmish",
  name: "Skirmish",
  goal: "Most credits after 5 rounds wins. Kills and some blips pay credits.",
  maps: ["crossroads", "foundry", "lakeside", "river", "capital"],
  blips: { fixed: 0, perPlayer: 3, margin: 4 },
  lastRound: 5,
  usualRounds: 5,
};

/** ME-RIVER-1 to ME-RIVER-4. The round limit is ours (ME-RIVER-5). */
export const RIVER_PATROL: Terms = {
  id: "river-patrol",
  name: "River Patrol",
  goal: "Most credits wins once every blip has been flipped. Kills and some blips pay credits.",
  maps: ["river", "estuary"],
  blips: { fixed: 0, perPlayer: 7, margin: 4 },
  lastRound: 20,
  usualRounds: 7,
  roles: {
    attacker: { name: "Attacker", brief: "may field Marines." },
    defender: {
      name: "Defender",
      brief: "has a Turret, deploys first and fields no Marines.",
      barsMarines: true,
      hasTurret: true,
      forward: 6,
    },
    deploysFirst: "defender",
  },
};

/** ME-SETUP-2. */
export const POINTS = { least: 2, usual: 4, most: 6 } as const;

/** ME-TEAM-1. */
export const PLAYERS = { competitive: { least: 2, most: 6 }, cooperative: { least: 1, most: 4 } } as const;

/** What any map must have (ME-MIS-5). */
export const ROOM = { flatSquaresPerPlayer: 20, leastBlipMargin: 2 } as const;
