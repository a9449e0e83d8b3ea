import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { endTurn, isOver, lastCall, typeOnce } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";
import { buildWithScrapyard } from "./install.js";

const system = "scrapyard";
const MOST_STEPS = 100;

function channelText(server: TestServer) {
  return server.posts().map(textOf).join("\n");
}

describe("a bot with Scrapyard added to its registry", () => {
  let build: Awaited<ReturnType<typeof buildWithScrapyard>>;
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), "sortie-"));
    build = await buildWithScrapyard(folder);
    return () => rm(folder, { recursive: true, force: true });
  });

  it("referees a whole game of it against the computer, by commands and buttons, across a restart", async () => {
    const server = await startTestServer({ build });
    const { ann, organiser } = server;
    await ann.run("game new", { system, computer: "easy" });
    expect((await ann.run("force build", { text: "3x Crusher" })).text).toContain("3 over");
    const force = await ann.run("force build", { text: "2x Crusher" });
    server.nextDice([6, 1]);
    await ann.press(force, "Ready, deploy by hand");
    expect((await ann.run("deploy", { unit: "CRU1", at: "A4" })).text).toContain("the 2 rows at your own edge");
    await ann.run("deploy", { unit: "CRU1", at: "A7" });
    await ann.run("deploy", { unit: "CRU3", at: "H7" });
    await endTurn(ann);
    await ann.run("orders", { topic: "Spare plate", setting: "ask" });
    expect(channelText(server)).toMatch(/Red wins the roll-off.*\n.*Red deploys CRU1 at A7/);
    expect(server.lastPost().attachments).toMatchObject([{ name: "board.png" }]);
    expect((await ann.run("unit", { name: "CRU1" })).text).toContain("4 hull left · spare plate");

    // A Crusher's speed is 2 (SY-M1).
    expect((await ann.run("move", { unit: "CRU1", to: "A4" })).text).toContain("can't reach A4");
    await ann.run("move", { unit: "CRU3", to: "H6" });
    await ann.choose(await ann.press(await ann.run("play"), /CRU3/), /^Move: toward/);
    expect(channelText(server)).toMatch(/CRU3 Crusher moves to H6\.\nCRU3 Crusher moves to/);

    // A referee brings an enemy within close range, where a Crusher misses with all 5 dice once in 32 shots (SY-A1).
    await organiser.run("referee unit", { unit: "HAU2", what: "position", to: "A5", reason: "To show close range" });
    expect((await ann.run("odds", { attacker: "CRU1", target: "HAU2" })).text).toContain("At least one hit: 96.9%");

    // The computer's standing order sheds a plate to save its rig, and the next shot wrecks it (SY-A2, SY-A3).
    // That leaves Red nothing to do, so the turn passes (SY-G3).
    server.nextDice([6, 5, 4, 3, 1], [4, 4, 4, 4, 2]);
    await ann.run("attack", { attacker: "CRU1", target: "HAU2" });
    expect(channelText(server)).toContain("3 hits.\nHAU2 Hauler sheds its spare plate");
    await ann.press(await ann.run("play"), "Shoot HAU2 97%");
    expect(channelText(server)).toMatch(/4 hits\.\nHAU2 Hauler is wrecked\.\n.*Red ends the turn/);

    // Ann's standing order is "Ask me", so the computer's shot waits for her, even across a restart.
    const { call } = lastCall(server);
    expect(call.text).toContain("Waiting for Red: Spare plate");
    await server.restart();
    await ann.press(await ann.press(call, "Answer"), "Shed the plate");
    expect(channelText(server)).toMatch(/CRU\d Crusher sheds its spare plate/);

    await ann.run("orders", { topic: "Spare plate", setting: "wreck" });
    for (let step = 0; step < MOST_STEPS && !isOver(server); step++) await typeOnce(server, ann);
    expect(server.lastPost().text).toMatch(/Battle report[\s\S]*points? wrecked[\s\S]*Game over/);
  });

  it("answers quick rolls, odds, /unit and /rules for it", async () => {
    const { ann, nextDice } = await startTestServer({ build });
    expect((await ann.autocomplete("game new", "system")).map(({ value }) => value)).toContain(system);
    nextDice([1, 3, 4, 6]);
    const roll = await ann.run("attack", { system, attacker: "3", target: "Hauler", range: 2 });
    expect(roll.text).toContain("4 dice (guns 3, close range +1)\n2 hits.");
    const odds = await ann.run("odds", { system, attacker: "Skitter", target: "Hauler" });
    expect(odds.text).toContain("At least one hit: 75.0%");
    expect((await ann.run("melee", { system, attacker: "3", target: "3" })).text).toContain("has no melee");
    expect((await ann.run("unit", { system, name: "Skitter" })).text).toContain("speed 4 · 2 dice · hull 2");
    expect((await ann.run("rules", { topic: "how do I win in Scrapyard?" })).text).toContain("rule · SY-G2");
  });

  it("says how to open a saved force when there are more games than a message has menus", async () => {
    const { ann } = await startTestServer({ build });
    for (const { id, forces, rules, setUp } of RULESETS) {
      const [{ draft }] = forces.readyMade(rules.view(setUp.create({}), 0));
      await ann.run("force save", { system: id, name: `For ${id}`, text: draft.replaceAll("\n", "; ") });
    }
    await ann.run("force save", { system, name: "Scavengers", text: "4x Skitter" });
    expect((await ann.run("force list")).text).toMatch(/Scavengers: 4x Skitter\n.*with \/force show/);
    expect((await ann.run("force show", { name: "Scavengers" })).text).toContain("8 of 9 points");
  });
});
