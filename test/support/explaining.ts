import { buttonsOn, hasControl } from "./reading.js";
import type { TestUser } from "./test-server.js";

const TURNER = /^\d+ of \d+ ▸$/;
const FIRST_PAGE = /^1 of \d+ ▸$/;

export async function openExplain(player: TestUser) {
  return player.press(await player.run("hand"), "Explain");
}

/** Returns each page of each tab of Explain or /help. */
export async function everyPage(player: TestUser, opened) {
  const tabs = buttonsOn(opened).filter(({ custom_id }) => /^(explain|help)\|.*\|0$/.test(custom_id));
  const pages = [];
  let screen = opened;
  for (const { label } of tabs.filter(({ label }) => label !== "Help")) {
    screen = await player.press(screen, label);
    do {
      pages.push(screen);
      if (hasControl(screen, TURNER)) screen = await player.press(screen, TURNER);
    } while (hasControl(screen, TURNER) && !hasControl(screen, FIRST_PAGE));
  }
  return pages;
}
