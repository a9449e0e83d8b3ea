import { readFileSync } from "node:fs";

export const PROVIDERS = ["sqlite", "postgresql"];

/** The models are kept once, for SQLite. The other schema differs only in its provider and its client's folder. */
export function schemaFor(provider, path = "prisma/schema.prisma") {
  return readFileSync(path, "utf8")
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace("generated/sqlite", `generated/${provider}`);
}
