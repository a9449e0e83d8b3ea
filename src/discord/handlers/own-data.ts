import { readFile } from "node:fs/promises";
import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { KEPT_AFTER_REMOVAL_DAYS } from "../../games/servers/removal.js";
import { isAnythingStored, personalRecord } from "../../games/storage/tables/people.js";
import { countLiveGames } from "../../games/storage/tables/seats.js";
import { countLeaguesPlayed, erasePerson, personalFile } from "../../league/members/personal-data.js";
import { canAttach, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows } from "../messages/components.js";
import type { OwnDataControl } from "../messages/controls.js";
import { hostContactBlocks } from "../messages/host-contact.js";
import type { Reply } from "../messages/post.js";

const POLICY = new URL("../../../docs/privacy.md", import.meta.url);
const HOW_GAMES_END =
  "A battle is conceded, or left to the computer if others play on. A friendly that hasn't begun is called off.";
const NOTHING_STORED = "I store nothing about you.";

async function showPrivacy(context: InteractionContext): Promise<Reply> {
  const contact = hostContactBlocks(context.app.hostContact);
  return {
    as: "private",
    blocks: [
      "**Privacy**",
      "I store your Discord id and display name once you play, with your games, league results, saved forces, hangar and `/me` settings. I can't read chat, and send nothing to anybody but Discord. Whoever hosts me can read all that I store.",
      `A server's games and leagues are deleted ${KEPT_AFTER_REMOVAL_DAYS} days after it removes me.`,
      `To report a fault or abuse, tell whoever hosts me.${contact.length > 0 || context.isOutsideServers ? "" : " If you don't know who that is, ask a moderator here."}`,
      ...contact,
    ],
    file: canAttach(context) ? { name: "privacy.md", text: await readFile(POLICY, "utf8") } : undefined,
    rows: buttonRows([button("Export my data", ["my data", "export"]), button("Erase it…", ["my data", "erase?"])]),
  };
}

export async function exportOwnData(context: InteractionContext): Promise<Reply> {
  if (!(await isAnythingStored(context.app, context.person))) return { as: "private", blocks: [NOTHING_STORED] };
  if (!canAttach(context))
    throw new Refusal("I can't send your data without the Attach Files permission. Try another channel.");
  const file = await personalFile(context, context.person, await personalRecord(context.app, context.person));
  return {
    as: "private",
    blocks: [
      "What I store about you, from every server. It has your standing orders, so keep it to yourself.",
      "-# Each game's moves are in its /game log.",
    ],
    file,
  };
}

/** Counts the live games and leagues that erasing the user's data would take them out of. */
async function stakesOf(context: InteractionContext): Promise<[games: number, leagues: number]> {
  return [await countLiveGames(context.app, context.person), await countLeaguesPlayed(context, context.person)];
}

export async function confirmErasure(context: InteractionContext): Promise<Reply> {
  if (!(await isAnythingStored(context.app, context.person))) return { as: "panel", blocks: [NOTHING_STORED] };
  const [games, leagues] = await stakesOf(context);
  return {
    as: "panel",
    blocks: [
      "**Erase your data, in every server?** This can't be undone.",
      "- Your name, settings, saved forces, hangar, photos and remembered orders are deleted.",
      "- The lines that you wrote go from every replay and log, and your pilots' service records are deleted.",
      ...(games > 0 ? [`- You give up ${count(games, "live game")}. ${HOW_GAMES_END}`] : []),
      ...(leagues > 0 ? [`- You leave ${count(leagues, "league")}, and forfeit any match that is still to play.`] : []),
      "- Past games and results stay for your opponents, without your name. Your ratings can't be got back.",
      "- My earlier posts in Discord keep your name. Those that announce these results won't have it.",
    ],
    rows: buttonRows([
      button("Export it first", ["my data", "export"]),
      button("Erase my data", ["my data", "erase", games, leagues], "danger"),
    ]),
  };
}

async function erase(context: InteractionContext, warnedOf: readonly number[]): Promise<Reply> {
  const stakes = await stakesOf(context);
  if (stakes.some((stake, index) => stake > (warnedOf[index] ?? 0))) return confirmErasure(context);
  await erasePerson(context, context.person);
  return { as: "panel", blocks: ["Your data is erased. If you play again, you start afresh."] };
}

export function pressOnOwnData(
  context: InteractionContext,
  [, operation, ...warnedOf]: OwnDataControl,
): Promise<Reply> {
  switch (operation) {
    case "privacy":
      return showPrivacy(context);
    case "export":
      return exportOwnData(context);
    case "erase?":
      return confirmErasure(context);
    case "erase":
      return erase(context, warnedOf);
  }
}
