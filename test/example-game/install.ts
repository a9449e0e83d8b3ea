import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXAMPLE = join(ROOT, "test/example-game");
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const REGISTRY = "src/engine/rulesets/registry.ts";
/** The built bot, the files that it reads as it runs, and what it takes to compile the registry again. */
const COPIED = ["dist", "docs/rules", "prisma/migrations", "package.json", "tsconfig.json", REGISTRY];

function edit(path: string, change: (text: string) => string) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** Copies Sortie into an empty folder, adds Scrapyard to the copy as a contributor would, and builds it. */
export async function buildWithScrapyard(folder: string) {
  const filter = (path: string) => !path.endsWith(".map");
  for (const path of COPIED) cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");

  // 1. The game's folder goes among the rulesets, from where the engine is nearer.
  const game = join(folder, "src/engine/rulesets/scrapyard");
  cpSync(join(EXAMPLE, "scrapyard"), game, { recursive: true });
  for (const name of readdirSync(game))
    edit(join(game, name), (source) => source.replaceAll("../../../src/engine/", "../../"));

  // 2. The registry lists it.
  edit(join(folder, REGISTRY), (source) =>
    source.replace("\n];", "\n  scrapyard,\n];").replace(/^/, 'import { scrapyard } from "./scrapyard/index.js";\n'),
  );

  // 3. Its rules page and search words go among the others.
  cpSync(join(EXAMPLE, "docs"), join(folder, "docs/rules"), { recursive: true });

  // The copy has only the sources of the registry and the game, so the game's types are checked where it came from.
  execFileSync(process.execPath, [TSC, "-p", EXAMPLE], { stdio: "inherit" });
  execFileSync(process.execPath, [TSC, "--noCheck", "--noResolve", "--sourceMap", "false"], { cwd: folder });
  const { startBot } = await import(join(folder, "dist/bot.js"));
  const { decide } = await import(join(folder, "dist/opponent/decide.js"));
  return { startBot, decide };
}
