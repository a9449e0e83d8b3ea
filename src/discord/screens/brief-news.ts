import { sum } from "../../engine/basics/lists.js";
import { type CombatEvent, isCombat } from "../../engine/core/standard-events.js";
import type { Line, ShownRoll } from "../../engine/text/lines.js";
import { fullName, type Named } from "../../engine/text/piece-names.js";
import { capitalised, dotted, listOf } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { type ActionReport, hasDice } from "../../games/record/action-reports.js";
import { subtext } from "../messages/markdown.js";
import { screenLinesOf } from "./phone.js";

/** Sums recent actions up in the panel's three lines of news. The picture shows the moves, and Recap has the rest. */

export const MOST_NEWS_LINES = 3;
const MOST_DICE_SHOWN = 14;
const ONLY_HEALTH = /(?:has|damage:) \d+ of \d+ \w+ left\.$/;
const TWO_SQUARES = /\b[A-Z]\d{1,2}\b.*\b[A-Z]\d{1,2}\b/;

/** Formats the text as subtext, and drops words from its end until it fits that many lines of a phone. */
export function cutToLines(words: string, lines: number): string {
  const kept = words.split(" ");
  let block = subtext(words);
  while (screenLinesOf(block) > lines && kept.length > 1) {
    kept.pop();
    block = subtext(`${kept.join(" ").replace(/[\s,.:·]+$/, "")}…`);
  }
  return block;
}

function sentencesOf(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => (line.kind === "heading" || line.kind === "text" ? line.text : []));
}

function diceLine(rolls: readonly ShownRoll[]): string[] {
  if (sum(rolls.map(({ dice }) => dice.length)) > MOST_DICE_SHOWN) return [];
  return [`🎲 ${dotted(...rolls.map(({ label, dice }) => `${label} ${dice.map(({ face }) => face).join(" ")}`))}`];
}

/** The priority of each kind of line. When there is too little room, those with the lowest numbers are kept. */
const RANK = { harm: 0, secret: 1, verdict: 2, heading: 3, dice: 4, other: 5, move: 6 };

interface Item {
  readonly words: string;
  readonly rank: number;
}

/** Gives each sentence the rank. One that names two squares is about a move, which the picture shows, so it ranks last. */
function ranked(sentences: readonly string[], rank: number): Item[] {
  return sentences.map((words) => ({ words, rank: TWO_SQUARES.test(words) ? RANK.move : rank }));
}

function firstWordOf(words: string): string | undefined {
  return /\w+/.exec(words)?.[0];
}

/** Returns the sentences that follow each action's dice, apart from moves and health, which the picture shows. */
function effectsIn(actionReports: readonly ActionReport[]): string[] {
  const afterDice = actionReports.flatMap(({ news }) => news.slice(news.findIndex(({ kind }) => kind === "dice") + 1));
  const sentences = afterDice.flatMap((line) => (line.kind === "text" ? line.text : []));
  return sentences.filter((words) => !TWO_SQUARES.test(words) && !ONLY_HEALTH.test(words));
}

function tagsOf(units: readonly (Named | undefined)[]): string {
  return listOf([...new Set(units.flatMap((unit) => unit?.tag ?? []))]);
}

/** Says what became of each unit that was attacked or harmed. With many such units, it sums them up in two lines. */
function itemsOfCombat(combat: readonly CombatEvent[], sentences: readonly string[], isPaused: boolean): Item[] {
  const losses = combat.filter((event) => event.type === "destroyed");
  const standing = combat.filter(({ target }) => losses.every((loss) => loss.target.tag !== target.tag));
  const survivors = [...new Set(standing.map(({ target }) => target.tag))].map((tag) => {
    const suffered = standing.filter(({ target }) => target.tag === tag);
    const harm = suffered.flatMap((event) => (event.type === "damaged" && event.amount > 0 ? [event] : []));
    return {
      tag,
      damage: sum(harm.map(({ amount }) => amount)),
      by: tagsOf((harm.length > 0 ? harm : suffered).map(({ by }) => by)),
    };
  });
  const damaged = survivors.filter(({ damage }) => damage > 0);
  const from = (by: string | undefined, word = "from"): string => (by ? ` ${word} ${by}` : "");
  if (losses.length + damaged.length > MOST_NEWS_LINES) {
    const harmed = damaged.map(({ tag, damage }) => `${tag} −${damage}`).join(", ");
    const lost = tagsOf(losses.map(({ target }) => target));
    return ranked([harmed && `Damage: ${harmed}.`, lost && `💥 Out of action: ${lost}.`].filter(Boolean), RANK.harm);
  }
  // An attack that waits for an answer has done no damage yet.
  const undecided = isPaused ? combat.findLast(({ type }) => type === "attacked")?.target.tag : undefined;
  // These are the effects that a damage total does not show, such as "GM1 loses a Shield".
  const effects = survivors.map(({ tag }) => sentences.filter((words) => firstWordOf(words) === tag));
  const unharmed = survivors.filter(
    ({ tag, damage }, index) => damage === 0 && tag !== undecided && !effects[index]?.length,
  );
  return [
    ...ranked(
      unharmed.map(({ tag, by }) => `${tag} took no damage${from(by)}.`),
      RANK.heading,
    ),
    ...ranked(effects.flat(), RANK.verdict),
    ...ranked(
      damaged.map(({ tag, damage, by }) => `${tag} took ${damage} damage${from(by)}.`),
      RANK.harm,
    ),
    ...ranked(
      losses.map(({ target, how, by }) => `💥 ${target.tag} was ${how}${from(by?.tag, "by")}.`),
      RANK.harm,
    ),
  ];
}

function itemsOfLine(line: Line, actionReport: ActionReport): Item[] {
  if (line.kind === "dice") return ranked(diceLine(line.rolls), RANK.dice);
  if (line.kind === "heading") return ranked([line.text], RANK.heading);
  return ranked(sentencesOf([line]), hasDice(actionReport) ? RANK.verdict : RANK.other);
}

/** Returns every line of the actions' reports, dice included. */
function itemsOfStory(actionReports: readonly ActionReport[]): Item[] {
  return actionReports.flatMap((actionReport) => {
    const items = actionReport.news.flatMap((line) => itemsOfLine(line, actionReport));
    return actionReport.isQueued ? items.map(({ words, rank }) => ({ words: `Queued: ${words}`, rank })) : items;
  });
}

/**
 * Summarises attacks by their targets, which says who attacked whom. A single attack of the player's own keeps its full
 * report instead, as they know that already.
 */
function itemsOf({ ruleset, pausedFor }: SeatedView, actionReports: readonly ActionReport[]): Item[] {
  const rolls = actionReports.flatMap(({ news }) => news).filter(({ kind }) => kind === "dice");
  const mostAttacksInFull = actionReports.every(({ isOwn }) => isOwn) ? 1 : 0;
  const combat =
    rolls.length > mostAttacksInFull
      ? ruleset.rules.standardEvents(actionReports.flatMap(({ events }) => events)).filter(isCombat)
      : [];
  if (combat.filter(({ type }) => type === "attacked").length <= mostAttacksInFull) return itemsOfStory(actionReports);
  // Moves are left out, because the summary omits any move within a later attack, so the unit may now be elsewhere.
  const withoutDice = itemsOfStory(actionReports.filter((actionReport) => !hasDice(actionReport))).filter(
    ({ rank }) => rank !== RANK.move,
  );
  return [...withoutDice, ...itemsOfCombat(combat, effectsIn(actionReports.filter(hasDice)), pausedFor !== undefined)];
}

/** Returns the same key for sentences that differ only in an amount gained, so that only one of them is shown. */
function duplicateKeyOf({ words }: Item): string {
  return words.replace(/(?<=gains )\d+/, "");
}

/** "ZAK2 Zaku" becomes "ZAK2", which is what the picture and the buttons call it. */
export function byTagAlone({ ruleset, view }: SeatedView, words: string): string {
  return ruleset.rules.pieces(view).reduce((text, piece) => text.replaceAll(fullName(piece), piece.tag), words);
}

/** Returns the news that fits in `lines`, keeping the latest among equal ranks. `secrets` are the player's private news. */
export function briefNews(
  playerView: SeatedView,
  actionReports: readonly ActionReport[],
  secrets: readonly Line[],
  lines: number,
): string[] {
  const hidden = sentencesOf(secrets).map((words) => ({ words: `🔒 ${capitalised(words)}`, rank: RANK.secret }));
  const items = [
    ...new Map([...itemsOf(playerView, actionReports), ...hidden].map((item) => [duplicateKeyOf(item), item])).values(),
  ];
  const blocks = new Map<Item, string>();
  let room = lines;
  for (const item of items.toReversed().sort((a, b) => a.rank - b.rank)) {
    const block = cutToLines(byTagAlone(playerView, item.words), 2);
    if (screenLinesOf(block) > room) continue;
    blocks.set(item, block);
    room -= screenLinesOf(block);
    if (room <= 0) break;
  }
  return items.flatMap((item) => blocks.get(item) ?? []);
}
