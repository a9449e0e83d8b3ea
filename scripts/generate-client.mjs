// Generates both Prisma clients without downloading anything.
import { execFile } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { PROVIDERS, schemaFor } from "./prisma-schema.mjs";

if (!existsSync("node_modules/prisma")) {
  console.error(
    "Building Sortie takes its development dependencies. Run: npm ci --include=dev && npm prune --omit=dev",
  );
  process.exit(1);
}

const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
const env = { PRISMA_SCHEMA_ENGINE_BINARY: "prisma/no-schema-engine", CHECKPOINT_DISABLE: "1", ...process.env };

async function generate(provider) {
  const path = `prisma/.${provider}.prisma`;
  writeFileSync(path, schemaFor(provider));
  try {
    await promisify(execFile)(process.execPath, [cli, "generate", "--no-hints", "--schema", path], { env });
  } finally {
    rmSync(path);
  }
}

await Promise.all(PROVIDERS.map(generate));
