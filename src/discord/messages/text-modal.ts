import { ComponentType, type ModalSubmitInteraction, TextInputStyle } from "discord.js";
import { shorten } from "../../engine/text/words.js";
import { type MenuEntry, selectMenu } from "./components.js";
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
  /** A menu below the text box. The chosen entry's control is sent in place of the modal's own. */
  readonly menu?: { readonly label: string; readonly entries: readonly MenuEntry[] };
}

const MENU = "modal";

/** A modal with one text box, and at most one menu. */
export function textModal(modal: TextModal): Reply {
  const { control, title, label, description, text = "", maxLength = MAX_MODAL_TEXT, isOneLine, menu } = modal;
  const component = {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: isOneLine ? TextInputStyle.Short : TextInputStyle.Paragraph,
    max_length: maxLength,
    value: shorten(text, maxLength) || undefined,
  } as const;
  const below = menu
    ? [{ type: ComponentType.Label, label: menu.label, component: selectMenu(MENU, menu.label, menu.entries) } as const]
    : [];
  return {
    as: "modal",
    modal: {
      custom_id: formatControl(control),
      title,
      components: [{ type: ComponentType.Label, label, description: shorten(description, 100), component }, ...below],
    },
  };
}

/** Returns the id of the control that a submitted modal sends. */
export function submittedControlOf({ customId, fields }: ModalSubmitInteraction): string {
  const menu = fields.fields.get(`menu|${MENU}`);
  return (menu?.type === ComponentType.StringSelect && menu.values[0]) || customId;
}
