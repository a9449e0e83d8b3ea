import { onCompiledCode } from "./test/support/config.js";

/** Every core is busy and little code stays hot, so V8's background collecting and optimising cost more than they save. */
const V8_FLAGS = [
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  "--no-turbo-inlining",
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=3000000"] : []),
];

export default onCompiledCode({
  include: ["test/**/*.test.ts"],
  exclude: ["test/browser/**", "test/processes/**"],
  // Loading discord.js and the engine afresh for every file would take longer than the tests. So no test mocks a module.
  isolate: false,
  maxWorkers: "100%",
  execArgv: V8_FLAGS,
  testTimeout: 60_000,
  hookTimeout: 60_000,
});
