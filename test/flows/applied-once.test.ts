import { describe, expect, it } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";
import { leafCommandsOf } from "../../src/discord/interaction/command.js";
import { everythingIn, failWrites } from "../support/databases.js";
import { begin, openLeague, postSaying } from "../support/leagues.js";
import { lastCall } from "../support/players.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const READ_ONLY = [
  ...["status", "audit", "export"].map((name) => `league ${name}`),
  ...["list", "standings", "profile", "history", "stats"].map((name) => `ladder ${name}`),
  "queue show",
];

function changingCommands(...groups: string[]) {
  const names = [...leafCommandsOf(SLASH_COMMANDS).keys()];
  return names.filter((name) => groups.includes(name.split(" ")[0]) && !READ_ONLY.includes(name)).sort();
}

/** Records interactions with the bot, so that Discord can deliver them all again after a restart. */
function recording(server: TestServer) {
  const { discord, db } = server;
  const ids: string[] = [];
  const commands = new Set<string>();
  async function noted(answer) {
    const reply = await answer;
    ids.push(discord.latestInteractionId());
    return reply;
  }
  async function stored() {
    const { heartbeat, outage, ...tables } = await everythingIn(db);
    return tables;
  }
  return {
    commands: () => [...commands].sort(),
    run(who, command: string, options = {}) {
      commands.add(command);
      return noted(who.run(command, options));
    },
    press: (who, message, label) => noted(who.press(message, label)),
    async expectNoneToApplyAgain() {
      await server.restart();
      const before = await stored();
      for (const id of ids) {
        const refused = discord.refusals.length;
        discord.redeliver(id);
        await discord.until(() => discord.refusals.length > refused);
        expect(server.takeRefusals()).toMatchObject([{ code: 40060 }]);
      }
      await server.settle();
      expect(await stored()).toEqual(before);
    },
  };
}

describe("an interaction that is delivered again after a restart", () => {
  it("changes nothing, for every league and ladder command and their buttons", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher: cy, organiser: di } = server;
    const { run, press, commands, expectNoneToApplyAgain } = recording(server);
    const reason = "Because";
    await run(di, "league new", { name: "Cup", "report-only": true });
    await run(di, "league settings", { name: "Vase", "repeat-limit": 50 });
    await run(di, "league settings", { name: "Bowl" });
    for (const player of [ann, bo]) await run(player, "ladder join");
    await press(cy, server.posts()[0], "Join");
    await run(cy, "ladder leave");
    await expectNoneToApplyAgain();
    await run(cy, "ladder join");

    await run(ann, "ladder challenge", { opponent: bo.person });
    await run(bo, "ladder decline");
    await run(ann, "ladder challenge", { opponent: bo.person });
    await run(bo, "ladder accept");
    await run(ann, "ladder report", { result: "win", opponent: bo.person });
    await run(bo, "ladder dispute");
    await run(bo, "ladder confirm");
    await press(ann, await run(ann, "ladder report", { result: "win", opponent: bo.person }), "Another game");
    await cy.run("ladder challenge", { opponent: bo.person });
    await expectNoneToApplyAgain();

    await run(di, "league result", { match: "3", result: "draw", reason });
    await run(di, "league void", { match: "3", reason });
    await run(di, "league result", { player: ann.person, opponent: cy.person, result: "win", another: true, reason });
    const file = { name: "past.csv", bytes: Buffer.from("Date,Winner,Loser\n3/4/2029,Tom,Ann") };
    await press(di, await press(di, await run(di, "league import", { file }), "3 Apr 2029"), "Import");
    await press(di, await run(di, "league link", { "imported-name": "Tom", player: cy.person }), "Link them");
    await run(di, "league undo", { what: "Link of Tom to Cy", reason });

    await run(di, "league start", { format: "swiss" });
    await run(di, "league swap", { player: ann.person, other: cy.person });
    await expectNoneToApplyAgain();
    await run(di, "league open");
    await run(di, "league nudge");
    await press(di, await run(di, "league extend", { days: 2 }), "Nudge");
    await run(di, "league drop", { player: cy.person });
    await cy.run("ladder join");
    await expectNoneToApplyAgain();

    await run(di, "ladder join");
    await press(di, await run(di, "league close"), /and carry/);
    await press(ann, postSaying(server, "asks to"), "Confirm");
    await server.pass(24);
    await expectNoneToApplyAgain();
    expect(commands()).toEqual(changingCommands("league", "ladder"));
  });

  it("changes nothing, for every queue command", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { system: "mechastellar" });
    await server.bo.run("game join");
    for (const player of [server.ann, server.bo]) await player.run("force ready");
    const planner = lastCall(server).player === server.ann ? server.bo : server.ann;
    const { run, commands, expectNoneToApplyAgain } = recording(server);
    const [first, second] = await planner.autocomplete("queue add", "unit", { action: "end" });
    await run(planner, "queue add", { action: "end", unit: first.value });
    await run(planner, "queue clear");
    await expectNoneToApplyAgain();
    for (const unit of [first, second]) await run(planner, "queue add", { action: "end", unit: unit.value });
    await run(planner, "queue remove");
    await expectNoneToApplyAgain();
    expect(await server.db.seat.count({ where: { queue: { contains: first.value } } })).toBe(1);
    expect(commands()).toEqual(changingCommands("queue"));
  });

  it("is applied then, if its first delivery stored nothing", async () => {
    const server = await openLeague(2, { "report-only": true });
    await begin(server, { days: 1 });
    const { deadline } = await server.db.season.findFirst();
    const mend = await failWrites(server, 'INSERT ON "AuditEntry"');
    await server.organiser.run("league extend", { days: 2 });
    expect(server.takeErrors()).toHaveLength(1);
    await mend();
    await server.restart();
    server.discord.redeliver();
    await server.discord.until(() => server.discord.refusals.length > 0);
    server.takeRefusals();
    // The restart adds its few milliseconds of outage.
    expect(((await server.db.season.findFirst()).deadline - deadline) / 3_600_000).toBeCloseTo(48);
  });

  it("is remembered for a week", async () => {
    const server = await openLeague(1);
    await server.pass(6 * 24);
    expect(await server.db.appliedInteraction.count()).toBe(2);
    await server.pass(2 * 24);
    expect(await server.db.appliedInteraction.count()).toBe(0);
  });
});
