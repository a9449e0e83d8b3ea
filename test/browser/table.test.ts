import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type PracticeTableOptions, startPracticeTable } from "../../src/practice/table/index.js";
import { launchChromium } from "./chromium.js";
import { DESKTOP, PHONE, TablePage } from "./table-page.js";
import { startTeaBot } from "./tea-bot.js";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function start(options: PracticeTableOptions) {
  const starters = [{ label: "Start with /tea menu", steps: [{ command: "tea menu" }] }];
  const table = await startPracticeTable({ welcome: { title: "Tea", text: "It pours.", starters }, ...options });
  const bot = await startTeaBot(table);
  async function stop() {
    await bot.destroy();
    await table.close();
    expect(table.refusals).toEqual([]);
  }
  return { address: table.address, stop };
}

async function sitDown({ viewport = PHONE, patience = 20_000 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "practice-"));
  let running = await start({ folder, patience, now: () => Date.UTC(2030, 0, 1) });
  const { address } = running;
  const table = await TablePage.open(browser, address, viewport);
  onTestFinished(async () => {
    await table.page.close();
    await running.stop();
    rmSync(folder, { recursive: true });
    expect(table.errors).toEqual([]);
  });
  async function restart() {
    await running.stop();
    await table.page.getByText("is not running").waitFor();
    running = await start({ folder, port: Number(new URL(address).port), now: () => Date.UTC(2030, 0, 2) });
    await table.page.getByRole("status").waitFor({ state: "hidden" });
  }
  return { table, address, restart };
}

describe("messages", () => {
  it("starts from the suggested command, and shows a picture as wide as its message", async () => {
    const { table } = await sitDown();
    await table.press("Start with /tea menu");
    const message = table.message("Today's menu");
    expect(await message.innerText()).toMatch(/Player 1 used \/tea menu.*Prices\s+Pot\s+3 coins\s+Cash/s);
    const picture = await message.getByAltText("The tea lawn").boundingBox();
    const text = await message.locator(".prose").first().boundingBox();
    expect(picture?.width).toBe(text?.width);
    expect(await table.page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
  });

  it("draws containers, thumbnails, separators, galleries and files, and uncovers a spoiler before it is used", async () => {
    const { table } = await sitDown();
    await table.send("/tray");
    const message = table.message("On the tray");
    const [text, corner, left, right] = await Promise.all(
      [message.getByText("On the tray"), ...["A corner", "Left", "Right"].map((alt) => message.getByAltText(alt))].map(
        (each) => each.boundingBox(),
      ),
    );
    expect([corner.y, corner.width, corner.x >= text.x + text.width]).toEqual([text.y, corner.height, true]);
    expect([right.y, right.width]).toEqual([left.y, left.width]);
    expect(await message.getByRole("separator").count()).toBe(1);
    expect(await message.locator(".container").first().getAttribute("style")).toContain("rgb(240, 178, 50)");
    expect(await message.innerText()).toContain("bill.txt");
    expect(await message.innerText()).not.toContain("stray.txt");
    expect(await table.page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);

    expect(await message.locator("[inert]").count()).toBe(2);
    await table.press("Spoiler");
    expect(await table.messages.count()).toBe(1);
    await table.press("Secret");
    await table.message("scones").waitFor();
    await table.choose("Pick a blend", "Earl Green");
    expect(await message.getByTitle("Pick a blend").innerText()).toBe("Earl Green");
  });

  it("shows an ephemeral message to its owner alone, until it is dismissed", async () => {
    const { table } = await sitDown();
    await table.send("/tea menu");
    await table.press("Secret");
    expect(await table.message("scones").innerText()).toContain("Only you can see this");
    await table.playAs("Player 2");
    expect(await table.page.content()).not.toContain("scones");
    await table.playAs("Player 1");
    await table.press("Dismiss message");
    expect(await table.messages.count()).toBe(1);
  });

  it("formats markdown, and shows markup as text", async () => {
    const { table } = await sitDown();
    await table.send("**bold** <img src=x onerror=alert(1)> [go](javascript:alert(1)) <t:0:D> https://example.com");
    const message = table.message("bold");
    expect(await message.locator("strong").innerText()).toBe("bold");
    expect(await message.innerText()).toContain("<img src=x onerror=alert(1)> go 1 January 1970");
    expect(await message.getByRole("link").allInnerTexts()).toEqual(["https://example.com"]);
  });

  it("marks a person with an unread ping, and highlights the message for them", async () => {
    const { table } = await sitDown();
    await table.send("/tea order blend:Assam cups:1 for:@Player 2");
    const badges = table.page.getByRole("img", { name: "unread ping" });
    expect(await table.person("Player 2").locator(badges).count()).toBe(1);
    expect(await table.page.locator(".pinged").count()).toBe(0);
    await table.playAs("Player 2");
    expect(await table.page.locator(".pinged").innerText()).toContain("@Player 2");
    expect(await badges.count()).toBe(0);
  });

  it("updates a second window as things happen", async () => {
    const { table, address } = await sitDown();
    const other = await TablePage.open(browser, address, DESKTOP);
    onTestFinished(() => other.page.close());
    await other.playAs("Spectator");
    await table.send("/tea menu");
    await table.choose("Pick a blend", "Assam");
    await expect.poll(() => other.messages.allInnerTexts()).toEqual([expect.stringContaining("Brewing Assam")]);
  });
});

describe("controls", () => {
  it("describes a menu's options", async () => {
    const { table } = await sitDown();
    await table.send("/tea menu");
    await table.press("Pick a blend");
    expect(await table.dialog.getByRole("option").first().innerText()).toBe("Assam\nA pot of Assam");
  });

  it("keeps a menu's selection, and sends it only once, until the bot edits the message", async () => {
    const { table } = await sitDown();
    await table.send("/tea menu");
    const shown = () => table.page.getByTitle("Pick a blend").innerText();
    await table.choose("Pick a blend", "Earl Green");
    await expect.poll(shown).toBe("Earl Green");
    await table.choose("Pick a blend", "Earl Green");
    await table.page.getByText("picked already").waitFor();
    expect(await table.page.getByText("Sold out").count()).toBe(1);
    await table.choose("Pick a blend", "Assam");
    await expect.poll(shown).toBe("Pick a blend");
  });

  it("keeps a modal open until it is filled in", async () => {
    const { table } = await sitDown();
    await table.send("/tea menu");
    await table.press("Note");
    await table.submit({ "Your note": "Too weak" });
    expect(await table.dialog.getByRole("alert").innerText()).toBe("Pick at least 1.");
    await table.choose("Which blends", "Assam", "Earl Grey");
    await table.submit();
    expect(await table.messages.last().innerText()).toContain("Too weak (Assam,Earl Grey)");
    expect(await table.dialog.count()).toBe(0);
  });

  it("uploads and downloads a file", async () => {
    const { table } = await sitDown();
    await table.type("/shout");
    await table.attach("file", { name: "quiet.txt", mimeType: "text/plain", buffer: Buffer.from("more tea") });
    await table.send();
    const link = table.page.getByRole("link", { name: "loud.txt" });
    const [download] = await Promise.all([table.page.waitForEvent("download"), link.click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe("MORE TEA");
  });
});

describe("the command box", () => {
  it("builds a command by taps", async () => {
    const { table } = await sitDown();
    expect(await table.type("/te")).toEqual(["/tea menu", "/tea order"]);
    await table.pickSuggestion("/tea order");
    await table.pickSuggestion("Earl Grey · fresh");
    await table.box.pressSequentially("2");
    await table.pickOption("size");
    await table.pickSuggestion("Large pot");
    await table.send();
    expect(await table.messages.last().innerText()).toContain('blend="Earl Grey" cups=2 size="l"');
  });

  it("still offers a longer command when the text is already a whole one", async () => {
    const { table } = await sitDown();
    expect(await table.type("/shout")).toEqual(["/shout", "/shouts"]);
  });

  it("builds a command by keyboard", async () => {
    const { table } = await sitDown({ viewport: DESKTOP });
    await table.type("/ord");
    for (const key of ["Enter", "e", "ArrowDown", "ArrowDown", "Enter", "3", " ", "m", "Tab", "Tab", "Enter"]) {
      await table.box.press(key);
      await table.settle();
    }
    expect(await table.messages.last().innerText()).toContain('blend="Earl Green" cups=3 milk=true');
  });

  it("explains a bad line and leaves it to be corrected", async () => {
    const { table } = await sitDown();
    await table.send("/tea order blend:Assam cups:9");
    expect(await table.problem.innerText()).toBe("cups must be at most 4.");
    expect(await table.box.inputValue()).toBe("/tea order blend:Assam cups:9");
    await table.send("/booth");
    expect(await table.problem.innerText()).toContain("There is no command /booth");
  });

  it("says so when the bot does not answer", async () => {
    const { table } = await sitDown({ patience: 1 });
    await table.send("/shouts");
    expect(await table.problem.innerText()).toBe("The bot did not answer.");
  });
});

it("keeps threads, pictures and working buttons over a restart, but no ephemeral messages", async () => {
  const { table, restart } = await sitDown();
  await table.playAs("Organiser");
  await table.send("/booth");
  await table.openChannel("corner");
  await table.send("/tea menu");
  await table.press("Secret");
  await restart();
  await table.page.reload();
  await table.settle();
  expect(await table.messages.allInnerTexts()).toEqual([
    expect.stringContaining("A quiet corner"),
    expect.stringContaining("Today's menu"),
  ]);
  await expect.poll(() => table.page.evaluate("document.querySelector('img').naturalWidth")).toBe(600);
  await table.press("Secret");
  expect(await table.message("scones").count()).toBe(1);
});
