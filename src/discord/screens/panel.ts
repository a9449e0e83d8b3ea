import { firstField } from "../../engine/form.js";
import { ANSWER_FORM, sceneOf } from "../../engine/perspective.js";
import type { Line } from "../../engine/report.js";
import type { Highlights } from "../../engine/scene.js";
import { sideName } from "../../engine/seat.js";
import { dotted } from "../../engine/words.js";
import { type PlayerSitting, type Sitting, waitingFor } from "../../games/sitting.js";
import { button, buttonRows, MAX_ROWS, panelButton } from "../components.js";
import { bold, markdown, plain, subtext } from "../markdown.js";
import { lastThatFit, MAX_CONTENT, type Post } from "../post.js";
import { deadlineBlocks } from "../times.js";
import { pictureOf } from "./board.js";
import { fieldScreen } from "./field.js";
import { forceScreen } from "./force.js";
import { unitMenus } from "./unit-menus.js";

export interface PanelOptions {
  /** The tag of the unit to keep chosen, if it can still do anything. */
  readonly unit?: string;
  /** What has just happened, as markdown. */
  readonly outcome?: readonly string[];
  readonly withPicture: boolean;
}

type Body = Omit<Post, "picture"> & { readonly highlights?: Highlights };

export function scoreLine(sitting: Sitting): string {
  const scores = sceneOf(sitting).sides.map(
    ({ seat, score }) => `${sideName(seat)}${seat === sitting.seat ? " (you)" : ""} ${score}`,
  );
  return subtext(dotted(...scores));
}

export function secretBlocks(lines: readonly Line[]): string[] {
  return markdown(lines).map((block) => `🔒 ${block}`);
}

function bodyOf(sitting: PlayerSitting, unit: string | undefined): Body {
  const { gameId, own, forms, ruleset, view } = sitting;
  const more = [
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
    button("Hand & orders", ["hand", gameId]),
  ];
  if (sitting.status !== "live")
    return { blocks: [plain(`${sitting.outcome?.reason ?? ""} Start another game with /game new.`.trim())] };
  if (forms.length === 0) {
    return {
      blocks: [plain(`${waitingFor(sitting)} You will be pinged when it is your move.`)],
      rows: buttonRows([panelButton(gameId, "Refresh", "plain"), ...more]),
    };
  }
  const question = forms.filter(({ id }) => id === ANSWER_FORM).map(firstField)[0];
  if (question) return fieldScreen(question, ["do", gameId, own.step, 0, ANSWER_FORM], more);
  const { rows, buttons, highlights } = unitMenus(sitting, unit);
  return {
    blocks: [plain(ruleset.story.advice(view))],
    rows: [...rows, ...buttonRows([...buttons, ...more])].slice(0, MAX_ROWS),
    highlights,
  };
}

/** The player's private panel. It always fits one message, so that a press can redraw it in place. */
export async function panelScreen(
  sitting: PlayerSitting,
  { unit, outcome = [], withPicture }: PanelOptions,
): Promise<Post> {
  if (sitting.forms.some(({ verb }) => verb === "ready")) return forceScreen(sitting);
  const { blocks, rows, highlights } = bodyOf(sitting, unit);
  const status = [
    bold(sitting.headline),
    ...(sitting.turn > 0 ? [scoreLine(sitting)] : []),
    ...deadlineBlocks(sitting),
  ];
  const room = MAX_CONTENT - [...status, ...blocks].join("\n").length - 2;
  const news = lastThatFit([...(sitting.status === "live" ? secretBlocks(sitting.own.news) : []), ...outcome], room);
  if (!withPicture || sceneOf(sitting).tokens.length === 0) {
    return { blocks: [...news, ...(news.length > 0 ? [""] : []), ...status, ...blocks], rows };
  }
  return { blocks: status, picture: await pictureOf(sitting, highlights), caption: [...news, ...blocks], rows };
}
