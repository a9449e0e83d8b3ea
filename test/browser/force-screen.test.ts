import { afterAll, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { launchChromium } from "./chromium.js";
import { TablePage } from "./table-page.js";

const browser = await launchChromium();
afterAll(() => browser.close());

/** What a phone 720 px tall shows of a message's body. */
const PHONE_BODY = 510;

async function heightOfScreen(table: TablePage, firstLine: string) {
  const message = table.message(firstLine);
  const top = await message.getByText(firstLine).boundingBox();
  const ready = await message.getByRole("button", { name: "Ready, deploy by hand" }).boundingBox();
  return ready.y + ready.height - top.y;
}

it.each(RULESETS)("shows a newcomer all of either default force in $name on a phone", async ({ id }) => {
  const server = sortie(scratchFolder(), ["practice", "--port", "0"]);
  const table = await TablePage.open(browser, await server.printed(/http:\S+/), { width: 390, height: 720 });
  await expect.poll(() => table.type("/game"), { timeout: 30_000 }).not.toEqual([]);
  await table.send(`/game new system:${id}`);
  expect(await heightOfScreen(table, "You are Red")).toBeLessThanOrEqual(PHONE_BODY);
  await table.playAs("Player 2");
  await table.send("/game join");
  expect(await heightOfScreen(table, "You are Blue")).toBeLessThanOrEqual(PHONE_BODY);
  expect(table.errors).toEqual([]);
});
