import { z } from "zod";
import { memoisedText } from "../../engine/basics/memo.js";
import { foldText, MAX_NAME_LENGTH } from "../../engine/text/names.js";
import { shorten } from "../../engine/text/words.js";
import type { Member } from "../../generated/sqlite/client.js";
import { MOST_ALIASES } from "../limits.js";
import type { MemberIdentity } from "./identity.js";

/** Members' names and aliases. Worker threads import this module, so it must not import the storage modules. */

/**
 * Returns the key by which names are compared. It ignores case and spaces, and keeps punctuation, which can be all that
 * tells two people apart.
 */
export const personKey = memoisedText((name) => foldText(name).replace(/\s/g, "") || name);

/** Each member's name for a file, by id. Namesakes have their id added, as in "Sam #12". */
export function distinctNames(people: readonly MemberIdentity[]): Map<number, string> {
  const namesakes = new Map<string, number>();
  for (const { name } of people) namesakes.set(personKey(name), 1 + (namesakes.get(personKey(name)) ?? 0));
  return new Map(
    people.map(({ id, name }) => {
      const isShared = namesakes.get(personKey(name)) !== 1;
      return [id, isShared ? `${shorten(name, MAX_NAME_LENGTH - ` #${id}`.length)} #${id}` : name];
    }),
  );
}

const aliasesSchema = z.array(z.string());

/** Returns the names that imported files have used for the member, as they were written. */
export function aliasesOf({ aliases }: Pick<Member, "aliases">): string[] {
  return aliasesSchema.parse(JSON.parse(aliases));
}

/** Returns the member's `aliases` column with the names added, up to `MOST_ALIASES`. */
export function withAliases(member: Pick<Member, "aliases">, ...names: readonly string[]): { aliases: string } {
  const known = aliasesOf(member);
  return { aliases: JSON.stringify([...new Set([...known, ...names])].slice(0, Math.max(MOST_ALIASES, known.length))) };
}

export function withoutAliases(member: Pick<Member, "aliases">, gone: readonly string[]): { aliases: string } {
  return { aliases: JSON.stringify(aliasesOf(member).filter((alias) => !gone.includes(alias))) };
}
