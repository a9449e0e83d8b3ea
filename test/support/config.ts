import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import type { InlineConfig } from "vitest/node";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

/**
 * Runs tests on the compiled code. Node loads that as it does in production, with its threads, and runs it faster than
 * Vitest's loader.
 */
export function onCompiledCode(test: InlineConfig) {
  return defineConfig({
    resolve: { alias: [{ find: /^(\.\.\/)+src\/(?!practice\/page\/)/, replacement: DIST }] },
    test: {
      globalSetup: "scripts/compile.mjs",
      server: { deps: { external: [/\/dist\//] } },
      forceRerunTriggers: ["**/src/**"],
      ...test,
    },
  });
}
