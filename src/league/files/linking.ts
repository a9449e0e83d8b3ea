import { Refusal } from "../../engine/refusal.js";
import { count } from "../../engine/words.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import { auditInPublic, named } from "../audit.js";
import { atDesk } from "../desk.js";
import type { League, Leagues } from "../league.js";
import { between } from "../matches.js";
import { aliasesOf, importedNamed, memberFor, withAlias } from "../members.js";
import { refreshStandings } from "../outbox.js";
import { rerate } from "../ratings/rerating.js";

export interface Link {
  readonly importedId: number;
  readonly memberId: number;
}

/** Only looks the two up, as a link can't be undone. */
export function planLink(leagues: Leagues, league: League, name: string, person: Person): Promise<Link> {
  return atDesk(leagues, league, async (desk) => ({
    importedId: (await importedNamed(desk.tx, league, name)).id,
    memberId: (await memberFor(desk, person)).id,
  }));
}

/** Gives an imported name's matches to a person. Returns how many there were. */
export function linkName(leagues: Leagues, league: League, caller: Caller, link: Link): Promise<number> {
  return atDesk(leagues, league, async (desk) => {
    const { tx } = desk;
    const imported = await tx.member.findFirst({
      where: { id: link.importedId, leagueId: league.id, name: { not: null } },
    });
    const member = await tx.member.findFirst({ where: { id: link.memberId, leagueId: league.id } });
    if (!imported || !member) throw new Refusal("That name has been linked already.");
    const met = await tx.leagueMatch.findFirst({ where: between(imported.id, member.id) });
    if (met) throw new Refusal(`Those two played each other in #${met.number}, so they can't be the same person.`);
    const asFirst = await tx.leagueMatch.updateMany({ where: { firstId: imported.id }, data: { firstId: member.id } });
    const asSecond = await tx.leagueMatch.updateMany({
      where: { secondId: imported.id },
      data: { secondId: member.id },
    });
    await tx.member.update({
      where: { id: member.id },
      data: withAlias(member, imported.name ?? "", ...aliasesOf(imported)),
    });
    for (const { id, act } of await tx.auditEntry.findMany({
      where: { leagueId: league.id, act: { contains: named(imported.id) } },
    }))
      await tx.auditEntry.update({
        where: { id },
        data: { act: act.replaceAll(named(imported.id), named(member.id)) },
      });
    await tx.member.delete({ where: { id: imported.id } });
    await rerate(desk);
    const matches = asFirst.count + asSecond.count;
    await auditInPublic(desk, {
      by: caller.person,
      act: `linked an imported name, with ${count(matches, "match", "matches")}, to ${named(member.id)}`,
      reason: `The file had them as ${imported.name}.`,
    });
    await refreshStandings(desk);
    return matches;
  });
}
