import { z } from "zod";
import { memoisedText, memoisedWeakly } from "../basics/memo.js";
import { type Match, type Pause, pauseSchema, settlementSchema } from "../core/match.js";
import type { GameState, Ruleset } from "../core/ruleset.js";
import { FORMAT, formatSchema, upgradesFrom } from "./formats.js";
import { restoreEvent } from "./saved-events.js";
import type { Stored } from "./upgrade.js";

const storedSchema = z.record(z.string(), z.unknown());
const savedScenarioSchema = z.looseObject({ format: formatSchema });
const savedPauseSchema = pauseSchema.extend({ before: storedSchema });

const savedMatchSchema = z.object({
  format: formatSchema.unwrap(),
  state: storedSchema,
  counter: z.int(),
  pause: savedPauseSchema.optional(),
  settlement: settlementSchema.optional(),
});

/** The part of a match that is written once. */
export function saveScenario({ state }: Match): string {
  return JSON.stringify({ format: FORMAT, ...state.scenario });
}

/** The part of a match that is written after every action. */
export function saveMatch({ state, counter, pause, settlement }: Match): string {
  return JSON.stringify({
    format: FORMAT,
    state: { ...state, scenario: undefined },
    counter,
    pause: pause && { ...pause, before: { ...pause.before, scenario: undefined } },
    settlement,
  });
}

function readScenario({ id, rules }: Ruleset, saved: string): object {
  const { format, ...stored } = savedScenarioSchema.parse(JSON.parse(saved));
  const upgraded = upgradesFrom(format, id).reduce<Stored>((old, upgrade) => upgrade.scenario?.(old) ?? old, stored);
  return rules.stateSchema.shape.scenario.parse(upgraded);
}

const SCENARIOS_KEPT = 64;

/** Most games share a few scenarios. Each is parsed once, and so is whatever is worked out from its map. */
const readersFor = memoisedWeakly((ruleset: Ruleset) => ({
  scenarioIn: memoisedText((saved) => readScenario(ruleset, saved), SCENARIOS_KEPT, Number.POSITIVE_INFINITY),
  restSchema: z.object({ ...ruleset.rules.stateSchema.shape, scenario: z.custom<object>() }),
}));

export function loadScenario(ruleset: Ruleset, saved: string): object {
  return readersFor(ruleset).scenarioIn(saved);
}

/** Upgrades a match from the format in which it was stored, and validates all of it. */
export function loadMatch(ruleset: Ruleset, savedScenario: string, savedMatch: string): Match {
  const scenario = loadScenario(ruleset, savedScenario);
  const { format, state, counter, pause, settlement } = savedMatchSchema.parse(JSON.parse(savedMatch));
  const upgrades = upgradesFrom(format, ruleset.id);

  function restoreState(stored: Stored): GameState {
    const upgraded = upgrades.reduce((old, upgrade) => upgrade.state?.(old, scenario) ?? old, stored);
    return readersFor(ruleset).restSchema.parse({ scenario, ...upgraded });
  }

  function restorePause(stored: z.infer<typeof savedPauseSchema>): Pause {
    const action = upgrades.reduce((old, upgrade) => upgrade.action?.(old) ?? old, stored.action);
    return {
      ...stored,
      before: restoreState(stored.before),
      action: ruleset.rules.actionSchema.parse(action),
      published: stored.published.map((each) => restoreEvent(ruleset, each, format)),
    };
  }

  return { ruleset, state: restoreState(state), counter, pause: pause && restorePause(pause), settlement };
}
