import { fill } from "../../engine/filling.js";
import { MAX_DRAFT_LENGTH } from "../../engine/force-file.js";
import { isOpen, offered } from "../../engine/form.js";
import type { Line } from "../../engine/report.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { sideName } from "../../engine/seat.js";
import { dotted, shorten } from "../../engine/words.js";
import { fittingForces } from "../../games/play/drafts.js";
import { draftOf, type PlayerSitting } from "../../games/sitting.js";
import { type Button, button, buttonRows, type MenuEntry, menuRows } from "../messages/components.js";
import { bold, markdown, plain, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post, type Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT, textModal } from "../messages/text-modal.js";
import { remarkBlocks } from "./remarks.js";

const MOST_PROBLEMS_SHOWN = 4;
const LINE_LENGTHS = [MAX_TEXT, 120, 80, 50, 35];

/** One for each way to deploy, or a single one if the ruleset offers no choice. */
function readyButtons({ forms, gameId, own }: PlayerSitting, draft: string): Button[] {
  const form = forms.find(({ verb }) => verb === "ready");
  const filled = form && fill(form, { values: [draft], typed: false });
  if (!filled || filled.done) return [button("Ready", ["ready", gameId, own.step], "go")];
  return offered(filled.field).map(({ label, value }, index) =>
    button(label, ["ready", gameId, own.step, value], index === 0 ? "go" : "plain"),
  );
}

/** Units wrap on a phone, and would run into one another. */
export function bulleted(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => markdown([line]).map((block) => (line.kind === "text" ? `- ${block}` : block)));
}

/** A large army loses the ends of its lines before it loses any unit. */
function bulletedWithin(lines: readonly Line[], room: number): readonly string[] {
  const cutTo = (length: number): string[] =>
    bulleted(lines.map((line) => (line.kind === "text" ? { ...line, text: shorten(line.text, length) } : line)));
  const length = LINE_LENGTHS.find((each) => cutTo(each).join("\n").length <= room);
  return lastThatFit(cutTo(length ?? Math.min(...LINE_LENGTHS)), room);
}

export function problemBlocks(problems: readonly string[]): string[] {
  return problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => `⚠️ ${plain(problem)}`);
}

export function forceScreen(sitting: PlayerSitting): Post {
  const { ruleset, view, gameId, own, seat } = sitting;
  const draft = draftOf(sitting);
  const { lines, problems, read } = ruleset.forces.review(view, draft);
  const readyMade = ruleset.forces.readyMade(view);
  const chosen =
    own.savedForces.find((force) => force.draft === draft)?.name ??
    readyMade.find((force) => force.draft === draft)?.label;
  const advice = ruleset.story.advice(view);

  const opening = [
    bold(dotted(`You are ${sideName(seat)}`, chosen ?? "Your own force")),
    ...(advice ? [plain(advice)] : []),
  ];
  const verdict =
    problems.length > 0
      ? problemBlocks(problems)
      : [subtext("Press Ready to field this force, or change it first. Nobody sees it until every side is ready.")];
  const closing = [...(read ? remarkBlocks(read, MOST_PROBLEMS_SHOWN) : []), ...verdict];
  const room = MAX_TEXT - [...opening, ...closing].join("\n").length - 2;

  const forces = readyMade.map((force): MenuEntry => ({ ...force, control: ["force", gameId, own.step, force.value] }));
  const saved = fittingForces(sitting).map(
    ({ id, name, lineUp }): MenuEntry => ({
      label: name,
      note: lineUp.join(", "),
      control: ["own force", gameId, own.step, id],
    }),
  );
  const edits = ruleset.forces.edits(view, draft).filter(isOpen);
  const changes = edits.map(
    ({ id, label, summary }): MenuEntry => ({ label, note: summary, control: ["edit", gameId, own.step, 0, id] }),
  );
  return {
    blocks: [...opening, ...bulletedWithin(lines, room), ...closing],
    rows: [
      ...menuRows("saved", "Your saved forces…", saved),
      ...menuRows("force", "Other ready-made forces…", forces),
      ...menuRows("edit", "Change it, or build your own…", changes),
      ...buttonRows([
        ...(problems.length === 0 ? readyButtons(sitting, draft) : []),
        button("Edit as text", ["type", gameId]),
        ...(read?.lineUp.length ? [button("Save", ["name", gameId])] : []),
      ]),
    ],
  };
}

export function notationExample({ forces }: Ruleset): string {
  return `For example: ${forces.notation.replaceAll("\n", "; ")}`;
}

export function forceModal(sitting: PlayerSitting): Reply {
  const draft = draftOf(sitting);
  return textModal({
    control: ["typed", sitting.gameId],
    title: "Your force",
    label: "One unit on each line",
    description: notationExample(sitting.ruleset),
    text: draft,
    // The menus write a force out in full, which can take more than anybody may type.
    maxLength: draft.length > MAX_DRAFT_LENGTH ? MAX_MODAL_TEXT : MAX_DRAFT_LENGTH,
  });
}
