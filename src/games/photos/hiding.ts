import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../app-context.js";
import type { GameRef } from "../game.js";
import { spectatorView } from "../player-view.js";
import { findGame } from "../storage/loading.js";
import { arePhotosOff, hiddenPhotosIn, photosShownIn, saveHiddenPhoto } from "../storage/tables/photo-settings.js";
import { findPhotoDetails } from "../storage/tables/photos.js";

export const MAX_HIDDEN_PHOTOS = 500;

/** `off` is for all of a server's photos. A photo that has been deleted counts as `hidden`. */
export type PhotoStanding = "shown" | "off" | "hidden";

export async function standingOf({ db }: AppContext, guildId: string, photoId: string): Promise<PhotoStanding> {
  if ((await photosShownIn(db, guildId, [photoId])).length > 0) return "shown";
  return (await arePhotosOff(db, guildId)) ? "off" : "hidden";
}

export interface UnitWithPhoto {
  readonly tag: string;
  /** It is empty for a unit that has left the board, whose photo is still in the replay. */
  readonly name: string;
  readonly photoId: string;
}

/** Lists the units with photos in a channel's live or last game. It has only those that a spectator has seen. */
export async function unitsWithPhotos(app: AppContext, gameRef: GameRef): Promise<UnitWithPhoto[]> {
  const game = await findGame(app, gameRef, { skipsNotices: true });
  if (!game) return [];
  const { ruleset, view, models } = spectatorView(game);
  const pieces = ruleset.rules.pieces(view);
  return models.flatMap(({ tag, photoId }) =>
    photoId ? { tag, name: pieces.find((piece) => piece.tag === tag)?.name ?? "", photoId } : [],
  );
}

/** Hides in one server every photo of the unit's model, later ones included, and that file as any other model's. */
export async function hidePhoto({ db }: AppContext, guildId: string, unit: UnitWithPhoto): Promise<void> {
  if ((await hiddenPhotosIn(db, guildId)).length >= MAX_HIDDEN_PHOTOS)
    throw new Refusal(`A server can hide ${MAX_HIDDEN_PHOTOS} photos. Show one again, or use /settings photos:False.`);
  const photo = await findPhotoDetails(db, unit.photoId);
  if (!photo) throw new Refusal(`The photo of ${unit.tag} has just been deleted.`);
  const { playerId, modelId, sourceHash } = photo;
  await saveHiddenPhoto(db, { guildId, playerId, modelId, sourceHash, unitName: unit.name || unit.tag });
}
