import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, expect, it } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { sortie } from "../support/cli.js";
import { fromNotepad } from "../support/encodings.js";
import { scratchFolder } from "../support/scratch.js";
import { launchChromium } from "./chromium.js";
import { openSeededTable } from "./seeded-table.js";
import { TablePage } from "./table-page.js";

const browser = await launchChromium();
afterAll(() => browser.close());

async function startGame(table: TablePage) {
  await table.send("/game new");
  await table.press("Ready");
  await table.playAs("Player 2");
  await table.press("Join");
  await table.press("Ready");
}

/** Switches to the player whom the newest hand-over pings, and opens their panel. */
async function takeTurn(table: TablePage, round: number) {
  const handOver = table.message(new RegExp(`Round ${round} of 5 · \\w+ to play @`));
  await table.settle();
  await table.playAs(/@(Player \d)/.exec(await handOver.innerText())[1]);
  await table.press("Play");
}

const panelOf = (table: TablePage) => table.message("Only you can see this");
const brightestOn = (table: TablePage) => panelOf(table).locator(".control.primary");

/** The dice decide who moves, and where the blips are, so a move may ask about a Jet's free shot or a blip to flip. */
async function answerIfAsked(table: TablePage) {
  const name = /^(?:No shot|Flip blip)/;
  while (await panelOf(table).getByRole("button", { name }).count()) await table.press(name);
}

it("plays at the table that `sortie practice` starts, and carries on from an old button after a restart", async () => {
  const folder = scratchFolder();
  async function open() {
    const server = sortie(folder, ["practice", "--port", "0"]);
    return { server, table: await TablePage.open(browser, await server.printed(/http:\S+/)) };
  }
  const first = await open();
  await expect.poll(() => first.table.page.getByRole("log").innerText()).toContain("/game new");
  await startGame(first.table);
  await first.table.message(/to play @/).waitFor();
  await first.server.stop();

  const { table } = await open();
  await takeTurn(table, 1);
  await table.choose(/^Everything /, /^Move: toward blip/);
  await answerIfAsked(table);
  await table.playAs("Spectator");
  await table.message(/ moves /).waitFor();
  expect(await table.page.getByRole("log").innerText()).not.toMatch(/Only you|In hand/);
  expect(table.errors).toEqual([]);
});

it("uploads a photo of a model, and picks another crop of it", async () => {
  const server = sortie(scratchFolder(), ["practice", "--port", "0"]);
  const table = await TablePage.open(browser, await server.printed(/http:\S+/));
  await expect.poll(() => table.page.getByRole("log").innerText()).toContain("/game new");
  await table.type("/hangar add name:Kit stats:Zaku");
  await table.attach("photo", { name: "kit.jpg", mimeType: "image/jpeg", buffer: samplePhoto(1) });
  await table.send();
  await table.press("Use 3");
  await table.page.getByAltText(/Crop 3 of 4 is in use/).waitFor();
  await table.send("/hangar show name:Kit");
  const card = table.page.getByAltText("Its owner's photo of the model");
  await expect.poll(() => card.evaluate((image) => image.naturalWidth)).toBe(320);
  expect(table.errors).toEqual([]);
});

it("uploads forces and downloads them again, and adds a map from a modal", async () => {
  const server = sortie(scratchFolder(), ["practice", "--port", "0"]);
  const table = await TablePage.open(browser, await server.printed(/http:\S+/));
  await expect.poll(() => table.page.getByRole("log").innerText()).toContain("/game new");
  const text = "Force: Raiders\nSystem: MS ERA\n2x Zaku\n";
  await table.type("/force import");
  await table.attach("file", { name: "mine.txt", mimeType: "text/plain", buffer: fromNotepad(text).bytes });
  await table.send();
  await table.press("Export");
  const link = table.page.getByRole("link", { name: "raiders.txt" });
  const [download] = await Promise.all([table.page.waitForEvent("download"), link.click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(text);

  await table.playAs("Organiser");
  await table.send("/map add name:Meadow");
  await table.submit({ "A line for each row": `${". . * . . = . . .\n".repeat(8)}. .` });
  await table.message("Line 9 has 2 squares").waitFor();
  await table.press("Fix it");
  await table.submit({ "A line for each row": ". . * . . = . . .\n".repeat(9) });
  await table.page.getByRole("img", { name: /Meadow/ }).waitFor();
  await table.press("Add the map");
  await table.message("Saved “Meadow”").waitFor();
  expect(table.errors).toEqual([]);
});

/** `npm run screenshot` runs this with the mode that also saves its picture for the README. */
it("plays on a phone by buttons, until a turn has had an attack", async () => {
  const { table, bot, practice, folder } = await openSeededTable(browser, "42".repeat(32));
  const shots = [];
  async function shoot() {
    await bot.settle();
    shots.push(join(folder, `${shots.length}.png`));
    await table.screenshot(shots.at(-1));
  }
  const handOvers = table.messages.filter({ hasText: / to play @/ });

  await startGame(table);
  for (const player of ["Player 1", "Player 2"]) {
    await table.playAs(player);
    await table.send("/orders topic:sacrifice setting:never");
  }
  let turns = 0;
  while (shots.length === 0) {
    await expect.poll(() => handOvers.count()).toBe(++turns);
    await takeTurn(table, Math.ceil(turns / 2));
    while (!/Waiting for/.test(await panelOf(table).innerText())) {
      const label = await brightestOn(table).innerText();
      if (turns > 2 && shots.length === 0 && /^(Shoot|Melee).*%/.test(label)) await shoot();
      await table.press(label);
    }
  }
  await table.playAs("Spectator");
  await expect.poll(() => handOvers.count()).toBe(turns + 1);
  await shoot();
  await table.send("/odds attacker:Gundam target:Zaku");
  await table.send("/attack attacker:Gundam target:Zaku cover:True");
  await shoot();
  expect(await handOvers.last().getByRole("img").getAttribute("alt")).toContain(
    `Round ${Math.ceil((turns + 1) / 2)} of 5`,
  );
  expect([table.errors, practice.refusals]).toEqual([[], []]);
  if (import.meta.env.MODE === "screenshot") writeFileSync("docs/screenshot.png", await sideBySide(shots));
});

async function sideBySide(paths: string[]) {
  const images = await Promise.all(paths.map((path) => loadImage(path)));
  const [width, height, gap] = [520, 960, 16];
  const canvas = createCanvas(images.length * (width + gap) - gap, height);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  for (const [index, image] of images.entries()) pen.drawImage(image, index * (width + gap), 0, width, height);
  return canvas.encode("png");
}

it("follows a game into its thread, and back to it from a direct message, after a restart too", async () => {
  const folder = scratchFolder();
  async function open() {
    const server = sortie(folder, ["practice", "--port", "0"]);
    return { server, table: await TablePage.open(browser, await server.printed(/http:\S+/)) };
  }
  const first = await open();
  await expect.poll(() => first.table.page.getByRole("log").innerText()).toContain("/game new");
  await first.table.send("/me dms:True away:2");
  expect(await first.table.message("Away:").locator("time").innerText()).toMatch(/^\d+ \w+ \d{4} at \d\d:\d\d$/);
  await first.table.send("/game new thread:True");
  await first.table.playAs("Player 2");
  await first.table.press("Join");
  await first.table.page.getByRole("link", { name: /Player 1's game.*Open thread/ }).click();
  await first.table.message("joins as Blue").waitFor();
  await first.table.send("/force ready");
  await first.table.message(/time runs out in 6 days/).waitFor();
  await first.server.stop();

  const { table } = await open();
  await table.openChannel("Sortie");
  await table.page.getByRole("link", { name: "Go to the game" }).click();
  await table.message("joins as Blue").waitFor();
  expect(await table.page.getByRole("heading", { level: 1 }).innerText()).toBe("Player 1's game · MS ERA");
  expect([...first.table.errors, ...table.errors]).toEqual([]);
});
