import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/upgrades/record.ts"], testTimeout: 600_000 } });
