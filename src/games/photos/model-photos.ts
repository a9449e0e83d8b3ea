import { randomBytes } from "node:crypto";
import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { PhotoCrops } from "../../photos/cropping.js";
import type { Transaction } from "../../store/database.js";
import { HOUR } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import type { Person } from "../people/players.js";
import {
  cropsOfferedWith,
  keepLatestOffers,
  type NewCrop,
  offerCrops,
  withdrawCrops,
} from "../storage/tables/offered-crops.js";
import { playerIdOf } from "../storage/tables/people.js";
import {
  deleteUnusedPhotos,
  givePhotoToModel,
  hasModel,
  keepLatestFormerPhotos,
  takePhotoFromModel,
} from "../storage/tables/photos.js";

/** Giving a model a photo, picking another crop of it, and taking it away. */

const CROPS_KEPT_FOR_MS = HOUR;
/** A person can still pick among the crops of this many of their latest photos. */
const MAX_OFFERS = 5;
/** The photos that a person's games keep after their models have lost them. With a full hangar, an export fits Discord. */
export const MAX_FORMER_PHOTOS = 200;

export interface CropOffer {
  readonly modelId: number;
  readonly crops: readonly Pick<NewCrop, "photoId" | "bytes">[];
  /** The index of the crop that the model has. */
  readonly chosen: number;
}

const NO_MODEL = "That model is no longer in your hangar.";
const NO_OFFER = "I no longer have the other crops of that photo. Send it again with /hangar edit to pick one.";

/** Runs a change in a transaction that locks the person's row, so that their changes queue. It then deletes spare photos. */
async function changePhotos<Result>(
  { db }: AppContext,
  person: Person,
  change: (transaction: Transaction, playerId: number) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (transaction) => {
    const playerId = await playerIdOf(transaction, person);
    const result = await change(transaction, playerId);
    await deleteUnusedPhotos(transaction, person);
    await keepLatestFormerPhotos(transaction, playerId, MAX_FORMER_PHOTOS);
    return result;
  });
}

function useCrop({ now }: AppContext, transaction: Transaction, playerId: number, crop: NewCrop): Promise<void> {
  const { photoId: id, modelId, bytes, thumbnail, sourceHash } = crop;
  return givePhotoToModel(transaction, { id, playerId, modelId, bytes, thumbnail, sourceHash, createdAt: now() });
}

/** Gives the person's model the first crop, and keeps them all for a while to pick from. */
export function setModelPhoto(app: AppContext, person: Person, modelId: number, photo: PhotoCrops): Promise<CropOffer> {
  const expiresAt = new Date(app.now().getTime() + CROPS_KEPT_FOR_MS);
  const crops = photo.crops.map(({ bytes, thumbnail }) => ({
    photoId: randomBytes(16).toString("base64url"),
    modelId,
    bytes: new Uint8Array(bytes),
    thumbnail: new Uint8Array(thumbnail),
    sourceHash: photo.sourceHash,
    expiresAt,
  }));
  return changePhotos(app, person, async (transaction, playerId) => {
    if (!(await hasModel(transaction, playerId, modelId))) throw new Refusal(NO_MODEL);
    await withdrawCrops(transaction, modelId);
    await offerCrops(transaction, crops);
    await keepLatestOffers(transaction, playerId, MAX_OFFERS);
    await useCrop(app, transaction, playerId, present(crops[0], "a crop"));
    return { modelId, crops, chosen: 0 };
  });
}

export function pickCrop(app: AppContext, person: Person, photoId: string): Promise<CropOffer> {
  return changePhotos(app, person, async (transaction, playerId) => {
    const crops = await cropsOfferedWith(transaction, playerId, photoId, app.now());
    const crop = crops.find((each) => each.photoId === photoId);
    if (!crop) throw new Refusal(NO_OFFER);
    await useCrop(app, transaction, playerId, crop);
    return { modelId: crop.modelId, crops, chosen: crops.indexOf(crop) };
  });
}

/** A game that the model is in keeps the photo that it began with. */
export function removeModelPhoto(app: AppContext, person: Person, modelId: number): Promise<void> {
  return changePhotos(app, person, async (transaction, playerId) => {
    if (!(await hasModel(transaction, playerId, modelId))) throw new Refusal(NO_MODEL);
    await withdrawCrops(transaction, modelId);
    await takePhotoFromModel(transaction, modelId);
  });
}
