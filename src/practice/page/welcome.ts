import type { WelcomeView } from "../table/view-model.js";
import { buttonElement, element } from "./dom.js";

/** Draws the practice table's own welcome, under a channel's messages. */

export function drawWelcome(
  { title, text, starters, footnote }: WelcomeView,
  start: (starter: number) => Promise<unknown>,
): HTMLElement {
  const choices = element("fieldset", { className: "starters" });
  async function startOnce(starter: number): Promise<void> {
    // A second tap would start a second game.
    choices.disabled = true;
    await start(starter);
    choices.disabled = false;
  }
  choices.append(
    ...starters.map((label, index) =>
      buttonElement(`control ${index === 0 ? "primary" : "secondary"}`, () => startOnce(index), label),
    ),
  );
  return element(
    "section",
    { className: "welcome", ariaLabel: "Start here" },
    element("h2", {}, title),
    element("p", {}, text),
    choices,
    footnote && element("small", {}, footnote),
  );
}

/**
 * Draws the hint for somebody who has sent ordinary chat. `command` is that text with a slash, if that makes it a
 * command.
 */
export function drawChatHint(command: string | undefined, run: (line: string) => void, list: () => void): HTMLElement {
  return element(
    "section",
    { className: "chat-hint", ariaLabel: "Hint" },
    element("p", {}, "The bot can't read chat. It answers buttons, and commands that start with a slash."),
    command
      ? buttonElement("control secondary", () => run(command), `Send ${command}`)
      : buttonElement("control secondary", list, "List the commands"),
  );
}
