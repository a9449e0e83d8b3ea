import { describe, expect, it } from "vitest";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { codesRefused, directMessagesTo, hoursLeft } from "../support/places.js";
import { concede } from "../support/players.js";
import { buttonOn } from "../support/reading.js";

/** Bo takes direct messages, and Ann is to play. It is midnight, UTC. */
async function battleWithDirects(preferences = {}) {
  const club = await openClub();
  await startBattle(club);
  await club.bo.run("me", { dms: true, ...preferences });
  return club;
}

function postTo({ id }: { id: string }) {
  return { method: "POST", path: new RegExp(`^/channels/${id}/messages$`) };
}

async function roundTrip({ ann, bo }: Club) {
  await bo.run("end");
  await ann.run("end");
}

describe("direct messages", () => {
  it("take the place of the ping for those who ask, and lead to the game", async () => {
    const club = await battleWithDirects();
    await club.ann.run("end");
    const [call] = directMessagesTo(club, club.bo);
    expect(call).toMatchObject({
      // A push notification shows only this field.
      content: expect.stringMatching(/Ann v Bo · MS ERA\n.*waiting for you.\n.*Blue to play/),
      silent: false,
    });
    expect(hoursLeft(club, call.text)).toBe(120);
    expect(buttonOn(call, "Go to the game").url).toBe(
      `https://discord.com/channels/${club.discord.guildId}/${club.channel.id}`,
    );
    expect(club.lastPost()).toMatchObject({ pinged: [], attachments: [{}] });

    await club.pass(25);
    expect(directMessagesTo(club, club.bo)[1].text).toContain("**The game is waiting for you.**");
    expect(club.lastPost().pinged).toEqual([]);
    await club.bo.run("end");
    expect([club.lastPost().pinged, directMessagesTo(club, club.ann)]).toEqual([[club.ann.id], []]);

    await club.bo.run("me", { dms: false });
    await club.ann.run("end");
    expect([club.lastPost().pinged, directMessagesTo(club, club.bo).length]).toEqual([[club.bo.id], 2]);
  });

  it("say no more of a question than the channel is told", async () => {
    const club = await openClub();
    await club.bo.run("me", { dms: true });
    await awaitSacrifice(club);
    const { text, attachments } = directMessagesTo(club, club.bo).at(-1);
    const lines = text.split("\n").slice(2, -1);
    expect(lines[0]).toContain("Sacrifice");
    for (const line of lines) expect(club.lastPost().text).toContain(line);
    expect(attachments).toEqual([]);
  });

  it("fall back to a ping when they are closed, and are tried again only after a week, or on request", async () => {
    const club = await battleWithDirects();
    club.discord.closeDirects(club.bo.person);
    await club.ann.run("end");
    expect([club.lastPost().pinged, codesRefused(club)]).toEqual([[club.bo.id], [50007]]);
    await roundTrip(club);
    expect([club.lastPost().pinged, codesRefused(club)]).toEqual([[club.bo.id], []]);
    expect((await club.bo.run("me")).text).toContain("were closed when I last tried");

    await club.bo.run("me", { away: 10 });
    await club.pass(7 * 24);
    await roundTrip(club);
    expect(codesRefused(club)).toEqual([50007]);
    club.discord.closeDirects(club.bo.person, false);
    expect((await club.bo.run("me", { dms: true })).text).not.toContain("were closed");
    await roundTrip(club);
    expect([club.lastPost().pinged, directMessagesTo(club, club.bo).length]).toEqual([[], 1]);
  });

  it.each([
    ["no server in common", { status: 403, code: 50278 }, 0],
    ["opening them too fast", { status: 400, code: 40003 }, 1],
    ["an outage", { status: 500, times: 4 }, 1],
  ])("fall back to a ping after %s", async (_, failure, directsNextTurn) => {
    const club = await battleWithDirects();
    club.discord.failNext({ path: /^\/users\/@me\/channels$/, ...failure });
    await club.ann.run("end");
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    await roundTrip(club);
    expect(directMessagesTo(club, club.bo)).toHaveLength(directsNextTurn);
  });

  it("are not sent again when the channel's post is, however much later", async () => {
    const club = await battleWithDirects();
    club.discord.failNext({ ...postTo(club.channel), status: 500, times: 4 });
    await club.ann.run("end");
    await club.restart(() => (club.clock.time += 3_600_000));
    expect(club.lastPost()).toMatchObject({ text: expect.stringContaining("Blue to play"), pinged: [] });
    expect(directMessagesTo(club, club.bo)).toHaveLength(1);
  });

  it("are followed by a ping if the game was cut off in between", async () => {
    const club = await battleWithDirects();
    club.discord.failNext({ ...postTo(club.channel), status: 403, code: 50013 });
    await club.ann.run("end");
    await club.pass(2);
    expect([club.lastPost().pinged, directMessagesTo(club, club.bo).length]).toEqual([[club.bo.id], 1]);
  });
});

describe("quiet hours", () => {
  it("silence pings and direct messages, by the player's own time zone", async () => {
    const club = await battleWithDirects({ timezone: "Tokyo", quiet: "8-10" });
    await club.ann.run("me", { quiet: "23-7" });
    await club.ann.run("end");
    await club.bo.run("end");
    expect(club.lastPost()).toMatchObject({ pinged: [club.ann.id], silent: true });
    await club.pass(7);
    await club.ann.run("end");
    await club.bo.run("end");
    expect(club.lastPost()).toMatchObject({ pinged: [club.ann.id], silent: false });
    expect(directMessagesTo(club, club.bo).map(({ silent }) => silent)).toEqual([true, false]);
  });

  it("silence only the sleeper when a post pings two people", async () => {
    const club = await openClub();
    await club.bo.run("me", { quiet: "23-7" });
    await startBattle(club);
    await concede(club.ann);
    expect(
      club
        .posts()
        .filter(({ pinged }) => pinged.length > 0)
        .slice(-2),
    ).toMatchObject([
      { pinged: [club.ann.id], silent: false },
      { pinged: [club.bo.id], silent: true },
    ]);
  });
});
