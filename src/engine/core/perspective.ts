import { range } from "../basics/lists.js";
import { ENEMY, type Seat, sideName } from "../basics/seat.js";
import { GROUNDS, groundRows } from "../board/map.js";
import { choiceOf, choose, type Filling, type Form } from "../forms/form.js";
import { dotted, listOf, sentences } from "../text/words.js";
import { endingCaution } from "./ending-caution.js";
import type { Match, OpenQuestion, Settlement } from "./match.js";
import type { Play } from "./play.js";
import type { Outcome, Progress, Ruleset } from "./ruleset.js";
import type { Scene } from "./scene.js";
import { arrowsOf, lossesOf, lossMarkers } from "./trails.js";

/** All that one viewer may know of a match. Whatever is shown to a person is made from this, never from the match. */
export interface Perspective extends Progress {
  readonly ruleset: Ruleset;
  /** Absent for a spectator. */
  readonly seat?: Seat;
  readonly view: unknown;
  /** The topic of the question that has paused the game. */
  readonly pausedFor?: string;
  readonly outcome?: Outcome;
  /** What the viewer may do now. */
  readonly forms: readonly Form<Play>[];
}

export const ANSWER_FORM = "answer";

export function perspectiveOf(match: Match, seat: Seat | undefined): Perspective {
  const { ruleset, pause, settlement } = match;
  const view = ruleset.rules.view(match.state, seat);
  const progress = ruleset.rules.progress(view);
  const common = { ruleset, seat, view, ...progress };
  if (pause) {
    const { question } = pause;
    return {
      ...common,
      awaited: [question.seat],
      headline: `Waiting for ${sideName(question.seat)}: ${question.topic}`,
      pausedFor: question.topic,
      forms: seat === question.seat ? [answerForm(question)] : [],
    };
  }
  const outcome = settlement ? settled(progress, settlement) : ruleset.rules.outcome(view);
  if (outcome)
    return { ...common, awaited: [], headline: dotted("Game over", verdict(progress, outcome)), outcome, forms: [] };
  return { forms: seat === undefined ? [] : formsOf(ruleset, view, seat), ...common };
}

/** Makes the perspective of a seat whose game is neither paused nor over. */
export function perspectiveOfView(ruleset: Ruleset, view: unknown, seat: Seat): Perspective {
  return { ruleset, seat, view, forms: formsOf(ruleset, view, seat), ...ruleset.rules.progress(view) };
}

function formsOf(ruleset: Ruleset, view: unknown, seat: Seat): Form<Play>[] {
  return ruleset.rules.forms(view).map((form) => asPlay(form, ruleset, view, seat));
}

/** A concession or a loss on time is the whole team's, so in co-op it leaves nobody to win. */
function settled({ seats, teams }: Progress, settlement: Settlement): Outcome {
  if (settlement.type === "drawn") return { winners: [], reason: "They agreed to it." };
  if (settlement.type === "adjudicated") {
    const reason = `The round's deadline has passed${settlement.isOnScore ? ", so the score decides" : ""}.`;
    return { winners: settlement.winners, reason: settlement.reason ?? reason };
  }
  const losers = teams?.find((team) => team.includes(settlement.seat)) ?? [settlement.seat];
  const winners = range(0, seats - 1).filter((seat) => !losers.includes(seat));
  const reason = `${sideName(settlement.seat)} ${settlement.type === "conceded" ? "conceded" : "ran out of time"}.`;
  return winners.length > 0 ? { winners, reason } : { winners, reason, isDefeat: true };
}

function verdict({ teams }: Progress, { winners, isDefeat }: Outcome): string {
  if (isDefeat) return "Defeat";
  if (teams?.length === 1) return "Victory";
  if (winners.length === 0) return "A draw";
  return `${listOf(winners.map(sideName))} ${winners.length === 1 ? "wins" : "win"}`;
}

function* fillAsPlay(form: Form): Filling<Play> {
  return { type: "action", action: yield* form.fill() };
}

function asPlay(form: Form, ruleset: Ruleset, view: unknown, seat: Seat): Form<Play> {
  const { id, label, verb, summary, urgent, isVital } = form;
  return {
    id,
    label,
    verb,
    summary,
    urgent,
    isVital,
    fill: () => fillAsPlay(form),
    caution(play) {
      if (play.type !== "action") return undefined;
      return sentences(endingCaution(ruleset, view, seat, form, play.action), form.caution?.(play.action));
    },
  };
}

function answerForm({ topic, prompt, choices }: OpenQuestion): Form<Play> {
  return {
    id: ANSWER_FORM,
    label: "Answer",
    verb: "use",
    summary: topic,
    *fill() {
      const { value } = yield* choose(choiceOf(prompt, choices, { aliases: ({ label }) => [label] }));
      return { type: "answer", value };
    },
  };
}

export function sceneOf({ ruleset, view, headline, awaited }: Perspective): Scene {
  const { mission, map, scale, effects, sides, enemy, trails, ...pieces } = ruleset.story.scene(view);
  const ground = groundRows(map);
  return {
    ...pieces,
    markers: [...pieces.markers, ...lossMarkers(trails, [...pieces.tokens, ...pieces.markers])],
    trails: arrowsOf(trails),
    losses: lossesOf(trails),
    title: dotted(mission, map.name, scale),
    headline,
    size: { columns: map.columns, rows: map.rows },
    ground,
    legend: GROUNDS.flatMap((kind) => {
      const effect = effects[kind];
      return effect && ground.some((row) => row.includes(kind)) ? [{ ground: kind, effect }] : [];
    }),
    sides: [
      ...sides.map((side, seat) => ({ ...side, seat, awaited: awaited.includes(seat) })),
      ...(enemy ? [{ ...enemy, seat: ENEMY, awaited: false }] : []),
    ],
  };
}
