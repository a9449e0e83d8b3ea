import { onCompiledCode } from "./test/support/config.js";

export default onCompiledCode({
  include: ["test/processes/**/*.test.ts"],
  fileParallelism: false,
  testTimeout: 300_000,
  hookTimeout: 60_000,
});
