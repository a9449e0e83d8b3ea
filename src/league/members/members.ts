import { z } from "zod";
import { memoisedText } from "../../engine/basics/memo.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { foldText, MAX_NAME_LENGTH, theOneNamed } from "../../engine/text/names.js";
import { shorten } from "../../engine/text/words.js";
import { type Person, playerIdOf } from "../../games/people/players.js";
import type { Member } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { MOST_ALIASES } from "../limits.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { identityOf, type MemberIdentity, type MemberWithPlayer } from "./identity.js";

/** Imported names count too. */
export const MOST_MEMBERS = 500;

export function isErased({ playerId, name }: Member): boolean {
  return playerId === null && name === null;
}

export function findMember(db: Transaction, { id }: League, { discordId }: Person): Promise<Member | null> {
  return db.member.findFirst({ where: { leagueId: id, player: { discordId } } });
}

export function membersOf(db: Transaction, { id }: Pick<League, "id">): Promise<MemberWithPlayer[]> {
  return db.member.findMany({ where: { leagueId: id }, include: { player: true }, orderBy: { id: "asc" } });
}

/** `isCaller` only changes the wording. */
export async function requireActiveMember(
  { tx, league }: LeagueTransaction,
  person: Person,
  isCaller: boolean,
): Promise<Member> {
  const member = await findMember(tx, league, person);
  if (member?.isActive) return member;
  const who = isCaller ? "You aren't" : `${person.name} isn't`;
  throw new Refusal(`${who} in ${league.name}. ${isCaller ? "Join" : "They can join"} with /ladder join.`);
}

/** Somebody who is new is put in the log without joining. */
export async function findOrCreateMember({ tx, league }: LeagueTransaction, person: Person): Promise<Member> {
  const key = { leagueId: league.id, playerId: await playerIdOf(tx, person) };
  const known = await tx.member.findUnique({ where: { leagueId_playerId: key } });
  if (known) return known;
  if ((await tx.member.count({ where: { leagueId: league.id } })) >= MOST_MEMBERS)
    throw new Refusal(`A league can have ${MOST_MEMBERS} players, and this one is full.`);
  return tx.member.create({ data: { ...key, isActive: false } });
}

/** People's names compare without letter case or spaces. Punctuation counts, as it can be all that tells two apart. */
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

/** The names that imported files have had for the member, as they were written. */
export function aliasesOf({ aliases }: Pick<Member, "aliases">): string[] {
  return aliasesSchema.parse(JSON.parse(aliases));
}

/** Adds as many of the names as there is room for. */
export function withAliases(member: Pick<Member, "aliases">, ...names: readonly string[]): { aliases: string } {
  const known = aliasesOf(member);
  return { aliases: JSON.stringify([...new Set([...known, ...names])].slice(0, Math.max(MOST_ALIASES, known.length))) };
}

export async function resolveImportedMember(db: Transaction, league: League, name: string): Promise<MemberWithPlayer> {
  const imported = (await membersOf(db, league)).filter((member) => member.name !== null);
  if (imported.length === 0) throw new Refusal(`${league.name} has no imported name that is not linked to a member.`);
  const exact = imported.find((member) => personKey(identityOf(member).name) === personKey(name));
  return exact ?? theOneNamed(name, imported, (member) => [identityOf(member).name], "one of the unlinked names");
}

export async function importedNames(db: Transaction, league: League): Promise<Choice[]> {
  return (await membersOf(db, league)).flatMap(({ name }) => (name === null ? [] : [{ value: name, label: name }]));
}
