import { quickOdds } from "../discord/handlers/quick-rolls.js";
import { suggestOutOfPlay } from "../discord/handlers/typed/attack-command.js";
import { ATTACK_OPTIONS, combatantsOf } from "../discord/handlers/typed/combatants.js";
import { command } from "../discord/interaction/command.js";
import { subjectOf } from "../discord/interaction/subject.js";
import { suggestSystems } from "../discord/interaction/suggestions.js";
import { bold, markdown, subtext } from "../discord/messages/markdown.js";
import { oddsTable } from "../discord/messages/odds-table.js";
import { sum } from "../engine/lists.js";
import { theOneNamed } from "../engine/names.js";
import { Refusal } from "../engine/refusal.js";
import type { Odds } from "../engine/ruleset.js";
import { count, percent } from "../engine/words.js";
import type { Sitting } from "../games/sitting.js";

const MOST_ROWS = 16;
const TOO_SMALL_TO_SHOW = 0.0005;

function oddsBlocks({ lines, outcomes, hit, hitMeans = "At least one hit" }: Odds): string[] {
  const rare = outcomes.length > MOST_ROWS ? outcomes.filter(({ chance }) => chance < TOO_SMALL_TO_SHOW) : [];
  const shown = outcomes.filter((outcome) => !rare.includes(outcome));
  const rest = `${count(rare.length, "other outcome")}: ${percent(sum(rare.map(({ chance }) => chance)), 1)} in all.`;
  return [
    ...markdown(lines),
    oddsTable(shown),
    ...(rare.length > 0 ? [subtext(rest)] : []),
    bold(`${hitMeans}: ${percent(hit, 1)}`),
  ];
}

function tagOn({ ruleset, view }: Sitting, text: string | undefined): string {
  if (text === undefined) throw new Refusal("Name both an attacker and a target.");
  return theOneNamed(text, ruleset.rules.pieces(view), ({ tag }) => [tag], "on the board or the roster").tag;
}

const { attacker, target, ...details } = ATTACK_OPTIONS;

export const odds = command({
  name: "odds",
  description: "The exact chances of an attack, without rolling it",
  options: {
    attacker,
    target,
    kind: { type: "text", description: "A shot unless you say", choices: ["attack", "melee"] },
    ...details,
  },
  async run(call, { kind = "attack", ...options }) {
    const combatants = await combatantsOf(call, kind, options);
    if (combatants.type === "quick roll") {
      const { ruleset, attack, isPlayer } = combatants;
      const chances = await quickOdds({ system: ruleset.id, attack }, call.person.discordId);
      // What a player is weighing up is their own business.
      return { as: isPlayer ? "private" : "public", blocks: oddsBlocks(chances) };
    }
    if (options.with !== undefined)
      throw new Refusal("On the board I work out the modifiers myself. Leave the with option out.");
    const { sitting } = combatants;
    const chances = sitting.ruleset.attacks.boardOdds(sitting.view, {
      kind,
      weapon: options.weapon,
      part: options.part,
      attacker: tagOn(sitting, combatants.attacker),
      target: tagOn(sitting, combatants.target),
    });
    return { as: "private", blocks: oddsBlocks(chances) };
  },
  async suggest(call, { kind = "attack", ...options }, focused) {
    if (focused === "kind") return [];
    if (focused === "system") return suggestSystems(options.system);
    return suggestOutOfPlay(await subjectOf(call, options.system), kind, options, focused, true);
  },
});
