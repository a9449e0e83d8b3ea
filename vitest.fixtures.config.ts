import { onCompiledCode } from "./test/support/config.js";

export default onCompiledCode({
  include: ["test/upgrades/record.ts"],
  testTimeout: 600_000,
});
