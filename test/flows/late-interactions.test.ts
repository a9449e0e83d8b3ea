import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { holdingWriteLock } from "../support/databases.js";
import { textFile } from "../support/encodings.js";
import { buttonOn } from "../support/reading.js";

const HOUR = 3_600_000;

/** Ways to delay an interaction. Each returns a function that ends the delay. */
const DELAYS = {
  "a resumed gateway"({ discord }: Club) {
    discord.dropConnection();
    return () => undefined;
  },
  "a stalled connection": ({ discord }: Club) => discord.stallConnection(),
};

const previewMap = (member) => member.run("map add", { file: textFile(`Ford\n${"....=....\n".repeat(8)}`) });

async function showSavedMap(member) {
  await member.press(await previewMap(member), "Add the map");
  return member.run("map show", { name: "Ford" });
}

const FORM_BUTTONS = [
  ["a game's force", "Edit as text", (member) => member.run("game new")],
  ["a force's name", "Save", (member) => member.run("game new")],
  ["a saved force", "Edit as text", (member) => member.run("force save", { name: "Few", text: "3x Zaku" })],
  ["a force with a mistake", "Fix it", (member) => member.run("force save", { name: "Few", text: "3x Qqqqqq" })],
  ["a map's preview", "Edit as text", previewMap],
  ["a saved map", "Edit as text", showSavedMap],
];

/**
 * Sends something that reaches the bot only when it is that old. Returns the answer, or the reason for there being
 * none.
 */
async function late(club: Club, delay, ms: number, send) {
  const release = delay(club);
  const answer = send().catch((error) => error.message);
  club.clock.time += ms;
  release();
  await answer;
  await club.settle();
  return answer;
}

const typing =
  ({ discord, ann, channel }: Club, command: string, options = {}) =>
  () =>
    discord.command(ann.person, channel, command, options);

describe.each(Object.entries(DELAYS))("an interaction that is held up by %s", (_, delay) => {
  it.each([0, 5000, -5000, 7 * HOUR, -7 * HOUR])(
    "is dropped after 3 seconds, even as the first, with the host's clock %i ms out",
    async (hostAhead) => {
      const club = await openClub({ hostAhead });
      expect(await late(club, delay, 3001, typing(club, "game new"))).toContain("did not answer within 3 seconds");
      expect(club.takeRefusals()).toMatchObject([{ code: 10062 }]);
      expect(await club.db.game.count()).toBe(0);
      expect(await club.ann.run("game new")).toMatchObject({ deferred: false, text: expect.stringContaining("Red") });
    },
  );

  it("does not end a second turn for a player who typed it again", async () => {
    const club = await openClub();
    await startBattle(club);
    const before = await club.stored();
    await late(club, delay, 10_000, typing(club, "end"));
    club.takeRefusals();
    expect(await club.stored()).toEqual(before);
    expect((await club.ann.run("end")).text).toContain("Blue to play");
  });

  it("is deferred before any work, and served, if it is still in time", async () => {
    const club = await openClub();
    const release = delay(club);
    const { answer } = await holdingWriteLock(club.databaseUrl, async () => {
      const sent = typing(club, "game new")();
      club.clock.time += 2900;
      release();
      await club.discord.until(() => club.ann.sees().some(({ loading }) => loading));
      club.clock.time += 5000;
      return { answer: sent };
    });
    expect((await answer).message.text).toContain("You are Red");
  });

  it.each(FORM_BUTTONS)("still opens the modal of %s, which cannot follow a deferral", async (_, label, show) => {
    const club = await openClub();
    const screen = await show(club.organiser);
    const press = () => club.discord.press(club.organiser.person, screen, buttonOn(screen, label).custom_id);
    expect((await late(club, delay, 2000, press)).modal).toBeDefined();
  });

  it("is not rate-limited for coming behind many that have expired", async () => {
    const club = await openClub();
    const release = delay(club);
    const expired = range(1, 30).map(() => typing(club, "help")().catch(() => undefined));
    club.clock.time += 4000;
    const answer = typing(club, "game new")();
    release();
    await Promise.all(expired);
    expect((await answer).message.text).toContain("You are Red");
    expect(club.takeRefusals()).toHaveLength(30);
  });
});

it("drops an expired interaction after many that were each 2 seconds late", async () => {
  const club = await openClub();
  const stall = DELAYS["a stalled connection"];
  for (const _ of range(1, 60)) await late(club, stall, 2000, typing(club, "help"));
  await late(club, stall, 3100, typing(club, "game new"));
  expect(club.takeRefusals()).toMatchObject([{ code: 10062 }]);
  expect(await club.db.game.count()).toBe(0);
});

describe("a fresh interaction", () => {
  it.each([4000, -4000, 7 * HOUR, -7 * HOUR])("is served when the host's clock steps by %i ms", async (step) => {
    const club = await openClub();
    await club.ann.run("help");
    club.clock.hostAhead = step;
    expect((await club.ann.run("game new")).text).toContain("You are Red");
    expect((await club.ann.run("help")).deferred).toBe(false);
  });

  it("is not deferred for long when the host's clock has drifted by 2 seconds", async () => {
    const club = await openClub();
    await club.ann.run("help");
    club.clock.time += HOUR;
    club.clock.hostAhead = 2000;
    await club.ann.run("help");
    expect((await club.ann.run("help")).deferred).toBe(false);
  });

  it("leaves only its public answer behind, if it was deferred for seeming late", async () => {
    const club = await openClub();
    club.clock.hostAhead = HOUR;
    await club.ann.run("roll", { dice: "2d6" });
    expect(club.ann.sees()).toMatchObject([{ ephemeral: false, text: expect.stringContaining("Rolled") }]);
  });
});
