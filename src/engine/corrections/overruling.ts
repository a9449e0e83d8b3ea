import { secretDice } from "../dice.js";
import type { Surroundings } from "../journalled-table.js";
import { present } from "../lists.js";
import type { Match } from "../match.js";
import { publicNews } from "../news.js";
import { perspectiveOf } from "../perspective.js";
import { decree, followedBy, intervene, type Ruling, referee } from "../referee.js";
import { Refusal } from "../refusal.js";
import type { GameState } from "../ruleset.js";
import { sideName } from "../seat.js";
import { listOf } from "../words.js";
import type { Correction, CorrectionForms } from "./correction.js";

export type AnyCorrection = Correction<GameState, unknown>;

/** What would follow from a correction, by public facts alone. */
export interface Forecast {
  readonly consequences: readonly string[];
  readonly endsGame: boolean;
}

/** No game's dice and nobody's orders, so that a forecast gives away neither. */
const REHEARSAL: Surroundings = { dice: secretDice("00".repeat(32)), orders: [] };

export function checkIsInBattle(match: Match): void {
  const { turn, outcome } = perspectiveOf(match, undefined);
  if (outcome) throw new Refusal("That game is over, and a finished game never reopens.");
  if (turn === 0)
    throw new Refusal(
      "The battle hasn't begun, and forces are secret until it does. There is nothing to referee yet, but /game cancel calls the game off.",
    );
}

/** An open action will be run again from its start, which would lose a correction made in the middle of it. */
export function correctionsFor(match: Match): CorrectionForms<GameState, unknown> {
  checkIsInBattle(match);
  const { ruleset, view, pausedFor, awaited } = perspectiveOf(match, undefined);
  if (pausedFor === undefined) return ruleset.corrections.forms(view);
  throw new Refusal(
    `An action is half done: ${listOf(awaited.map(sideName))} has yet to answer (${pausedFor}). Wait for the answer, or take the action back with /referee rollback.`,
  );
}

function continued(
  earlier: Ruling,
  surroundings: Surroundings,
  next: (match: Match, surroundings: Surroundings) => Ruling,
): Ruling {
  const orders = surroundings.orders.filter((order) => !earlier.lapsed.includes(order));
  return followedBy(earlier, next(earlier.match, { ...surroundings, orders }));
}

function carryOn(match: Match, surroundings: Surroundings): Ruling {
  return intervene(match, (table) => match.ruleset.corrections.carryOn(table), surroundings);
}

function forcedAction(match: Match): unknown {
  const { ruleset, view, outcome } = perspectiveOf(match, undefined);
  return outcome ? undefined : ruleset.corrections.forcedAction?.(view);
}

function playForcedAction(match: Match, surroundings: Surroundings): Ruling {
  const action = forcedAction(match);
  if (action === undefined) return decree(match);
  const seat = present(perspectiveOf(match, undefined).awaited[0], "an awaited seat");
  return referee(match, seat, { type: "action", action }, surroundings);
}

/** The correction is complete before any action that it forces begins, so a question in that action never repeats it. */
export function overrule(match: Match, correction: AnyCorrection, reason: string, surroundings: Surroundings): Ruling {
  const { what, details = [], apply } = correction;
  const announced = decree(match, { type: "refereed", what, details: [...details], reason });
  const corrected = followedBy(announced, intervene(match, apply, surroundings));
  return continued(continued(corrected, surroundings, carryOn), surroundings, playForcedAction);
}

export function forecast(match: Match, { apply }: AnyCorrection): Forecast {
  const corrected = intervene(match, apply, REHEARSAL);
  const after = carryOn(corrected.match, REHEARSAL).match;
  const { outcome, headline, turn } = perspectiveOf(after, undefined);
  const told = publicNews(match.ruleset, corrected.happenings).flatMap((line) => ("text" in line ? line.text : []));
  if (outcome) return { consequences: [...told, `${headline}. ${outcome.reason}`], endsGame: true };
  const hasMovedOn = after.counter > match.counter || turn !== perspectiveOf(match, undefined).turn;
  const passes = hasMovedOn || forcedAction(after) !== undefined;
  return { consequences: passes ? [...told, "The turn then ends."] : told, endsGame: false };
}
