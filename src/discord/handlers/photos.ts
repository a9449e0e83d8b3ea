import { present } from "../../engine/basics/lists.js";
import { type PhotoStanding, standingOf } from "../../games/photos/hiding.js";
import { type CropOffer, pickCrop, setModelPhoto } from "../../games/photos/model-photos.js";
import { findCardBytes, findPhotoDetails } from "../../games/storage/tables/photos.js";
import { cropInChildProcess } from "../../photos/child-process.js";
import type { PhotoCrops } from "../../photos/cropping.js";
import { MAX_PHOTO_MEGABYTES, WHAT_TO_SEND } from "../../photos/limits.js";
import { PhotoQueue } from "../../photos/photo-queue.js";
import { drawCropChoices } from "../../render/picture.js";
import { canAttach, type InteractionContext } from "../interaction/context.js";
import { MEGABYTE, type Upload } from "../interaction/downloads.js";
import { type Button, button, buttonRows } from "../messages/components.js";
import { subtext } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";

export const PHOTO_OPTION = {
  type: "file",
  description: `A photo of it for its token and card: a JPEG, PNG or WebP of up to ${MAX_PHOTO_MEGABYTES} MB`,
} as const;

/** It is shared by the whole process, as the worker pool is. */
const QUEUE = new PhotoQueue();

const WHY_NOT_SHOWN: Readonly<Record<PhotoStanding, readonly string[]>> = {
  shown: [],
  off: [subtext("This server has turned photos off, so yours is not shown here. It is elsewhere.")],
  hidden: [
    subtext("An organiser has hidden this model's photo in this server. They can show it again with /settings."),
  ],
};

/** Fetches, checks and crops an attachment, or refuses it. It stores nothing. */
export function readPhoto(context: InteractionContext, upload: Upload): Promise<PhotoCrops> {
  return QUEUE.run(context.person.discordId, async () =>
    cropInChildProcess(await context.download(upload, MAX_PHOTO_MEGABYTES * MEGABYTE, WHAT_TO_SEND), upload.name),
  );
}

/** Outside the app's servers there is nobody to hide a photo. */
async function standingHere(
  { app, guildId, isOutsideServers }: InteractionContext,
  photoId: string,
): Promise<PhotoStanding> {
  return isOutsideServers ? "shown" : standingOf(app, guildId, photoId);
}

function toModelButton(modelId: number): Button {
  return button("See the model", ["model", "show", modelId, ""], "main");
}

/** Only the photo's owner sees this, so it shows the crops even where the server would not. */
async function cropScreen(context: InteractionContext, { crops, chosen }: CropOffer, next: Button): Promise<Post> {
  const whyNotShown = WHY_NOT_SHOWN[await standingHere(context, present(crops[chosen], "the chosen crop").photoId)];
  if (!canAttach(context))
    return {
      blocks: [
        "The photo is saved. I can't show you its crops here without the Attach Files permission.",
        ...whyNotShown,
      ],
      rows: buttonRows([next]),
    };
  const buttons = crops.map(({ photoId }, index) => ({
    ...button(`Use ${index + 1}`, ["crop", photoId]),
    disabled: index === chosen,
  }));
  return {
    blocks: [`The photo is saved, with crop ${chosen + 1}. You can pick another for an hour.`, ...whyNotShown],
    picture: await drawCropChoices(
      crops.map(({ bytes }) => bytes),
      chosen,
      context.person.discordId,
    ),
    rows: [...buttonRows(buttons), ...buttonRows([next])],
  };
}

/** Gives the person's model the first crop, and returns the screen on which they can pick another. */
export async function setPhoto(
  context: InteractionContext,
  modelId: number,
  crops: PhotoCrops,
  next = toModelButton(modelId),
): Promise<Post> {
  return cropScreen(context, await setModelPhoto(context.app, context.person, modelId, crops), next);
}

export async function pressOnCrop(context: InteractionContext, photoId: string): Promise<Reply> {
  const offer = await pickCrop(context.app, context.person, photoId);
  return { as: "panel", ...(await cropScreen(context, offer, toModelButton(offer.modelId))) };
}

/**
 * Returns what to add to a unit's card: its photo, or nothing if this server does not show that. The photo's owner is then
 * told why.
 */
export async function cardPhoto(
  context: InteractionContext,
  photoId: string | undefined,
): Promise<Pick<Post, "picture" | "caption">> {
  const { app, person } = context;
  if (photoId === undefined || !canAttach(context)) return {};
  const standing = await standingHere(context, photoId);
  if (standing !== "shown") {
    const isOwn = (await findPhotoDetails(app.db, photoId))?.player.discordId === person.discordId;
    return isOwn ? { caption: WHY_NOT_SHOWN[standing] } : {};
  }
  const bytes = await findCardBytes(app.db, photoId);
  return bytes
    ? { picture: { name: "photo.jpg", bytes: Buffer.from(bytes), alt: "Its owner's photo of the model" } }
    : {};
}
