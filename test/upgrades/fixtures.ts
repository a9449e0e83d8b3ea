import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../support/scratch.js";

/** A folder for each version, written by `npm run fixtures`. A released one is never changed. */
export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

/** Further games that version 0.1.0 played and stored, each with what that version showed of it. */
const PLAYED = "0.1.0-played";

function unpackDatabase(folder: string) {
  const path = join(scratchFolder(), "released.db");
  writeFileSync(path, gunzipSync(readFileSync(join(FIXTURES, folder, "sortie.db.gz"))));
  return path;
}

export function releases() {
  return readdirSync(FIXTURES)
    .filter((folder) => folder !== PLAYED)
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
        unpack: () => unpackDatabase(version),
      };
    });
}

/** Reads one of the lists in `0.1.0-played`. CONTRIBUTING.md says what each holds. */
export function playedIn010(list: "events" | "positions" | "pauses" | "bot-games") {
  return JSON.parse(gunzipSync(readFileSync(join(FIXTURES, PLAYED, `${list}.json.gz`))).toString());
}

/** Returns the path of a fresh copy of the backup that holds the list `bot-games`. */
export function unpackPlayedBackup() {
  return unpackDatabase(PLAYED);
}
