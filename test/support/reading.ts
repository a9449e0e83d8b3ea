import type { Message } from "../../src/practice/stand-in/index.js";
import { controlsIn } from "../../src/practice/stand-in/message-layout.js";

export function textOf({ text }: Message) {
  return text;
}

function fits(text: string, wanted: string | RegExp) {
  return typeof wanted === "string" ? text === wanted : wanted.test(text);
}

export function buttonsOn({ components }: Message) {
  return controlsIn(components).filter((control) => "style" in control);
}

export function entriesOn({ components }: Message) {
  const menus = controlsIn(components).filter((control) => "options" in control);
  return menus.flatMap((menu) => menu.options.map((option) => ({ ...option, menu: menu.custom_id })));
}

function labelled(controls, label: string | RegExp, message: Message) {
  const found = controls.find((control) => fits(control.label, label));
  if (found) return found;
  throw new Error(`No ${label} among [${controls.map((control) => control.label).join(", ")}] on:\n${textOf(message)}`);
}

export function buttonOn(message: Message, label: string | RegExp) {
  return labelled(buttonsOn(message), label, message);
}

export function entryOn(message: Message, label: string | RegExp) {
  return labelled(entriesOn(message), label, message);
}

export function hasControl(message: Message, label: string | RegExp) {
  return [...buttonsOn(message), ...entriesOn(message)].some((control) => fits(control.label, label));
}

/** Returns all that a message reveals, without the ids that differ from one run to the next. */
export function appearanceOf(message: Message, people: readonly { id: string; name: string }[]) {
  const { components, attachments, pinged, ephemeral } = message;
  const pictures = attachments.map(({ name, alt, bytes }) => [name, alt, Buffer.from(bytes).toString("base64")]);
  const json = JSON.stringify({ text: textOf(message), components, pictures, pinged, ephemeral });
  const named = people.reduce((text, { id, name }) => text.replaceAll(id, name), json);
  return named.replace(/("[a-z?]+\|)[\w-]{8}(?=[|"])/g, "$1GAME");
}
