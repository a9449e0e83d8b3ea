import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { piecesCalled } from "../../engine/text/piece-names.js";
import { count, listOf, quoted } from "../../engine/text/words.js";
import { hidePhoto, type UnitWithPhoto, unitsWithPhotos } from "../../games/photos/hiding.js";
import {
  arePhotosOff,
  choosePhotosOff,
  deleteHiddenPhoto,
  type HiddenPhoto,
  hiddenPhotosIn,
} from "../../games/storage/tables/photo-settings.js";
import { choicesMatching } from "../interaction/autocomplete-choices.js";
import { autocompleteOption, type OptionValues } from "../interaction/command.js";
import type { InteractionContext } from "../interaction/context.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";

/** The part of /settings that says which photos a server shows. */

export const PHOTO_SETTINGS = {
  photos: { type: "boolean", description: "Whether players' photos of their models are shown in this server" },
  "hide-photo": autocompleteOption("A unit of this channel's game, whose photo this server should not show"),
  "show-photo": autocompleteOption("A hidden photo to show again"),
} as const;

type PhotoSettings = OptionValues<typeof PHOTO_SETTINGS>;

function hiddenChoice({ id, unitName, player }: HiddenPhoto): Choice {
  return { value: `#${id}`, label: unitName, note: player.name };
}

/** The refusal is the same whether a unit is secret, has no photo or does not exist. */
async function unitToHide(context: InteractionContext, name: string): Promise<UnitWithPhoto> {
  const units = await unitsWithPhotos(context.app, context);
  const [unit, ...namesakes] = piecesCalled(name, units);
  if (!unit)
    throw new Refusal(
      `I see no unit with a photo called ${quoted(name)} here. Use this in its game's channel or thread, and pick it from the list.`,
    );
  if (namesakes.some(({ photoId }) => photoId !== unit.photoId))
    throw new Refusal(
      `${quoted(name)} could be ${listOf(
        [unit, ...namesakes].map(({ tag }) => tag),
        "or",
      )}. Give its tag.`,
    );
  return unit;
}

async function photoToShow({ app, guildId }: InteractionContext, name: string): Promise<HiddenPhoto> {
  const hidden = await hiddenPhotosIn(app.db, guildId);
  const picked = hidden.find((each) => hiddenChoice(each).value === name);
  if (picked) return picked;
  const [match, ...others] = choicesMatching(hidden.map(hiddenChoice), name);
  const typed = others.length === 0 && hidden.find((each) => hiddenChoice(each).value === match?.value);
  if (typed) return typed;
  throw new Refusal(
    `${match ? "More than one" : "No"} hidden photo here is called ${quoted(name)}. Pick one from the list.`,
  );
}

/** Makes an organiser's changes, and returns the blocks that confirm them. A refusal comes before any change. */
export async function changePhotoSettings(context: InteractionContext, options: PhotoSettings): Promise<string[]> {
  const { app, guildId } = context;
  const { photos, "hide-photo": toHide, "show-photo": toShow } = options;
  const unit = toHide === undefined ? undefined : await unitToHide(context, toHide);
  const shown = toShow === undefined ? undefined : await photoToShow(context, toShow);
  const blocks: string[] = [];
  if (unit) {
    await hidePhoto(app, guildId, unit);
    blocks.push(
      bold(`The photo of ${unit.tag} is hidden in this server`),
      subtext(
        "So is any new photo of that model. Its owner can see that it is hidden, but not by whom. Pictures that are already posted stay, unless a moderator deletes them.",
      ),
    );
  }
  if (shown) {
    await deleteHiddenPhoto(app.db, guildId, shown.id);
    blocks.push(`The photo of ${escapeMarkdown(shown.unitName)} is no longer hidden.`);
  }
  if (photos !== undefined) await choosePhotosOff(app.db, guildId, !photos);
  return blocks;
}

export async function photoSettingsBlock({ app, guildId, isOrganiser }: InteractionContext): Promise<string> {
  if (await arePhotosOff(app.db, guildId)) return "**Photos** of players' models are off here.";
  const hidden = isOrganiser ? (await hiddenPhotosIn(app.db, guildId)).length : 0;
  return `**Photos** of players' models are shown${hidden > 0 ? `, except for ${count(hidden, "hidden one")}` : ""}.`;
}

/** Only an organiser is offered anything, as hidden photos are from channels that others may not see. */
export async function autocompletePhotoSetting(
  context: InteractionContext,
  option: "hide-photo" | "show-photo",
  typed: string | undefined,
): Promise<Choice[]> {
  if (!context.isOrganiser) return [];
  if (option === "show-photo")
    return choicesMatching((await hiddenPhotosIn(context.app.db, context.guildId)).map(hiddenChoice), typed);
  const units = await unitsWithPhotos(context.app, context);
  return choicesMatching(
    units.map(({ tag, name }) => ({ value: tag, label: `${tag} ${name}`.trim() })),
    typed,
  );
}
