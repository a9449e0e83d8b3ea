import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

export default defineConfig({
  // Node loads the compiled code as it does in production, with its threads, and runs it far faster than Vitest's loader.
  resolve: { alias: [{ find: /^(\.\.\/)+src\/(?!practice\/page\/)/, replacement: DIST }] },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/processes/**"],
    globalSetup: "scripts/compile.mjs",
    server: { deps: { external: [/\/dist\//] } },
    forceRerunTriggers: ["**/src/**"],
    // Loading discord.js and the engine afresh for every file would take longer than the tests. So no test mocks a module.
    isolate: false,
    maxWorkers: "100%",
    execArgv: ["--max-semi-space-size=64", "--single-threaded-gc", "--no-wasm-dynamic-tiering", "--no-wasm-tier-up"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
