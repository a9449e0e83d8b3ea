import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { everyPage, openExplain } from "../support/explaining.js";
import { appearanceOf, hasControl, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Returns everything that Ann and a spectator have been shown, and can call up now. */
async function seenByOthers(server: TestServer) {
  const suggestions = [];
  for (const viewer of [server.ann, server.watcher]) {
    for (const command of ["play", "board", "hand", "orders", "game status"]) await viewer.run(command);
    await viewer.run("board", { "as-text": true });
    await viewer.run("play", { recap: true });
    const rules = await viewer.run("rules", { topic: "can I be ambushed here?" });
    await viewer.press(rules, "Read");
    await viewer.choose(rules, "MechAttack");
    suggestions.push(await viewer.autocomplete("rules", "topic"));
    for (const command of ["attack", "odds"]) await viewer.run(command, { target: "Ball" });
    await viewer.run("use", { action: "ambus" });
    for (const target of ["Ba", "Bb", "Dom", "Bobcat"]) await viewer.run("odds", { attacker: "GUN1", target });
    await viewer.run("unit", { name: "Zaku" });
    await viewer.run("unit", { name: "ZIO" });
    suggestions.push(await viewer.autocomplete("odds", "target"), await viewer.autocomplete("attack", "target"));
    suggestions.push(await viewer.autocomplete("move", "to"), await viewer.autocomplete("use", "action"));
  }
  // Each of these shows another screen, and changes nothing.
  for (const label of [/^Move…$/, /^[A-Z]+\d$/, "Recap", "More"]) {
    const panel = await server.ann.run("play");
    if (hasControl(panel, label)) await server.ann.press(panel, label);
  }
  const explained = await everyPage(server.ann, await openExplain(server.ann));
  const messages = [...explained, ...server.ann.hasSeen(), ...server.watcher.hasSeen()];
  return { suggestions, messages: messages.map((message) => appearanceOf(message, [server.ann, server.bo])) };
}

/** A Ball behind a building could ambush the Gundam, but at less than even odds. */
async function flipAgainst(card: string, order?: string) {
  const server = await startTestServer();
  await startBattle(server, { blue: `Ball; Hand: ${card}`, at: { GUN1: "G9", BAL2: "G3" }, blips: ["Intel at H7"] });
  if (order) await server.bo.run("orders", { topic: "ambush", setting: order });
  await server.ann.run("move", { to: "G7" });
  return server;
}

describe("a hidden card", () => {
  it("leaves no trace when it declines, except for its owner", async () => {
    const [ambush, backup] = [await flipAgainst("Ambush"), await flipAgainst("Backup")];
    expect(await seenByOthers(ambush)).toEqual(await seenByOthers(backup));
    expect(ambush.lastPost()).toMatchObject({ pinged: [ambush.ann.id], text: expect.stringContaining("flips blip 1") });
    expect((await ambush.bo.run("play")).text).toContain("Your Ambush stayed in your hand");
  });

  it("pauses the game under “ask me” whatever it is", async () => {
    const servers = [await flipAgainst("Ambush", "ask"), await flipAgainst("Backup", "ask")];
    for (const server of servers) {
      expect(server.lastPost()).toMatchObject({
        text: expect.stringContaining("Waiting for Blue: Ambush"),
        pinged: [server.bo.id],
      });
      await seenByOthers(server);
      await server.bo.press(await server.bo.press(server.lastPost(), "Answer"), "Let it pass");
    }
    expect(await seenByOthers(servers[0])).toEqual(await seenByOthers(servers[1]));
  });
});

describe("the panel's suggestions", () => {
  it("are the same whatever a face-down blip or the other's hand holds", async () => {
    async function seenWith(blip: string, card: string) {
      const server = await startTestServer();
      await startBattle(server, {
        red: "2x GM",
        blue: `Ball; Hand: ${card}`,
        at: { GM1: "G9", BAL2: "A1" },
        blips: [`${blip} at H7`],
      });
      expect((await server.ann.run("play")).text).toContain("risks an Ambush");
      return seenByOthers(server);
    }
    expect(await seenWith("Intel", "Ambush")).toEqual(await seenWith("Resistance", "Backup"));
  });
});

describe("the channel", () => {
  it("shows nothing of a hand as a turn's message is appended to, posts are updated and a rematch begins", async () => {
    async function shownWith(card: string) {
      const server = await flipAgainst(card);
      const shown = [];
      const look = () => shown.push(server.posts().map((post) => appearanceOf(post, [server.ann, server.bo])));
      look();
      await server.ann.run("game draw");
      await server.bo.run("game accept");
      look();
      shown.push(appearanceOf(await server.ann.press(server.lastPost(), "Rematch"), [server.ann, server.bo]));
      look();
      return shown;
    }
    expect(await shownWith("Ambush")).toEqual(await shownWith("Backup"));
  });
});

describe("a force", () => {
  it("shows nothing of itself until both are in", async () => {
    async function afterChoosing(list: string, deploy: string) {
      const server = await startTestServer();
      await server.ann.run("game new");
      await server.bo.run("game join");
      await server.bo.run("force build", { text: list });
      await server.bo.run("force ready", { deploy });
      await server.bo.run("deploy", { at: "A1" });
      return seenByOthers(server);
    }
    expect(await afterChoosing("Gundam with Ace; Hand: Ambush, Backup", "by hand")).toEqual(
      await afterChoosing("4x Zaku", "automatic"),
    );
  });

  it("shows nobody else a unit's own screen, its name or its swap", async () => {
    async function afterEditing(name: string, swap: string) {
      const server = await startTestServer();
      const { ann, bo } = server;
      await ann.run("game new");
      await bo.run("game join");
      const unit = await bo.press(await bo.run("play"), "Change");
      const named = await bo.submit((await bo.press(unit, "Name it")).modal, name);
      await bo.choose(await bo.choose(await bo.press(named, "Swap"), swap), "Design a unit");
      await ann.press(await ann.run("play"), "Change");
      return seenByOthers(server);
    }
    expect(await afterEditing("Red Comet", "Ziong")).toEqual(await afterEditing("Nobody", "Ball"));
  });
});

describe("a scan", () => {
  const scouting = (kind: string) => ({ red: "Eyezack", at: { EYE1: "E9" }, blips: [`${kind} at E7`] });

  it("reaches its owner alone, who can call it up again after a restart", async () => {
    const server = await startTestServer();
    await startBattle(server, scouting("Tragedy"));
    expect(await server.ann.run("recon", { target: "1" })).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining("is Tragedy"),
    });
    await server.restart();
    expect((await server.ann.run("hand")).text).toContain("Blip 1 at E7 is Tragedy");
    expect((await server.ann.run("board", { "as-text": true })).text).toContain("Tragedy 1 at E7 (road): scanned");
    for (const command of ["play", "hand", "board"]) await server.bo.run(command);
    await server.bo.run("board", { "as-text": true });
    expect(
      server.bo
        .sees()
        .map((message) => appearanceOf(message, []))
        .join(),
    ).not.toContain("Tragedy");
  });

  it("shows on its owner's picture, and not on the channel's", async () => {
    async function pictures(kind: string) {
      const server = await startTestServer();
      await startBattle(server, scouting(kind));
      const own = await server.ann.run("recon");
      await server.ann.run("end");
      return [own, server.lastPost()].map(({ attachments }) => Buffer.from(attachments[0].bytes).toString("base64"));
    }
    const [intel, tragedy] = [await pictures("Intel"), await pictures("Tragedy")];
    expect([intel[0] === tragedy[0], intel[1] === tragedy[1]]).toEqual([false, true]);
  });

  describe("whose picture is so slow that the answer is deferred", () => {
    async function slowScan(finish: () => Promise<Buffer>) {
      const server = await startTestServer({ deferAfterMs: 0 });
      await startBattle(server, scouting("Tragedy"));
      const placeholders = [];
      const paint = vi.spyOn(PAINTER, "paint");
      onTestFinished(() => paint.mockRestore());
      paint.mockImplementationOnce(async () => {
        placeholders.push(await server.discord.until(() => server.ann.sees().find((message) => message.loading)));
        return finish();
      });
      const answer = await server.ann.run("recon");
      expect([placeholders[0].ephemeral, answer.deferred, answer.ephemeral]).toEqual([true, true, true]);
      expect(server.posts().map(textOf).join()).not.toMatch(/Tragedy|reference/);
      return { server, answer };
    }

    it("is private throughout", async () => {
      expect((await slowScan(async () => Buffer.from("a picture"))).answer.text).toContain("is Tragedy");
    });

    it("fails privately, and still tells what the scan found", async () => {
      const { server, answer } = await slowScan(() => Promise.reject(new Error("Out of ink")));
      expect(answer.text).toMatch(/could not draw the board[\s\S]*is Tragedy/);
      expect(JSON.stringify(server.takeErrors())).toContain("Out of ink");
      expect((await server.ann.run("hand")).text).toContain("is Tragedy");
    });
  });
});
