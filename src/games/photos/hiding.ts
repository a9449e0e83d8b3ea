import type { AppContext } from "../app-context.js";
import { arePhotosOff, photosShownIn } from "../storage/tables/photo-settings.js";

/** `off` is for all of a server's photos. A photo that has been deleted counts as `hidden`. */
export type PhotoStanding = "shown" | "off" | "hidden";

export async function standingOf({ db }: AppContext, guildId: string, photoId: string): Promise<PhotoStanding> {
  if ((await photosShownIn(db, guildId, [photoId])).length > 0) return "shown";
  return (await arePhotosOff(db, guildId)) ? "off" : "hidden";
}
