// A model's photo, from its upload to its being hidden and exported.
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_HIDDEN_PHOTOS } from "../../../dist/games/photos/hiding.js";
import { MAX_FORMER_PHOTOS } from "../../../dist/games/photos/model-photos.js";
import { MAX_CROP_BYTES } from "../../../dist/photos/limits.js";
import { samplePhoto } from "../sample-photos.mjs";
import { autocomplete, command, control, isLargest, READS } from "./case.mjs";
import { gatherPlayers } from "./games.mjs";

function photoFor(scene) {
  const size = isLargest(scene) ? { width: 9248, height: 6936, quality: 60 } : { width: 3024, height: 4032 };
  return { name: "kit.jpg", bytes: samplePhoto("bench", size) };
}

async function fieldTheKit(scene) {
  await scene.run(scene.red, "game new");
  await scene.run(scene.blue, "game join");
  await scene.run(scene.red, "force build", { text: "Kit" });
  for (const player of [scene.red, scene.blue]) await scene.run(player, "force ready");
  await scene.rig.ask("idle");
}

/** Gives Red as many photos as a person can have, each of the most bytes, and hides as many as a server can. */
async function pileUpPhotos({ db, red, discord: { guildId } }) {
  const { id: playerId } = await db.player.findUniqueOrThrow({ where: { discordId: red.id } });
  const rowFor = (number) => ({ playerId, modelId: -number, sourceHash: `file ${number}` });
  for (const number of range(1, 2 * MAX_FORMER_PHOTOS - 1)) {
    const bytes = crypto.getRandomValues(new Uint8Array(MAX_CROP_BYTES));
    const data = {
      ...rowFor(number),
      id: crypto.randomUUID(),
      bytes,
      thumbnail: bytes.slice(0, 3000),
      createdAt: new Date(),
    };
    await db.photo.create({ data, select: { id: true } });
  }
  const hidden = range(1, MAX_HIDDEN_PHOTOS - 1).map((number) => ({
    ...rowFor(number),
    guildId,
    unitName: `Unit ${number}`,
  }));
  await db.hiddenPhoto.createMany({ data: hidden });
}

const BY_ORGANISER = { by: "organiser" };

export const PHOTOS = {
  name: "photos",
  system: "ms-era",
  by: "red",
  open: gatherPlayers,
  cases: [
    command("hangar add", {
      note: "with a photo",
      options: (scene) => ({ name: "Kit", stats: "Zaku", photo: photoFor(scene) }),
      says: /with crop 1/,
    }),
    control("crop", { says: /with crop 2/ }),
    command("board", { note: "with a photo", before: fieldTheKit, ...READS }),
    command("unit", { note: "with a photo", options: { name: "KIT1" }, ...READS }),
    command("me", {
      note: "to export photos",
      before: (scene) => isLargest(scene) && pileUpPhotos(scene),
      options: { data: "export" },
    }),
    autocomplete("settings", "hide-photo", BY_ORGANISER),
    command("settings", {
      note: "to hide a photo",
      options: { "hide-photo": "Kit" },
      says: /is hidden/,
      ...BY_ORGANISER,
    }),
    autocomplete("settings", "show-photo", BY_ORGANISER),
    command("settings", {
      note: "to show a photo",
      options: { "show-photo": "Kit" },
      says: /no longer hidden/,
      ...BY_ORGANISER,
    }),
  ],
};
