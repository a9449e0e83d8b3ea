import { formatForceFile, type NamedForce } from "../../engine/rulesets/force-file.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { reviewStandalone, whyIllegalByDefault } from "../../engine/skirmish/forces/standalone-review.js";
import type { Line } from "../../engine/text/lines.js";
import { count, dotted, listOf, quoted, shorten } from "../../engine/text/words.js";
import { isChoosing } from "../../games/play/drafts.js";
import type { SeatedView } from "../../games/player-view.js";
import type { SavedForce } from "../../games/storage/tables/saved-forces.js";
import { mapInChunks } from "../../workers/chunks.js";
import { type Button, button, buttonRows, MAX_ROWS, type MenuEntry, menuRows } from "../messages/components.js";
import { bold, codeBlock, escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { MAX_TEXT, type Post, textFileName } from "../messages/post.js";
import { problemBlocks } from "./force-problems.js";

const MOST_NAMED = 10;
/** A longer list gives names alone, and leaves the units to its menus. */
const MOST_IN_FULL = 12;
const LONGEST_PROBLEM = 100;

function inOneLine({ draft }: Pick<NamedForce, "draft">): string {
  return shorten(draft.replaceAll("\n", "; "), 100);
}

/** A saved force, and why a game with the default settings would not take it. */
export interface CheckedForce extends SavedForce {
  readonly problem?: string;
}

/** Rules change between releases, so a saved force is checked each time that it is listed. */
export function checkForces(forces: readonly SavedForce[]): Promise<CheckedForce[]> {
  return mapInChunks(forces, (force) => ({ ...force, problem: whyIllegalByDefault(force.ruleset, force.draft) }));
}

/** What a menu or autocomplete says beside a saved force's name. */
export function noteOn(force: CheckedForce): string {
  return dotted(force.problem && `⚠️ ${force.problem}`, inOneLine(force));
}

/** Gives forces as a file, and also in the message if they fit, where a phone can copy them. */
export function asText(opening: string, forces: readonly NamedForce[]): Post {
  const text = formatForceFile(forces);
  const block = codeBlock([text.trimEnd()]);
  // A code block would change a backtick in a unit's name.
  const isShown = opening.length + block.length < MAX_TEXT && !text.includes("`");
  const name = forces.length === 1 ? forces[0]?.name : undefined;
  return { blocks: isShown ? [opening, block] : [opening], file: { name: textFileName(name ?? "", "forces"), text } };
}

/** Gives each unit a bullet, as the lines wrap on a phone and would run into one another. */
function bulleted(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => markdown([line]).map((block) => (line.kind === "text" ? `- ${block}` : block)));
}

function useButtons(force: SavedForce, seat: SeatedView | undefined): Button[] {
  if (seat?.ruleset !== force.ruleset || !isChoosing(seat)) return [];
  return [button("Use it in this game", ["own force", seat.gameId, seat.own.step, force.id], "go")];
}

/** Only a force that the default points do not allow has `pointsNeeded`, so there is always a reason. */
function sizeNote({ ruleset, draft }: SavedForce, pointsNeeded: number): string {
  return subtext(`${whyIllegalByDefault(ruleset, draft)} It needs a game of ${pointsNeeded} points or more.`);
}

/** `seat` is the user's view of this channel's game, if they play in it. */
export function savedForceScreen(force: SavedForce, seat: SeatedView | undefined): Post {
  const { lines, problems, pointsNeeded } = reviewStandalone(force.ruleset, force.draft);
  return {
    blocks: [
      bold(dotted(force.name, force.ruleset.name)),
      ...bulleted(lines),
      ...(pointsNeeded === undefined ? [] : [sizeNote(force, pointsNeeded)]),
      ...problemBlocks(problems),
    ],
    rows: buttonRows([
      ...useButtons(force, seat),
      button("Edit as text", ["my force", "edit", force.id]),
      button("Export", ["my force", "export", force.id]),
      button("Delete", ["my force", "delete", force.id], "danger"),
    ]),
  };
}

function inFull(force: CheckedForce): string[] {
  const line = `- ${escapeMarkdown(`${force.name}: ${inOneLine(force)}`)}`;
  return force.problem ? [line, subtext(`⚠️ ${shorten(force.problem, LONGEST_PROBLEM)}`)] : [line];
}

function namesAlone(forces: readonly CheckedForce[]): string {
  return escapeMarkdown(forces.map(({ name, problem }) => (problem ? `${name} ⚠️` : name)).join(" · "));
}

function entryFor(force: CheckedForce): MenuEntry {
  return { label: force.name, note: noteOn(force), control: ["my force", "show", force.id] };
}

export function forceListScreen(forces: readonly CheckedForce[]): Post {
  const groups = RULESETS.map((ruleset) => ({
    ruleset,
    own: forces.filter((force) => force.ruleset === ruleset),
  })).filter(({ own }) => own.length > 0);
  const listed = groups.flatMap(({ ruleset, own }, index) => [
    bold(ruleset.name),
    ...(forces.length > MOST_IN_FULL ? [namesAlone(own)] : own.flatMap(inFull)),
    // A message has room for only so many menus.
    ...(index < MAX_ROWS ? [] : [subtext("Open one of these with /force show.")]),
  ]);
  const key = subtext(
    "⚠️ marks a force that is not legal at its game's default points. Open it to see more, or to edit it.",
  );
  return {
    blocks: forces.some(({ problem }) => problem) ? [...listed, key] : listed,
    rows: groups
      .slice(0, MAX_ROWS)
      .flatMap(({ ruleset, own }) => menuRows(ruleset.id, `Show a force for ${ruleset.name}…`, own.map(entryFor))),
  };
}

export function replacementScreen(replaced: readonly SavedForce[], pasteId: number, isEditable: boolean): Post {
  const names = replaced.slice(0, MOST_NAMED).map(({ name }) => quoted(name));
  const others = replaced.length > MOST_NAMED ? [count(replaced.length - MOST_NAMED, "other")] : [];
  return {
    blocks: [
      bold("Nothing is saved yet"),
      escapeMarkdown(`That would replace your ${listOf([...names, ...others])}. To keep both, change the name.`),
    ],
    rows: buttonRows([
      button("Replace", ["forces", "replace", pasteId], "danger"),
      ...(isEditable ? [button("Edit as text", ["forces", "edit", pasteId])] : []),
    ]),
  };
}
