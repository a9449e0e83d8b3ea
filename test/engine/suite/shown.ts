import { explainScreen } from "../../../src/discord/screens/explain.js";
import { panelTermBlocks } from "../../../src/discord/screens/terms.js";
import { inWords, orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import type { Seat } from "../../../src/engine/basics/seat.js";
import type { GameEvent, Match } from "../../../src/engine/core/match.js";
import { narratePrivate, narratePublic } from "../../../src/engine/core/narration.js";
import { type Perspective, perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import type { Ruleset } from "../../../src/engine/core/ruleset.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { type Field, type Form, offered } from "../../../src/engine/forms/form.js";

/** A seat, or a spectator. */
export type Viewer = Seat | undefined;

/** What shows in text that was built from a missing or mistyped value. */
export const GARBLE = /undefined|NaN|Infinity|\[object |\bnull\b/;

/** Every string and number in some data, as one text. */
export function textOf(data: unknown): string {
  if (data === undefined) return "";
  return typeof data === "object" && data !== null ? Object.values(data).map(textOf).join("\n") : String(data);
}

function orReason<T>(work: () => T): T | string {
  const outcome = orRefusal(work);
  return outcome instanceof Refusal ? outcome.message : outcome;
}

export function newsFor(ruleset: Ruleset, gameEvents: readonly GameEvent[], viewer: Viewer) {
  return [
    ...narratePublic(ruleset, gameEvents),
    ...(viewer === undefined ? [] : narratePrivate(ruleset, gameEvents, viewer)),
  ];
}

/** The plain data of a perspective, which is quick to compare. */
export function glanceAt(match: Match, viewer: Viewer) {
  const { ruleset, forms, ...data } = perspectiveOf(match, viewer);
  return { ...data, forms: forms.map(({ id }) => id) };
}

function showField(field: Field) {
  const refusals = field.candidates.map((candidate) => inWords(field.whyNot?.(candidate)));
  return { prompt: field.prompt, none: inWords(field.none), options: offered(field), refusals };
}

/** Each field on the way through a form, taking the first option offered. */
function showForm(form: Form, values: readonly string[] = []): unknown[] {
  const filled = orReason(() => fill(form, { values, typed: false }));
  if (typeof filled === "string") return [filled];
  if (filled.done) return [form.label, form.summary, form.caution?.(filled.result)];
  const field = showField(filled.field);
  const junk = orReason(() => fill(form, { values: [...filled.values, "nonsense"], typed: true }).values);
  const [first] = field.options;
  return [field, junk, ...(first ? showForm(form, [...filled.values, first.value]) : [])];
}

function showOdds({ ruleset: { rules, attacks }, view }: Perspective) {
  const pieces = rules.pieces(view);
  const [attacker] = pieces;
  if (!attacker) return [];
  return pieces.flatMap((target) =>
    (["attack", "melee"] as const).map((kind) =>
      orReason(() => attacks.boardOdds(view, { kind: kind, attacker: attacker.tag, target: target.tag })),
    ),
  );
}

/** A newcomer's first term, and the first pages of each part of Explain with a unit chosen. */
function showExplanations(perspective: Perspective) {
  const playerView = { ...perspective, own: { news: [], metTerms: [] } };
  const tag = perspective.ruleset.rules.pieces(perspective.view)[0]?.tag ?? "";
  const pages = ["terms", "unit", "picture", "mission"].flatMap((tab) =>
    [0, 1, 2].map((page) => explainScreen(playerView, [], ["explain", "game", tag, tab, page]).blocks),
  );
  return [panelTermBlocks(playerView, "").blocks, ...pages];
}

/** Everything that a viewer can call up. */
export function shownTo(match: Match, viewer: Viewer) {
  const perspective = perspectiveOf(match, viewer);
  const { ruleset, view, forms } = perspective;
  const { story, rules, forces } = ruleset;
  return {
    headline: perspective.headline,
    outcome: perspective.outcome,
    scene: sceneOf(perspective),
    explanations: viewer === undefined ? [] : showExplanations(perspective),
    briefing: story.briefing(view),
    advice: story.advice(view),
    secrets: story.secrets(view),
    score: story.score(view),
    units: rules.pieces(view).map(({ tag }) => story.unit(view, tag)),
    readyMade: forms.some(({ verb }) => verb === "ready") ? forces.readyMade(view) : [],
    odds: showOdds(perspective),
    forms: forms.map((form) => showForm(form)),
  };
}
