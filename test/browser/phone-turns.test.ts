import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { launchChromium } from "./chromium.js";
import { openSeededTable } from "./seeded-table.js";

const browser = await launchChromium();
afterAll(() => browser.close());

const TURNS = 6;
/** This is far more than those turns take, so that a panel which leads in a circle fails the test. */
const MOST_PRESSES = 100;
/** Set PHONE_SCREENSHOTS to a folder to keep a picture of every screen that is measured. */
const SCREENSHOTS = process.env.PHONE_SCREENSHOTS;

async function sitDown(system: string) {
  const { table, bot, practice } = await openSeededTable(browser, "7a".repeat(32));
  await table.send(`/game new system:${system} computer:easy`);
  await table.press("Ready");
  return { table, bot, practice };
}

/**
 * Measures how far the message's first line, board and last control lie outside the part of the page that shows
 * messages.
 */
function overflowOf(message) {
  return message.evaluate(async (article) => {
    await Promise.all([...article.querySelectorAll("img")].map((image) => image.decode()));
    const screen = document.querySelector("#scroller").getBoundingClientRect();
    const parts = [...article.querySelectorAll(".prose, img, .control, .menu")].map((part) =>
      part.getBoundingClientRect(),
    );
    return Math.max(0, ...parts.flatMap(({ top, bottom }) => [screen.top - top, bottom - screen.bottom]));
  });
}

describe.each(RULESETS)("$name on a 390 × 720 phone", ({ id, activations }) => {
  const [what, mostTaps] = activations ? ["an activation", 4] : ["a turn of up to three units", 9];

  it(`fits the panel on one screen, and takes at most ${mostTaps} taps for ${what} by the brightest button`, async () => {
    const { table, bot, practice } = await sitDown(id);
    const panel = table.message("Only you can see this");
    const menu = panel.getByTitle(/^Everything /);
    const bright = panel.locator(".control.primary");
    /** One unit may act last in a round and first in the next. */
    const activation = async () => `${/Round \d+/.exec(await panel.innerText())} ${await menu.getAttribute("title")}`;
    const tapsTaken = [];
    let presses = 0;
    function press(label: string) {
      expect(++presses, "presses in all").toBeLessThanOrEqual(MOST_PRESSES);
      return table.press(label);
    }

    while (tapsTaken.length < TURNS) {
      await bot.settle();
      const call = table.messages.filter({ hasNotText: "Only you can see this" }).last();
      await expect.poll(() => call.innerText()).toMatch(/\n(Play|Answer|Rematch)\n/);
      const [, label] = /\n(Play|Answer|Rematch)\n/.exec(await call.innerText());
      await press(label);
      if (label === "Rematch") {
        await press("Ready");
        continue;
      }
      const [, side] = /(\w+)(?: to play|: )/.exec(await panel.locator(".prose").first().innerText());
      const units = (await panel.getByRole("img").getAttribute("alt"))
        .match(new RegExp(`${side} units: [^.]*`))[0]
        .match(/ at /g).length;
      let taps = 1;
      let acting = label === "Play" && (await activation());
      while (!/Waiting for \w+ \(easy computer\)|Game over/.test(await panel.innerText())) {
        if (SCREENSHOTS) await table.screenshot(join(SCREENSHOTS, `${id}-${presses}.png`));
        expect(await overflowOf(panel), await panel.innerText()).toBe(0);
        expect((await panel.getByRole("img").boundingBox()).height).toBeGreaterThan(170);
        expect(await bright.count(), await panel.innerText()).toBe(1);
        const unit = (await menu.count()) ? await activation() : acting;
        // A player with more units than the other may have several activations in a row.
        if (activations && unit !== acting) {
          tapsTaken.push(taps);
          [acting, taps] = [unit, 1];
        }
        await press(await bright.innerText());
        taps++;
      }
      if (label === "Play" && (activations || units <= 3)) tapsTaken.push(taps);
    }

    expect(Math.max(...tapsTaken), tapsTaken.join()).toBeLessThanOrEqual(mostTaps);
    expect([table.errors, practice.refusals]).toEqual([[], []]);
  });
});
