import { z } from "zod";
import { sum } from "../../src/engine/basics/lists.js";
import type { Dice, RollRequest } from "../../src/engine/core/dice.js";
import type { Match } from "../../src/engine/core/match.js";
import { narratePublic } from "../../src/engine/core/narration.js";
import { type ActionResult, applyPlay, startMatch } from "../../src/engine/core/play.js";
import type { Ruleset } from "../../src/engine/core/ruleset.js";
import { ASK_ME, type OrderTopic, type StandingOrder } from "../../src/engine/core/standing-orders.js";
import type { Table } from "../../src/engine/core/table.js";
import { outright } from "../../src/engine/forms/form.js";
import { text } from "../../src/engine/text/lines.js";

/** A made-up game for testing the engine core. Red does everything, and Blue owns the units. */

const stateSchema = z.object({ scenario: z.object({ name: z.string() }), units: z.array(z.string()), score: z.int() });
type State = z.infer<typeof stateSchema>;
type DuelTable = Table<State, string>;

const DODGE: OrderTopic = {
  id: "dodge",
  label: "Dodge",
  trigger: "Your unit is struck",
  perUnit: true,
  settings: [ASK_ME, "yes", "no"].map((id) => ({ id, label: id })),
  usual: ASK_ME,
};

export function offerDodge(table: DuelTable, unit: string, values = ["yes", "no"]): string {
  return table.ask({
    seat: 1,
    topic: DODGE,
    subject: unit,
    prompt: `Does ${unit} dodge?`,
    choices: values.map((value) => ({ value, label: value })),
    byOrders: (settingFor) => (settingFor(unit) === ASK_ME ? undefined : settingFor(unit)),
  });
}

/** Rolls at a unit, which is destroyed unless it dodges. */
export function strike(table: DuelTable, unit: string, dice = 2): void {
  const faces = table.roll(`strike ${unit}`, dice);
  table.state.score += sum(faces);
  table.announce(`${faces.join(" ")} at ${unit}`);
  const dodges = offerDodge(table, unit) === "yes";
  if (!dodges) table.state.units = table.state.units.filter((each) => each !== unit);
  table.announce(`${unit} ${dodges ? "dodges" : "falls"}`);
}

function unused(): never {
  throw new Error("The engine core has no need of this");
}

/** The game's one action is `perform`, so another version of the rules is another duel. An event in brackets has no words. */
export function duel(perform: (table: DuelTable) => void): Ruleset<State, State, string, string> {
  return {
    id: "duel",
    name: "Duel",
    setUp: {
      missions: [],
      maps: () => [],
      create: () => ({ scenario: { name: "Dawn" }, units: ["ANT", "BEE"], score: 0 }),
      open: () => {},
    },
    rules: {
      stateSchema,
      actionSchema: z.literal("act"),
      eventSchema: z.string(),
      view: (state) => state,
      forms: () => [{ id: "act", label: "Act", verb: "use", summary: "Act", fill: () => outright("act") }],
      perform,
      narrate: (event) => (event.startsWith("(") ? [] : [text(event)]),
      progress: () => ({ seats: 2, turn: 1, awaited: [0], headline: "Red to play" }),
      outcome: ({ units }) => (units.length === 0 ? { winners: [0], reason: "Blue has no units." } : undefined),
      pieces: ({ units }) => units.map((tag) => ({ tag, name: tag, seat: 1 })),
    },
    story: {
      primer: [],
      briefing: unused,
      advice: unused,
      secrets: unused,
      score: unused,
      unit: unused,
      scene: unused,
    },
    forces: { notation: "", readyMade: unused, review: unused, edits: unused },
    orders: [DODGE],
    attacks: { roster: [], modifiers: unused, quickRoll: unused, quickOdds: unused, boardOdds: unused },
  };
}

export function dodgeOrder(setting: string, unit?: string): StandingOrder {
  return { seat: 1, topic: DODGE.id, unit, setting };
}

/** Its dice count 1, 2, 3… and never repeat themselves, so a die that is rolled twice shows. */
export function startDuel(ruleset: Ruleset) {
  const requests: RollRequest[] = [];
  let face = 0;
  const dice: Dice = (request) => {
    requests.push(request);
    return Array.from({ length: request.count }, () => ++face);
  };
  return {
    requests,
    match: startMatch(ruleset, {}, { dice, orders: [] }).match,
    act: (match: Match, ...orders: StandingOrder[]) =>
      applyPlay(match, 0, { type: "action", action: "act" }, { dice, orders }),
    answer: (match: Match, value: string, ...orders: StandingOrder[]) =>
      applyPlay(match, 1, { type: "answer", value }, { dice, orders }),
  };
}

export function newsOf({ match, gameEvents }: ActionResult): string[] {
  return narratePublic(match.ruleset, gameEvents).flatMap((line) => (line.kind === "dice" ? [] : [line.text]));
}
