import { firstField } from "../../engine/form.js";
import { ANSWER_FORM, sceneOf } from "../../engine/perspective.js";
import { activationsIn } from "../../engine/queue/steps.js";
import type { Line } from "../../engine/report.js";
import type { Highlights } from "../../engine/scene.js";
import { sideName } from "../../engine/seat.js";
import { count, dotted } from "../../engine/words.js";
import { isVacant } from "../../games/game.js";
import { isChoosing } from "../../games/play/drafts.js";
import { whyNotQueue } from "../../games/queue/planning.js";
import type { Episode } from "../../games/record/episodes.js";
import { type PlayerSitting, type Sitting, waitingFor } from "../../games/sitting.js";
import { type Button, button, buttonRows, type Part, panelButton } from "../messages/components.js";
import { computerButtons, remedyButtons, resultButtons } from "../messages/game-buttons.js";
import { bold, markdown, plain, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post } from "../messages/post.js";
import { deadlineBlocks, timestamp } from "../messages/times.js";
import { withBoard } from "./board.js";
import { briefNews } from "./brief-news.js";
import { secretBlocks } from "./catch-up.js";
import { explainButton } from "./explain.js";
import { fieldScreen } from "./field.js";
import { forceScreen } from "./force.js";
import { pictureRoomOf } from "./phone.js";
import { termBlocks } from "./terms.js";
import { turnControls } from "./turn-controls.js";
import { unitMenus } from "./unit-menus.js";
import { unitOptionsOf } from "./unit-options.js";

export interface PanelOptions {
  /** The tag of a unit that the player has picked. */
  readonly picked?: string;
  /** The tag of the unit that has just acted. The panel moves on once that has nothing worth doing. */
  readonly lastUnit?: string;
  /** What has happened. */
  readonly episodes?: readonly Episode[];
  /** What the player has been told alone. */
  readonly secrets?: readonly Line[];
  /** Markdown that must be shown, above all the rest. */
  readonly notices?: readonly string[];
}

/** What the player can do now. Its `hints`, and then its `advice`, are shown only if there is room. */
interface Body {
  readonly blocks: readonly string[];
  readonly hints?: readonly string[];
  readonly advice?: readonly string[];
  readonly rows?: readonly Part[];
  readonly highlights?: Highlights;
}

/** No optional line may make the picture shorter than this share of its width. */
const PICTURE_BEFORE = { hint: 0.58, reminder: 0.66 };

export function scoreLine(sitting: Sitting): string {
  const scores = sceneOf(sitting).sides.map(
    ({ seat, score }) => `${sideName(seat)}${seat === sitting.seat ? " (you)" : ""} ${score}`,
  );
  return subtext(dotted(...scores));
}

function statusBlocks(sitting: PlayerSitting): string[] {
  const { headline, timing, awaited, seat, venue } = sitting;
  const { deadline, isLate, awayUntil } = timing.seats[seat] ?? {};
  const isPlain =
    awaited.length === 1 && awaited[0] === seat && !isLate && !awayUntil && !timing.pausedUntil && !venue.obstacle;
  if (isPlain && deadline !== undefined) return [`-# ${bold(headline)} ⏱ ${timestamp(deadline)}`];
  return [`-# ${bold(headline)}`, ...deadlineBlocks(sitting)];
}

function lastButtons({ gameId, own, turn }: PlayerSitting, unit?: string): Button[] {
  return [
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
    ...(turn > 0 ? [button("Recap", ["recap", gameId])] : []),
    explainButton(gameId, unit),
    button("More", ["hand", gameId]),
  ];
}

function waitingBody(sitting: PlayerSitting): Body {
  const { gameId, own } = sitting;
  const queued = activationsIn(own.queue.steps).length;
  const next =
    queued > 0 ? `🔒 You have ${count(queued, "activation")} queued.` : "You will be pinged when it is your turn.";
  const queue = whyNotQueue(sitting)
    ? []
    : [button(queued > 0 ? "Your queue" : "Queue your next", ["queue", gameId], "main")];
  const late = sitting.timing.seats.find(({ isLate }) => isLate);
  return {
    blocks: [plain(`${waitingFor(sitting)} ${late ? "You choose what happens now." : next}`)],
    rows: [
      ...(sitting.players.some(isVacant) ? computerButtons(sitting) : []),
      ...buttonRows(late ? remedyButtons(sitting, late.seat) : []),
      ...buttonRows([...queue, panelButton(gameId, "Refresh", "plain")]),
      ...buttonRows(lastButtons(sitting)),
    ],
  };
}

function finishedBody(sitting: PlayerSitting): Body {
  const { gameId, outcome, turn } = sitting;
  if (!outcome) return { blocks: ["Start another game with /game new."] };
  const recap = turn > 0 ? [button("Recap", ["recap", gameId])] : [];
  return { blocks: [plain(outcome.reason)], rows: buttonRows([...resultButtons(sitting), ...recap]) };
}

/** For when it is not the player's own move: the game is over, waits for somebody else, or asks them a question. */
function idleBody(sitting: PlayerSitting): Body | undefined {
  const { gameId, own, forms } = sitting;
  if (sitting.status !== "live") return finishedBody(sitting);
  if (forms.length === 0) return waitingBody(sitting);
  const answer = forms.find(({ id }) => id === ANSWER_FORM);
  const question = answer && firstField(answer);
  return question && fieldScreen(question, ["do", gameId, own.step, 0, ANSWER_FORM], lastButtons(sitting));
}

async function actingBody(sitting: PlayerSitting, { picked, lastUnit }: PanelOptions): Promise<Body> {
  const advice = sitting.ruleset.story.advice(sitting.view);
  if (sitting.turn === 0) {
    const options = unitOptionsOf(sitting, picked ?? lastUnit);
    const { rows, buttons, highlights } = unitMenus({ sitting, options, purpose: "do" });
    const last = [...buttonRows(buttons), ...buttonRows(lastButtons(sitting, options.unit))];
    return { blocks: [subtext(advice)], rows: [...rows, ...last], highlights };
  }
  const { unit, warnings, hints, rows, highlights } = await turnControls(sitting, { picked, lastUnit });
  return {
    blocks: warnings,
    hints,
    advice: [subtext(advice)],
    rows: [...rows, ...buttonRows(lastButtons(sitting, unit))],
    highlights,
  };
}

/** The player's private panel: the board, what has happened, and what to do next, on one screen of a phone. */
export async function panelScreen(sitting: PlayerSitting, options: PanelOptions = {}): Promise<Post> {
  if (isChoosing(sitting)) return forceScreen(sitting);
  const { episodes = [], secrets = sitting.own.news, notices = [] } = options;
  const {
    blocks,
    hints = [],
    advice = [],
    rows,
    highlights,
  } = idleBody(sitting) ?? (await actingBody(sitting, options));
  const news = briefNews(sitting, episodes, sitting.status === "live" ? secrets : []);
  const term =
    sitting.status === "live"
      ? termBlocks(sitting, [sitting.pausedFor, ...blocks, ...news].join("\n"))
      : { blocks: [] };
  const score = sitting.turn > 0 ? [scoreLine(sitting)] : [];

  const kept = new Set<string>();
  const ifKept = (optional: readonly string[]): string[] => optional.filter((block) => kept.has(block));
  const layOut = (): Post => ({
    blocks: [...notices, ...statusBlocks(sitting), ...ifKept(score)],
    caption: [...news, ...ifKept([...term.blocks, ...hints, ...advice]), ...blocks],
    rows,
    met: ifKept(term.blocks).length > 0 ? term.met : undefined,
  });
  function keepIfRoom(block: string, least: number): void {
    kept.add(block);
    if (pictureRoomOf(layOut()) < least) kept.delete(block);
  }
  for (const block of [...term.blocks, ...hints]) keepIfRoom(block, PICTURE_BEFORE.hint);
  for (const block of [...score, ...advice]) keepIfRoom(block, PICTURE_BEFORE.reminder);
  return sceneOf(sitting).tokens.length === 0 ? layOut() : withBoard(sitting, layOut(), highlights);
}

function typedBody(sitting: PlayerSitting): Body {
  const { gameId, ruleset, view, forms, own } = sitting;
  const end = forms.filter((form) => form.verb === "end" && firstField(form) === undefined);
  const buttons = [
    panelButton(gameId),
    ...end.map(({ id, label }) => button(label, ["do", gameId, own.step, 0, id])),
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
  ];
  return { blocks: [plain(ruleset.story.advice(view))], rows: buttonRows(buttons) };
}

/**
 * The whole of what has just happened, with no board and no suggestions. It answers a typed command, and an action that has
 * passed the turn, when the channel is about to show the board.
 */
export function outcomeScreen(
  sitting: PlayerSitting,
  { episodes = [], secrets = sitting.own.news, notices = [] }: PanelOptions,
): Post {
  if (isChoosing(sitting)) return forceScreen(sitting);
  const { blocks, rows } = idleBody(sitting) ?? typedBody(sitting);
  const status = [
    bold(sitting.headline),
    ...(sitting.turn > 0 ? [scoreLine(sitting)] : []),
    ...deadlineBlocks(sitting),
  ];
  const told = markdown(episodes.flatMap(({ news }) => news).filter(({ kind }) => kind !== "note"));
  const room = MAX_TEXT - [...notices, ...status, ...blocks].join("\n").length - 3;
  const news = [...notices, ...lastThatFit([...told, ...secretBlocks(secrets)], room)];
  return { blocks: [...news, ...(news.length > 0 ? [""] : []), ...status, ...blocks], rows };
}
