import { onCompiledCode } from "./test/support/config.js";

export default onCompiledCode({
  include: ["test/browser/**/*.test.ts"],
  fileParallelism: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
});
