import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { misspeltSettings, readSettings, shardsOf } from "../src/config/settings.js";
import { scratchFolder } from "./support/scratch.js";

function settingsFrom(file: string | Buffer, environment = {}) {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, file);
  return readSettings(environment, path);
}

describe("settings", () => {
  const text = "DISCORD_TOKEN=abc\r\nLOG_LEVEL=WARN\r\n";

  it.each([
    ["Windows line ends", text],
    ["a line of spaces", "DISCORD_TOKEN=abc\n  \n  LOG_LEVEL=warn"],
    ["a stray line", "DISCORD_TOKEN=abc\nmy notes\nLOG_LEVEL=warn"],
    ["a byte-order mark", `\ufeff${text}`],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["quotes, spaces and comments", '# mine\n\nDISCORD_TOKEN = "abc"\nLOG_LEVEL=warn # quiet\n'],
  ])("are read from a file with %s", (_, file) => {
    expect(settingsFrom(file)).toEqual({
      DISCORD_TOKEN: "abc",
      LOG_LEVEL: "warn",
      DATABASE_URL: "file:data/sortie.db",
      HEALTH_HOST: "127.0.0.1",
    });
  });

  it("come from the environment first, unless blank", () => {
    expect(settingsFrom(text, { DISCORD_TOKEN: "xyz", LOG_LEVEL: "" })).toMatchObject({
      DISCORD_TOKEN: "xyz",
      LOG_LEVEL: "warn",
    });
  });

  it.each([
    ["DATABSE_URL", "DATABASE_URL"],
    ["HEALTHPORT", "HEALTH_PORT"],
    ["SHARD_ID", "SHARD_IDS"],
    ["discord_token", "DISCORD_TOKEN"],
  ])("are suggested for %s, and not for another program's", (typed, meant) => {
    const path = join(scratchFolder(), ".env");
    writeFileSync(path, `${typed}=1\nHEALTH_HOST=::\nPOSTGRES_PASSWORD=x\nDATABASE_USER=me`);
    const warnings = [`${typed} is not a setting, and is ignored. Did you mean ${meant}?`];
    expect(misspeltSettings({}, path)).toEqual(warnings);
    expect(misspeltSettings({ [typed]: "1", PATH: "/bin" }, "no such file")).toEqual(warnings);
  });

  it("say why their file can't be read", () => {
    expect(() => readSettings({}, scratchFolder())).toThrow("is a folder");
  });

  it("are refused by name", () => {
    expect(() => settingsFrom("DISCORD_API_URL=http://127.0.0.1:1/v10")).toThrow("DISCORD_API_URL must end in /api.");
    expect(() => settingsFrom("LOG_LEVEL=loud")).toThrow("LOG_LEVEL must be one of");
  });
});

describe("shards", () => {
  const shardsFrom = (environment) => shardsOf(readSettings(environment, "no such file"));

  it.each([
    [{}, 1, [0]],
    [{ SHARD_COUNT: "3" }, 3, [0, 1, 2]],
    [{ SHARD_COUNT: "8", SHARD_IDS: "0, 5-7,5" }, 8, [0, 5, 6, 7]],
  ])("are read from %j", (environment, count, ids) => {
    expect(shardsFrom(environment)).toEqual({ count, ids });
  });

  it.each([
    [{ SHARD_COUNT: "0" }, "SHARD_COUNT must be a whole number from 1 to 1024."],
    [{ SHARD_COUNT: "auto" }, "SHARD_COUNT must be a whole number"],
    [{ SHARD_IDS: "1" }, "SHARD_IDS needs SHARD_COUNT"],
    [{ SHARD_COUNT: "2", SHARD_IDS: "1,2" }, "SHARD_IDS has 2, but with SHARD_COUNT=2 the shards go from 0 to 1."],
    [{ SHARD_COUNT: "2", SHARD_IDS: "[0]" }, "SHARD_IDS must list shards"],
  ])("are refused as %j", (environment, words) => {
    expect(() => shardsFrom(environment)).toThrow(words);
  });
});

describe("a line that would be lost or misread", () => {
  it.each([
    ["BACKUPS_KEPT: 3", /Line 2 .* write BACKUPS_KEPT=value/],
    ["BACKUPS_KEPT 3", /Line 2 .* write BACKUPS_KEPT=value/],
    ["HOST_CONTACT=Ask in #help", /Line 2 .* in quotes/],
    ["HOST_CONTACT=#help", /Line 2 .* in quotes/],
    ["BACKUP_FOLDER=~/backups", /only a shell understands. Write the whole path/],
    ["BACKUP_FOLDER=$HOME/backups", /only a shell understands/],
    ["BACKUP_FOLDER=%APPDATA%\\backups", /only a shell understands/],
    ['BACKUP_FOLDER="D:\\new\\backups"', /Use single quotes/],
  ])("is refused: %s", (line, words) => {
    expect(() => settingsFrom(`LOG_LEVEL=warn\n${line}\nDISCORD_TOKEN=abc`)).toThrow(words);
  });

  it.each([
    ['HOST_CONTACT="Ask in #help"', "Ask in #help"],
    ["HOST_CONTACT=me@example.com # my address", "me@example.com"],
  ])("is not seen in %s", (line, contact) => {
    expect(settingsFrom(line).HOST_CONTACT).toBe(contact);
  });

  it("is named if it is another word for a backup's setting", () => {
    expect(misspeltSettings({ BACKUP_DIR: "/mnt" }, "no such file").join()).toContain("Did you mean BACKUP_FOLDER?");
  });
});
