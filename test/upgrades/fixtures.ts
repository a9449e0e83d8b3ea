import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../support/scratch.js";

/** A folder for each version, written by `npm run fixtures`. A released one is never changed. */
export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

export function releases() {
  return readdirSync(FIXTURES)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((version) => {
      const folder = join(FIXTURES, version);
      const json = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
      return {
        version,
        commands: json("commands.json"),
        controls: json("controls.json"),
        commandLine: json("command-line.json"),
        games: readdirSync(join(folder, "games")).map((name) => ({ name, ...json(join("games", name)) })),
        /** Returns the path of a fresh copy of its database. */
        unpack() {
          const path = join(scratchFolder(), "released.db");
          writeFileSync(path, gunzipSync(readFileSync(join(folder, "sortie.db.gz"))));
          return path;
        },
      };
    });
}
