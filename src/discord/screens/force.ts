import { chunks } from "../../engine/basics/lists.js";
import { sideName } from "../../engine/basics/seat.js";
import type { ForceEdit, Review, UnitSummary } from "../../engine/core/force-builder.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { fill } from "../../engine/forms/filling.js";
import { isOpen, offered } from "../../engine/forms/form.js";
import { MAX_DRAFT_LENGTH } from "../../engine/rulesets/force-file.js";
import { oneSegmentALine } from "../../engine/skirmish/forces/notation.js";
import type { Line } from "../../engine/text/lines.js";
import { dotted, shorten } from "../../engine/text/words.js";
import { fittingForces } from "../../games/play/drafts.js";
import { draftOf, type SeatedView } from "../../games/player-view.js";
import {
  type ActionRow,
  type Button,
  button,
  buttonRows,
  MAX_MENU_ENTRIES,
  type MenuEntry,
  type MessagePart,
  menuRows,
  section,
  textLengthOf,
  textPart,
} from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";
import { bold, escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post, type Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT, textModal } from "../messages/text-modal.js";
import { pictureRoomOf } from "./phone.js";
import { remarkBlocks } from "./remarks.js";
import { termBlocks } from "./terms.js";

const MOST_PROBLEMS_SHOWN = 4;
/** More glossary terms would push the top of the force off a phone. */
const MOST_TERMS = 2;
/**
 * A unit with its own button takes three of a message's components, so a larger force is shown as a list and a menu.
 */
const MOST_WITH_BUTTONS = 6;
const MOST_UNIT_TEXT = MAX_TEXT / 2;
/** A longer name could make its button wider than a phone. */
const LONGEST_NAME_ON_BUTTON = 20;
const LINE_LENGTHS = [120, 80, 50, 35];

interface Layout {
  readonly mostTerms: number;
  /** Whether saved and ready-made forces share a menu. */
  readonly hasOneForceMenu?: boolean;
  /**
   * Matches the text to cut from each note below the units. If it is set, the advice above the units is in small print.
   */
  readonly cutFromNotes?: RegExp;
}

const AFTER_FIRST_SENTENCE = /(?<=\.) .*/;
/** Cuts a note down to its heading and name, such as "In hand: Ambush". */
const AFTER_NAME = /(?<=: [^:]+): .*/;

/** The layouts are tried in turn until one fits a phone. Terms that are left out are explained on a later screen. */
const LAYOUTS: readonly Layout[] = [
  { mostTerms: MOST_TERMS },
  { mostTerms: 1 },
  { mostTerms: 0 },
  { mostTerms: 0, hasOneForceMenu: true },
  { mostTerms: 0, hasOneForceMenu: true, cutFromNotes: AFTER_FIRST_SENTENCE },
  { mostTerms: 0, hasOneForceMenu: true, cutFromNotes: AFTER_NAME },
];

/** Returns a Ready button for each way to deploy, or a single one if the ruleset offers no choice. */
function readyButtons({ forms, gameId, own }: SeatedView, draft: string, style: "go" | "plain"): Button[] {
  const form = forms.find(({ verb }) => verb === "ready");
  const filled = form && fill(form, { values: [draft], typed: false });
  if (!filled || filled.done) return [button("Ready", ["ready", gameId, own.step], style)];
  return offered(filled.field).map(({ label, value }, index) =>
    button(label, ["ready", gameId, own.step, value], index === 0 ? style : "plain"),
  );
}

/** Gives each unit a bullet, as the lines wrap on a phone and would run into one another. */
export function bulleted(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => markdown([line]).map((block) => (line.kind === "text" ? `- ${block}` : block)));
}

/** Lists a large army. To fit, the lines are shortened before any unit is left out. */
function unitList(units: readonly UnitSummary[]): string {
  const cutTo = (length: number): string[] =>
    units.map(({ title, brief }) => `- ${escapeMarkdown(shorten(dotted(title, brief), length))}`);
  const length = LINE_LENGTHS.find((each) => cutTo(each).join("\n").length <= MOST_UNIT_TEXT);
  return lastThatFit(cutTo(length ?? Math.min(...LINE_LENGTHS)), MOST_UNIT_TEXT).join("\n");
}

function unitParts({ gameId, own }: SeatedView, units: readonly UnitSummary[]): MessagePart[] {
  if (units.length <= MOST_WITH_BUTTONS) {
    return units.map(({ title, brief }, index) =>
      section(
        `${bold(title)}\n${subtext(shorten(brief, 120))}`,
        button("Change", ["recruit", gameId, own.step, index]),
      ),
    );
  }
  const entries = units.map(
    ({ title, brief }, index): MenuEntry => ({
      label: `${index + 1}. ${title}`,
      note: brief,
      control: ["recruit", gameId, own.step, index],
    }),
  );
  const menus = chunks(entries, MAX_MENU_ENTRIES).flatMap((group, index) => {
    const first = index * MAX_MENU_ENTRIES + 1;
    return menuRows(`recruit ${index}`, `Change or name one of ${first} to ${first + group.length - 1}…`, group);
  });
  return [textPart(unitList(units)), ...menus];
}

export function problemBlocks(problems: readonly string[]): string[] {
  return problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => `⚠️ ${escapeMarkdown(problem)}`);
}

/**
 * Lists what keeps the force from being fielded. Line numbers are given only if the player has just typed the force, or
 * must retype it.
 */
export function forceProblemBlocks({ problems, read }: Review, isTyped = false): string[] {
  const shown = read && !isTyped ? read.brokenRules : problems;
  return [...problemBlocks(shown), ...(read?.whatToDrop ? [escapeMarkdown(read.whatToDrop)] : [])];
}

function editButton({ gameId, own }: SeatedView, { id, label }: ForceEdit): Button {
  return button(label, ["edit", gameId, own.step, 0, id], "main");
}

export function unarmedBlocks(units: readonly UnitSummary[]): string[] {
  const [first, ...others] = units.filter(({ isUnarmed }) => isUnarmed);
  if (!first) return [];
  const subject = others.length > 0 ? `${first.name} and ${others.length} more have` : `${first.name} has`;
  return problemBlocks([`${subject} no weapon to attack with.`]);
}

/**
 * A prefix for an edit's form id, in controls that were reached from one unit's screen, so that Back returns to that
 * screen.
 */
export const FROM_UNIT = "unit ";

/** Returns the control that starts an edit with its unit already chosen. */
export function unitEditControl({ gameId, own }: SeatedView, editId: string, index: number): FormControl {
  return ["edit", gameId, own.step, 0, FROM_UNIT + editId, String(index + 1)];
}

/** Offers to arm the first unarmed unit that has room for a weapon, unless the force has a problem to mend first. */
function armButtons(playerView: SeatedView, { problems, read }: Review): Button[] {
  if (!read || problems.length > 0) return [];
  const { units } = read;
  const index = units.findIndex(({ isUnarmed, nextEdit }) => isUnarmed && nextEdit);
  const unit = units[index];
  if (!unit?.nextEdit) return [];
  return [
    button(
      `Arm ${shorten(unit.name, LONGEST_NAME_ON_BUTTON)}`,
      unitEditControl(playerView, unit.nextEdit, index),
      "main",
    ),
  ];
}

/** For a force that can't be fielded yet, offers the edit that is likeliest to make it legal. */
function mendButtons(playerView: SeatedView, { read }: Review, edits: readonly ForceEdit[]): Button[] {
  const wanted = read?.whatToDrop ? "drop" : read?.isIncomplete && "add";
  return edits.filter(({ id }) => id === wanted).map((edit) => editButton(playerView, edit));
}

function otherForceMenus(playerView: SeatedView, isOneMenu = false): ActionRow[] {
  const { ruleset, view, gameId, own } = playerView;
  const saved = fittingForces(playerView).map(
    ({ id, name, lineUp }): MenuEntry => ({
      label: name,
      note: lineUp.join(", "),
      control: ["own force", gameId, own.step, id],
    }),
  );
  const readyMade = ruleset.forces
    .readyMade(view)
    .map((force): MenuEntry => ({ ...force, control: ["force", gameId, own.step, force.value] }));
  if (isOneMenu && saved.length > 0 && saved.length + readyMade.length <= MAX_MENU_ENTRIES)
    return menuRows("saved", "Saved and ready-made forces…", [...saved, ...readyMade]);
  return [
    ...menuRows("saved", "Your saved forces…", saved),
    ...menuRows("force", "Other ready-made forces…", readyMade),
  ];
}

function openingBlocks({ ruleset, view, own, seat }: SeatedView, draft: string, isSmall = false): string[] {
  const chosen =
    own.savedForces.find((force) => force.draft === draft)?.name ??
    ruleset.forces.readyMade(view).find((force) => force.draft === draft)?.label;
  const advice = ruleset.story.advice(view);
  const title = bold(dotted(`You are ${sideName(seat)}`, chosen ?? "Your own force"));
  return advice ? [title, isSmall ? subtext(advice) : escapeMarkdown(advice)] : [title];
}

function withNotesCut(lines: readonly Line[], cut: RegExp | undefined): Line[] {
  return lines.map((line) => (cut && line.kind === "note" ? { ...line, text: line.text.replace(cut, "") } : line));
}

/**
 * The screen for choosing a force. `isTyped` says that the player has just typed the draft, so its mistakes name their
 * lines.
 */
export function forceScreen(playerView: SeatedView, isTyped = false): Post {
  const { ruleset, view, gameId, own } = playerView;
  const draft = draftOf(playerView);
  const review = ruleset.forces.review(view, draft);
  const { lines, read } = review;
  const units = read?.units ?? [];
  const shown = units.map(({ title, brief }) => `${title} ${brief}`).join("\n");
  const footer = lines.slice(units.length);
  const verdict = [
    ...(read ? remarkBlocks(read, MOST_PROBLEMS_SHOWN) : []),
    ...unarmedBlocks(units),
    ...forceProblemBlocks(review, isTyped),
  ];
  const opening = openingBlocks(playerView, draft);
  const listed = unitParts(playerView, units);
  const room = MAX_TEXT - opening.join("\n").length - textLengthOf(listed);

  const edits = ruleset.forces.edits(view, draft).filter(isOpen);
  const changes = edits.map(
    ({ id, label, summary }): MenuEntry => ({ label, note: summary, control: ["edit", gameId, own.step, 0, id] }),
  );
  const arming = armButtons(playerView, review);
  const next =
    review.problems.length > 0
      ? mendButtons(playerView, review, edits)
      : readyButtons(playerView, draft, arming.length > 0 ? "plain" : "go");
  const buttons = [
    ...buttonRows([
      button("Edit as text", ["type", gameId], read ? "plain" : "main"),
      ...(units.length > 0 ? [button("Save", ["name", gameId])] : []),
      ...arming,
    ]),
    ...buttonRows(next),
  ];

  function laidOut({ mostTerms, hasOneForceMenu, cutFromNotes }: Layout): Post {
    const { blocks: terms, met } = termBlocks(playerView, shown, units.length > 0 ? mostTerms : 0);
    const closing = [...terms, ...markdown(withNotesCut(footer, cutFromNotes)), ...verdict];
    return {
      blocks: cutFromNotes ? openingBlocks(playerView, draft, true) : opening,
      rows: [
        ...listed,
        textPart(lastThatFit(closing, room).join("\n")),
        ...menuRows("edit", read ? "Add, design, swap or remove…" : "Start again…", changes),
        ...otherForceMenus(playerView, hasOneForceMenu),
        ...buttons,
      ],
      met,
    };
  }
  for (const layout of LAYOUTS) {
    const screen = laidOut(layout);
    if (pictureRoomOf(screen) >= 0) return screen;
  }
  // No layout fits, so the screen has to be scrolled anyway, and nothing need be left out.
  return laidOut({ mostTerms: MOST_TERMS });
}

export function notationExample({ forces }: Ruleset): string {
  return `For example: ${forces.notation.replaceAll("\n", "; ")}`;
}

export function forceModal(playerView: SeatedView): Reply {
  const draft = oneSegmentALine(draftOf(playerView));
  return textModal({
    control: ["typed", playerView.gameId],
    title: "Your force",
    label: "One unit on each line",
    description: notationExample(playerView.ruleset),
    text: draft,
    // The menus write a force out in full, which can take more than anybody may type.
    maxLength: draft.length > MAX_DRAFT_LENGTH ? MAX_MODAL_TEXT : MAX_DRAFT_LENGTH,
  });
}
