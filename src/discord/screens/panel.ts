import { sideName } from "../../engine/basics/seat.js";
import type { Line } from "../../engine/text/lines.js";
import { isChoosing } from "../../games/play/drafts.js";
import { type SeatedView, sceneIn } from "../../games/player-view.js";
import type { ActionReport } from "../../games/record/action-reports.js";
import { heightToShow } from "../../render/crop.js";
import { buttonRows } from "../messages/components.js";
import { subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { withBoard } from "./board.js";
import { briefNews, MOST_NEWS_LINES } from "./brief-news.js";
import { forceScreen } from "./force.js";
import { type IdleBody, idleBody, lastButtons } from "./idle-panel.js";
import { withNarrateButton } from "./narrate.js";
import { pictureRoomOf } from "./phone.js";
import { scoreLine, statusBlocks } from "./status.js";
import { panelTermBlocks } from "./terms.js";
import { type TurnControls, turnControls } from "./turn-controls.js";
import { unitMenus } from "./unit-menus.js";
import { unitOptionsOf } from "./unit-options.js";

export interface PanelNews {
  /** The recent actions to report. */
  readonly actionReports?: readonly ActionReport[];
  /** News that only this player may see. */
  readonly secrets?: readonly Line[];
}

export interface PanelOptions extends PanelNews {
  /** The tag of a unit that the player has picked. */
  readonly picked?: string;
  /** The tag of the unit that has just acted. The panel moves on to another once this one has nothing worth doing. */
  readonly lastUnit?: string;
  /** Whether the player has just opened the panel, and not just acted on it. */
  readonly isOpening?: boolean;
  /** Markdown that must be shown, above all the rest. */
  readonly banners?: readonly string[];
}

/** What the player can do now. Its `hints`, and then its `advice`, are shown only if there is room. */
interface Body
  extends IdleBody,
    Partial<Pick<TurnControls, "hints" | "highlights" | "essentials" | "suggested" | "failure">> {
  readonly advice?: readonly string[];
  /** The tag of the chosen unit. */
  readonly unit?: string;
}

/** The parts of the panel that do not depend on its body, as markdown. */
interface Frame {
  readonly top: readonly string[];
  readonly goal: readonly string[];
  readonly score: readonly string[];
  /** The news in the most lines that it may have. */
  readonly fullNews: readonly string[];
  newsIn(lines: number): readonly string[];
}

/** An optional line is left out if it would make the picture shorter than this share of its width. */
const PICTURE_BEFORE = { hint: 0.58, reminder: 0.66 };
/** The news keeps this many lines, however far apart the unit and its target are. */
const SHORT_NEWS_LINES = 2;

/** Returns the next of the player's units to deploy, or the same one if it was the last. */
function unitAfter({ ruleset, view, seat }: SeatedView, tag: string | undefined): string | undefined {
  const tags = ruleset.rules.pieces(view).flatMap((piece) => (piece.seat === seat ? piece.tag : []));
  return tag && (tags[tags.indexOf(tag) + 1] ?? tag);
}

/** In a player's first turn, names their side and says how the mission is won. */
function goalBlocks({ ruleset, view, seat, turn, seats, status }: SeatedView): string[] {
  if (status !== "live" || turn === 0 || turn > seats) return [];
  const [mission] = ruleset.story.briefing(view).flatMap((line) => (line.kind === "text" ? line.text : []));
  const goal = ruleset.story.ownGoal?.(view) ?? mission?.split(/(?<=\.) /)[0];
  return goal === undefined ? [] : [subtext(`You are ${sideName(seat)}. ${goal}`)];
}

async function bodyOf(playerView: SeatedView, { picked, lastUnit }: PanelOptions): Promise<Body> {
  const idle = idleBody(playerView);
  if (idle) return idle;
  const advice = [subtext(playerView.ruleset.story.advice(playerView.view))];
  if (playerView.turn === 0) {
    const options = unitOptionsOf(playerView, picked ?? unitAfter(playerView, lastUnit));
    const { rows, buttons, highlights } = unitMenus({ playerView, options, purpose: "do" });
    const last = [...buttonRows(buttons), ...buttonRows(lastButtons(playerView, options.unit))];
    return { blocks: advice, rows: [...rows, ...last], highlights };
  }
  const { unit, warnings, rows, ...rest } = await turnControls(playerView, { picked, lastUnit });
  return { ...rest, unit, blocks: warnings, advice, rows: [...rows, ...buttonRows(lastButtons(playerView, unit))] };
}

async function frameOf(
  playerView: SeatedView,
  options: PanelOptions,
  loadNews: () => Promise<PanelNews>,
): Promise<Frame> {
  const { actionReports = [], secrets = playerView.own.news } = await loadNews();
  const newsIn = (lines: number): string[] =>
    briefNews(playerView, actionReports, playerView.status === "live" ? secrets : [], lines);
  return {
    top: [...(options.banners ?? []), ...statusBlocks(playerView)],
    goal: options.isOpening ? goalBlocks(playerView) : [],
    score: playerView.turn > 0 ? [scoreLine(playerView)] : [],
    fullNews: newsIn(MOST_NEWS_LINES),
    newsIn,
  };
}

function roomBeside(news: readonly string[], rest: Post): number {
  return pictureRoomOf({ ...rest, caption: [...news, ...(rest.caption ?? [])] });
}

/** Returns the news in as many lines as leave the board its `least` room, and always at least one. */
function newsThatFits({ fullNews, newsIn }: Frame, rest: Post, least: number): readonly string[] {
  for (let lines = MOST_NEWS_LINES; ; lines--) {
    const news = lines === MOST_NEWS_LINES ? fullNews : newsIn(lines);
    if (lines === 1 || roomBeside(news, rest) >= least) return news;
  }
}

/** Returns the picture's `needed` room if short news would leave that much. Otherwise nothing gives way for it. */
function roomWanted(needed: number, { newsIn }: Frame, rest: Post): number {
  return needed > PICTURE_BEFORE.hint && roomBeside(newsIn(SHORT_NEWS_LINES), rest) >= needed ? needed : 0;
}

/**
 * The player's private panel: the board, what has happened, and what to do next, on one screen of a phone. If its news
 * has yet to be read, `loadNews` does that while another thread makes the suggestions.
 */
export async function panelScreen(
  playerView: SeatedView,
  options: PanelOptions = {},
  loadNews: () => Promise<PanelNews> = async () => options,
): Promise<Post> {
  if (isChoosing(playerView)) return forceScreen(playerView);
  const [body, frame] = await Promise.all([bodyOf(playerView, options), frameOf(playerView, options, loadNews)]);
  const { blocks, hints = [], advice = [], suggested = [], highlights, essentials = [], failure } = body;
  const rows = withNarrateButton(playerView, body.rows ?? [], body.unit);
  const { top, goal, score } = frame;
  const bare = { blocks: top, caption: [...goal, ...blocks], rows };
  const wanted = roomWanted(heightToShow(sceneIn(playerView).size, essentials), frame, bare);
  const news = newsThatFits(frame, bare, Math.max(wanted, PICTURE_BEFORE.hint));
  // The first new glossary term is explained, so what is being asked or suggested goes before what has already
  // happened.
  const shown = [playerView.pausedFor, ...blocks, ...suggested, ...goal, ...news].join("\n");
  const term = playerView.status === "live" ? panelTermBlocks(playerView, shown) : { blocks: [] };

  const kept = new Set<string>();
  const ifKept = (optional: readonly string[]): string[] => optional.filter((block) => kept.has(block));
  const layOut = (): Post => ({
    blocks: [...top, ...ifKept(score)],
    caption: [...news, ...ifKept([...goal, ...term.blocks, ...hints, ...advice]), ...blocks],
    rows,
    failure,
    met: ifKept(term.blocks).length > 0 ? term.met : undefined,
  });
  function keepIfRoom(block: string, least: number): void {
    kept.add(block);
    if (pictureRoomOf(layOut()) < Math.max(wanted, least)) kept.delete(block);
  }
  for (const block of [...goal, ...term.blocks, ...hints]) keepIfRoom(block, PICTURE_BEFORE.hint);
  for (const block of [...score, ...advice]) keepIfRoom(block, PICTURE_BEFORE.reminder);
  return sceneIn(playerView).tokens.length === 0 ? layOut() : withBoard(playerView, layOut(), highlights);
}
