import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { launchChromium } from "./chromium.js";
import { SMALL_PHONE, TablePage } from "./table-page.js";

const BATTLE = "Battle the computer";
/** The dice are real, and about one opening in a hundred by the computer asks for a Sacrifice. */
const OPENING = /Round 1 of 5|Waiting for Red: Sacrifice/;

const browser = await launchChromium();
afterAll(() => browser.close());

async function visit(folder = scratchFolder()) {
  const server = sortie(folder, ["practice", "--port", "0", "--data", "."]);
  const table = await TablePage.open(browser, await server.printed(/http:\S+/), SMALL_PHONE);
  onTestFinished(async () => {
    await table.page.close();
    expect(table.errors).toEqual([]);
  });
  return { server, table };
}

/** Whether all of the target shows, with no scrolling. */
async function isInView({ page }: TablePage, target) {
  const [frame, box] = [await page.locator("#scroller").boundingBox(), await target.boundingBox()];
  return box.y >= frame.y - 1 && box.y + box.height <= frame.y + frame.height + 1;
}

const wayIn = ({ page }: TablePage) => page.getByRole("button", { name: BATTLE });
const channelName = ({ page }: TablePage) => page.getByRole("heading", { level: 1 }).innerText();

async function expectBattleInOneTap(table: TablePage) {
  expect(await isInView(table, wayIn(table))).toBe(true);
  await table.press(BATTLE);
  const panel = table.messages.last();
  expect(await panel.innerText()).toMatch(OPENING);
  expect(await panel.innerText()).toContain("Only you can see this");
  const board = panel.getByRole("img", { name: OPENING });
  await board.evaluate((image) => image.decode());
  expect(await isInView(table, board)).toBe(true);
  expect(await isInView(table, panel.getByRole("button").last())).toBe(true);
  expect(await panel.getByRole("button", { name: "Refresh" }).count()).toBe(0);
}

it("says what Sortie is, and starts a battle in one tap, on a later visit too", async () => {
  const folder = scratchFolder();
  const first = await visit(folder);
  expect(await first.table.page.getByRole("log").innerText()).toMatch(/Sortie referees mecha wargames.*Discord bot/s);
  await expectBattleInOneTap(first.table);
  expect(await channelName(first.table)).toBe("table-1");
  expect(await first.table.messages.filter({ hasText: "Only you can see this" }).count()).toBe(2);
  await first.server.stop();

  const { table } = await visit(folder);
  await expectBattleInOneTap(table);
  expect(await channelName(table)).toBe("Battle 1");
  await table.page.getByRole("button", { name: "Channels" }).click();
  await table.page.getByRole("button", { name: "Start here" }).click();
  await table.settle();
  await expectBattleInOneTap(table);
  expect(await channelName(table)).toBe("Battle 2");
});

it("opens a folder that 0.1.0 saved, starts a battle beside its game, and plays that on", async () => {
  const folder = scratchFolder();
  cpSync(new URL("practice-0.1.0", import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, "sortie.db"), gunzipSync(readFileSync(join(folder, "sortie.db.gz"))));
  const { table } = await visit(folder);
  await table.message("Total: 6").waitFor();
  await expectBattleInOneTap(table);
  await table.openChannel("table-1");
  await table.press("Play");
  await table
    .message("Only you can see this")
    .getByRole("img", { name: /Round 1 of 5/ })
    .waitFor();
});

it("answers chat with a hint about commands, and keeps the welcome's buttons in view", async () => {
  const { table } = await visit();
  const hint = table.page.getByRole("region", { name: "Hint" });
  await table.send("how do I play?");
  expect(await hint.innerText()).toContain("start with a slash");
  await table.press("List the commands");
  expect(await table.suggestions.count()).toBeGreaterThan(20);
  await table.send("help");
  expect([await isInView(table, hint), await isInView(table, wayIn(table))]).toEqual([true, true]);
  await table.press("Send /help");
  await table.message("Player 1 used /help").waitFor();
  expect([await hint.count(), await wayIn(table).count()]).toEqual([0, 1]);
});

it("rolls an attack, and opens a game for two, from the welcome's other buttons", async () => {
  const { table } = await visit();
  await table.press("Roll an attack");
  await table.message("Quick roll in MS ERA").waitFor();
  await table.press("Two-player game");
  await table.playAs("Player 2");
  await table.press("Join");
  await table.message("You are Blue").waitFor();
});

it("offers the commands that need no server in the bot's direct messages", async () => {
  const { table } = await visit();
  await table.openChannel("Sortie");
  expect((await table.type("/")).sort().join(" ")).toBe(
    "/attack /hangar add /hangar delete /hangar edit /hangar list /hangar show /help /melee /odds /roll /rules /unit",
  );
  await table.send("/roll 2d6");
  await table.press("Roll again");
  expect(await table.messages.filter({ hasText: "Rolled by" }).count()).toBe(2);
  await table.press(BATTLE);
  expect(await channelName(table)).toBe("table-1");
});
