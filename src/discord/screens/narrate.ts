import { ComponentType } from "discord.js";
import { sideName } from "../../engine/basics/seat.js";
import { ANSWER_FORM } from "../../engine/core/perspective.js";
import type { Choice } from "../../engine/forms/form.js";
import { count } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { LINE_LIMITS, LINE_MARK } from "../../games/story/lines.js";
import { pilotOf, speakersOf } from "../../games/story/speakers.js";
import { type Button, button, buttonRows, type MessagePart } from "../messages/components.js";
import type { Control } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { fitsOneRow } from "./phone.js";

/** The Narrate button, and the form that it opens. */

export function narrateButton(gameId: string, unit: string | undefined): Button {
  return button("Narrate", unit ? ["narrate", gameId, unit] : ["narrate", gameId]);
}

function buttonsIn(row: MessagePart): Button[] {
  return row.type === ComponentType.ActionRow
    ? row.components.filter((each) => each.type === ComponentType.Button)
    : [];
}

/** Returns the rows with the button in the lowest of the `candidates` that has room for it on a phone, if any has. */
function squeezedIn(
  rows: readonly MessagePart[],
  candidates: readonly MessagePart[],
  extra: Button,
): MessagePart[] | undefined {
  const roomy = candidates.findLast(
    (row) => buttonsIn(row).length > 0 && fitsOneRow([...buttonsIn(row), extra].map(({ label }) => label)),
  );
  return roomy && rows.flatMap((row) => (row === roomy ? buttonRows([...buttonsIn(row), extra]) : row));
}

/**
 * Adds Narrate to a panel. Only a player who is waiting can spare it a row. For anybody else it costs the picture nothing:
 * it shrinks to a speech bubble, and if no row has room even for that, it is left to More. It stays out of a row of answers,
 * where it would look like one.
 */
export function withNarrateButton(
  { gameId, status, forms }: SeatedView,
  rows: readonly MessagePart[],
  unit: string | undefined,
): readonly MessagePart[] {
  if (status !== "live") return rows;
  const narrate = narrateButton(gameId, unit);
  if (forms.length === 0) return squeezedIn(rows, rows, narrate) ?? [...rows, ...buttonRows([narrate])];
  const bottom = rows.slice(-1);
  const isAsked = forms.some(({ id }) => id === ANSWER_FORM);
  const bubble = { ...narrate, label: LINE_MARK };
  return squeezedIn(rows, bottom, narrate) ?? squeezedIn(rows, isAsked ? bottom : rows, bubble) ?? rows;
}

/** The side itself comes first. */
export function speakerChoices(playerView: SeatedView): Choice[] {
  const side = sideName(playerView.seat);
  const units = speakersOf(playerView).map(({ tag, unitName }) => {
    const pilot = pilotOf(playerView.models, tag);
    const note = pilot === undefined ? undefined : (unitName ?? "no longer on the board");
    return { value: tag, label: `${tag} ${pilot ?? unitName}`, note };
  });
  return [{ value: side, label: side, note: "your side" }, ...units];
}

export function linesLeftInWords(linesLeft: number): string {
  return `You have ${count(linesLeft, "line")} left in this turn.`;
}

/** `unit` is the panel's chosen unit, which speaks unless the player picks another. */
export function narrateModal(playerView: SeatedView, linesLeft: number, unit: string | undefined): Reply {
  const { gameId } = playerView;
  const choices = speakerChoices(playerView);
  const chosen = choices.filter(({ value }) => value === unit);
  // The chosen unit goes first, as a large force does not fit in one menu.
  const entries = [...new Set([...chosen, ...choices])].map(({ value, label, note }, index) => ({
    label,
    note,
    control: ["narrated", gameId, value] satisfies Control,
    isChosen: index === 0,
  }));
  return textModal({
    control: ["narrated", gameId],
    title: "Narrate",
    label: "The line",
    description: `Everybody sees it at once, and it changes nothing. ${linesLeftInWords(linesLeft)}`,
    maxLength: LINE_LIMITS.length,
    menu: entries.length > 1 ? { label: "Who speaks?", entries } : undefined,
  });
}
