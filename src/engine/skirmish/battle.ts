import { z } from "zod";
import { copyOfJson } from "../basics/json.js";
import { mapped, present, range } from "../basics/lists.js";
import { memoised } from "../basics/memo.js";
import { type Seat, seatSchema } from "../basics/seat.js";
import { mapSchema } from "../board/map.js";
import { squareSchema } from "../board/square.js";
import type { Table } from "../core/table.js";
import { trailsSchema } from "../core/trails.js";

/** How an event refers to a unit, also after it has gone. Any unit can be given: only its tag and name are kept. */
export const namedSchema = z.object({ tag: z.string(), name: z.string() });

export const facesSchema: z.ZodType<readonly number[]> = z.array(z.int());

/** Who a unit is and where it stands. A game extends it with the unit's figures. */
export const battleUnitSchema = namedSchema.extend({ seat: seatSchema, at: squareSchema });
export type BattleUnit = z.infer<typeof battleUnitSchema>;

const scoreEntrySchema = z.object({
  kind: z.enum(["kill", "mission", "referee"]),
  amount: z.number(),
  /** As the itemised score shows it. */
  reason: z.string(),
});
export type ScoreEntry = z.infer<typeof scoreEntrySchema>;

export const tagStemsSchema = z.array(z.string()).readonly();

/** A game extends it with a `plan` of its own units. */
export const battleSideSchema = z.object({
  /** A side that deploys automatically goes straight from `choosing` to `ready`. */
  stage: z.enum(["choosing", "placing", "ready", "deployed"]),
  /** Every tag that the side has used, so that none is given twice. */
  tags: z.array(z.string()),
  /** Secret: the letters that its player chose for each of its first tags, or empty text. */
  tagStems: tagStemsSchema.optional(),
  /** Secret: the side's units where they will stand, until its turn to deploy. */
  plan: z.array(battleUnitSchema),
  score: z.array(scoreEntrySchema),
});
export type BattleSide = z.infer<typeof battleSideSchema>;

export const battleTurnSchema = z.object({
  /** Counts hand-overs from 1, and is 0 during set-up. */
  number: z.int(),
  seat: seatSchema,
  /** The tag of the unit that has begun to act, in a game where units act one at a time. */
  active: z.string().optional(),
});

export const battleMissionSchema = z.object({ id: z.string(), name: z.string(), goal: z.string(), lastRound: z.int() });
export type BattleMission = z.infer<typeof battleMissionSchema>;

/** A game extends it with its data tables. */
export const battleScenarioSchema = z.object({ mission: battleMissionSchema, map: mapSchema });

/** The state that every game has. A game extends it, and replaces its parts with their own extensions. */
export const battleSchema = z.object({
  scenario: battleScenarioSchema,
  sides: z.array(battleSideSchema),
  /** Who deploys first, once that is known. In a game that alternates sides, that seat also begins each round. */
  first: seatSchema,
  /** Counts from 1, and is 0 during set-up. */
  round: z.int(),
  turn: battleTurnSchema,
  /** The units on the board. */
  units: z.array(battleUnitSchema),
  trails: trailsSchema,
  /** The result is stored as the game ends, so that a later change to the rules cannot change it. */
  ending: z
    .object({ winners: z.array(seatSchema).readonly(), reason: z.string(), isDefeat: z.literal(true).optional() })
    .optional(),
});
export type Battle = z.infer<typeof battleSchema>;

export type UnitOf<State extends Battle> = State["units"][number];

/** An action of any game. Its definition knows its other fields. */
export interface BattleAction {
  readonly type: string;
}

/** An event of any game. Its definition knows its other fields. */
export interface BattleEvent {
  readonly type: string;
}

export type BattleTable<State = Battle> = Table<State, BattleEvent>;

interface NewBattle<Scenario, Side> extends Omit<Battle, "scenario" | "sides" | "units"> {
  scenario: Scenario;
  sides: (Omit<BattleSide, "plan"> & Side & { plan: never[] })[];
  units: never[];
}

const MOST_SCENARIOS_SHARED = 16;

/** Equal scenarios share one copy, which never changes, so that whatever is worked out from it is shared too. */
const sharedCopyOf = memoised(
  (scenario: object) => Object.freeze(copyOfJson(scenario)),
  (scenario) => JSON.stringify(scenario),
  MOST_SCENARIOS_SHARED,
);

/** A battle before forces are chosen, with a copy of the scenario. `side` is what the game adds to each side. */
export function newBattle<Scenario extends object | undefined, Side extends object = object>(
  scenario: Scenario,
  side: Side,
  seats = 2,
): NewBattle<Scenario, Side> {
  return {
    scenario: scenario && (sharedCopyOf(scenario) as Scenario), // A copy has the type of its original.
    sides: mapped(range(1, seats), () => ({ stage: "choosing", tags: [], plan: [], score: [], ...copyOfJson(side) })),
    first: 0,
    round: 0,
    turn: { number: 0, seat: 0 },
    units: [],
    trails: [],
  };
}

export function sideOf<Side>({ sides }: { readonly sides: readonly Side[] }, seat: Seat): Side {
  return present(sides[seat], "a side in this seat", seat);
}

/** In a game for two. */
export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}
