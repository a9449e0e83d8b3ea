import { z } from "zod";
import { BLIP_KINDS } from "./blips.js";
import { HAND_CARDS } from "./cards.js";
import { designSchema } from "./design.js";
import { ROLE_LISTS } from "./role-forces.js";
import { ARMORED_MOBILE_ARMOUR, rosterUnit } from "./roster.js";

export const GAME = "MS ERA";

const ROLES = ["attacker", "defender"] as const;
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
  /** Its own list in data/role-forces.ts, in place of the general one. */
  readyMade: z.enum(ROLE_LISTS).optional(),
  /** How far from its edge or its objective Sortie suggests that its forward units start, in squares. */
  forward: z.int().optional(),
});
export type RoleData = z.infer<typeof roleSchema>;

const enemySchema = z.object({
  /** Taken in rotation (ME-COOP-3). Their costs are whole points, and include 1. */
  types: z.array(designSchema),
  /** Each wave's share of the enemy's points. */
  waves: z.array(z.number()),
  /** How many squares of its advance an enemy gives up to end in cover. */
  coverDetour: z.number(),
  /** What Stronghold's Resources hide, if not a plain mobile armour (ME-STRONG-8). */
  mobileArmour: designSchema.optional(),
});
export type EnemyData = z.infer<typeof enemySchema>;

export const missionDataSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Who wins and when it ends, for players. */
  goal: z.string(),
  /** The rest of the briefing. */
  details: z.array(z.string()).optional(),
  /** Ids in data/maps.ts. The default is the first that is meant for so many players. */
  maps: z.array(z.string()),
  blips: z.object({
    fixed: z.int(),
    perPlayer: z.int(),
    /** How far they lie from the edges where units start, in squares, if the map has the room (ME-GRID-7). */
    margin: z.int(),
    /** The fewest Resources for each player in Stronghold, which otherwise has at least one in all (ME-STRONG-7). */
    resourcesPerPlayer: z.int().optional(),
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
  enemy: enemySchema.optional(),
  bannedCards: z.array(z.enum(HAND_CARDS)).optional(),
});

/** The part of a mission that is figures and words, which each game copies. Its rules are in missions/. */
export type MissionData = z.infer<typeof missionDataSchema>;

/** All ours (ME-SKIRM-1). */
export const SKIRMISH: MissionData = {
  id: "skirmish",
  name: "Skirmish",
  goal: "Most credits after 5 rounds wins. Kills and some blips pay credits.",
  maps: ["crossroads", "foundry", "lakeside", "river", "capital"],
  blips: { fixed: 0, perPlayer: 3, margin: 4 },
  lastRound: 5,
  usualRounds: 5,
};

/** ME-RIVER-1 to ME-RIVER-4. The round limit is ours (ME-RIVER-5). */
export const RIVER_PATROL: MissionData = {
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
      forward: 1,
    },
    deploysFirst: "defender",
  },
};

/** ME-STOLEN-1 to ME-STOLEN-7. */
export const STOLEN: MissionData = {
  id: "stolen",
  name: "Stolen!",
  goal: "Get a stolen unit home, or capture it. Most credits wins once no attacker is left on the board.",
  details: ["If the stolen unit is shot to pieces, nobody scores for it. Other kills and blips pay as usual."],
  maps: ["testing-range"],
  blips: { fixed: 8, perPlayer: 0, margin: 4 },
  lastRound: 10,
  usualRounds: 6,
  roles: {
    attacker: {
      name: "Attacker",
      brief:
        "has 2 extra cards and goes first. Its dearest unit is the stolen one, unless it deploys by hand and names another. That unit starts 6 sticks out, and earns 4 credits by leaving over the bottom edge.",
      steals: true,
      extraCards: 2,
      readyMade: "thieves",
    },
    defender: {
      name: "Defender",
      brief:
        "deploys anywhere, 1 stick from every other unit. Dealing the stolen unit's last hit in melee captures it, for 3 credits.",
      forward: 7,
    },
    deploysFirst: "attacker",
    playsFirst: "attacker",
  },
};

/** ME-ESCAPE-1 to ME-ESCAPE-7. */
export const ESCAPE: MissionData = {
  id: "escape",
  name: "Escape",
  goal: "Shoot down a shuttle as it launches, or see it away, for 3 credits. Most credits then wins.",
  details: [
    "After round 1 Sortie rolls one die, after round 2 two, and so on. Any 6 launches the shuttle, and each attacker gets one last turn.",
    "It has 4 defence dice and 4 hits. Kills and blips pay as usual.",
  ],
  maps: ["spaceport"],
  blips: { fixed: 8, perPlayer: 0, margin: 3 },
  lastRound: 12,
  usualRounds: 4,
  roles: {
    attacker: {
      name: "Attacker",
      brief:
        "starts on any edge and goes first. Only Artillery, or a unit with an Arsenal within 1 stick, can shoot the shuttle.",
      readyMade: "gunners",
    },
    defender: {
      name: "Defender",
      brief: "deploys first, anywhere, and guards the launch site.",
      readyMade: "guards",
      forward: 2,
    },
    deploysFirst: "defender",
    playsFirst: "attacker",
  },
};

/** ME-STRAND-1 to ME-STRAND-7. */
export const STRANDED: MissionData = {
  id: "stranded",
  name: "Stranded",
  goal: "Wade from a wreck to any edge, or stop those who try. Most credits wins once none is left.",
  details: ["Water gives cover, but holds all except Marines to one Move a turn. Kills and blips pay as usual."],
  maps: ["shallows"],
  blips: { fixed: 10, perPlayer: 0, margin: 2 },
  lastRound: 10,
  usualRounds: 4,
  roles: {
    attacker: { name: "Zion", brief: "starts on any edge, and may field Marines.", readyMade: "marines" },
    defender: {
      name: "Federal",
      brief:
        "starts on the wreck and goes first, with no tanks, Marines, Jets, Transform, Flight Unit, ½-cost units or Core on a 1-point unit. From round 2, each unit that leaves the board earns 1 credit.",
      barsMarines: true,
      barsTanks: true,
      readyMade: "castaways",
    },
    deploysFirst: "defender",
    playsFirst: "defender",
  },
};

/** ME-COOP-12. */
const WAVE_TYPES = ["Zaku", "Gouf", "Gaza C", "Guntank"].map(rosterUnit);
const AMBUSHER_TYPES = ["Zaku", "Dom", "Gouf", "Gaza C", "Gyan", "Rick Dias"].map(rosterUnit);

const CO_OP =
  "You win or lose together, and credits rank you. You lose if all your units are gone. Repairing another player's unit pays 1. Ambush and Boobytrap are banned.";

/** ME-HOLD-1 to ME-HOLD-10. */
export const HOLD_THE_LINE: MissionData = {
  id: "hold-the-line",
  name: "Hold the Line",
  goal: "Outlast six waves, and destroy over half of their points. Co-op for 1 to 4.",
  details: [
    "After each round a wave enters at the top. In all they are worth twice your points. Each enemy advances 1 stick and shoots, or charges up to 2.",
    "Each one that gets past costs 1 credit to whoever has taken least damage.",
    CO_OP,
  ],
  maps: ["ridge", "front"],
  blips: { fixed: 0, perPlayer: 5, margin: 4 },
  lastRound: 20,
  usualRounds: 9,
  enemy: { types: WAVE_TYPES, waves: [0, 0, 2, 2, 3, 3], coverDetour: 1.5 },
  bannedCards: ["Ambush", "Boobytrap"],
};

/** ME-STRONG-1 to ME-STRONG-8. */
export const STRONGHOLD: MissionData = {
  id: "stronghold",
  name: "Stronghold",
  goal: "Flip every blip, and destroy every enemy in them. Co-op for 1 to 4.",
  details: [
    "An enemy attacks as it appears, and hunts you after each round. At least one blip for each player hides a mobile armour (R5 M4 D5, Armored), which pays 1 credit to find and 1 for each hit.",
    "The stronghold must fall by the end of round 20.",
    CO_OP,
  ],
  maps: ["outpost", "citadel"],
  blips: {
    fixed: 0,
    perPlayer: 6,
    margin: 3,
    resourcesPerPlayer: 1,
    effects: {
      Resources: "a mobile armour lies in ambush",
      Resistance: "a 2-point enemy lies in ambush",
      "Minoffski Screen": "gives cover within 1 stick, and a 1-point enemy lies in ambush",
      Intel: "pick it up for 1 credit, but a 1-point enemy lies in ambush",
    },
  },
  lastRound: 20,
  usualRounds: 9,
  enemy: { types: AMBUSHER_TYPES, waves: [], coverDetour: 0, mobileArmour: ARMORED_MOBILE_ARMOUR },
  bannedCards: ["Ambush", "Boobytrap"],
};

/** ME-SETUP-2. */
export const POINTS = { least: 2, usual: 4, most: 6 } as const;

/** ME-TEAM-1. */
export const PLAYERS = { competitive: { least: 2, most: 6 }, cooperative: { least: 1, most: 4 } } as const;

/** What any map must have (ME-MIS-5). */
export const ROOM = { flatSquaresPerPlayer: 20, leastBlipMargin: 2, wreck: 12 } as const;
