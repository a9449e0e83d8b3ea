import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";

const MINUTE = 60_000;
const SEND = { method: "POST", path: /^\/channels\/\d+\/messages$/ };
const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { ...SEND, status: 500, times: 4 };

async function battleUnderWay() {
  const club = await openClub();
  await startBattle(club);
  const before = club.posts().length;
  return { club, newPosts: () => club.posts().slice(before) };
}

async function later(club: Club, minutes: number) {
  club.clock.time += minutes * MINUTE;
  await club.settle();
}

describe("the outbox", () => {
  it("keeps order through an outage and a restart, merging what queued up", async () => {
    const { club, newPosts } = await battleUnderWay();
    club.discord.failNext(OUTAGE);
    club.discord.failNext({ ...EDIT, status: 500, times: 4 });
    await club.ann.run("move", { to: "G15" });
    await club.ann.run("move", { to: "G14" });
    await club.ann.run("end");
    expect(newPosts()).toEqual([]);
    await club.restart();
    await later(club, 1);
    expect(newPosts()).toMatchObject([
      { text: "GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14.\n-# Red ends the turn." },
      { text: expect.stringContaining("Blue to play"), pinged: [club.bo.id] },
    ]);
    expect(await club.db.outbox.count()).toBe(0);
  });

  it("neither repeats nor loses a post when Discord took it but its answer was lost", async () => {
    const { club, newPosts } = await battleUnderWay();
    club.discord.failNext({ ...EDIT, status: 404, code: 10008 });
    club.discord.failNext({ ...OUTAGE, when: "after" });
    await club.ann.run("move", { to: "G15" });
    await club.ann.run("move", { to: "G14" });
    await later(club, 1);
    expect(newPosts().map(({ text }) => text)).toEqual(["GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14."]);
  });

  it("tries a channel that refuses it only once an hour, or when somebody uses the game", async () => {
    const { club, newPosts } = await battleUnderWay();
    const refusal = { ...SEND, status: 403, code: 50013 };
    club.discord.failNext(refusal);
    await club.ann.run("end");
    await later(club, 59);
    expect(newPosts()).toEqual([]);
    await later(club, 2);
    expect(newPosts()).toMatchObject([{ pinged: [club.bo.id] }]);

    club.discord.failNext(refusal);
    await club.bo.run("end");
    await club.bo.run("play");
    expect(club.lastPost().pinged).toEqual([club.ann.id]);
  });

  it("hands over without a picture if none can be drawn", async () => {
    const { club, newPosts } = await battleUnderWay();
    const paint = vi.spyOn(PAINTER, "paint").mockRejectedValueOnce(new Error("No ink"));
    onTestFinished(() => paint.mockRestore());
    await club.ann.run("end");
    expect(newPosts()).toMatchObject([{ pinged: [club.bo.id], attachments: [] }]);
    expect(club.takeErrors()).toHaveLength(1);
  });

  it("still pings the next player when AutoMod blocks the report", async () => {
    const { club, newPosts } = await battleUnderWay();
    club.discord.failNext({ ...SEND, status: 400, code: 200000 });
    await club.ann.run("end");
    expect(newPosts()).toMatchObject([{ text: expect.stringContaining("Discord refused part"), pinged: [club.bo.id] }]);
    expect(club.takeErrors()).toHaveLength(1);
  });
});
