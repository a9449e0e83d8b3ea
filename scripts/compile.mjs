// Compiles the bot and the practice page. A bot may be running from dist/, so that is never emptied.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { copyPrismaRuntime } from "./prisma-runtime.mjs";

const ROOT = new URL("../", import.meta.url);
const TSC = fileURLToPath(new URL("node_modules/typescript/bin/tsc", ROOT));

/** Deletes compiled files whose source has gone, as they would be packed, and a test could still import them. */
function removeOrphans() {
  for (const path of readdirSync(new URL("dist", ROOT), { recursive: true })) {
    const source = path.replace(/^practice.scripts/, "practice").replace(/\.js(\.map)?$/, ".ts");
    if (source.endsWith(".ts") && !existsSync(new URL(`src/${source}`, ROOT))) rmSync(new URL(`dist/${path}`, ROOT));
  }
}

function compile(...flags) {
  for (const project of [".", "src/practice/page"])
    execFileSync(process.execPath, [TSC, "-p", project, ...flags], { cwd: ROOT, stdio: "inherit" });
  removeOrphans();
  copyPrismaRuntime();
  chmodSync(new URL("dist/cli.js", ROOT), 0o755);
}

/** Vitest's global set-up. Checking types is left to `npm run typecheck`. */
export function setup(project) {
  compile("--noCheck");
  project.onTestsRerun(() => compile("--noCheck"));
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) compile();
