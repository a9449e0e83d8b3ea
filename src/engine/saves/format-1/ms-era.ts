import { z } from "zod";
import { range, sum } from "../../basics/lists.js";
import type { Outcome } from "../../core/ruleset.js";
import { count, dotted } from "../../text/words.js";
import type { Stored, Upgrade } from "../upgrade.js";
import type { ScoreLine } from "./battle.js";
import { oldFullName, oldNamedSchema, oldTypedSchema } from "./battle.js";

const oldUnitSchema = z.looseObject({ seat: z.int(), cost: z.number() });

const oldSideSchema = z.looseObject({
  credits: z.array(z.object({ amount: z.number(), reason: z.string() })),
  /** Version 0.1.0 did not count the units that had left. */
  withdrawn: z.array(z.unknown()).default([]),
});

const oldStateSchema = z.looseObject({
  sides: z.array(oldSideSchema),
  turn: z.looseObject({ number: z.int(), round: z.int() }),
  units: z.array(oldUnitSchema),
  passengers: z.array(oldUnitSchema),
  ending: z
    .object({ reason: z.string(), isDefeat: z.literal(true).optional(), winners: z.array(z.int()).optional() })
    .optional(),
});
type OldState = z.infer<typeof oldStateSchema>;

const oldScenarioSchema = z.object({ teams: z.int() });

// Format 1 told one kind of credit from another by its wording alone.
const GETAWAY = /^The shuttle escapes$| gets away$| reaches safety$/;
const SHOT_DOWN = /^The shuttle is shot down$/;
const OTHER_MISSION_CREDITS = / gets through$| is captured$| at blip \d+$|^\d+ hits? on |^\S+ repairs \S+ for \S+$/;

function kindOf(reason: string): ScoreLine["kind"] {
  if (reason === "Referee") return "referee";
  return [GETAWAY, SHOT_DOWN, OTHER_MISSION_CREDITS].some((wording) => wording.test(reason)) ? "mission" : "kill";
}

function upgradeSide({ credits, ...side }: OldState["sides"][number]): Stored {
  return {
    ...side,
    score: credits.map((entry) => ({ kind: kindOf(entry.reason), ...entry })),
    achievements: credits.flatMap(({ reason }) => {
      if (GETAWAY.test(reason)) return "getaway";
      return SHOT_DOWN.test(reason) ? "shuttle shot down" : [];
    }),
  };
}

function withMost(teams: readonly number[][], measure: (seat: number) => number): number[][] {
  const totalFor = (team: readonly number[]): number => sum(team.map(measure));
  const most = Math.max(...teams.map(totalFor));
  return teams.filter((team) => totalFor(team) === most);
}

/** Version 0.1.0 stored no winners. They had the most credits, or failing that the most points left in play. */
function endingOnCredits({ sides, units, passengers }: OldState, teamCount: number, reason: string): Outcome {
  const creditsOf = (seat: number): number => sum(sides[seat]?.credits.map(({ amount }) => amount) ?? []);
  const pointsOf = (seat: number): number =>
    sum([...units, ...passengers].map((unit) => (unit.seat === seat ? unit.cost : 0)));
  const teams = range(0, teamCount - 1).map((team) => [...sides.keys()].filter((seat) => seat % teamCount === team));
  const level = withMost(teams, creditsOf);
  const leaders = withMost(level, pointsOf);
  if (leaders.length > 1) return { winners: [], reason };
  const tieBreak = level.length > 1 ? " Credits are level, so the side with more points on the board wins." : "";
  return { winners: leaders.flat(), reason: `${reason}${tieBreak}` };
}

function upgradeEnding(old: OldState, scenario: object): Outcome | undefined {
  if (!old.ending) return undefined;
  const { reason, isDefeat, winners } = old.ending;
  if (isDefeat) return { winners: [], reason, isDefeat };
  return winners ? { winners, reason } : endingOnCredits(old, oldScenarioSchema.parse(scenario).teams, reason);
}

function upgradeState(stored: Stored, scenario: object): Stored {
  const old = oldStateSchema.parse(stored);
  const { round, ...turn } = old.turn;
  return {
    ...old,
    sides: old.sides.map(upgradeSide),
    round: turn.number === 0 ? 0 : round,
    turn,
    ending: upgradeEnding(old, scenario),
  };
}

const oldForceSchema = z.looseObject({
  units: z.array(oldNamedSchema.extend({ profile: z.string(), cards: z.array(z.string()), isCommand: z.boolean() })),
  handSize: z.int(),
});

function upgradeEvent(event: unknown): unknown {
  if (oldTypedSchema.parse(event).type !== "force shown") return event;
  const { units, handSize, ...shown } = oldForceSchema.parse(event);
  return {
    ...shown,
    units: units.map((unit) =>
      dotted(`${oldFullName(unit)}${unit.isCommand ? " (command)" : ""}`, unit.profile, unit.cards.join(", ")),
    ),
    extra: count(handSize, "hand card"),
  };
}

export const msEraUpgrade: Upgrade = { state: upgradeState, event: upgradeEvent };
