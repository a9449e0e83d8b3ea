// Times a board of twelve units with a different photo on each, against the same board with none.
import { fullPictureOf, pictureOf, withBoard } from "../../dist/discord/screens/board.js";
import { range } from "../../dist/engine/basics/lists.js";
import { sceneIn, spectatorView } from "../../dist/games/player-view.js";
import { cropsOf } from "../../dist/photos/cropping.js";
import { startBattle } from "./cases/games.mjs";
import { median, ms, printTable, timed, verdict } from "./figures.mjs";
import { startRig } from "./rig.mjs";
import { samplePhoto } from "./sample-photos.mjs";
import { newScene } from "./scene.mjs";

const TARGET = { ratio: 1.5, kilobytes: 150 };
const UNITS = 12;
const REPEATS = { warmUp: 40, timed: 100, withNewPhotos: 7 };

const PICTURES = {
  "Hand-over": (view) => pictureOf(view, "bench"),
  "`/board`": (view) => fullPictureOf(view, "bench"),
  Panel: async (view) => (await withBoard(view, { blocks: [] })).picture,
};

/** Stores the crops under ids that the picture thread has not seen, and returns the view with one on each unit. */
async function withNewPhotos(db, view, crops) {
  const { id: playerId } = await db.player.findFirstOrThrow();
  const models = [];
  for (const [index, { seat, tag }] of sceneIn(view).tokens.entries()) {
    const photoId = crypto.randomUUID();
    const details = { modelId: index, sourceHash: photoId, createdAt: new Date() };
    await db.photo.create({ data: { id: photoId, playerId, ...crops[index], ...details } });
    models.push({ seat, tag, playerId, photoId });
  }
  if (models.length !== UNITS) throw new Error(`The board has ${models.length} units.`);
  return { ...view, models };
}

/** The two boards are drawn alternately, so that a busy machine slows both alike. */
async function compare(draw, plain, newPhotos) {
  const withPhotos = await newPhotos();
  const pairs = [];
  for (const _ of range(1, REPEATS.warmUp + REPEATS.timed))
    pairs.push([await timed(() => draw(plain)), await timed(() => draw(withPhotos))]);
  const firsts = [];
  for (const _ of range(1, REPEATS.withNewPhotos)) {
    const view = await newPhotos();
    firsts.push((await timed(() => draw(view))).ms);
  }
  const [timeWithout, timeWith] = [0, 1].map((side) =>
    median(pairs.slice(REPEATS.warmUp).map((pair) => pair[side].ms)),
  );
  const [without, withThem] = pairs[0].map(({ result }) => result.bytes);
  if (without.equals(withThem)) throw new Error("The photos were not drawn.");
  const [ratio, kilobytes] = [timeWith / timeWithout, withThem.length / 1000];
  return [
    `${ms(timeWithout)}, ${Math.round(without.length / 1000)} KB`,
    `${ms(timeWith)}, ${Math.round(kilobytes)} KB`,
    `${ratio.toFixed(2)}: ${verdict(ratio <= TARGET.ratio && kilobytes <= TARGET.kilobytes)}`,
    ms(median(firsts)),
  ];
}

export async function benchPhotos() {
  const crops = [];
  for (const seed of range(1, UNITS)) crops.push((await cropsOf(samplePhoto(seed))).crops[0]);
  const rig = await startRig({ isProbed: true });
  try {
    const scene = newScene(rig, { system: "ms-era", size: "usual" });
    await startBattle(scene, { options: { points: 6 }, force: `${UNITS / 2}x Ball` });
    const plain = spectatorView(scene.game);
    const rows = [];
    for (const [name, draw] of Object.entries(PICTURES))
      rows.push([name, ...(await compare(draw, plain, () => withNewPhotos(rig.db, plain, crops)))]);
    const target = `× the time (${TARGET.ratio}, and ${TARGET.kilobytes} KB)`;
    printTable(["Picture", "No photos", "Twelve photos", target, "All twelve new to the thread"], rows);
  } finally {
    await rig.stop();
  }
}
