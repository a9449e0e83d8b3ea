import type { Attempt } from "../../games/play/actions.js";
import { button, buttonRows } from "../messages/components.js";
import { type FormControl, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";
import { markdown, plain, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { panelPictureOf } from "./board.js";
import { secretBlocks } from "./catch-up.js";
import { fieldScreen, highlightsOf } from "./field.js";
import { panelScreen } from "./panel.js";
import { withTerms } from "./terms.js";

export const SEND_AGAIN = subtext("To go ahead, press the button or send the command again.");
const ONLY_SEND_AGAIN = subtext("To go ahead, send the command again.");

/** Shows how far a form got. Typed commands go without a picture, unless they found out something to show on it. */
export async function replyToAttempt(attempt: Attempt, page: number, isTyped: boolean): Promise<Reply> {
  const { sitting, form, values } = attempt;
  const { gameId, own } = sitting;
  const unit = sitting.ruleset.rules
    .pieces(sitting.view)
    .find(({ tag, seat }) => tag === values[0] && seat === sitting.seat)?.tag;
  const back = button("Back", unit === undefined ? ["panel", gameId] : ["panel", gameId, unit]);

  switch (attempt.type) {
    case "played": {
      // The channel has the whole entry, and the force screen has told of any cards. Here a phone's screen is short.
      const news = markdown(attempt.news.filter(({ kind }) => kind !== "note"));
      const outcome = form.verb === "ready" ? [] : [...news, ...secretBlocks(attempt.secrets)];
      // Once the turn has passed, the channel has the picture too.
      const withPicture = (!isTyped || attempt.secrets.length > 0) && sitting.forms.length > 0;
      return { as: "panel", ...(await panelScreen(sitting, { unit, outcome, withPicture })) };
    }
    case "caution": {
      const sure: FormControl = ["sure", gameId, own.step, 0, form.id, ...values];
      if (formatControl(sure).length > MAX_ID_LENGTH)
        return { as: "panel", blocks: [plain(attempt.caution), ONLY_SEND_AGAIN], rows: buttonRows([back]) };
      return {
        as: "panel",
        blocks: [plain(attempt.caution), ...(isTyped ? [SEND_AGAIN] : [])],
        rows: buttonRows([button(`${form.label} anyway`, sure, "danger"), back]),
      };
    }
    case "incomplete": {
      const control: FormControl = ["do", gameId, own.step, page, form.id, ...values];
      const title = subtext(`${form.label}: ${form.summary}`);
      const { choices, blocks, rows, met } = withTerms(sitting, title, fieldScreen(attempt.field, control, [back]));
      if (isTyped) return { as: "panel", blocks: [title, ...blocks], rows, met };
      const picture = await panelPictureOf(sitting, highlightsOf(unit, choices));
      return { as: "panel", blocks: [title], picture, caption: blocks, rows, met };
    }
  }
}
