import { z } from "zod";
import { Refusal } from "../engine/basics/refusal.js";
import { checkOptionsTaken } from "../engine/core/options/taken-options.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { theOneNamed } from "../engine/text/names.js";
import { PACES } from "../games/clock/pace.js";

export const LEAGUE_PACES = [...PACES, "no clock"] as const;
export const VERDICTS = ["win", "draw", "loss"] as const;
export type Verdict = (typeof VERDICTS)[number];
export const UNFINISHED_GAME_RULES = ["score", "draw", "organiser"] as const;
export const NO_SHOW_RULES = ["loss", "draw", "organiser"] as const;
export const KNOCK_OUT_DRAW_RULES = ["higher seed", "organiser"] as const;

const leagueRulesSchema = z.object({
  system: z.string(),
  /** Absent for the system's usual size. */
  points: z.int().optional(),
  /** The ids of the missions that rounds and challenges take in rotation. */
  missions: z.array(z.string()).min(1),
  pace: z.enum(LEAGUE_PACES).default("standard"),
  /** Running out of time loses a game at once. */
  forfeits: z.boolean().default(true),
  isReportOnly: z.boolean().default(false),
  confirmHours: z.int().default(48),
  /** How many matches two players can arrange between themselves in `REPEAT_DAYS`. */
  repeatLimit: z.int().default(3),
  /** How long organisers have to swap a round's pairings before it opens by itself. */
  previewHours: z.int().default(12),
  win: z.int().default(3),
  draw: z.int().default(1),
  loss: z.int().default(0),
  bye: z.enum(VERDICTS).default("win"),
  /** What decides a game that is still going at the round's deadline. */
  unfinished: z.enum(UNFINISHED_GAME_RULES).default("score"),
  /** The result for both players if neither turns up. It is never rated. */
  noShow: z.enum(NO_SHOW_RULES).default("loss"),
  knockOutDraw: z.enum(KNOCK_OUT_DRAW_RULES).default("higher seed"),
  /** The `SCORING_VERSION` under which a season closed, in that season's copy of the rules. It is absent for version 1. */
  closedUnder: z.int().optional(),
});

export type LeagueRules = z.infer<typeof leagueRulesSchema>;

/** Version 2 counts unplayed rounds in tie-breaks, and eliminates both players of a knock-out match that both lost. */
export const SCORING_VERSION = 2;

export const REPEAT_DAYS = 30;

export function parseLeagueRules(saved: string): LeagueRules {
  return leagueRulesSchema.parse(JSON.parse(saved));
}

/** Returns the label of each of the system's missions, by id. */
export function missionLabels({ system }: LeagueRules): Map<string, string> {
  return new Map(rulesetNamed(system).setUp.missions.map(({ value, label }) => [value, label]));
}

export function missionLabel(rules: LeagueRules, mission: string): string {
  return missionLabels(rules).get(mission) ?? mission;
}

export function resolveMissionId(ruleset: Ruleset, name: string): string {
  return theOneNamed(name, ruleset.setUp.missions, ({ label, value }) => [label, value], `a mission of ${ruleset.name}`)
    .value;
}

/** Refuses settings that would otherwise fail only when a round opens. */
function checkPlayable(ruleset: Ruleset, mission: string, points: number | undefined): void {
  const options = { mission, points, players: 2 };
  checkOptionsTaken(ruleset, options);
  const { rules, setUp } = ruleset;
  if (rules.progress(rules.view(setUp.create(options), undefined)).teams?.length === 1)
    throw new Refusal("A league's missions must have a winner and a loser, so leave out those that are co-operative.");
}

/**
 * Applies and validates changes, whose missions are names as typed. A change of system discards the old missions and
 * points.
 */
export function changedRules(before: Partial<LeagueRules>, changes: Partial<LeagueRules>): LeagueRules {
  const ruleset = rulesetNamed(changes.system ?? before.system);
  const kept = ruleset.id === before.system ? before : { ...before, missions: undefined, points: undefined };
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const named = changes.missions?.map((name) => resolveMissionId(ruleset, name)) ?? kept.missions ?? [];
  const missions =
    named.length > 0 ? [...new Set(named)] : ruleset.setUp.missions.slice(0, 1).map(({ value }) => value);
  const rules = leagueRulesSchema.parse({ ...kept, ...given, system: ruleset.id, missions });
  for (const mission of missions) checkPlayable(ruleset, mission, rules.points);
  if (rules.win <= rules.loss || rules.draw > rules.win || rules.draw < rules.loss)
    throw new Refusal(
      `A win must be worth more than a loss, with a draw between: ${rules.win}/${rules.draw}/${rules.loss} is not.`,
    );
  return rules;
}
