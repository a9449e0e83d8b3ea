import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { decodeText } from "../discord/interaction/decoding.js";
import { sum } from "../engine/basics/lists.js";
import { Refusal } from "../engine/basics/refusal.js";
import { count } from "../engine/text/words.js";
import { type LogVerification, verifyLog } from "../games/record/verify-log.js";
import { codeOf } from "../store/store-error.js";

const MOST_FAULTS_SHOWN = 10;
/** The largest log file that is read. It is several times what Discord would send, even in UTF-16. */
const MOST_BYTES = 100 * 1024 * 1024;

/** Finds the hash in the text, as people paste it with its label, its backticks or a line break. */
function parseHash(text: string): string {
  const [hash] = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/.exec(text.toLowerCase().replace(/\s/g, "")) ?? [];
  if (!hash)
    throw new InvalidArgumentError("It is the 64 digits and letters after “Dice hash” in the game's first post.");
  return hash;
}

async function bytesOf(file: string): Promise<Buffer> {
  const reasons: Record<string, string> = {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
    EACCES: "permission is denied",
  };
  try {
    if ((await stat(file)).size <= MOST_BYTES) return await readFile(file);
  } catch (error) {
    const code = codeOf(error);
    throw new Refusal(`I can't read ${file}: ${reasons[code] ?? code}.`);
  }
  throw new Refusal(`${file} is far too large to be a Sortie log.`);
}

function failure(faults: readonly string[]): string {
  const more = faults.length - MOST_FAULTS_SHOWN;
  const shown = [...faults.slice(0, MOST_FAULTS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
  return ["FAILED. This log does not check out:", ...shown.map((fault) => `  ${fault}`)].join("\n");
}

/**
 * Says which rolls came from a secret that a restore added. The game's first hash does not cover those, and a pass must
 * not hide that.
 */
function restoreNotes({ log, rolls }: LogVerification, given: readonly string[]): string[] {
  return (log.dice.restores ?? []).map(({ hash }, index) => {
    const turn = log.entries.find(({ restore }) => restore === index + 1)?.turn;
    const made = count(rolls.filter(({ restore }) => restore === index + 1).length, "roll");
    const fact = `RESTORED from a backup in ${turn ? `turn ${turn}` : "set-up"}, with ${made} from a new secret.`;
    return given.includes(hash)
      ? `${fact} That matches a hash that you gave.`
      : `${fact} Unless the channel was given this hash then, the log is forged. Compare it, or add it with --hash:\n${hash}`;
  });
}

function success({ log, rolls }: LogVerification, isHashGiven: boolean): string {
  const dice = count(sum(rolls.map(({ faces }) => faces.length)), "die", "dice");
  return [
    `OK. ${count(rolls.length, "roll")} (${dice}) checked against the dice secret, with none altered, repeated or missing.`,
    isHashGiven
      ? "The secret matches the hash that you gave."
      : `The secret matches the log's own hash. Compare that with the game's first post, or use --hash:\n${log.dice.hash}`,
  ].join("\n");
}

async function verify(file: string, { hash: hashes = [] }: { readonly hash?: string[] }): Promise<void> {
  const text = decodeText(await bytesOf(file), basename(file), "Give me the file that /game log sends.");
  const [first, ...later] = hashes;
  const audit = verifyLog(text, first, later);
  if (audit.faults.length > 0) throw new Refusal(failure(audit.faults));
  console.log([success(audit, first !== undefined), ...restoreNotes(audit, later)].join("\n"));
}

export function verifyCommand(): Command {
  return new Command("verify")
    .description("Check every roll in the log of a game that has ended")
    .argument("<file>", "the file that /game log sent")
    .option(
      "--hash <hash>",
      "the dice hash, copied from the game's first post. Give it again for each restore",
      (text, earlier: string[] = []) => [...earlier, parseHash(text)],
    )
    .action(verify);
}
