import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import { type Line, text } from "../../engine/text/lines.js";
import { allNamed, checkNameLength, nearMisses } from "../../engine/text/names.js";
import { piecesNamed } from "../../engine/text/piece-names.js";
import { looksLikeTag } from "../../engine/text/tags.js";
import { isUnclear, nearName, sharedName } from "../../engine/text/unclear-name.js";
import { dotted } from "../../engine/text/words.js";
import { hasRecord, serviceLine, withServiceRecords } from "../../games/record/service-records.js";
import type { InteractionContext } from "../interaction/context.js";
import { type CommandScope, commandScopeOf } from "../interaction/scope.js";
import { markdown } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { type Interpretation, runOrDisambiguate } from "./typed/disambiguation.js";
import { inOtherGames } from "./typed/other-games.js";
import { isMarkedAsRoster, markedAsRoster, withoutRosterMark } from "./typed/roster-names.js";

type UnitOptions = { readonly name: string; readonly system?: string };

/** Returns the card of a piece on the board, or else of a roster unit. */
export function unitCardLines({ ruleset, playerView }: CommandScope, name: string): readonly Line[] {
  if (isMarkedAsRoster(name)) return unitCardLines({ ruleset }, withoutRosterMark(name));
  const pieces = playerView ? ruleset.rules.pieces(playerView.view) : [];
  const [piece, ...namesakes] = piecesNamed(name, pieces);
  if (piece && namesakes.length > 0) {
    const listed = allNamed(name, ruleset.attacks.roster, ({ value }) => [value]).map(({ value }) =>
      markedAsRoster(value),
    );
    throw sharedName(name, [...listed, ...[piece, ...namesakes].map(({ tag }) => tag)]);
  }
  if (!piece) checkNameLength(name);
  const card = orRefusal(() => ruleset.story.unit(playerView?.view, piece?.tag ?? name));
  if (!(card instanceof Refusal)) return card;
  // A ruleset looks for misspellings only among its roster's names, so the tags are checked here.
  const tags = nearMisses(
    name,
    pieces.map(({ tag }) => tag),
  );
  throw isUnclear(card, "unknown") && tags.length > 0 ? nearName(name, card.details.problem, tags) : card;
}

/** Returns the pilot and the service record of a piece on the board, if it is somebody's own model. */
async function serviceLines({ app }: InteractionContext, { playerView }: CommandScope, name: string): Promise<Line[]> {
  if (!playerView || isMarkedAsRoster(name)) return [];
  const [piece] = piecesNamed(name, playerView.ruleset.rules.pieces(playerView.view));
  const models = playerView.models.filter((model) => model.tag === piece?.tag && hasRecord(model));
  return (await withServiceRecords(app, models)).map((model) => text(serviceLine(model)));
}

function planCard(scope: CommandScope, { name }: UnitOptions): Interpretation[] {
  const opening = unitCardLines(scope, name)
    .flatMap((line) => ("text" in line ? line.text : []))
    .slice(0, 2);
  // Pieces that share a name are told apart by their side and their place.
  const note = (): string | undefined => (looksLikeTag(name) ? dotted(...opening) : undefined);
  return [{ control: ["unit card", scope.ruleset.id, name], note }];
}

export async function showUnit(context: InteractionContext, options: UnitOptions): Promise<Reply> {
  const scope = await commandScopeOf(context, options.system);
  return runOrDisambiguate(
    context,
    options,
    async () => {
      const lines = [...unitCardLines(scope, options.name), ...(await serviceLines(context, scope, options.name))];
      return { as: "private", blocks: markdown(lines) };
    },
    () => (meant) => planCard(scope, meant),
    () => inOtherGames(scope, options.system, [options.name], (other) => planCard(other, options)),
  );
}
