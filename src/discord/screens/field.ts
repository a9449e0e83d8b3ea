import { chunks, uniqueBy } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { compareSquares } from "../../engine/board/square.js";
import type { Highlights } from "../../engine/core/scene.js";
import { type Choice, type Field, offered } from "../../engine/forms/form.js";
import { dotted } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { LEAST_PICTURE_ROOM } from "../../render/crop.js";
import {
  type ActionRow,
  type Button,
  button,
  buttonRows,
  MAX_MENU_ENTRIES,
  MAX_ROWS,
  menuRows,
} from "../messages/components.js";
import { type FormControl, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";
import { bold, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { heldLineParts } from "../messages/spoken-lines.js";
import { withBoard } from "./board.js";
import { pictureRoomOf } from "./phone.js";
import { withTerms } from "./terms.js";

const MOST_BUTTONS = 4;
const MENUS_PER_PAGE = MAX_ROWS - 1;

export type MarkedChoice = Pick<Choice, "at" | "cost" | "chance" | "stoppedBy"> & { readonly isMelee?: boolean };

/** A target that can be attacked in several ways shows the chance of the first that is not stopped, as by a shield. */
export function highlightsOf(unit: string | undefined, choices: readonly MarkedChoice[]): Highlights {
  const squares = choices.flatMap(({ at, cost }) => (at === undefined || cost === undefined ? [] : [{ at, cost }]));
  const attacks = choices.flatMap(({ at, chance, stoppedBy, isMelee }) =>
    at === undefined || chance === undefined || stoppedBy !== undefined ? [] : [{ at, chance, isMelee }],
  );
  return { unit, squares, targets: uniqueBy(attacks, ({ at }) => at) };
}

function turnedTo([kind, gameId, step, , ...rest]: FormControl, page: number): FormControl {
  return [kind, gameId, step, page, ...rest];
}

function answering(control: FormControl, value: string): FormControl {
  return [...turnedTo(control, 0), value];
}

/** Sorts squares into the board's order, as nobody could find a square in a long list that is sorted by merit. */
function inBoardOrder(choices: readonly Choice[]): Choice[] {
  const squares = choices.flatMap((choice) => (choice.at === undefined ? [] : [{ ...choice, at: choice.at }]));
  return [...choices.filter(({ at }) => at === undefined), ...squares.sort((a, b) => compareSquares(a.at, b.at))];
}

function menusOf(field: Field, choices: readonly Choice[], control: FormControl): ActionRow[] {
  const groups = chunks(
    field.kind === "square" && choices.length > MAX_MENU_ENTRIES ? inBoardOrder(choices) : choices,
    MAX_MENU_ENTRIES,
  );
  return groups.flatMap((group, index) => {
    const first = group.find(({ at }) => at !== undefined) ?? group[0];
    const placeholder = groups.length > 1 ? `${first?.label} to ${group.at(-1)?.label}` : field.prompt;
    return menuRows(
      `field ${index}`,
      placeholder,
      group.map((choice) => ({ ...choice, control: answering(control, choice.value) })),
    );
  });
}

/**
 * Shows every option of one field: a few as buttons, more as menus, and any number over several pages. `control` is the
 * one that opens this screen, and `say` a line that waits for the choice.
 */
export function fieldScreen(
  field: Field,
  control: FormControl,
  extras: readonly Button[],
  say?: string,
): Post & { readonly choices: readonly Choice[] } {
  const choices = offered(field);
  if (choices.some(({ value }) => formatControl(answering(control, value)).length > MAX_ID_LENGTH))
    throw new Refusal(`${field.prompt} Add that to the command.`);
  if (choices.length <= MOST_BUTTONS) {
    const notes = choices.filter(({ note }) => note).map(({ label, note }) => subtext(dotted(label, note)));
    const buttons = choices.map(({ label, value }, index) =>
      button(label, answering(control, value), index === 0 ? "main" : "plain"),
    );
    return {
      choices,
      blocks: [bold(field.prompt), ...notes],
      rows: [...heldLineParts(say), ...buttonRows(buttons), ...buttonRows(extras)],
    };
  }
  const pages = chunks(menusOf(field, choices, control), MENUS_PER_PAGE);
  const shown = Math.min(control[3], pages.length - 1);
  const turners = [
    ...(shown > 0 ? [button("Earlier", turnedTo(control, shown - 1))] : []),
    ...(shown < pages.length - 1 ? [button("Later", turnedTo(control, shown + 1))] : []),
  ];
  return {
    choices,
    blocks: [bold(field.prompt)],
    rows: [...heldLineParts(say), ...(pages[shown] ?? []), ...buttonRows([...turners, ...extras])],
  };
}

/**
 * Shows one field of an action under a title, any new glossary terms if there is room, and the options marked on the
 * board.
 */
export async function actionFieldScreen(
  playerView: SeatedView,
  title: string,
  asking: ReturnType<typeof fieldScreen>,
  { unit, withPicture }: { readonly unit?: string; readonly withPicture: boolean },
): Promise<Post> {
  const { choices, blocks, rows, met } = withTerms(playerView, title, asking);
  const withoutPicture = { blocks: [title, ...blocks], rows, met };
  if (!withPicture) return withoutPicture;
  const plain = { blocks: [title], caption: asking.blocks, rows };
  const fitting = [{ ...plain, caption: blocks, met }, plain].find((each) => pictureRoomOf(each) >= LEAST_PICTURE_ROOM);
  // The board is worth scrolling for only if the options are on it.
  if (!fitting && choices.every(({ at }) => at === undefined)) return withoutPicture;
  return withBoard(playerView, fitting ?? plain, highlightsOf(unit, choices));
}
