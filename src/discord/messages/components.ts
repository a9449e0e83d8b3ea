import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APISectionComponent,
  type APIStringSelectComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { chunks } from "../../engine/basics/lists.js";
import { shorten } from "../../engine/text/words.js";
import { type Control, formatControl } from "./controls.js";

export type Button = APIButtonComponentWithCustomId;
export type ActionRow = APIActionRowComponent<Button | APIStringSelectComponent>;

/** A component that goes below a message's text and picture. */
export type MessagePart = ActionRow | APITextDisplayComponent | APISectionComponent;

/** Discord's limit for one message, nested components included. */
export const MAX_COMPONENTS = 40;
/** As many menus as a player will scroll through. */
export const MAX_ROWS = 5;
export const MAX_MENU_ENTRIES = 25;
const BUTTONS_PER_ROW = 5;

/** A button in any style but `plain` is coloured, or "bright". A screen's bright button is its usual next step. */
const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, control: Control, style: keyof typeof STYLES = "plain"): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label: shorten(label, 80),
    custom_id: formatControl(control),
  };
}

export function buttonRows(buttons: readonly Button[]): ActionRow[] {
  return chunks(buttons, BUTTONS_PER_ROW).map((components) => ({ type: ComponentType.ActionRow, components }));
}

export function textPart(markdown: string): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: markdown };
}

/** Text with a button beside it. It counts as three components. */
export function section(markdown: string, accessory: Button): APISectionComponent {
  return { type: ComponentType.Section, components: [textPart(markdown)], accessory };
}

/** How many characters of a message's text these take. */
export function textLengthOf(parts: readonly MessagePart[]): number {
  const texts = parts.flatMap((part) => (part.type === ComponentType.Section ? part.components : [part]));
  return texts.reduce((sum, part) => sum + (part.type === ComponentType.TextDisplay ? part.content.length : 0), 0);
}

export interface MenuEntry {
  readonly label: string;
  readonly note?: string;
  readonly control: Control;
  readonly isChosen?: boolean;
}

/** Each entry carries its own control, so `name` only tells the menus of one message apart. */
export function selectMenu(name: string, placeholder: string, entries: readonly MenuEntry[]): APIStringSelectComponent {
  const options = entries.slice(0, MAX_MENU_ENTRIES).map(({ label, note, control, isChosen }) => ({
    label: shorten(label, 100),
    description: note ? shorten(note, 100) : undefined,
    value: formatControl(control),
    default: isChosen,
  }));
  return {
    type: ComponentType.StringSelect,
    custom_id: `menu|${name}`,
    placeholder: shorten(placeholder, 150),
    options,
  };
}

/** Returns no row if there are no entries. */
export function menuRows(name: string, placeholder: string, entries: readonly MenuEntry[]): ActionRow[] {
  if (entries.length === 0) return [];
  return [{ type: ComponentType.ActionRow, components: [selectMenu(name, placeholder, entries)] }];
}

/**
 * Pages a long menu that is redrawn after each pick. Returns the page that holds the chosen entry, and a `more` entry
 * that leads to the next page.
 */
export function aroundChosen(entries: readonly MenuEntry[], more: string): readonly MenuEntry[] {
  if (entries.length <= MAX_MENU_ENTRIES) return entries;
  const shares = chunks(entries, MAX_MENU_ENTRIES - 1);
  const withChosen = shares.findIndex((share) => share.some(({ isChosen }) => isChosen));
  const shown = Math.max(0, withChosen);
  const [next] = shares[(shown + 1) % shares.length] ?? [];
  return [
    ...(shares[shown] ?? []),
    ...(next ? [{ label: more, note: `from ${next.label}`, control: next.control }] : []),
  ];
}

export function panelButton(gameId: string, label = "Panel", style: keyof typeof STYLES = "main"): Button {
  return button(label, ["panel", gameId], style);
}

export function privacyButton(): Button {
  return button("Privacy and your data", ["my data", "privacy"]);
}

/** Leads back to the panel, with the same unit chosen. */
export function backToPanelButton(gameId: string, unit: string | undefined): Button {
  return button("Panel", unit ? ["panel", gameId, unit] : ["panel", gameId], "main");
}
