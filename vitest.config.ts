import { onCompiledCode } from "./test/support/config.js";

export default onCompiledCode({
  include: ["test/**/*.test.ts"],
  exclude: ["test/browser/**", "test/processes/**"],
  // Loading discord.js and the engine afresh for every file would take longer than the tests. So no test mocks a module.
  isolate: false,
  maxWorkers: "100%",
  // Every core is busy, so work that V8 would do on the side only slows the tests.
  execArgv: ["--max-semi-space-size=64", "--single-threaded-gc", "--no-wasm-dynamic-tiering", "--no-wasm-tier-up"],
  testTimeout: 60_000,
  hookTimeout: 60_000,
});
