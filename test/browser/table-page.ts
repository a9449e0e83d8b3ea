import type { Browser, Locator, Page } from "playwright-core";

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 390, height: 720 };
export const DESKTOP = { width: 1280, height: 800 };

/** A string must match a whole label. */
type Name = string | RegExp;

/** Drives the practice page as a person would. Each action returns once the bot has answered and the page shows it. */
export class TablePage {
  /** Uncaught exceptions and content-security violations. */
  readonly errors: string[] = [];
  readonly messages: Locator;
  readonly box: Locator;
  readonly suggestions: Locator;
  readonly problem: Locator;
  readonly dialog: Locator;

  private constructor(readonly page: Page) {
    this.messages = page.getByRole("article");
    this.box = page.getByRole("combobox");
    this.suggestions = page.locator("#suggestions").getByRole("option");
    this.problem = page.locator("#problem span");
    this.dialog = page.getByRole("dialog").last();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (entry) => {
      if (/Content Security Policy|Trusted/.test(entry.text())) this.errors.push(entry.text());
    });
  }

  static async open(browser: Browser, address: string, viewport = PHONE): Promise<TablePage> {
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2, locale: "en-GB", timezoneId: "UTC" });
    const table = new TablePage(page);
    await page.goto(address);
    await table.settle();
    return table;
  }

  async settle(): Promise<void> {
    await this.page.locator('body[aria-busy="false"]').waitFor();
    await this.page.locator('#suggestions[aria-busy="true"]').waitFor({ state: "detached" });
  }

  person(name: string): Locator {
    return this.page.getByRole("navigation", { name: "Play as" }).getByRole("button", { name });
  }

  /** The newest message that holds this text. */
  message(text: Name): Locator {
    return this.messages.filter({ hasText: text }).last();
  }

  async playAs(name: string): Promise<void> {
    await this.#click(this.person(name));
  }

  async openChannel(name: string): Promise<void> {
    const toggle = this.page.getByRole("button", { name: "Channels" });
    if (await toggle.isVisible()) await toggle.click();
    await this.#click(this.page.getByRole("navigation", { name: "Channels" }).getByRole("button", { name }));
  }

  /** Fills the box without sending, and returns the labels that are suggested. */
  async type(line: string): Promise<string[]> {
    await this.box.fill(line);
    await this.settle();
    return this.suggestions.locator("span").allTextContents();
  }

  async pickSuggestion(name: Name): Promise<void> {
    await this.#click(this.suggestions.filter({ has: this.page.getByText(name, { exact: true }) }).first());
  }

  async pickOption(name: string): Promise<void> {
    await this.#click(this.page.locator("#guide").getByRole("button", { name, exact: true }));
  }

  async attach(option: string, file: { name: string; mimeType: string; buffer: Buffer }): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.pickOption(option)]);
    await chooser.setFiles(file);
    await this.page.locator(".chip.filled", { hasText: option }).waitFor();
  }

  /** Sends a line, or else what is in the box. */
  async send(line?: string): Promise<void> {
    if (line !== undefined) await this.type(line);
    await this.#click(this.page.getByRole("button", { name: "Send", exact: true }));
  }

  /** Presses the newest button with this label. */
  async press(name: Name): Promise<void> {
    await this.#click(this.page.getByRole("log").getByRole("button", { name, exact: true }).last());
  }

  /** Picks from the newest menu with this placeholder, in a message or in the open modal. */
  async choose(placeholder: Name, ...labels: Name[]): Promise<void> {
    await this.page.getByTitle(placeholder, { exact: true }).last().click();
    const sheet = this.page.locator("dialog.sheet[open]");
    for (const label of labels)
      await sheet.getByRole("option").locator("span").getByText(label, { exact: true }).first().click();
    if (await sheet.isVisible()) await sheet.getByRole("button", { name: "Select", exact: true }).click();
    await this.settle();
  }

  /** Fills the open modal's text fields, by label, and submits it. */
  async submit(fields: Readonly<Record<string, string>> = {}): Promise<void> {
    for (const [label, text] of Object.entries(fields)) await this.dialog.getByLabel(label).fill(text);
    await this.#click(this.dialog.getByRole("button", { name: "Submit" }));
  }

  async screenshot(path: string): Promise<void> {
    for (const picture of await this.page.locator("img").all()) {
      await picture.evaluate((image: { decode(): Promise<void> }) => image.decode());
    }
    await this.page.mouse.move(0, 0);
    await this.page.screenshot({ path });
  }

  async #click(target: Locator): Promise<void> {
    await target.click();
    await this.settle();
  }
}
