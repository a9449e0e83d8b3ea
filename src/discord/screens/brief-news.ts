import { sum } from "../../engine/basics/lists.js";
import type { CombatEvent } from "../../engine/core/standard-events.js";
import { isCombat } from "../../engine/core/standard-events.js";
import type { Line, ShownRoll } from "../../engine/text/lines.js";
import { fullName, type Named } from "../../engine/text/piece-names.js";
import { capitalised, dotted, listOf } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { type ActionReport, hasDice } from "../../games/record/action-reports.js";
import { subtext } from "../messages/markdown.js";
import { screenLinesOf } from "./phone.js";

/** What happened, in the three lines that the panel has for it. The picture shows the moves, and Recap has the rest. */

export const MOST_NEWS_LINES = 3;
const MOST_DICE_SHOWN = 14;
const ONLY_HEALTH = /(?:has|damage:) \d+ of \d+ \w+ left\.$/;
const TWO_SQUARES = /\b[A-Z]\d{1,2}\b.*\b[A-Z]\d{1,2}\b/;

/** The words as subtext, with as many left off the end as it takes. */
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

/** Which lines have the first claim to a place. */
const RANK = { harm: 0, secret: 1, verdict: 2, heading: 3, dice: 4, other: 5, move: 6 };

interface Item {
  readonly words: string;
  readonly rank: number;
}

/** A sentence that names two squares is about a move, which the picture shows. */
function ranked(sentences: readonly string[], rank: number): Item[] {
  return sentences.map((words) => ({ words, rank: TWO_SQUARES.test(words) ? RANK.move : rank }));
}

function firstWordOf(words: string): string | undefined {
  return /\w+/.exec(words)?.[0];
}

/** What the dice did to anybody, leaving out who attacked, who moved, and the health that a token shows. */
function effectsIn(actionReports: readonly ActionReport[]): string[] {
  const afterDice = actionReports.flatMap(({ news }) => news.slice(news.findIndex(({ kind }) => kind === "dice") + 1));
  const sentences = afterDice.flatMap((line) => (line.kind === "text" ? line.text : []));
  return sentences.filter((words) => !TWO_SQUARES.test(words) && !ONLY_HEALTH.test(words));
}

function tagsOf(units: readonly (Named | undefined)[]): string {
  return listOf([...new Set(units.flatMap((unit) => unit?.tag ?? []))]);
}

/** What became of each unit that was attacked or harmed, or all of that in two lines if they are many. */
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
  // Such as "GM1 loses a Shield" or "GIN1's Beam rifle is destroyed", which no figure of damage tells.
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

/** The actions in their own words, with the dice if there is room. */
function itemsOfStory(actionReports: readonly ActionReport[]): Item[] {
  return actionReports.flatMap((actionReport) => {
    const items = actionReport.news.flatMap((line) => itemsOfLine(line, actionReport));
    return actionReport.isQueued ? items.map(({ words, rank }) => ({ words: `Queued: ${words}`, rank })) : items;
  });
}

/** A player has just seen who attacked whom in their own action. Of anybody else's, that is what they need most. */
function itemsOf({ ruleset, pausedFor }: SeatedView, actionReports: readonly ActionReport[]): Item[] {
  const rolls = actionReports.flatMap(({ news }) => news).filter(({ kind }) => kind === "dice");
  const mostTold = actionReports.every(({ isOwn }) => isOwn) ? 1 : 0;
  const combat =
    rolls.length > mostTold
      ? ruleset.rules.standardEvents(actionReports.flatMap(({ events }) => events)).filter(isCombat)
      : [];
  if (combat.filter(({ type }) => type === "attacked").length <= mostTold) return itemsOfStory(actionReports);
  // A move might not be where its unit ended, as a later attack's own move is not told.
  const quiet = itemsOfStory(actionReports.filter((actionReport) => !hasDice(actionReport))).filter(
    ({ rank }) => rank !== RANK.move,
  );
  return [...quiet, ...itemsOfCombat(combat, effectsIn(actionReports.filter(hasDice)), pausedFor !== undefined)];
}

/** Sentences that differ only in a figure, such as each purchase of SP, are told once. */
function likenessOf({ words }: Item): string {
  return words.replace(/(?<=gains )\d+/, "");
}

/** "ZAK2 Zaku" becomes "ZAK2", which is what the picture and the buttons call it. */
export function byTagAlone({ ruleset, view }: SeatedView, words: string): string {
  return ruleset.rules.pieces(view).reduce((text, piece) => text.replaceAll(fullName(piece), piece.tag), words);
}

/** `secrets` are what the player has been told alone. Among equals, the latest has the first claim. */
export function briefNews(
  playerView: SeatedView,
  actionReports: readonly ActionReport[],
  secrets: readonly Line[],
  lines: number,
): string[] {
  const hidden = sentencesOf(secrets).map((words) => ({ words: `🔒 ${capitalised(words)}`, rank: RANK.secret }));
  const items = [
    ...new Map([...itemsOf(playerView, actionReports), ...hidden].map((item) => [likenessOf(item), item])).values(),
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
