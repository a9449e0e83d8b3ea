import { z } from "zod";
import { memoisedText, memoisedWeakly } from "../basics/memo.js";
import { seatSchema } from "../basics/seat.js";
import type { GameState, Ruleset } from "./ruleset.js";

const factSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rule"), event: z.unknown() }),
  z.object({ type: z.literal("order lapsed"), topic: z.string(), unit: z.string() }),
  /** A standing order has answered a question that had more than one answer. */
  z.object({
    type: z.literal("ordered"),
    topic: z.string(),
    subject: z.string(),
    prompt: z.string(),
    answer: z.string(),
  }),
  z.object({ type: z.literal("corrected") }),
  z.object({ type: z.literal("unanswered"), seat: seatSchema, topic: z.string() }),
  z.object({ type: z.literal("skipped"), seat: seatSchema }),
  /** With no seat, a referee did it. `what` is the first of the actions, in the words that the channel saw. */
  z.object({
    type: z.literal("taken back"),
    seat: seatSchema.optional(),
    actions: z.int(),
    what: z.string(),
    isFree: z.boolean(),
  }),
  z.object({ type: z.literal("refereed"), what: z.string(), details: z.array(z.string()), reason: z.string() }),
]);
export type Fact = z.infer<typeof factSchema>;
const gameEventSchema = z.object({ audience: z.union([z.literal("all"), z.array(seatSchema)]), fact: factSchema });

const gameEventsSchema = z.array(gameEventSchema);

/** An event, with who may know of it. */
export type GameEvent = z.infer<typeof gameEventSchema>;

const journalSchema = z.object({
  dice: z.record(z.string(), z.array(z.int())),
  answers: z.record(z.string(), z.string()),
});

/** The dice and answers of one action so far, each under a key that names its rule, subject and occurrence. */
export type Journal = z.infer<typeof journalSchema>;

const openQuestionSchema = z.object({
  key: z.string(),
  seat: seatSchema,
  topic: z.string(),
  prompt: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string(), note: z.string().optional() })),
});
export type OpenQuestion = z.infer<typeof openQuestionSchema>;

const savedStateSchema = z.record(z.string(), z.unknown());

const pauseSchema = z.object({
  before: savedStateSchema,
  seat: seatSchema,
  action: z.unknown(),
  counter: z.int(),
  journal: journalSchema,
  published: gameEventsSchema,
  question: openQuestionSchema,
});

/** An action that stopped at a question, with all that it takes to run it again. */
export type Pause = Omit<z.infer<typeof pauseSchema>, "before"> & { readonly before: GameState };

const settlementSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["conceded", "out of time"]), seat: seatSchema }),
  z.object({ type: z.literal("drawn") }),
  /** By a league's rules, for a game that its players did not finish. */
  z.object({
    type: z.literal("adjudicated"),
    winners: z.array(seatSchema),
    isOnScore: z.boolean(),
    reason: z.string().optional(),
  }),
]);

/** An ending that comes from the players or the clock, not from the rules. */
export type Settlement = z.infer<typeof settlementSchema>;

/** A game between actions. */
export interface Match {
  readonly ruleset: Ruleset;
  /** During a pause, the state as far as the action got. */
  readonly state: GameState;
  /** How many actions have rolled dice. It never goes back. */
  readonly counter: number;
  readonly pause?: Pause;
  readonly settlement?: Settlement;
}

const FORMAT = 1;

const savedMatchSchema = z.object({
  format: z.literal(FORMAT),
  state: savedStateSchema,
  counter: z.int(),
  pause: pauseSchema.optional(),
  settlement: settlementSchema.optional(),
});

/** The part that is written once. */
export function saveScenario(match: Match): string {
  return JSON.stringify(match.state.scenario);
}

/** The part that is written after every action. */
export function saveMatch({ state, counter, pause, settlement }: Match): string {
  return JSON.stringify({
    format: FORMAT,
    state: { ...state, scenario: undefined },
    counter,
    pause: pause && { ...pause, before: { ...pause.before, scenario: undefined } },
    settlement,
  });
}

const SCENARIOS_KEPT = 64;

/** Most games share a few scenarios. Each is parsed once, and so is whatever is worked out from its map. */
const readersFor = memoisedWeakly(({ rules: { stateSchema } }: Ruleset) => ({
  readScenario: memoisedText(
    (saved) => stateSchema.shape.scenario.parse(JSON.parse(saved)),
    SCENARIOS_KEPT,
    Number.POSITIVE_INFINITY,
  ),
  restSchema: z.object({ ...stateSchema.shape, scenario: z.unknown() }),
}));

export function loadScenario(ruleset: Ruleset, saved: string): object {
  return readersFor(ruleset).readScenario(saved);
}

export function loadMatch(ruleset: Ruleset, savedScenario: string, savedMatch: string): Match {
  const { restSchema } = readersFor(ruleset);
  const scenario = loadScenario(ruleset, savedScenario);
  const { state, counter, pause, settlement } = savedMatchSchema.parse(JSON.parse(savedMatch));
  const restore = (saved: object): GameState => restSchema.parse({ scenario, ...saved });
  return {
    ruleset,
    state: restore(state),
    counter,
    pause: pause && { ...pause, before: restore(pause.before) },
    settlement,
  };
}

export function loadEvents(saved: string): GameEvent[] {
  return gameEventsSchema.parse(JSON.parse(saved));
}
