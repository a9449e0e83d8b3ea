import { SYSTEM_OPTION } from "../discord/combatants.js";
import { command, suggested } from "../discord/command.js";
import { markdown } from "../discord/markdown.js";
import { matching, suggestSystems } from "../discord/suggestions.js";
import { pieceChoices, surroundingsOf } from "../discord/surroundings.js";
import { allNamed, checkNameLength, withoutNotes } from "../engine/names.js";

export const unit = command({
  name: "unit",
  description: "Look at a unit on the board or on the roster",
  options: { name: { ...suggested("Its tag or its name"), required: true }, system: SYSTEM_OPTION },
  async run(call, { name, system }) {
    const { ruleset, sitting } = await surroundingsOf(call, system);
    const pieces = sitting ? ruleset.rules.pieces(sitting.view) : [];
    const tags = allNamed(withoutNotes(name), pieces, (piece) => [
      piece.tag,
      piece.name,
      `${piece.tag} ${piece.name}`,
    ]).map(({ tag }) => tag);
    if (tags.length === 0) checkNameLength(withoutNotes(name));
    const cards = (tags.length > 0 ? tags : [withoutNotes(name)]).map((each) =>
      markdown(ruleset.story.unit(sitting?.view, each)),
    );
    return { as: "private", blocks: cards.flatMap((card, index) => (index > 0 ? ["", ...card] : card)) };
  },
  async suggest(call, { name, system }, focused) {
    if (focused === "system") return suggestSystems(system);
    const { ruleset, sitting } = await surroundingsOf(call, system);
    return matching([...(sitting ? pieceChoices(sitting) : []), ...ruleset.attacks.roster], name);
  },
});
