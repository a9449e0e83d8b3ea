import { ComponentType, TextInputStyle } from "discord.js";
import { shorten } from "../../engine/text/words.js";
import { type Control, formatControl } from "./controls.js";
import type { Reply } from "./post.js";

/** The most that Discord lets a modal's text box hold. */
export const MAX_MODAL_TEXT = 4000;

interface TextModal {
  /** The control that is sent when the modal is submitted. */
  readonly control: Control;
  readonly title: string;
  readonly label: string;
  readonly description: string;
  readonly text?: string;
  readonly maxLength?: number;
  readonly isOneLine?: boolean;
}

/** A modal with one text box. */
export function textModal(modal: TextModal): Reply {
  const { control, title, label, description, text = "", maxLength = MAX_MODAL_TEXT, isOneLine } = modal;
  const component = {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: isOneLine ? TextInputStyle.Short : TextInputStyle.Paragraph,
    max_length: maxLength,
    value: shorten(text, maxLength) || undefined,
  } as const;
  return {
    as: "modal",
    modal: {
      custom_id: formatControl(control),
      title,
      components: [{ type: ComponentType.Label, label, description: shorten(description, 100), component }],
    },
  };
}
