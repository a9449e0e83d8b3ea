import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { sortie } from "../support/cli.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { standIn } from "../support/stand-in.js";

const LARGEST_INSTALL_MB = 200;

async function shell(cwd: string, command: string, ...args: string[]) {
  const env = { ...process.env, npm_config_audit: "false", npm_config_prefer_offline: "true" };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

function copy(paths: string[], from: string, to: string) {
  for (const path of paths) cpSync(join(from, path), join(to, path), { recursive: true, verbatimSymlinks: true });
}

async function copyTrackedFiles(to: string) {
  copy((await shell(".", "git", "ls-files")).trim().split("\n"), ".", to);
}

async function installPackage(home: string, source: string) {
  writeFileSync(join(home, "package.json"), "{}");
  await shell(home, "npm", "install", source);
  return "node_modules/.bin/sortie";
}

/** Each installs into an empty folder, and returns the path of the command there. */
const ROUTES = {
  /** It packs the present build, which `prepare` would only make again. */
  async "the tarball"(home: string) {
    const folder = scratchFolder();
    await shell(".", "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
    return installPackage(home, join(folder, readdirSync(folder)[0]));
  },
  "the last commit, by git URL": (home: string) => installPackage(home, `git+${pathToFileURL(".")}`),
  async "npm ci --omit=dev, beside a build"(home: string) {
    await copyTrackedFiles(home);
    copy(["dist"], ".", home);
    await shell(home, "npm", "ci", "--omit=dev");
    return "dist/cli.js";
  },
  /** It builds and prunes a clone, and keeps what the image would. */
  async "the Dockerfile's commands"(home: string) {
    const dockerfile = readFileSync("Dockerfile", "utf8");
    const build = scratchFolder();
    await copyTrackedFiles(build);
    await shell(build, "sh", "-c", /^RUN (npm .*)/m.exec(dockerfile)[1]);
    copy(dockerfile.match(/(?<=^COPY --from=build \/app\/)\S+/gm), build, home);
    return "dist/cli.js";
  },
};

it("has a lockfile that names no registry", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([]);
});

it.each(Object.keys(ROUTES))(
  "is small, and runs the bot and the practice table from another folder, installed by %s",
  { timeout: 900_000 },
  async (route) => {
    const home = scratchFolder();
    const installed = join(home, await ROUTES[route](home));
    const megabytes = (Number.parseInt(await shell(home, "du", "-sk", "."), 10) * 1024) / 1e6;
    console.log(`${route}: ${Math.round(megabytes)} MB`);
    expect(megabytes).toBeLessThan(LARGEST_INSTALL_MB);

    expect(readFileSync(join(dirname(realpathSync(installed)), "generated/prisma-runtime/LICENSE"), "utf8")).toContain(
      "Apache License",
    );

    const { discord, env } = await standIn();
    const bot = sortie(scratchFolder(), ["run"], { ...env, DATABASE_URL: await scratchDatabase() }, installed);
    await bot.printed(/Sortie is running/);
    const [ann, channel] = [discord.addPerson("Ann"), discord.addChannel("table")];
    const run = async (name: string, options = {}) => (await discord.command(ann, channel, name, options)).message;
    await run("game new", { computer: "easy" });
    // The dice are real, and a question in the computer's first turn would hold up the hand-over.
    await run("orders", { topic: "sacrifice", setting: "never" });
    await run("force ready");
    const handOver = await discord.until(() =>
      discord.messages(channel, ann).find(({ pinged, attachments }) => pinged.length && attachments.length),
    );
    expect(handOver.attachments[0].name).toBe("board.png");
    expect(Buffer.from(handOver.attachments[0].bytes).toString("latin1", 1, 4)).toBe("PNG");
    expect((await run("rules", { topic: "ambush" })).text).toContain("Ambush");
    const photo = { name: "kit.jpg", bytes: samplePhoto(1) };
    expect((await run("hangar add", { name: "Kit", stats: "Zaku", photo })).attachments[0].name).toBe("crops.jpg");
    await bot.printed(/Saved the daily backup/);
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
