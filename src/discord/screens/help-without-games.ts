import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { type Application, inviteLink } from "../application.js";
import { quickExample } from "../messages/quick-example.js";

function howToAddBot(application: Application | undefined): string {
  // Only its owner can add a bot that is not public.
  return application?.bot_public
    ? `[Add me to a server](<${inviteLink(application.id)}>), and type \`/game new\` there.`
    : "Ask the bot's host to add me to a server, and type `/game new` there.";
}

/** The first page of /help where the bot is not in the server, and so can't run a game. */
export function helpWithoutGames(ruleset: Ruleset, application: Application | undefined): string[] {
  return [
    "**Dice and rules, here**",
    `\`/attack\` and \`/melee\` roll by a game's rules: \`${quickExample(ruleset, "attack")}\``,
    "`/odds` gives the chances, `/roll` rolls any dice, and `/rules` and `/unit` look things up.",
    "`/hangar` keeps your own models, to roll with by name.",
    `-# The system option picks one of ${RULESETS.length} games.`,
    `**Whole games** need a server that I am in. ${howToAddBot(application)}`,
  ];
}
