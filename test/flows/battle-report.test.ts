import { describe, expect, it } from "vitest";
import { battleReportBlocks } from "../../src/discord/announcements/battle-report.js";
import { range } from "../../src/engine/basics/lists.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { concede, endTurn } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { logOf } from "../support/records.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

async function reportAfterBlueConcedes(server: TestServer) {
  await concede(server.bo);
  return server.lastPost().text;
}

describe("the battle report", () => {
  const duel = { red: "Zaku", blue: "Zaku", at: { ZAK1: "E9", ZAK2: "E7" } };

  /** Works out the hits of ME-DICE-1 to ME-DICE-3, over every roll of two dice against two. */
  function hitsOfTwoAgainstTwo() {
    const faces = [1, 2, 3, 4, 5, 6];
    const rolls = faces.flatMap((a) => faces.map((b) => [Math.max(a, b), Math.min(a, b)]));
    return rolls.flatMap((attack) =>
      rolls.map(([best, next]) => {
        const wins = attack[0] > best || (attack[0] === best && attack[1] > next);
        return wins ? Math.max(1, attack.filter((face) => face > best).length) : 0;
      }),
    );
  }

  it("gives the turning points, each side's luck against the odds, and each unit's tally", async () => {
    const server = await startTestServer();
    await startBattle(server, duel);
    server.nextDice([6, 6], [3, 2]);
    await server.ann.run("attack");
    const hits = hitsOfTwoAgainstTwo();
    const surplus = (2 - hits.reduce((total, each) => total + each) / hits.length).toFixed(1);
    const chance = Math.round((100 * hits.filter((each) => each === 2).length) / hits.length);
    expect(server.lastPost().text).toContain(
      [
        "**Battle report**",
        `Round 1: ZAK1 Zaku rolls 2 hits on ZAK2 Zaku, against the odds (${chance}%).`,
        "Round 1: First loss: ZAK2 Zaku, destroyed by ZAK1 Zaku.",
        "Round 1: Red takes the lead for good.",
        `🎲 Red, very lucky: ${surplus} hits better than the odds.`,
        `🎲 Blue, very unlucky: ${surplus} hits worse than the odds.`,
        "```",
        "Red    Dealt  Took Kills",
        "ZAK1       2     0     1 survived",
        "Blue",
        "ZAK2       0     2     0 lost",
        "```",
      ].join("\n"),
    );
  });

  it("dates a turning point by its own action, when a turn runs on into the next round", async () => {
    const server = await startTestServer();
    await startBattle(server, duel);
    await server.ann.run("move", { to: "D9" });
    await alterState(server, (state) => {
      state.round = 2;
    });
    server.nextDice([6, 6], [3, 2]);
    await server.ann.run("attack");
    expect(server.lastPost().text).toContain("Round 2: First loss: ZAK2 Zaku");
    expect(server.lastPost().text).toContain("Round 2: Red takes the lead for good.");
  });

  it("credits counter-hits to the defender (ME-MELEE-3)", async () => {
    const server = await startTestServer();
    await startBattle(server, { ...duel, at: { ZAK1: "E8", ZAK2: "E7" } });
    server.nextDice([3, 1], [6, 2]);
    await server.ann.run("melee");
    expect(await reportAfterBlueConcedes(server)).toMatch(
      /Blue, ordinary luck: \d\.\d hits better.*ZAK1 +0 +1 +0.*ZAK2 +1 +0 +0/s,
    );
  });

  it("counts a sacrifice as the attacker's kill, across the pause", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.bo.run("use", { action: "ZAK4" });
    expect(await reportAfterBlueConcedes(server)).toMatch(
      /GUN1 +2 +0 +1 .*ZAK2 +0 +0 +0 survived\nZAK4 +0 +2 +0 lost/s,
    );
  });

  it("counts only the hit that a sacrifice cancelled, though the friend had two left", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Dom; Zaku", at: { GUN1: "E9", DOM2: "E7", ZAK2: "E5" } });
    await alterState(server, ({ units }) => {
      units.find(({ tag }) => tag === "DOM2").damage = 2;
    });
    server.nextDice([6, 1, 1, 1], [3]);
    await server.ann.run("attack", { attacker: "GUN1", target: "DOM2" });
    await server.bo.run("use", { action: "ZAK2" });
    expect(await reportAfterBlueConcedes(server)).toMatch(/GUN1 +1 +0 +1 .*ZAK2 +0 +1 +0 lost/s);
  });

  it("dates a turning point by its round, and not by the count of hand-overs", async () => {
    const server = await startTestServer();
    await startBattle(server, duel);
    for (const player of [server.ann, server.bo, server.ann]) await endTurn(player);
    server.nextDice([6, 6], [3, 2]);
    await server.bo.run("attack");
    expect(textOf(server.lastPost())).toContain("Round 2: First loss");
  });

  it("does not count an attack that was undone", async () => {
    const server = await startTestServer();
    await startBattle(server, duel);
    server.nextDice([6, 1], [3, 2]);
    await server.ann.run("attack");
    await server.ann.press(await server.ann.run("undo"), /^Ask/);
    await server.bo.run("game accept");
    expect(await reportAfterBlueConcedes(server)).toMatch(/^(?!.*Battle report).*Red wins/s);
  });

  it("stays in one message with the picture, in a game of six", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { players: 6, teams: 2, computer: "easy" });
    await server.ann.run("orders", { topic: "Sacrifice", setting: "never" });
    await server.ann.run("force ready");
    while (!server.posts().some(({ text }) => text.includes("💥"))) await endTurn(server.ann);
    await concede(server.ann);
    const { text, attachments } = server.lastPost();
    expect(text).toMatch(/Battle report.*Dice secret.*Game over/s);
    expect(attachments).toHaveLength(1);
    expect(verifyLog(await logOf(server.ann)).faults).toEqual([]);
  }, 180_000);

  it("leaves out its least busy units, and then all of itself, to fit the space left and a phone's width", () => {
    const report = {
      turningPoints: range(1, 4).map((turn) => ({ turn, round: turn, text: "*".repeat(64) })),
      luck: range(0, 6).map((seat) => ({ seat, surplus: -100, deviations: -2 })),
      damageIn: "HP",
      tallies: range(0, 139).map((index) => {
        return {
          tag: `ZA${index}`,
          seat: Math.floor(index / 20),
          dealt: 12_000,
          taken: 0,
          kills: index,
          fate: "survived",
        };
      }),
    };
    const fitted = (room: number) => battleReportBlocks(report, room).join("\n");
    for (const room of [1900, 1400, 100]) expect(fitted(room).length).toBeLessThanOrEqual(room);
    expect(fitted(1900)).toMatch(/ZA120 .*ZA139 .*The log has 120 more units/s);
    expect(fitted(1400)).toMatch(/^(?!.*ZA120 ).*ZA139 /s);
    expect(fitted(100)).toBe("-# The battle report is in the log.");
    expect(fitted(1900).split("```")[1]).not.toMatch(/.{34}/);
  });
});
