import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hashOfSecret, secretDice } from "../src/engine/core/dice.js";
import { formatLog } from "../src/games/record/log-format.js";
import { verifyLog } from "../src/games/record/verify-log.js";
import { sortie } from "./support/cli.js";
import { scratchFolder } from "./support/scratch.js";

/** As the bot exported it. It is never written again: it holds Sortie to the format and to the dice. */
const SAVED = readFileSync(new URL("saved-logs/version-1.txt", import.meta.url), "utf8");
/** From sha256sum. */
const HASH = "8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e";
const SECRET = "5e".repeat(32);
/** The places of the attack that was undone and of the one that stood. */
const [UNDONE, KEPT] = [3, 5];

/** By somebody who also makes the checksum agree. */
function forged(forge: (log) => unknown) {
  const log = JSON.parse(SAVED);
  forge(log);
  return formatLog(log);
}

describe("the audit of a log", () => {
  it.each<[string, (log) => unknown, string]>([
    [
      "a face, together with its telling",
      ({ entries }) => {
        entries[KEPT].rolls[0].faces[0] = 2;
        entries[KEPT].lines[1].faces[3] = 2;
      },
      'Turn 1: die 1 of the roll "attack GUN2 #1" at counter 3 is 2, but the secret gives 1.',
    ],
    ["a shuffle", ({ entries }) => entries[0].rolls[0].faces.reverse(), 'Set-up: die 1 of the roll "deal 0 #1"'],
    [
      "a narrated die, to a face that was rolled",
      ({ entries }) => entries[KEPT].lines[2].faces.splice(1, 1, 6),
      'Turn 1: "Defence" shows 6 6 4 3, which makes one more 6 than that action rolled.',
    ],
    [
      "a repeated counter and key",
      ({ entries }) => entries.push(entries[KEPT]),
      'the roll "attack GUN2 #1" at counter 3 is repeated',
    ],
    ["the order of actions", ({ entries }) => entries.push(...entries.splice(UNDONE, 1)), "counter 2 is out of order"],
    ["a missing action", ({ entries }) => entries.splice(UNDONE, 1), "The rolls at counter 2 are missing."],
    ["a missing start", ({ entries }) => entries.splice(0, UNDONE), "The rolls at counters 0 to 1 are missing."],
    ["a missing end", ({ entries }) => entries.splice(UNDONE), "The rolls at counters 2 to 3 are missing."],
    ["a missing roll", ({ entries }) => entries[KEPT].rolls.pop(), '"Defence" shows 6 4 4 3'],
    ["the secret", ({ dice }) => Object.assign(dice, { secret: HASH }), "secret does not match its dice hash"],
    ["a missing secret", ({ dice }) => delete dice.secret, "dice secret is missing"],
  ])("finds out a forgery of %s", (_, forge, fault) => {
    expect(verifyLog(forged(forge)).faults[0]).toContain(fault);
  });

  it("finds out an edit to a die that is told in words", () => {
    const edited = SAVED.replace("Blue rolled 4 1", "Blue rolled 5 1");
    expect(verifyLog(edited).faults).toEqual([expect.stringContaining("changed since it was exported")]);
  });

  it("allows dice to be shown twice only in an action that was told again", () => {
    const twice = (retold?: number) =>
      forged(({ entries }) => {
        const { lines } = entries[KEPT];
        Object.assign(entries[KEPT], { retold, lines: [...lines, ...lines] });
      });
    expect(verifyLog(twice(1)).faults).toEqual([]);
    expect(verifyLog(twice()).faults).not.toEqual([]);
  });

  it("passes a log that has been through another JSON tool or a chat message, or has a field that it does not know", () => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(SAVED)).reverse());
    expect(verifyLog(JSON.stringify(reversed)).faults).toEqual([]);
    expect(verifyLog(["```json", SAVED, "```", ""].join("\n")).faults).toEqual([]);
    expect(verifyLog(forged((log) => Object.assign(log, { league: "Spring" }))).faults).toEqual([]);
  });

  it("prints nothing from the file that could drive a terminal", () => {
    const { faults } = verifyLog(
      forged(({ entries }) => Object.assign(entries[KEPT].rolls[0], { key: "\x1b[2J\x9b\nOK" })),
    );
    expect(faults[0]).toContain(String.raw`"\u001b[2J\u009b\nOK"`);
  });

  it.each([
    ["other text", "2x Zaku", "not a Sortie log"],
    ["other JSON", "[1]", "not a Sortie log"],
    ["half a log", SAVED.slice(0, 2000), "cut short"],
    ["a later version", SAVED.replace('"version": 1', '"version": 3'), "version 3 of the format"],
    ["a face that is no number", SAVED.replace("[1, 6, 5, 3]", '[1, "6", 5, 3]'), "entries[5].rolls[0].faces[1]"],
  ])("says why it cannot read %s", (_, text, reason) => {
    expect(() => verifyLog(text)).toThrow(reason);
  });
});

describe("the audit of a restored game's log", () => {
  const LATER = "a1".repeat(32);
  const AFTER = KEPT + 1;
  const rolledBy = (secret: string, roll, count = roll.faces.length) => secretDice(secret)({ ...roll, count });

  /** The saved game, as if it had been restored before its last attack. */
  function restored(forge: (log) => unknown = () => undefined) {
    return forged((log) => {
      const attack = log.entries[KEPT];
      attack.lines = [];
      attack.rolls = attack.rolls.map((roll) => ({ ...roll, faces: rolledBy(LATER, roll), restore: 1 }));
      log.entries.splice(KEPT, 0, { turn: 1, restore: 1, lines: ["Restored."] });
      log.dice.restores = [{ hash: hashOfSecret(LATER), secret: LATER }];
      log.version = 2;
      forge(log);
    });
  }

  function moveTo(secret: string, restore: number | undefined, roll) {
    Object.assign(roll, { restore, faces: rolledBy(secret, roll) });
  }

  it("passes against the first hash, and against the restore's only if that is the one announced", () => {
    expect(verifyLog(restored(), HASH).faults).toEqual([]);
    expect(verifyLog(restored(), HASH, [hashOfSecret(LATER)]).faults).toEqual([]);
    for (const log of [restored(), SAVED]) expect(verifyLog(log, HASH, [SECRET]).faults[0]).toContain("No restore");
  });

  it.each<[string, (log) => unknown, string]>([
    ["a roll hidden before it", ({ entries }) => entries.splice(UNDONE, 1), "The rolls at counter 2 are missing."],
    ["a roll hidden after it", ({ entries }) => entries.splice(AFTER, 1), "The rolls at counter 3 are missing."],
    ["a restore that no entry tells of", ({ entries }) => entries.splice(KEPT, 1), "each restore once"],
    ["a restore with no secret", ({ dice }) => delete dice.restores, "no secret for"],
    ["another secret", ({ dice }) => Object.assign(dice.restores[0], { secret: SECRET }), "does not match its hash"],
    ["an earlier roll by the new secret", ({ entries }) => moveTo(LATER, 1, entries[UNDONE].rolls[0]), "in use then"],
    [
      "a later roll by the old secret",
      ({ entries }) => moveTo(SECRET, undefined, entries[AFTER].rolls[1]),
      "in use then",
    ],
    [
      "a roll made again by the new secret",
      ({ entries }) => {
        const [roll] = entries[AFTER].rolls;
        entries[AFTER].rolls.unshift({ ...roll, restore: undefined, faces: rolledBy(SECRET, roll) });
      },
      "is repeated",
    ],
  ])("finds out %s", (_, forge, fault) => {
    expect(verifyLog(restored(forge), HASH).faults[0]).toContain(fault);
  });

  it("checks a pool that an upgrade enlarged, whose first dice are from before the restore", () => {
    const enlarged = (secretOfRest: string) =>
      restored(({ entries }) => {
        const [roll] = entries[AFTER].rolls;
        const first = rolledBy(SECRET, roll);
        roll.faces = [...first, ...rolledBy(secretOfRest, roll, 12).slice(first.length)];
        entries[AFTER].rolls.unshift({ ...roll, restore: undefined, faces: first });
      });
    expect(verifyLog(enlarged(LATER)).faults).toEqual([]);
    expect(verifyLog(enlarged(SECRET)).faults[0]).toContain("but the secret gives");
  });
});

describe("sortie verify", () => {
  function verify(contents: string | Buffer, ...options: string[]) {
    const folder = scratchFolder();
    writeFileSync(join(folder, "log.json"), contents);
    return sortie(folder, ["verify", "log.json", ...options]).exit;
  }

  it("passes a true log, and asks for its hash to be compared", async () => {
    expect(await verify(SAVED)).toEqual({
      code: 0,
      output: expect.stringMatching(new RegExp(`^OK. 10 rolls.*first post.*${HASH}`, "s")),
    });
  });

  it("reads it as Windows saves it, with the hash as it was copied from the channel", async () => {
    const saved = Buffer.from(`\ufeff${SAVED.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await verify(saved, "--hash", `Dice hash: \`${HASH.toUpperCase()}\``)).toEqual({
      code: 0,
      output: expect.stringContaining("matches the hash that you gave"),
    });
  });

  it.each([
    ["an altered face", SAVED.replace("[1, 6, 5, 3]", "[6, 6, 5, 3]"), [], /^FAILED.*is 6, but the secret gives 1/s],
    ["another hash", SAVED, ["--hash", "0".repeat(64)], /^FAILED.*not the one that you gave/s],
    ["the secret in place of the hash", SAVED, ["--hash", SECRET], /^That is the dice secret/],
    ["half a hash", SAVED, ["--hash", HASH.slice(32)], /64 digits and letters/],
    ["a mid-game log", SAVED.replace('"finished"', '"live"'), [], /^That log cannot be checked yet/],
  ])("fails on %s", async (_, contents, options, message) => {
    expect(await verify(contents, ...options)).toEqual({ code: 1, output: expect.stringMatching(message) });
  });

  it("says that a file is not there", async () => {
    expect(await sortie(scratchFolder(), ["verify", "log.json"]).exit).toEqual({
      code: 1,
      output: "I can't read log.json: there is no such file.\n",
    });
  });
});
