import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { sortie } from "../support/cli.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";

const npm = (cwd: string, ...args: string[]) => promisify(execFile)("npm", args, { cwd });

const SOURCES = {
  /** It packs the present build, which `prepare` would only make again. */
  async "the tarball"() {
    const folder = scratchFolder();
    await npm(".", "pack", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, readdirSync(folder)[0]);
  },
  "the last commit, by git URL": async () => `git+${pathToFileURL(".")}`,
};

it.each(Object.keys(SOURCES))(
  "runs the bot and the practice table from another folder, installed from %s",
  { timeout: 900_000 },
  async (source) => {
    const home = scratchFolder();
    writeFileSync(join(home, "package.json"), "{}");
    await npm(home, "install", "--no-audit", "--prefer-offline", await SOURCES[source]());
    const installed = join(home, "node_modules/.bin/sortie");

    const { discord, env } = await standIn();
    const bot = sortie(scratchFolder(), ["run"], { ...env, DATABASE_URL: await scratchDatabase() }, installed);
    await bot.printed(/Sortie is running/);
    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    const run = async (name: string, options = {}) => (await discord.command(ann, channel, name, options)).message;
    await run("game new", { computer: "easy" });
    await run("force ready");
    const handOver = await discord.until(() =>
      discord.messages(channel, ann).find(({ pinged, attachments }) => pinged.length && attachments.length),
    );
    expect(handOver.attachments[0].name).toBe("board.png");
    expect((await run("rules", { topic: "ambush" })).content).toContain("Ambush");
    expect((await bot.stop()).code).toBe(0);
    expect(bot.logged().filter(({ level }) => level > 30)).toEqual([]);

    const table = sortie(scratchFolder(), ["practice", "--port", "0"], {}, installed);
    const address = await table.printed(/http:\/\/127\.0\.0\.1:\d+/);
    const page = await (await fetch(address)).text();
    const assets = [...page.matchAll(/(?:src|href)="([^"#]+)"/g)].map(([, path]) => new URL(path, address));
    expect(assets.length).toBeGreaterThan(1);
    for (const asset of assets) expect((await fetch(asset)).status, asset.pathname).toBe(200);
  },
);
