import { createHash } from "node:crypto";
import seedrandom from "seedrandom";
import { present, range } from "../../../src/engine/basics/lists.js";
import type { Seat } from "../../../src/engine/basics/seat.js";
import { secretDice } from "../../../src/engine/core/dice.js";
import type { EngineContext } from "../../../src/engine/core/journalled-table.js";
import type { Match } from "../../../src/engine/core/match.js";
import { type Perspective, perspectiveOf } from "../../../src/engine/core/perspective.js";
import { type ActionResult, type Play, startMatch } from "../../../src/engine/core/play.js";
import type { GameOptions, GameState, Ruleset } from "../../../src/engine/core/ruleset.js";
import type { StandingOrder } from "../../../src/engine/core/standing-orders.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { pickAtRandom } from "../../../src/engine/forms/random-play.js";
import { type Asked, applyRecordingQuestions } from "./asked-questions.js";
import { chooseOrders, choosePlay, type Preferences } from "./player.js";
import type { Secret, SuiteConfig, Variant } from "./suite-config.js";

/** One input and what came of it. Its matches are frozen, so anything that would change one throws. */
export interface PlayedInput {
  /** Says where a failure was, and seeds whatever a check picks at random there. */
  readonly name: string;
  readonly match: Match;
  readonly engineContext: EngineContext;
  readonly seat: Seat;
  readonly form: string;
  readonly values: readonly string[];
  readonly play: Play;
  readonly actionResult: ActionResult;
  readonly asked: readonly Asked[];
}

export interface Game {
  readonly name: string;
  readonly opening: ActionResult;
  readonly inputs: readonly PlayedInput[];
}

/** What a batch of games has come across. */
export interface Coverage {
  readonly listed: Set<string>;
  readonly played: Set<string>;
  /** The labels of the topics that paused a game. */
  readonly asked: Set<string>;
  /** The secrets that no game has had yet. */
  unmet: readonly Secret[];
}

const MAX_INPUTS = 5000;
const MAX_GAMES = 150;
const ORDER_PREFERENCES = ["ask me", "default", "random"] as const;

export function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

function freezeMatch(match: Match): Match {
  freeze(match.state);
  freeze(match.pause);
  return Object.freeze(match);
}

export function secretFor(seed: string): string {
  return createHash("sha256").update(seed).digest("hex");
}

export function diceFor(seed: string): EngineContext["dice"] {
  return secretDice(secretFor(seed));
}

export function seatsOf(match: Match): Seat[] {
  return range(0, perspectiveOf(match, undefined).seats - 1);
}

/** Runs `work`, and puts the place before the message of any error that it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** The play that an input's values make in another match, if they complete a form there. May throw a Refusal. */
export function retype({ seat, form, values }: PlayedInput, match: Match): Play | undefined {
  const same = perspectiveOf(match, seat).forms.find(({ id }) => id === form);
  const filled = same && fill(same, { values, typed: false });
  return filled?.done ? filled.result : undefined;
}

export function variantAt(
  { name, match, seat, play }: PlayedInput,
  secret: Secret,
): Variant<GameState, unknown, unknown> | undefined {
  if (play.type !== "action") return undefined;
  return secret.vary({ state: match.state, seat, action: play.action }, seedrandom(name));
}

function playGame(
  ruleset: Ruleset,
  name: string,
  options: GameOptions,
  preferences: Preferences,
  coverage: Coverage,
): Game {
  const random = seedrandom(name);
  const dice = diceFor(name);
  const opening = startMatch(ruleset, options, { dice, orders: [] });
  const inputs: PlayedInput[] = [];
  let match = freezeMatch(opening.match);
  let orders: StandingOrder[] = [];

  function playInput(place: string, spectator: Perspective): PlayedInput {
    if (random() < 0.1 || inputs.length === 0) orders = chooseOrders(spectator, preferences, random);
    const able = seatsOf(match)
      .map((seat) => perspectiveOf(match, seat))
      .filter(({ forms }) => forms.length > 0);
    const perspective = pickAtRandom(able, random);
    const seat = present(perspective.seat, "a seat");
    const { form, values, result: play } = choosePlay(perspective, preferences, coverage.played, random);
    for (const { id } of perspective.forms) coverage.listed.add(id);
    freeze(play);
    const engineContext = { dice, orders };
    const label = `${form.id} ${values.join(" / ")}`;
    const heard = at(label, () => applyRecordingQuestions(match, seat, play, engineContext));
    return { name: `${place} (${label})`, match, engineContext, seat, form: form.id, values, play, ...heard };
  }

  while (inputs.length < MAX_INPUTS) {
    const spectator = perspectiveOf(match, undefined);
    if (spectator.outcome) break;
    const place = `${name}, input ${inputs.length + 1}`;
    const input = at(place, () => playInput(place, spectator));
    inputs.push(input);
    match = freezeMatch(input.actionResult.match);
    orders = orders.filter((order) => !input.actionResult.lapsed.includes(order));
    coverage.played.add(input.form);
    coverage.unmet = coverage.unmet.filter((secret) => !variantAt(input, secret));
    if (match.pause) coverage.asked.add(match.pause.question.topic);
  }
  return { name, opening, inputs };
}

export function uncovered(ruleset: Ruleset, { listed, played, asked, unmet }: Coverage): string[] {
  return [
    ...[...listed].filter((id) => !played.has(id)).map((id) => `the form ${id}`),
    ...ruleset.orders.filter(({ label }) => !asked.has(label)).map(({ label }) => `the question ${label}`),
    ...unmet.map(({ name }) => name),
  ];
}

/**
 * Plays every mission on each of its maps, every line-up and every preference, then goes on until each form, question
 * and secret has come up. So a change to the rules, which changes every seeded game, cannot leave one out by bad luck.
 */
export function playBatch(
  ruleset: Ruleset,
  suiteConfig: SuiteConfig,
  batch: number,
): { games: Game[]; coverage: Coverage } {
  const { missions, maps } = ruleset.setUp;
  const settings = missions.flatMap(({ value: mission }) => maps(mission).map(({ value: map }) => ({ mission, map })));
  const { lineUps = [] } = suiteConfig;
  const least = lineUps.length + Math.max(settings.length, suiteConfig.options.length, 2 * ORDER_PREFERENCES.length);
  const coverage: Coverage = {
    listed: new Set(suiteConfig.occasionalForms),
    played: new Set(),
    asked: new Set(),
    unmet: suiteConfig.secrets,
  };
  const games: Game[] = [];
  while (games.length < least || (uncovered(ruleset, coverage).length > 0 && games.length < MAX_GAMES)) {
    const index = games.length;
    const usual = {
      ...settings[index % settings.length],
      ...suiteConfig.options[(index + batch) % suiteConfig.options.length],
    };
    const wanted = Object.entries(suiteConfig.coverageHints ?? {}).find(
      ([id]) => !coverage.played.has(id) && !coverage.asked.has(id),
    );
    const coverageHint = index < least ? undefined : wanted?.[1];
    const options = lineUps[index] ?? { ...usual, ...coverageHint?.options };
    const preferences: Preferences = {
      forces: (index + batch) % (index < least ? 2 : 4) === 0 ? "ready-made" : "built",
      orders: ORDER_PREFERENCES[(index + batch) % ORDER_PREFERENCES.length] ?? "default",
      coverageHint,
    };
    games.push(playGame(ruleset, `batch ${batch}, game ${index + 1}`, options, preferences, coverage));
  }
  for (const { force, options = {} } of suiteConfig.designs ?? []) {
    const preferences: Preferences = { forces: "built", orders: "default", coverageHint: { force, forms: [] } };
    games.push(playGame(ruleset, `batch ${batch}, game ${games.length + 1}`, options, preferences, coverage));
  }
  return { games, coverage };
}
