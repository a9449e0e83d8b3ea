import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import type { Piece } from "../../engine/core/ruleset.js";
import { type Line, text } from "../../engine/text/lines.js";
import { allNamed, nearMisses } from "../../engine/text/names.js";
import { checkUnitNameLength } from "../../engine/text/own-names.js";
import { piecesCalled, piecesNamed } from "../../engine/text/piece-names.js";
import { looksLikeTag } from "../../engine/text/tags.js";
import { isUnclear, nearName, sharedName } from "../../engine/text/unclear-name.js";
import { dotted } from "../../engine/text/words.js";
import type { ModelInSystem } from "../../games/hangar/model.js";
import { hasRecord, serviceLine, withServiceRecords } from "../../games/record/service-records.js";
import type { InteractionContext } from "../interaction/context.js";
import { type CommandScope, unitScopeOf } from "../interaction/scope.js";
import { markdown } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { figureBlocks, identityBlocks } from "../screens/hangar.js";
import { recordLineOf } from "./hangar.js";
import { cardPhoto } from "./photos.js";
import { type Interpretation, runOrDisambiguate } from "./typed/disambiguation.js";
import { inOtherGames } from "./typed/other-games.js";
import { isMarkedAsModel, isOnRoster, modelMeant } from "./typed/own-models.js";
import { isMarkedAsRoster, markedAsRoster, withoutRosterMark } from "./typed/roster-names.js";

type UnitOptions = { readonly name: string; readonly system?: string };

/** One of the sender's own models, or else the card of a roster unit or of the piece with that tag. */
type UnitMeant = { readonly model: ModelInSystem } | { readonly lines: readonly Line[]; readonly tag?: string };

/** A part of a piece's name is enough, unless that is a roster unit's whole name. */
function pieceMeant({ ruleset }: CommandScope, name: string, pieces: readonly Piece[]): Piece | undefined {
  const inFull = piecesNamed(name, pieces);
  const fitting = inFull.length > 0 || isOnRoster(ruleset, name) ? inFull : piecesCalled(name, pieces);
  if (fitting.length <= 1) return fitting[0];
  const listed = allNamed(name, ruleset.attacks.roster, ({ value }) => [value]).map(({ value }) =>
    markedAsRoster(value),
  );
  throw sharedName(name, [...listed, ...fitting.map(({ tag }) => tag)]);
}

/** Looks on the board, then in the sender's hangar and on the roster. */
export function unitMeant(scope: CommandScope, name: string): UnitMeant {
  const { ruleset, playerView } = scope;
  if (isMarkedAsRoster(name)) return unitMeant({ ruleset }, withoutRosterMark(name));
  const pieces = playerView && !isMarkedAsModel(name) ? ruleset.rules.pieces(playerView.view) : [];
  const piece = pieceMeant(scope, name, pieces);
  const model = piece ? undefined : modelMeant(scope, name, (typed) => isOnRoster(ruleset, typed));
  if (model) return { model };
  if (!piece) checkUnitNameLength(name);
  const card = orRefusal(() => ruleset.story.unit(playerView?.view, piece?.tag ?? name));
  if (!(card instanceof Refusal)) return { lines: card, tag: piece?.tag };
  // A ruleset looks for misspellings only among its roster's names, so the tags are checked here.
  const tags = nearMisses(
    name,
    pieces.map(({ tag }) => tag),
  );
  throw isUnclear(card, "unknown") && tags.length > 0 ? nearName(name, card.details.problem, tags) : card;
}

/** A piece that is somebody's own model also has its pilot, service record and photo. */
async function cardOf(context: InteractionContext, scope: CommandScope, name: string): Promise<Post> {
  const meant = unitMeant(scope, name);
  if ("model" in meant) {
    const { model } = meant;
    const figures = figureBlocks({ ruleset: scope.ruleset, draft: model.draft });
    const blocks = [...identityBlocks(model, await recordLineOf(context, model)), ...figures];
    return { blocks, ...(await cardPhoto(context, model.photoId)) };
  }
  const fielded = scope.playerView?.models.filter(({ tag }) => tag === meant.tag) ?? [];
  const records = await withServiceRecords(context.app, fielded.filter(hasRecord));
  const lines = [...meant.lines, ...records.map((model) => text(serviceLine(model)))];
  return { blocks: markdown(lines), ...(await cardPhoto(context, fielded[0]?.photoId)) };
}

function planCard(scope: CommandScope, { name }: UnitOptions): Interpretation[] {
  const meant = unitMeant(scope, name);
  const opening = "lines" in meant ? meant.lines.flatMap((line) => ("text" in line ? line.text : [])).slice(0, 2) : [];
  // Pieces that share a name are told apart by their side and their place.
  const note = (): string | undefined => (looksLikeTag(name) ? dotted(...opening) : undefined);
  return [{ control: ["unit card", scope.ruleset.id, name], note }];
}

export async function showUnit(context: InteractionContext, options: UnitOptions): Promise<Reply> {
  const scope = await unitScopeOf(context, options.system);
  return runOrDisambiguate(
    context,
    options,
    async () => ({ as: "private", ...(await cardOf(context, scope, options.name)) }),
    () => (meant) => planCard(scope, meant),
    () => inOtherGames(scope, options.system, [options.name], (other) => planCard(other, options)),
  );
}
