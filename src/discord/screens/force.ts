import { chunks } from "../../engine/basics/lists.js";
import { sideName } from "../../engine/basics/seat.js";
import type { UnitSummary } from "../../engine/core/force-builder.js";
import { isOpen } from "../../engine/forms/form.js";
import type { Line } from "../../engine/text/lines.js";
import { dotted, shorten, shortenAtWord } from "../../engine/text/words.js";
import { draftToField } from "../../games/play/drafts.js";
import { draftOf, reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import {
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
import { bold, escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post } from "../messages/post.js";
import { armButtons, mendButtons, otherForceMenus, readyButtons } from "./force-controls.js";
import { forceProblemBlocks, MOST_PROBLEMS_SHOWN, unarmedBlocks } from "./force-problems.js";
import { pictureRoomOf } from "./phone.js";
import { remarkBlocks } from "./remarks.js";
import { termBlocks } from "./terms.js";

/** More glossary terms would push the top of the force off a phone. */
const MOST_TERMS = 2;
/**
 * A unit with its own button takes three of a message's components, so a larger force is shown as a list and a menu.
 */
const MOST_WITH_BUTTONS = 6;
/** Two lines beside a button. The unit's own screen has the rest. */
const LONGEST_NAME = 44;
const MOST_UNIT_TEXT = MAX_TEXT / 2;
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

/** Lists a large army. To fit, the lines are shortened before any unit is left out. */
function unitList(units: readonly UnitSummary[]): string {
  const cutTo = (length: number): string[] =>
    units.map(({ title, brief }) => `- ${escapeMarkdown(shorten(dotted(title, brief), length))}`);
  const length = LINE_LENGTHS.find((each) => cutTo(each).join("\n").length <= MOST_UNIT_TEXT);
  return lastThatFit(cutTo(length ?? Math.min(...LINE_LENGTHS)), MOST_UNIT_TEXT).join("\n");
}

function unitParts({ gameId, own }: SeatedView, units: readonly UnitSummary[]): MessagePart[] {
  if (units.length <= MOST_WITH_BUTTONS) {
    return units.map(({ name, title, brief }, index) =>
      section(
        `${bold(title.replace(name, () => shortenAtWord(name, LONGEST_NAME)))}\n${subtext(shorten(brief, 120))}`,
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
  const review = reviewOfDraft(playerView);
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

  const edits = ruleset.forces.edits(view, draft, playerView.own.hangar).filter(isOpen);
  const changes = edits.map(
    ({ id, label, summary }): MenuEntry => ({ label, note: summary, control: ["edit", gameId, own.step, 0, id] }),
  );
  const arming = armButtons(playerView, review);
  const next =
    review.problems.length > 0
      ? mendButtons(playerView, review, edits)
      : readyButtons(playerView, draftToField(playerView), arming.length > 0 ? "plain" : "go");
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
