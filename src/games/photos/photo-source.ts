import type { Database } from "../../store/database.js";
import type { FieldedModel } from "../hangar/model.js";
import { photosShownIn } from "../storage/tables/photo-settings.js";
import { thumbnailsOf } from "../storage/tables/photos.js";

/**
 * The photos as one server shows them. It asks the database each time, so a photo that any process has hidden or erased
 * is in no later picture.
 */
export class PhotoSource {
  readonly #db: Database;
  readonly #guildId: string;

  constructor(db: Database, guildId: string) {
    this.#db = db;
    this.#guildId = guildId;
  }

  /** Returns the ids of the photos that may be shown, by their units' tags. */
  async shownFor(models: readonly FieldedModel[]): Promise<Map<string, string>> {
    const ids = models.flatMap(({ tag, photoId }) => (photoId ? [[tag, photoId] as const] : []));
    const shown = await photosShownIn(
      this.#db,
      this.#guildId,
      ids.map(([, id]) => id),
    );
    return new Map(ids.filter(([, id]) => shown.includes(id)));
  }

  thumbnails(ids: readonly string[]): Promise<Map<string, Uint8Array>> {
    return thumbnailsOf(this.#db, ids);
  }
}
