import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { theOneNamed } from "../../engine/text/names.js";
import type { Person } from "../../games/people/players.js";
import { playerIdOf } from "../../games/storage/tables/people.js";
import type { Member } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { MOST_MEMBERS } from "../limits.js";
import {
  countMembers,
  findAllMembers,
  findMember,
  findMemberByPlayerId,
  insertInactiveMember,
} from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { identityOf, type MemberWithPlayer } from "./identity.js";
import { personKey } from "./names.js";

/** Refuses a person who is not in the league. `isCaller` changes only the wording of the refusal. */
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

/** A person who is new to the league becomes an inactive member, who can have matches without having joined. */
export async function findOrCreateMember({ tx, league }: LeagueTransaction, person: Person): Promise<Member> {
  const playerId = await playerIdOf(tx, person);
  const known = await findMemberByPlayerId(tx, league.id, playerId);
  if (known) return known;
  if ((await countMembers(tx, league.id)) >= MOST_MEMBERS)
    throw new Refusal(`A league can have ${MOST_MEMBERS} players, and this one is full.`);
  return insertInactiveMember(tx, league.id, { playerId });
}

export async function resolveImportedMember(db: Transaction, league: League, name: string): Promise<MemberWithPlayer> {
  const imported = (await findAllMembers(db, league)).filter((member) => member.name !== null);
  if (imported.length === 0) throw new Refusal(`${league.name} has no imported name that is not linked to a member.`);
  const exact = imported.find((member) => personKey(identityOf(member).name) === personKey(name));
  return exact ?? theOneNamed(name, imported, (member) => [identityOf(member).name], "one of the unlinked names");
}

export async function importedNames(db: Transaction, league: League): Promise<Choice[]> {
  return (await findAllMembers(db, league)).flatMap(({ name }) =>
    name === null ? [] : [{ value: name, label: name }],
  );
}
