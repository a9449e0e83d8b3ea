import { describe, expect, it } from "vitest";
import { serviceRecordBlocks } from "../../src/discord/announcements/battle-report.js";
import { range } from "../../src/engine/basics/lists.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { talliesOf } from "../../src/games/record/tallies.js";
import { skirmish as mechAttack } from "../engine/rulesets/mechattack/skirmish.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { fieldModel } from "../support/models.js";
import { concede } from "../support/players.js";
import { fileOf } from "../support/records.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const DUEL = { red: "Zaku", blue: "Zaku", at: { ZAK1: "E9", ZAK2: "E7" } };

async function startDuel(server: TestServer, pilots: { red?: string; blue?: string }, redModel = "Old Zaku") {
  await startBattle(server, DUEL);
  await fieldModel(server, server.ann, "ZAK1", redModel, pilots.red);
  await fieldModel(server, server.bo, "ZAK2", "Green Zaku", pilots.blue);
}

function redKills(server: TestServer) {
  server.nextDice([6, 6], [3, 2]);
  return server.ann.run("attack");
}

async function exportedRecords(player: TestUser) {
  return JSON.parse(fileOf(await player.run("me", { data: "export" }))).serviceRecords;
}

describe("a service record", () => {
  it("is in the battle report with that battle counted, and then on the unit's card", async () => {
    const server = await startTestServer();
    await startDuel(server, { red: "Char *Red* Aznable" });
    expect((await server.watcher.run("unit", { name: "ZAK1" })).text).toContain(
      "Pilot Char \\*Red\\* Aznable: no sorties yet.",
    );
    await redKills(server);
    expect(server.lastPost().text).toContain(
      [
        "**Service records**",
        "-# ZAK1 Char \\*Red\\* Aznable: 1 sortie, 1 kill, 0 losses, 1 win",
        "-# ZAK2: 1 sortie, 0 kills, 1 loss, 0 wins",
      ].join("\n"),
    );
    await startDuel(server, {});
    expect((await server.ann.run("unit", { name: "ZAK2" })).text).toContain(
      "Service record: 1 sortie, 0 kills, 1 loss, 0 wins.",
    );
    expect((await server.ann.run("unit", { name: "ZAK1" })).text).toContain("Service record: no sorties yet.");
  });

  it("follows an owner's pilot between models and spellings, and is no other owner's", async () => {
    const server = await startTestServer();
    await startDuel(server, { red: "Char Aznable", blue: "Char Aznable" });
    await redKills(server);
    await server.db.hangarModel.deleteMany({ where: { name: "Old Zaku" } });
    await startDuel(server, { red: "char-aznable", blue: "Char Aznable" }, "New Zaku");
    await concede(server.ann);
    expect(server.lastPost().text).toContain("ZAK1 char-aznable: 2 sorties, 1 kill, 0 losses, 1 win");
    expect(server.lastPost().text).toContain("ZAK2 Char Aznable: 2 sorties, 0 kills, 1 loss, 1 win");
  });

  it("counts nothing of a live game or an undone attack, and no win in an agreed draw", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    await awaitSacrifice(server);
    await fieldModel(server, ann, "GUN1", "Gundam", "Amuro");
    await bo.run("use", { action: "ZAK4" });
    await server.settle();
    expect((await bo.run("unit", { name: "GUN1" })).text).toContain("Pilot Amuro: no sorties yet.");
    expect(await exportedRecords(ann)).toEqual([]);
    await ann.press(await ann.run("undo"), /^Ask/);
    await bo.run("game accept");
    await ann.run("game draw");
    await bo.run("game accept");
    expect(await exportedRecords(ann)).toEqual([
      { pilot: "Amuro", model: "Gundam", sorties: 1, kills: 0, losses: 0, wins: 0 },
    ]);
  });

  it("counts a win on time once, however often the bot sweeps and restarts", async () => {
    const server = await startTestServer();
    await startDuel(server, { blue: "Ramba Ral" });
    await server.pass(24 * 8);
    await server.bo.run("game overdue", { choice: "win" });
    await server.settle();
    await server.restart();
    expect(await exportedRecords(server.bo)).toMatchObject([{ sorties: 1, wins: 1 }]);
  });

  it("follows a pilot through every game system", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    for (const { id: system } of RULESETS) {
      await ann.run("game new", { system });
      await bo.run("game join");
      for (const player of [ann, bo]) await player.run("force ready");
      const [{ value: tag }] = await ann.autocomplete("unit", "name");
      await fieldModel(server, ann, tag, `Model for ${system}`, "Sei Iori");
      await concede(bo);
    }
    expect(server.lastPost().text).toContain("Sei Iori: 5 sorties, 0 kills, 0 losses, 5 wins");
  });

  it("is kept for a model that is fielded from the hangar, and shown there", async () => {
    const server = await startTestServer();
    await server.ann.run("hangar add", { name: "Zaku Kai", stats: "Zaku", pilot: "Bernie" });
    await startBattle(server, { ...DUEL, red: "Zaku Kai" });
    await redKills(server);
    expect((await server.ann.run("hangar show", { name: "Zaku Kai" })).text).toContain(
      "Pilot Bernie: 1 sortie, 1 kill, 0 losses, 1 win.",
    );
  });

  it("is counted even if the result is never posted", async () => {
    const server = await startTestServer();
    await startDuel(server, { red: "Char" });
    await redKills(server);
    await server.db.fieldedModel.updateMany({ data: { serviceCount: "due", kills: 0, losses: 0, wins: 0 } });
    await server.settle();
    expect(await exportedRecords(server.ann)).toMatchObject([{ sorties: 1, kills: 1, losses: 0, wins: 1 }]);
    expect(await exportedRecords(server.bo)).toMatchObject([{ sorties: 1, kills: 0, losses: 1, wins: 0 }]);
  });

  it("stays the owner's when the seat changes hands", async () => {
    const server = await startTestServer();
    await startDuel(server, { blue: "Ramba Ral" });
    await server.bo.run("game substitute", { player: server.watcher.person });
    await server.watcher.run("game accept");
    await redKills(server);
    expect(await exportedRecords(server.bo)).toMatchObject([{ pilot: "Ramba Ral", sorties: 1, losses: 1 }]);
    expect(await exportedRecords(server.watcher)).toEqual([]);
  });

  it("has nothing of a cancelled game", async () => {
    const server = await startTestServer();
    await startDuel(server, { red: "Char" });
    await server.organiser.run("game cancel");
    await server.settle();
    expect((await server.db.game.findFirstOrThrow()).status).toBe("cancelled");
    expect(await exportedRecords(server.ann)).toEqual([]);
  });

  it("has nothing of a league game that is conceded in set-up, whose post names no pilot", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    await server.bo.run("game join");
    await server.ann.run("force ready");
    await fieldModel(server, server.ann, "GUN1", "Gundam", "Amuro");
    await server.db.game.updateMany({ data: { fixture: "Spring Cup" } });
    expect((await server.bo.run("unit", { name: "GUN1" })).text).not.toContain("Amuro");
    await concede(server.bo);
    await server.settle();
    expect(server.lastPost().text).toContain("Blue conceded");
    expect(server.lastPost().text).not.toContain("Amuro");
    expect(await exportedRecords(server.ann)).toEqual([]);
  });

  it("gives way in a crowded report, to pilots and then to the units with most kills", () => {
    const record = { sorties: 1, kills: 0, losses: 0, wins: 0 };
    const veterans = range(1, 9).map((n) => ({ tag: `GM${n}`, seat: 0, pilot: n === 9 ? "Kai" : undefined, record }));
    const blocks = serviceRecordBlocks(veterans, [{ tag: "GM8", kills: 2 }]);
    expect(blocks.map((block) => /GM\d/.exec(block)?.[0]).slice(1, 4)).toEqual(["GM9", "GM8", "GM1"]);
    expect(blocks.at(-1)).toContain("3 others");
  });
});

it("counts a kill of an enemy, and none of a friend or of the unit itself", async () => {
  const { match } = mechAttack({ red: ["Raptor at F18", "Raptor at G18"], blue: ["Raptor at F7"] });
  const [shooter, friend, enemy] = match.state.units;
  const combat = [friend, enemy, shooter].map((target) => ({
    type: "destroyed",
    how: "destroyed",
    by: shooter,
    target,
  }));
  expect((await talliesOf(match, combat)).map(({ kills }) => kills)).toEqual([1, 0, 0]);
});
