import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "./support/scratch.js";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

const BANNED = [
  ["discord/a.ts", "../commands/all.js"],
  ["games/deep/er/a.ts", "../../../discord/interaction/call.js"],
  ["league/a.ts", "../discord/interaction/call.js"],
  ["games/d.ts", "../league/league.js"],
  ["games/b.ts", "discord.js"],
  ["games/c.ts", "../bot.js"],
  ["opponent/a.ts", "../games/game.js"],
  ["opponent/b.ts", "../store/database.js"],
  ["engine/a.ts", "../opponent/player.js"],
  ["engine/b.ts", "../workers/pool.js"],
  ["workers/a.ts", "../render/painting.js"],
  ["store/a.ts", "../games/game.js"],
  ["games/e.ts", "../scheduler/sweeper.js"],
  ["time/a.ts", "../games/game.js"],
  ["engine/c.ts", "../config/settings.js"],
  ["engine/d.ts", "../time/back-off.js"],
  ["scheduler/a.ts", "../engine/rulesets/one/index.js"],
  ["render/a.ts", "../generated/sqlite/client.js"],
  ["practice/a.ts", "../engine/words.js"],
  ["commands/a.ts", "../engine/rulesets/one/index.js"],
  ["a.ts", "./engine/rulesets/one/index.js"],
  ["engine/new/a.ts", "node:fs"],
  ["engine/board/a.ts", "../../store/database.js"],
  ["engine/board/b.ts", "../rulesets/one/index.js"],
  ["engine/rulesets/one/a.ts", "../two/index.js"],
  ["engine/rulesets/one/play/a.ts", "../../two/index.js"],
  ["engine/rulesets/one/play/deep/a.ts", "discord.js"],
];

const ALLOWED = [
  ["workers/ok.ts", "../engine/basics/refusal.js"],
  ["commands/ok.ts", "../games/game.js"],
  ["engine/rulesets/one/play/ok.ts", "../../../board/square.js"],
];

it("has lint reject every import that runs the wrong way, and no other", () => {
  const folder = scratchFolder();
  const config = JSON.parse(readFileSync(new URL("../biome.json", import.meta.url), "utf8"));
  writeFileSync(join(folder, "biome.json"), JSON.stringify({ overrides: config.overrides }));
  for (const [file, source] of [...BANNED, ...ALLOWED]) {
    mkdirSync(dirname(join(folder, "src", file)), { recursive: true });
    writeFileSync(join(folder, "src", file), `export { thing } from "${source}";\n`);
  }
  const { stdout } = spawnSync(process.execPath, [BIOME, "lint", "--reporter=github", "--max-diagnostics=none"], {
    cwd: folder,
    encoding: "utf8",
  });
  const rejected = [...stdout.matchAll(/noRestrictedImports,file=[^,]*?src\/([^,]+)/g)].map(([, file]) => file);
  expect(new Set(rejected)).toEqual(new Set(BANNED.map(([file]) => file)));
});
