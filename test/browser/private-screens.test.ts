import { afterAll, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { launchChromium } from "./chromium.js";
import { SMALL_PHONE, TablePage } from "./table-page.js";

const browser = await launchChromium();
afterAll(() => browser.close());

/** What a phone 720 px tall shows of a message's body. */
const PHONE_BODY = 510;

async function openTable() {
  const server = sortie(scratchFolder(), ["practice", "--port", "0"]);
  const table = await TablePage.open(browser, await server.printed(/http:\S+/), SMALL_PHONE);
  await expect.poll(() => table.type("/game"), { timeout: 30_000 }).not.toEqual([]);
  return table;
}

async function expectToFit(table: TablePage, firstLine: string, lastButton: string) {
  const message = table.message(lastButton);
  const top = await message.getByText(firstLine).first().boundingBox();
  const bottom = await message.getByRole("button", { name: lastButton }).boundingBox();
  expect(bottom.y + bottom.height - top.y, firstLine).toBeLessThanOrEqual(PHONE_BODY);
  expect(table.errors).toEqual([]);
}

it.each(RULESETS)("fits a newcomer's default force in $name, and a unit of it, on a phone", async ({ id }) => {
  const table = await openTable();
  await table.send(`/game new system:${id}`);
  await expectToFit(table, "You are Red", "Ready, deploy by hand");
  await table.playAs("Player 2");
  await table.send("/game join");
  await expectToFit(table, "You are Blue", "Ready, deploy by hand");
  await table.press("Change");
  const title = await table.message("Back to your force").locator("strong").first().innerText();
  await expectToFit(table, title, "Back to your force");
});

it("fits an unarmed design, and the force that holds it, on a phone", async () => {
  const table = await openTable();
  await table.send("/game new system:mechattack");
  await table.press("Change");
  await table.press("Swap for a design");
  await table.choose("Which size and kind?", "Size 1 mecha");
  await table.press("Trained");
  await expectToFit(table, "Lancer", "Back to your force");
  await table.press("Back to your force");
  await expectToFit(table, "You are Red", "Ready, deploy by hand");
});

it("fits a force with a mission's brief and a saved force, and the topics of the rules, on a phone", async () => {
  const table = await openTable();
  await table.send("/game new mission:stolen");
  await table.playAs("Player 2");
  await table.send("/game join");
  // The dice give each side its role.
  for (const [player, side] of [
    ["Player 1", "Red"],
    ["Player 2", "Blue"],
  ]) {
    await table.playAs(player);
    await table.send("/force save name:Mine");
    await table.send("/play");
    await expectToFit(table, `You are ${side}`, "Ready, deploy by hand");
  }
  await table.send("/rules");
  await expectToFit(table, "MS ERA: topics", "Page 2");
});

it("fits a page of one's own games, and of the server's, on a phone", async () => {
  const table = await openTable();
  for (let game = 0; game < 6; game++) await table.send("/game new thread:True computer:easy");
  await table.send("/game list");
  await expectToFit(table, "Your games", "Server's games");
  await table.press("Server's games");
  await expectToFit(table, "Games to watch", "Your games");
});

it("fits the preview of a 30-row league import on a phone", async () => {
  const table = await openTable();
  await table.playAs("Organiser");
  await table.send("/league new name:Cup");
  const rows = Array.from(
    { length: 29 },
    (_, n) => `2026-03-${String(n + 1).padStart(2, "0")},Pilot ${n % 12},Pilot ${(n + 5) % 12},3-1,${n}`,
  );
  const text = ["Date,Winner,Loser,Score,Table", ...rows, "2026-03-30,Pilot 1,BYE,,"].join("\n");
  await table.type("/league import");
  await table.attach("file", { name: "past.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await table.send();
  await expectToFit(table, "29 matches to add", "All 12 players");
});
