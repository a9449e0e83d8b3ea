import { describe, expect, it } from "vitest";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const MOST_STEPS = 300;

function channelText(server: TestServer) {
  return server.posts().map(textOf).join("\n");
}

/** Roles are drawn, so this reads them from the briefing. */
function playerAs(server: TestServer, role: string) {
  return channelText(server).includes(`Red (${role})`) ? [server.ann, server.bo] : [server.bo, server.ann];
}

describe("MS ERA's missions", () => {
  it("seat three players, who play to the end by slash commands alone", async () => {
    const server = await startTestServer();
    const players = [server.ann, server.bo, server.organiser];
    await server.ann.run("game new", { players: 3, points: 2 });
    for (const player of players.slice(1)) await player.run("game join");
    for (const player of players) {
      await player.run("force build", { text: "Rick Dias" });
      await player.run("force ready");
    }
    expect((await server.watcher.press(server.lastPost(), "Text board")).text).toMatch(
      /Red unit.*Blue unit.*Green unit/,
    );

    const called = new Set();
    for (let step = 0; step < MOST_STEPS && !isOver(server); step++) {
      const { pinged } = lastCall(server).call;
      expect(pinged).toHaveLength(1);
      called.add(pinged[0]);
      await typeOnce(
        server,
        players.find(({ id }) => id === pinged[0]),
      );
    }

    expect(called.size).toBe(3);
    expect(server.lastPost().text).toMatch(/Red: [\s\S]*Blue: [\s\S]*Green: [\s\S]*Game over/);
    expect(server.lastPost().pinged).toHaveLength(3);
  }, 120_000);

  it("let one player hold the line by buttons alone, across a restart", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await ann.press(await ann.run("game new", { mission: "Hold the Line", points: 2 }), "Ready");
    expect(channelText(server)).toContain("Outlast six waves");
    await server.restart();

    let steps = 0;
    while (!isOver(server) && steps < MOST_STEPS) {
      const { call } = lastCall(server);
      let panel = await ann.press(call, /^(Play|Answer)$/);
      while (lastCall(server).call.id === call.id && steps++ < MOST_STEPS) panel = await pressOnce(ann, panel);
    }

    expect(channelText(server)).toMatch(/The enemy's turn[\s\S]*Wave \d arrives[\s\S]*Game over · (Victory|Defeat)/);
    expect(server.lastPost().attachments[0].alt).toContain("Line (row 16)");
  }, 120_000);

  it("offer a button for leaving the board once that would score", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { mission: "Stranded" });
    await server.bo.run("game join");
    const [federal, zion] = playerAs(server, "Federal");
    await federal.run("force build", { text: "GM" });
    for (const player of [federal, zion]) await player.run("force ready");

    let panel = await federal.run("play");
    for (let round = 1; round < 4; round++) {
      expect(["Leave the board", "⚠ Leave the board"].some((label) => hasControl(panel, label))).toBe(false);
      await federal.run("move", { to: "toward exit" });
      for (const player of [federal, zion]) {
        if ((await player.run("end")).text.includes("send the command again")) await player.run("end");
      }
      panel = await federal.run("play");
    }
    const caution = await federal.press(panel, "⚠ Leave the board");
    expect(caution.text).toMatch(/^This ends the game, and you win\. No Federal unit is left on the board\./);
    await federal.press(caution, "Leave the board anyway");
    expect(channelText(server)).toMatch(/reaches safety: 1 credit[\s\S]*Game over/);
  }, 60_000);

  it("let the attacker name the stolen unit by command", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { mission: "Stolen!" });
    await server.bo.run("game join");
    const [attacker, defender] = playerAs(server, "Attacker");
    await attacker.run("force build", { text: "Gundam; Gouf" });
    await attacker.run("force ready", { deploy: "by hand" });
    await defender.run("force ready");
    await attacker.run("use", { action: "Name as stolen", unit: "Gouf" });
    await attacker.run("end");
    expect(channelText(server)).toMatch(/GOU\d Gouf is the stolen unit/);
  }, 60_000);
});
