import { range, remove } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { type DiceRoll, hashOfSecret, secretDice } from "../../engine/core/dice.js";
import { shorten } from "../../engine/text/words.js";
import { jsonText, type Log, type LogEntry, type LogRoll, parseLog } from "./log-format.js";

export interface LogVerification {
  readonly log: Log;
  readonly rolls: readonly LogRoll[];
  /** Empty if the log passes. Each fault is safe to print. */
  readonly faults: readonly string[];
}

const LONGEST_QUOTE = 60;

function quote(text: string): string {
  return jsonText(shorten(text, LONGEST_QUOTE));
}

function placeOf({ turn }: LogEntry): string {
  return turn === 0 ? "Set-up" : `Turn ${turn}`;
}

function nameOf({ counter, key }: DiceRoll): string {
  return `the roll ${quote(key)} at counter ${counter}`;
}

function hashFaults(secret: string, stated: string, announced: string | undefined): string[] {
  if (hashOfSecret(secret) !== stated) return ["The log's dice secret does not match its dice hash."];
  if (announced === undefined || announced === stated) return [];
  if (announced === secret)
    throw new Refusal("That is the dice secret. --hash takes the hash in the game's first post.");
  return [
    `The log's dice hash is ${stated}, not the one that you gave. It is another game's log, or the secret changed.`,
  ];
}

function restoreHashFaults({ restores = [] }: Log["dice"], announced: readonly string[]): string[] {
  const unknown = announced.filter((hash) => !restores.some((restore) => restore.hash === hash));
  return [
    ...restores.flatMap(({ hash, secret }, index) =>
      secret && hashOfSecret(secret) === hash
        ? []
        : [`The dice secret of restore ${index + 1} is missing, or does not match its hash.`],
    ),
    ...unknown.map((hash) => `No restore in the log has the dice hash ${hash}.`),
  ];
}

/**
 * `kept` is how many of the roll's first faces were already checked, as a smaller pool that an upgrade enlarged after a
 * restore.
 */
type CheckedRoll = LogRoll & { readonly kept?: number };

function isEnlargementOf(earlier: LogRoll, { sides, faces, restore = 0 }: LogRoll): boolean {
  const isLarger = sides === earlier.sides && faces.length > earlier.faces.length;
  return isLarger && restore > (earlier.restore ?? 0) && earlier.faces.every((face, index) => face === faces[index]);
}

function idOf({ counter, key }: DiceRoll): string {
  return `${counter}:${key}`;
}

function rollsIn({ rolls = [] }: LogEntry): CheckedRoll[] {
  const latest = new Map<string, LogRoll>();
  return rolls.map((roll) => {
    const earlier = latest.get(idOf(roll));
    latest.set(idOf(roll), roll);
    return earlier && isEnlargementOf(earlier, roll) ? { ...roll, kept: earlier.faces.length } : roll;
  });
}

function faceFaults(entries: readonly LogEntry[], secrets: readonly string[]): string[] {
  const diceBySecret = secrets.map(secretDice);
  return entries.flatMap((entry) =>
    rollsIn(entry).flatMap((roll) => {
      const { faces, restore = 0, kept = 0 } = roll;
      const due = diceBySecret[restore]?.({ ...roll, count: faces.length });
      if (!due) return [`${placeOf(entry)}: ${nameOf(roll)} is from a restore that the log has no secret for.`];
      const index = due.findIndex((face, each) => each >= kept && face !== faces[each]);
      if (index < 0) return [];
      const die = `die ${index + 1} of ${nameOf(roll)}`;
      return [`${placeOf(entry)}: ${die} is ${faces[index]}, but the secret gives ${due[index]}.`];
    }),
  );
}

/**
 * Checks that each restore is reported once, and that every later roll is from its secret. Otherwise a forger could
 * choose between secrets. Only an action that was waiting at a question begins with rolls from before the restore.
 */
function restoreFaults(entries: readonly LogEntry[], restores: number): string[] {
  const told = entries.flatMap(({ restore }) => restore ?? []);
  if (told.join() !== range(1, restores).join()) return ["The entries do not tell of each restore once, and in order."];
  const faults: string[] = [];
  let [earliest, latest] = [0, 0];
  for (const entry of entries) {
    latest = entry.restore ?? latest;
    for (const roll of entry.rolls ?? []) {
      const { restore = 0 } = roll;
      if (restore >= earliest && restore <= latest) earliest = restore;
      else faults.push(`${placeOf(entry)}: ${nameOf(roll)} is not from the secret that was in use then.`);
    }
    if (entry.restore === undefined) earliest = latest;
  }
  return faults;
}

/** A counter belongs to one action, and a key to one roll in it. Otherwise dice already seen could be used again. */
function repeatFaults(entries: readonly LogEntry[]): string[] {
  const faults: string[] = [];
  const made = new Set<string>();
  let finished = -1;
  for (const entry of entries) {
    const rolls = rollsIn(entry);
    for (const roll of rolls.filter(({ kept }) => kept === undefined)) {
      const id = idOf(roll);
      if (made.has(id)) faults.push(`${placeOf(entry)}: ${nameOf(roll)} is repeated.`);
      else if (roll.counter <= finished) faults.push(`${placeOf(entry)}: ${nameOf(roll)} is out of order.`);
      made.add(id);
    }
    finished = rolls.reduce((highest, { counter }) => Math.max(highest, counter), finished);
  }
  return faults;
}

function gapFaults(entries: readonly LogEntry[], counters: number): string[] {
  const rolls = entries.flatMap((entry) => entry.rolls ?? []);
  const used = [...new Set(rolls.map(({ counter }) => counter))].sort((a, b) => a - b);
  const gaps = [...used, counters].flatMap((counter, index) => {
    const first = (used[index - 1] ?? -1) + 1;
    if (counter <= first) return [];
    return [`The rolls at ${counter - first > 1 ? `counters ${first} to` : "counter"} ${counter - 1} are missing.`];
  });
  const last = used.at(-1) ?? -1;
  return last < counters ? gaps : [...gaps, `There are rolls at counter ${last}, after the game's last.`];
}

/** Rules sort, reroll and regroup dice before showing them, so each shown die is matched to any of its action's. */
function narrationFaults(entry: LogEntry): string[] {
  const { lines, rolls = [], retold = 0 } = entry;
  const tellings = range(0, Math.min(retold, lines.length));
  const unshown = tellings.flatMap(() => rolls.flatMap(({ faces }) => faces));
  return lines.flatMap((line) => {
    if (typeof line === "string" || !("dice" in line)) return [];
    const strays = line.faces.filter((face) => !remove(unshown, face));
    if (strays.length === 0) return [];
    const shown = `${quote(line.dice)} shows ${shorten(line.faces.join(" "), LONGEST_QUOTE)}`;
    return [`${placeOf(entry)}: ${shown}, which makes one more ${strays[0]} than that action rolled.`];
  });
}

/** `secrets` are the game's first dice secret, and then each restore's. */
export function diceFaults(entries: readonly LogEntry[], secrets: readonly string[], counters: number): string[] {
  return [
    ...faceFaults(entries, secrets),
    ...restoreFaults(entries, secrets.length - 1),
    ...repeatFaults(entries),
    ...gapFaults(entries, counters),
    ...entries.flatMap(narrationFaults),
  ];
}

const EDITED =
  "The log does not match its checksum, so it has changed since it was exported. It was edited, or saved in an encoding that lost some characters.";

/**
 * Checks the text of a log. `announced` is the hash that the channel was given when the game began, and `later`
 * are any that it was given after restores.
 */
export function verifyLog(text: string, announced?: string, later: readonly string[] = []): LogVerification {
  const { log, isIntact } = parseLog(text);
  const { hash, secret, counters = 0, restores = [] } = log.dice;
  if (log.status === "live") {
    throw new Refusal(
      "That log cannot be checked yet: it was exported mid-game, while the dice secret was still secret. Export it again once the game has ended.",
    );
  }
  const rolls = log.entries.flatMap((entry) => entry.rolls ?? []);
  if (secret === undefined) return { log, rolls, faults: ["The game has ended, but its dice secret is missing."] };
  // With the wrong secret every roll would be wrong too, which says nothing more.
  const wrongSecret = [...hashFaults(secret, hash, announced), ...restoreHashFaults(log.dice, later)];
  if (wrongSecret.length > 0) return { log, rolls, faults: wrongSecret };
  const secrets = [secret, ...restores.flatMap((restore) => restore.secret ?? [])];
  return { log, rolls, faults: [...diceFaults(log.entries, secrets, counters), ...(isIntact ? [] : [EDITED])] };
}
