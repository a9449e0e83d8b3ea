import { gunzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { concede, endTurn } from "../support/players.js";
import { buttonsOn } from "../support/reading.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const photo = (seed = 1) => ({ name: "kit.jpg", bytes: samplePhoto(seed, { width: 300, height: 400 }) });
const addKit = (owner: TestUser, name = "Kit", file = photo()) =>
  owner.run("hangar add", { name, stats: "Zaku", photo: file });
const bytesOn = (message) => Buffer.from(message.attachments[0].bytes);
const cardOf = (viewer: TestUser) => viewer.run("unit", { name: "KIT1" });

/** Returns a function that gives the tags that had photos in the pictures that were drawn while something was done. */
function watchPhotos() {
  const painter = vi.spyOn(PAINTER, "paintWithPhotos");
  onTestFinished(() => painter.mockRestore());
  return async (act: () => Promise<unknown>) => {
    painter.mockClear();
    await act();
    return [...new Set(painter.mock.calls.flatMap(([{ photoIds }]) => [...photoIds.keys()]))];
  };
}

/** Ann's Kit has a photo, and is KIT1 in a battle with Bo. */
async function battleWithKit() {
  const server = await startTestServer();
  const drawnIn = watchPhotos();
  await addKit(server.ann);
  await startBattle(server, { red: "Kit" });
  return { ...server, drawnIn, onBoard: () => drawnIn(() => server.watcher.run("board")) };
}

async function photoCounts({ db }: TestServer) {
  return { photos: await db.photo.count(), crops: await db.offeredCrop.count() };
}

describe("sending a photo", () => {
  it("gives the model its first crop, and lets its owner pick another", async () => {
    const server = await startTestServer();
    const { ann } = server;
    const offer = await addKit(ann);
    expect(offer).toMatchObject({ ephemeral: true, attachments: [{ name: "crops.jpg", contentType: "image/jpeg" }] });
    const first = bytesOn(await ann.run("hangar show", { name: "Kit" }));

    const picked = await ann.press(offer, "Use 3");
    expect(picked).toMatchObject({ id: offer.id, text: expect.stringContaining("with crop 3") });
    expect(bytesOn(await ann.run("hangar show", { name: "Kit" }))).not.toEqual(first);
    expect(bytesOn(await ann.press(await ann.press(picked, "Use 1"), "See the model"))).toEqual(first);
    expect(await photoCounts(server)).toEqual({ photos: 1, crops: 4 });
  });

  it("fits one message with each game's designer", async () => {
    const { ann } = await startTestServer();
    for (const { id } of RULESETS) {
      const offer = await ann.run("hangar add", { name: `Kit ${id}`, system: id, photo: photo() });
      expect((await ann.press(offer, "Use 2")).text).toContain("with crop 2");
    }
  });

  it("forgets the other crops after an hour", async () => {
    const server = await startTestServer();
    const offer = await addKit(server.ann);
    await server.pass(1.01);
    expect(await photoCounts(server)).toEqual({ photos: 1, crops: 0 });
    expect((await server.ann.press(offer, "Use 2")).text).toContain("Send it again with");
  });

  it("withdraws an earlier photo's crops", async () => {
    const { ann } = await startTestServer();
    const offer = await addKit(ann);
    await ann.run("hangar edit", { name: "Kit", photo: photo(2) });
    expect((await ann.press(offer, "Use 2")).text).toContain("no longer have the other crops");
  });

  it("keeps the crops of only the latest five", async () => {
    const { ann } = await startTestServer();
    const offers = [];
    for (const letter of "ABCDEF") offers.push(await addKit(ann, `Kit ${letter}`));
    expect((await ann.press(offers[0], "Use 2")).text).toContain("no longer have the other crops");
    expect((await ann.press(offers[1], "Use 2")).text).toContain("with crop 2");
  });

  it("changes nothing if the file is refused", async () => {
    const { ann, db } = await startTestServer();
    const svg = {
      name: "kit.png",
      bytes: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"/>'),
    };
    expect((await addKit(ann, "Kit", svg)).text).toMatch(/kit\.png.* is in the SVG format.*Send a JPEG, PNG or WebP/);
    expect(await db.hangarModel.count()).toBe(0);
  });

  it("leaves nothing behind once the photo is removed, or its model deleted", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await addKit(ann);
    await ann.run("hangar edit", { name: "Kit", remove: "photo" });
    expect(await photoCounts(server)).toEqual({ photos: 0, crops: 0 });
    await ann.run("hangar edit", { name: "Kit", photo: photo() });
    const asked = await ann.run("hangar delete", { name: "Kit" });
    await ann.press(asked, buttonsOn(asked).find(({ label }) => label.startsWith("Delete")).label);
    expect(await photoCounts(server)).toEqual({ photos: 0, crops: 0 });
  });
});

describe("a photo in a game", () => {
  it("is on the panel, the board, the hand-over, the result and the replay", async () => {
    const { ann, bo, watcher, drawnIn, onBoard } = await battleWithKit();
    expect(await drawnIn(() => ann.run("play"))).toEqual(["KIT1"]);
    expect(await onBoard()).toEqual(["KIT1"]);
    expect(await drawnIn(() => endTurn(ann))).toEqual(["KIT1"]);
    expect(await drawnIn(() => concede(bo))).toEqual(["KIT1"]);
    expect(await drawnIn(() => watcher.run("game replay", { turn: 1 }))).toEqual(["KIT1"]);
  });

  it("is on the first picture of the battle, though its force was the last to be locked in", async () => {
    const { ann, bo } = await startTestServer();
    const drawnIn = watchPhotos();
    await addKit(bo);
    await ann.run("game new");
    await bo.run("game join");
    await ann.run("force ready");
    await bo.run("force build", { text: "Kit" });
    expect(await drawnIn(() => bo.run("force ready"))).toEqual(["KIT2"]);
  });

  it("stays on the unit's card as it was when the game began", async () => {
    const { ann, bo, onBoard } = await battleWithKit();
    const before = bytesOn(await cardOf(bo));
    await ann.run("hangar edit", { name: "Kit", photo: photo(2) });
    await ann.run("hangar edit", { name: "Kit", remove: "photo" });
    expect(bytesOn(await cardOf(bo))).toEqual(before);
    expect(await onBoard()).toEqual(["KIT1"]);
  });

  it("is seen by nobody, organisers included, while its force is secret", async () => {
    const { ann, bo, organiser } = await startTestServer();
    const drawnIn = watchPhotos();
    const hide = async () => (await organiser.run("settings", { "hide-photo": "KIT1" })).text;
    await addKit(ann);
    await ann.run("game new");
    await bo.run("game join");
    const withNoSuchUnit = await hide();
    await ann.run("force build", { text: "Kit" });
    await ann.run("force ready");
    expect(await hide()).toBe(withNoSuchUnit);
    expect(await organiser.autocomplete("settings", "hide-photo")).toEqual([]);
    expect(await drawnIn(() => bo.run("board"))).toEqual([]);
    expect((await cardOf(bo)).attachments).toEqual([]);
  });
});

describe("a server's say over photos", () => {
  it("turns them off and on, and tells only the owner why theirs is missing", async () => {
    const { ann, bo, organiser, onBoard } = await battleWithKit();
    expect((await organiser.run("settings", { photos: false })).text).toContain("are off here");
    expect(await onBoard()).toEqual([]);
    expect(await cardOf(ann)).toMatchObject({ attachments: [], text: expect.stringContaining("turned photos off") });
    expect(await cardOf(bo)).toMatchObject({ attachments: [], text: expect.not.stringContaining("photo") });
    await organiser.run("settings", { photos: true });
    expect(await onBoard()).toEqual(["KIT1"]);
  });

  it("hides one at once, and shows it again", async () => {
    const { ann, organiser, onBoard } = await battleWithKit();
    expect(await onBoard()).toEqual(["KIT1"]);
    const [{ value: tag }] = await organiser.autocomplete("settings", "hide-photo");
    expect((await organiser.run("settings", { "hide-photo": tag })).text).toContain("except for 1 hidden one");
    expect(await onBoard()).toEqual([]);
    expect(await cardOf(ann)).toMatchObject({ attachments: [], text: expect.stringContaining("organiser has hidden") });

    const [{ name, value }] = await organiser.autocomplete("settings", "show-photo");
    expect(name).toBe("Kit · Ann");
    await organiser.run("settings", { "show-photo": value });
    expect(await onBoard()).toEqual(["KIT1"]);
  });

  it("keeps hidden any new photo of that model, and that file on any other, but nothing else", async () => {
    const { ann, bo, organiser } = await battleWithKit();
    await organiser.run("settings", { "hide-photo": "Kit" });
    const isHidden = ({ text }) => text.includes("organiser has hidden");
    expect(isHidden(await ann.run("hangar edit", { name: "Kit", photo: photo(2) }))).toBe(true);
    expect(isHidden(await addKit(ann, "Twin"))).toBe(true);
    expect(isHidden(await addKit(ann, "Other", photo(3)))).toBe(false);
    expect(isHidden(await addKit(bo))).toBe(false);
  });

  it("can hide one in a game that has ended", async () => {
    const { bo, organiser, watcher, drawnIn } = await battleWithKit();
    await concede(bo);
    await organiser.run("settings", { "hide-photo": "KIT1" });
    expect(await drawnIn(() => watcher.run("game replay", { turn: 1 }))).toEqual([]);
  });

  it("is not affected by another server's", async () => {
    const { db, onBoard } = await battleWithKit();
    const { playerId, modelId, sourceHash } = await db.photo.findFirstOrThrow();
    await db.photosOff.create({ data: { guildId: "1" } });
    await db.hiddenPhoto.create({ data: { guildId: "1", playerId, modelId, sourceHash, unitName: "Kit" } });
    expect(await onBoard()).toEqual(["KIT1"]);
  });

  it("belongs to organisers alone", async () => {
    const { ann, organiser, onBoard } = await battleWithKit();
    await organiser.run("settings", { "hide-photo": "KIT1" });
    for (const options of [{ photos: false }, { "hide-photo": "KIT1" }, { "show-photo": "Kit" }])
      expect((await ann.run("settings", options)).text).toContain("Only an organiser");
    expect(await ann.autocomplete("settings", "show-photo")).toEqual([]);
    expect(await onBoard()).toEqual([]);
  });

  it("goes with the server's data, as do photos that only its games had", async () => {
    const server = await battleWithKit();
    const { ann, organiser, db } = server;
    await organiser.run("settings", { "hide-photo": "KIT1", photos: false });
    await ann.run("hangar edit", { name: "Kit", photo: photo(2) });
    expect(await db.photo.count()).toBe(2);
    server.discord.setStanding("removed");
    await server.notice();
    await server.pass(31 * 24);
    expect([await db.photosOff.count(), await db.hiddenPhoto.count(), await db.photo.count()]).toEqual([0, 0, 1]);
  });
});

describe("a person's own photos", () => {
  it("are exported, with the crops on offer and where they are hidden", async () => {
    const { ann, bo, organiser, discord, db } = await battleWithKit();
    const image = `data:image/jpeg;base64,${bytesOn(await cardOf(bo)).toString("base64")}`;
    await organiser.run("settings", { "hide-photo": "KIT1" });
    const exported = JSON.parse(bytesOn(await ann.run("me", { data: "export" })).toString());
    expect(exported).toMatchObject({
      photos: [{ model: "Kit", games: [(await db.game.findFirstOrThrow()).id], image }],
      hiddenPhotos: [{ guildId: discord.guildId, unitName: "Kit" }],
    });
    expect(exported.cropsOnOffer).toHaveLength(4);
    expect(bytesOn(await bo.run("me", { data: "export" })).toString()).not.toContain("image/jpeg");
  });

  it("stop at 200 beyond a full hangar's, and then still fit in one export", async () => {
    const { ann, db } = await battleWithKit();
    const { playerId, thumbnail } = await db.photo.findFirstOrThrow();
    const { id: gameId } = await db.game.findFirstOrThrow();
    for (let number = 1; number < 410; number++) {
      const bytes = crypto.getRandomValues(new Uint8Array(20_000));
      const user =
        number > 210
          ? { models: { create: { playerId, key: `${number}`, name: `${number}` } } }
          : { fielded: { create: { playerId, gameId, seatIndex: 0, tag: `OLD${number}` } } };
      const data = {
        id: `${number}`,
        playerId,
        bytes,
        thumbnail,
        modelId: 0,
        sourceHash: "",
        createdAt: new Date(number),
        ...user,
      };
      await db.photo.create({ data, select: { id: true } });
    }
    await ann.run("hangar edit", { name: "Kit", photo: photo(2) });
    // Kit's first photo is the latest of 211 that only a game has, so the oldest eleven go.
    expect(await db.photo.count({ where: { createdAt: { lte: new Date(11) } } })).toBe(0);

    const file = bytesOn(await ann.run("me", { data: "export" }));
    expect(file.length).toBeLessThan(10_000_000);
    expect(JSON.parse(gunzipSync(file).toString()).photos).toHaveLength(400);
  });

  it("are erased, from games too, before the result is drawn", async () => {
    const server = await battleWithKit();
    const { ann, watcher, drawnIn } = server;
    const confirmation = await ann.run("me", { data: "erase" });
    expect(confirmation.text).toContain("photos");
    expect(await drawnIn(() => ann.press(confirmation, "Erase my data"))).toEqual([]);
    expect(server.posts().some(({ text }) => text.includes("Game over"))).toBe(true);
    expect(await drawnIn(() => watcher.run("game replay", { turn: 1 }))).toEqual([]);
    expect(await photoCounts(server)).toEqual({ photos: 0, crops: 0 });
  });
});
