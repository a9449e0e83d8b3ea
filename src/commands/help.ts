import { privacyRows } from "../discord/handlers/own-data.js";
import { command } from "../discord/interaction/command.js";
import { SYSTEM_OPTION, subjectOf } from "../discord/interaction/subject.js";
import { suggestSystems } from "../discord/interaction/suggestions.js";
import { hostContactBlocks } from "../discord/messages/host-contact.js";
import { bold, markdown } from "../discord/messages/markdown.js";

const FIRST_GAME = [
  "**Your first game**",
  "1. `/game new`, and a friend presses **Join**. Or play now: `/game new computer:easy`.",
  "2. You each press **Ready**.",
  "3. When you are pinged, press **Play**. Its menus offer every action. Then end your turn.",
];

const MORE = [
  "**More**",
  "`/play` your panel · `/hand` secrets · `/board` · `/unit` · `/rules` · `/orders` · `/undo`",
  "Leagues: `/ladder`, and `/league` to run one",
  "Rather type? `/move` `/attack` `/melee` `/use` `/end`",
];

export const help = command({
  name: "help",
  description: "How to play, on one screen",
  options: { system: SYSTEM_OPTION },
  async run(call, { system }) {
    const { ruleset } = await subjectOf(call, system);
    const primer = markdown(ruleset.story.primer).map((line) => `- ${line}`);
    const dice = `Just dice: \`/attack ${ruleset.attacks.example("attack")}\`, \`/odds\` or \`/roll\``;
    const blocks = [...FIRST_GAME, bold(`${ruleset.name} in brief`), ...primer, ...MORE, dice];
    return { as: "private", blocks: [...blocks, ...hostContactBlocks(call.games.hostContact)], rows: privacyRows() };
  },
  suggest: async (_, { system }) => suggestSystems(system),
});
