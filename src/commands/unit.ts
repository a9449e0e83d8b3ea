import { command, suggested } from "../discord/interaction/command.js";
import { pieceChoices, SYSTEM_OPTION, subjectOf } from "../discord/interaction/subject.js";
import { matching, suggestSystems } from "../discord/interaction/suggestions.js";
import { markdown, subtext } from "../discord/messages/markdown.js";
import { checkNameLength } from "../engine/names.js";
import { piecesNamed } from "../engine/pieces.js";

/** A whole army can share one name. */
const MOST_CARDS = 4;

export const unit = command({
  name: "unit",
  description: "Look at a unit on the board or on the roster",
  options: { name: { ...suggested("Its tag or its name"), required: true }, system: SYSTEM_OPTION },
  async run(call, { name, system }) {
    const { ruleset, sitting } = await subjectOf(call, system);
    const pieces = sitting ? ruleset.rules.pieces(sitting.view) : [];
    const tags = piecesNamed(name, pieces).map(({ tag }) => tag);
    if (tags.length === 0) checkNameLength(name);
    const cards = (tags.length > 0 ? tags.slice(0, MOST_CARDS) : [name]).map((each) =>
      markdown(ruleset.story.unit(sitting?.view, each)),
    );
    if (tags.length > MOST_CARDS) cards.push([subtext(`See the others by tag: ${tags.slice(MOST_CARDS).join(", ")}`)]);
    return { as: "private", blocks: cards.flatMap((card, index) => (index > 0 ? ["", ...card] : card)) };
  },
  async suggest(call, { name, system }, focused) {
    if (focused === "system") return suggestSystems(system);
    const { ruleset, sitting } = await subjectOf(call, system);
    return matching([...(sitting ? pieceChoices(sitting) : []), ...ruleset.attacks.roster], name);
  },
});
