import { describe, expect, it } from "vitest";
import { readSettings } from "../../src/config/settings.js";
import { startBattle } from "../support/battles.js";
import { failWrites } from "../support/databases.js";
import { startTestServer } from "../support/test-server.js";

const hostContact = "@everyone, mech_host@example.com or `https://example.com/help`";
const LINE = "To reach the bot's host: `@everyone, mech_host@example.com or 'https://example.com/help'`";

describe("the host's contact", () => {
  it("is in /help and on the privacy page, as text that can be copied and pings nobody", async () => {
    const { ann } = await startTestServer({ hostContact });
    const help = await ann.run("help");
    for (const { text, pinged } of [help, await ann.press(help, "Privacy and your data")])
      expect({ text, pinged }).toEqual({ text: expect.stringContaining(LINE), pinged: [] });
  });

  it("is not promised if it is not set", async () => {
    const { ann } = await startTestServer();
    const help = await ann.run("help");
    expect(help.text).not.toContain("To reach");
    expect((await ann.press(help, "Privacy and your data")).text).toContain("ask a moderator here");
  });

  it("goes with whatever sends a player to the host, and with no other refusal", async () => {
    const server = await startTestServer({ hostContact });
    await startBattle(server);
    expect((await server.bo.run("end")).text).not.toContain(LINE);
    const mend = await failWrites(server, 'INSERT ON "Snapshot"');
    expect((await server.ann.run("end")).text).toContain(LINE);
    await mend();
    await server.db.seat.deleteMany();
    expect((await server.ann.run("play")).text).toContain(LINE);
    expect(server.lastPost().text).toContain(LINE);
    expect(server.takeErrors()).toHaveLength(2);
    server.discord.setStanding("removed", { hasCommandsAlone: true });
    expect((await server.ann.run("game new")).text).toContain(LINE);
  });

  it("is one line of at most 200 characters", () => {
    const read = (HOST_CONTACT: string) => () => readSettings({ HOST_CONTACT }, "no such file");
    expect(read("x".repeat(200))).not.toThrow();
    expect(read("x".repeat(201))).toThrow("HOST_CONTACT must be at most 200 characters.");
    expect(read("two\nlines")).toThrow("HOST_CONTACT must be one line of text.");
  });
});

it("shows a contact that is only a link so that it can be tapped", async () => {
  const { ann } = await startTestServer({ hostContact: "https://example.com/mech_host" });
  expect((await ann.run("help")).text).toContain("host: <https://example.com/mech_host>");
});
