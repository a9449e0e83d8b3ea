import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { secretDice } from "../../src/engine/core/dice.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { RENEW_DICE_SECRETS } from "../../src/games/storage/restores.js";
import { backUp, restore } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { alterState } from "../support/battles.js";
import { sortie } from "../support/cli.js";
import { everythingIn } from "../support/databases.js";
import { concede, lastCall } from "../support/players.js";
import { announced, logOf } from "../support/records.js";
import { scratchFolder } from "../support/scratch.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const newPath = () => join(scratchFolder(), "backup.db");

async function backUpNow({ databaseUrl }: TestServer) {
  const path = newPath();
  await backUp(await storeAt(databaseUrl), path);
  return path;
}

function restoreFrom(server: TestServer, path: string) {
  return server.restart(async () =>
    restore(await storeAt(server.databaseUrl), path, newPath(), undefined, RENEW_DICE_SECRETS),
  );
}

async function lobby(force = "Gundam") {
  const server = await startTestServer({ rollsBySecret: true });
  await server.ann.run("game new", { points: 4 });
  await server.bo.run("game join");
  for (const player of [server.ann, server.bo]) await player.run("force build", { text: force });
  await server.ann.run("force ready");
  return server;
}

async function battle(force?: string) {
  const server = await lobby(force);
  await server.bo.run("force ready");
  await alterState(server, ({ units }) => {
    for (const unit of units) unit.at = parseSquare(unit.seat === 0 ? "E9" : "E7");
  });
  return { server, player: lastCall(server).player };
}

/** Ends the game. Its log must pass against the first hash, and the latest that the channel was given. */
async function verifiedLog(server: TestServer) {
  await concede(server.ann);
  const text = await logOf(server.ann);
  const withHashes = server.posts().filter(({ text }) => text.includes("Dice hash"));
  expect(withHashes.filter(({ editedAt }) => editedAt)).toEqual([]);
  const posts = withHashes.map(({ text }) => text);
  const [first] = /(?<=afterwards: `)\w+/.exec(posts[0]);
  const later = posts.findLast((post) => post.includes("restored"))?.match(/[0-9a-f]{64}/g) ?? [];
  const { log, faults } = verifyLog(text, first, later);
  expect(faults).toEqual([]);
  expect(log.dice.restores?.map(({ hash }) => hash) ?? []).toEqual(later);
  return { ...log, text, rolls: log.entries.flatMap(({ rolls = [] }) => rolls) };
}

const facesBy = (secret: string, roll) => secretDice(secret)({ ...roll, count: roll.faces.length });

describe("after a restore", () => {
  it("hidden draws differ from those of a game that ended meanwhile, and again if it is restored twice", async () => {
    const server = await lobby();
    const backup = await backUpNow(server);
    const draws = new Set();
    for (let times = 0; times < 3; times++) {
      if (times > 0) await restoreFrom(server, backup);
      await server.bo.run("force ready");
      const { rolls } = await verifiedLog(server);
      draws.add(rolls.find(({ key }) => key.startsWith("blip kinds")).faces.join());
    }
    expect(draws.size).toBe(3);
  });

  it("the channel is told, and no secret that has been published gives the coming dice", async () => {
    const { server, player } = await battle();
    const backup = await backUpNow(server);
    await player.run("attack");
    expect(await verifiedLog(server)).toMatchObject({ version: 1 });
    const published = announced(server, "secret");
    await restoreFrom(server, backup);
    expect(server.posts().slice(-2)).toMatchObject([
      { text: expect.stringContaining("restored") },
      { pinged: [player.id] },
    ]);
    await player.run("attack");
    const soFar = await logOf(player);
    const postedWhileLive = server.posts().map(({ text }) => text);

    const { dice, rolls, entries, version } = await verifiedLog(server);
    const [{ secret }] = dice.restores;
    expect([version, secret === published]).toEqual([2, false]);
    const attack = rolls.find(({ key }) => key.startsWith("attack"));
    expect(attack).toMatchObject({ restore: 1, faces: facesBy(secret, attack) });
    expect(entries.find(({ restore }) => restore).lines[0]).toContain("restored the game from a backup");
    expect(soFar).toContain("restored the game from a backup");
    expect(JSON.stringify([soFar, postedWhileLive])).not.toContain(secret);
  });

  it("an action that waited at a question keeps the dice that it had, and rolls the rest afresh", async () => {
    const { server, player } = await battle("Gundam with Ace");
    await player.run("orders", { topic: "ace", setting: "ask" });
    await player.run("attack");
    await restoreFrom(server, await backUpNow(server));
    const choices = await player.autocomplete("use", "action");
    await player.run("use", { action: choices.find(({ name }) => /^Reroll/.test(name)).value });
    const { rolls } = await verifiedLog(server);
    const attack = rolls.find(({ key }) => key.startsWith("attack"));
    expect(attack.restore).toBeUndefined();
    expect(rolls.at(-1)).toMatchObject({ key: expect.stringMatching(/^reroll/), counter: attack.counter, restore: 1 });
  });

  it("a game that had been restored before checks each roll by the secret of its time", async () => {
    const { server, player } = await battle();
    await restoreFrom(server, await backUpNow(server));
    await restoreFrom(server, await backUpNow(server));
    await player.run("attack");
    await restoreFrom(server, await backUpNow(server));
    const { rolls, text, dice } = await verifiedLog(server);
    expect(new Set(rolls.map(({ restore }) => restore))).toEqual(new Set([undefined, 2]));

    const folder = scratchFolder();
    writeFileSync(join(folder, "log.json"), text);
    const hashes = [dice.hash, dice.restores[0].hash].flatMap((hash) => ["--hash", hash]);
    const { code, output } = await sortie(folder, ["verify", "log.json", ...hashes]).exit;
    expect(code).toBe(0);
    expect(output).toMatch(/^OK.*\n.*\nRESTORED.* matches a hash that you gave.\nRESTORED.*turn 1, with 2 rolls/);
    expect(output).toContain(`--hash:\n${dice.restores[1].hash}`);
  });

  it("a game that had been set aside has new dice too, whose hash it gives when it carries on", async () => {
    const { server } = await battle();
    await server.db.game.updateMany({ data: { status: "damaged", liveChannelId: null } });
    await restoreFrom(server, await backUpNow(server));
    await concede(server.ann);
    const told = server.posts().findLast(({ text, editedAt }) => text.includes("Dice hash") && !editedAt)?.text;
    const { log, faults } = verifyLog(await logOf(server.ann));
    expect(faults).toEqual([]);
    expect(told).toContain(`Dice hash after restore 1: \`${log.dice.restores[0].hash}`);
    expect(server.lastPost().text).toContain(`Dice secret after restore 1: \`${log.dice.restores[0].secret}`);
  });

  it("a game that had ended before the backup is as it was", async () => {
    const { server } = await battle();
    await concede(server.ann);
    await server.settle();
    const { game, snapshotPack } = await everythingIn(server.db);
    await restoreFrom(server, await backUpNow(server));
    expect(await everythingIn(server.db)).toMatchObject({ game, snapshotPack });
  });
});

it("leaves the channel's record of what was played after a backup as it is", async () => {
  const { server, player } = await battle();
  const path = await backUpNow(server);
  await player.run("move", { to: "F8" });
  const turn = server.lastPost();
  expect(turn.text).toContain("→ F8");
  await restoreFrom(server, path);
  await player.run("move", { to: "D8" });
  expect(server.posts().slice(-3)).toMatchObject([
    { text: turn.text },
    { text: expect.stringContaining("restored") },
    { text: expect.stringContaining("→ D8") },
  ]);
});
