// Generates the Prisma client without downloading anything.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
const env = { PRISMA_SCHEMA_ENGINE_BINARY: "prisma/no-schema-engine", CHECKPOINT_DISABLE: "1", ...process.env };

execFileSync(process.execPath, [cli, "generate", "--no-hints"], { env, stdio: ["ignore", 2, 2] });
