import type { ActionAttempt, PlayedAttempt } from "../../games/play/actions.js";
import { button, buttonRows } from "../messages/components.js";
import { type FormControl, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { heldLineParts } from "../messages/spoken-lines.js";
import { withBoard } from "./board.js";
import { actionFieldScreen, fieldScreen } from "./field.js";
import { fittedOutcomeScreen, outcomeScreen } from "./outcome.js";
import { panelScreen } from "./panel.js";

export const SEND_AGAIN = subtext("To go ahead, press the button or send the command again.");
const ONLY_SEND_AGAIN = subtext("To go ahead, send the command again.");

/** How an action was attempted, and what to add to its reply. */
interface AttemptOptions {
  readonly isTyped?: boolean;
  /** The page of the open field's options to show. */
  readonly page?: number;
  /** The command's line, which the reply holds if the action has yet to be played. */
  readonly say?: string;
  /** Markdown to show first, if the action was played. */
  readonly banners?: readonly string[];
}

function unitOf({ playerView, values }: ActionAttempt): string | undefined {
  return playerView.ruleset.rules
    .pieces(playerView.view)
    .find(({ tag, seat }) => tag === values[0] && seat === playerView.seat)?.tag;
}

/** `earlier` are the actions that the same press played before the last. */
export async function replyToPlayed(
  last: PlayedAttempt,
  earlier: readonly PlayedAttempt[],
  { isTyped, banners }: AttemptOptions = {},
): Promise<Reply> {
  const { playerView, form } = last;
  const played = [...earlier, last];
  // Getting ready needs no report, as the force screen has already shown any cards.
  const actionReports = form.verb === "ready" ? [] : played.map(({ actionReport }) => actionReport);
  const found = actionReports.flatMap(({ orders, secrets }) => [...orders, ...secrets]);
  const lastUnit = played.map(unitOf).find((tag) => tag !== undefined);
  if (!isTyped) {
    const options = { lastUnit, actionReports, secrets: found, banners };
    const screen =
      playerView.forms.length > 0 ? await panelScreen(playerView, options) : fittedOutcomeScreen(playerView, options);
    // The posts that open the battle push this panel off the screen, so its glossary term is not counted as met.
    const isPushedAway = last.before.turn === 0 && playerView.turn > 0;
    return { as: "panel", ...screen, met: isPushedAway ? undefined : screen.met };
  }
  // A player who types commands may never open the panel, so the reply also shows their private news since their last
  // action.
  const secrets = form.verb === "ready" ? found : [...last.before.own.news, ...found];
  const screen = outcomeScreen(playerView, { actionReports, secrets, banners });
  if (found.length === 0 || playerView.forms.length === 0) return { as: "panel", ...screen };
  return { as: "panel", ...(await withBoard(playerView, { ...screen, blocks: [], caption: screen.blocks })) };
}

/**
 * Replies with an action's result, its caution, or the next field to fill. A typed command gets no picture, unless it
 * revealed something to show on one.
 */
export async function replyToAttempt(attempt: ActionAttempt, attemptOptions: AttemptOptions = {}): Promise<Reply> {
  const { playerView, form, values } = attempt;
  const { isTyped, page = 0, say } = attemptOptions;
  const { gameId, own } = playerView;
  const unit = unitOf(attempt);
  const back = button("Back", unit === undefined ? ["panel", gameId] : ["panel", gameId, unit]);

  switch (attempt.type) {
    case "played":
      return replyToPlayed(attempt, [], attemptOptions);
    case "caution": {
      const sure: FormControl = ["sure", gameId, own.step, 0, form.id, ...values];
      if (formatControl(sure).length > MAX_ID_LENGTH)
        return { as: "panel", blocks: [escapeMarkdown(attempt.caution), ONLY_SEND_AGAIN], rows: buttonRows([back]) };
      return {
        as: "panel",
        blocks: [escapeMarkdown(attempt.caution), ...(isTyped ? [SEND_AGAIN] : [])],
        rows: [...heldLineParts(say), ...buttonRows([button(`${form.label} anyway`, sure, "danger"), back])],
      };
    }
    case "incomplete": {
      const control: FormControl = ["do", gameId, own.step, page, form.id, ...values];
      const title = subtext(`${form.label}: ${form.summary}`);
      const asking = fieldScreen(attempt.field, control, [back], say);
      return { as: "panel", ...(await actionFieldScreen(playerView, title, asking, { unit, withPicture: !isTyped })) };
    }
  }
}
