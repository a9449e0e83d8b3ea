import type { Ruleset } from "../../engine/core/ruleset.js";
import type { InteractionContext } from "../interaction/context.js";
import { type Button, button, panelButton, privacyButton } from "../messages/components.js";
import type { HelpControl } from "../messages/controls.js";
import { hostContactBlocks } from "../messages/host-contact.js";
import { bold, markdown } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { quickExample } from "../messages/quick-example.js";
import { helpWithoutGames } from "./help-without-games.js";
import { type Tab, tabbedScreen } from "./tabs.js";

const FIRST_GAME = [
  "**Your first game**",
  "1. `/game new`, and a friend presses **Join**. Or play now: `/game new computer:easy`.",
  "2. You each press **Ready**.",
  "3. When you are pinged, press **Play**. It offers every action, and **Explain** says what they mean. Then end your turn.",
];

const COMMANDS = [
  "**In a game**",
  "`/play` your panel · `/board` the board · `/unit` a unit's card · `/hand` your secrets",
  "`/orders` answers given for you · `/undo` takes back · `/game` joins, lists, pauses and concedes",
  "Rather type? `/move` `/attack` `/melee` `/use` `/end` `/narrate`",
  "**Any time**",
  "`/rules` answers a question · `/force` saves forces · `/hangar` keeps your models · `/me` and `/settings` hold your choices",
  "Leagues: `/ladder`, and `/league` to run one",
];

/** Opens the summary of this game's rules, with a way back to its panel. */
export function helpButton({ id }: Ruleset, gameId: string): Button {
  return button("Help", ["help", gameId, id, "rules", 0]);
}

export function helpScreen(context: InteractionContext, ruleset: Ruleset, control: HelpControl): Post {
  const [, gameId, system, tab, page] = control;
  const { name, story } = ruleset;
  const dice = `Just dice: \`${quickExample(ruleset, "attack")}\`, \`/odds\` or \`/roll\``;
  const hasGames = context.channel.absentFrom !== "server";
  const start = hasGames ? [...FIRST_GAME, dice] : helpWithoutGames(ruleset, context.application());
  const tabs: [Tab<typeof tab>, ...Tab<typeof tab>[]] = [
    { id: "start", label: "Start", items: () => [...start, ...hostContactBlocks(context.app.hostContact)] },
    {
      id: "rules",
      label: "Rules",
      items: () => [
        bold(`${name} in brief`),
        ...markdown(story.primer).map((line) => `- ${line}`),
        "-# Ask `/rules` anything else, in your own words.",
      ],
    },
    { id: "terms", label: "Terms", items: () => story.glossary },
  ];
  if (hasGames) tabs.push({ id: "commands", label: "More", items: () => COMMANDS });
  const exits = [...(tab === "start" ? [privacyButton()] : []), ...(gameId ? [panelButton(gameId)] : [])];
  return tabbedScreen(tabs, { tab, page }, (...place) => ["help", gameId, system, ...place], exits);
}
