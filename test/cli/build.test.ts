import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it.skipIf(process.platform === "win32")("builds a command that runs by itself, as npx runs it in a clone", () => {
  const command = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
  expect(String(execFileSync(command, ["--version"]))).toMatch(/^\d+\.\d+\.\d+\n$/);
});
