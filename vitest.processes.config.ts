import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/processes/**/*.test.ts"],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
