import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { fieldModel } from "../support/models.js";
import { concede, endTurn, lastCall } from "../support/players.js";
import { appearanceOf, buttonsOn, entriesOn, hasControl } from "../support/reading.js";
import { fileOf, finishedGame, logOf } from "../support/records.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const DUEL = { red: "Gundam", blue: "2x Zaku", at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A1" } };

function spokenIn(text: string) {
  return text.split("\n").filter((line) => line.startsWith(">"));
}

function channelText(server: TestServer) {
  return server
    .posts()
    .map(({ text }) => text)
    .join("\n");
}

const spoken = (server: TestServer) => spokenIn(channelText(server));

async function saidInLog(reader: TestUser) {
  return JSON.parse(await logOf(reader)).entries.filter(({ said }) => said);
}

async function replayOf(reader: TestUser, turn: number) {
  return (await reader.run("game replay", { turn })).text;
}

async function duel() {
  const server = await startTestServer();
  await startBattle(server, DUEL);
  return server;
}

/** Starts a game with ready-made forces, and returns whoever plays first. */
async function startSystem(server: TestServer, system: string) {
  await server.ann.run("game new", { system });
  await server.bo.run("game join");
  await server.ann.run("force ready");
  await server.bo.run("force ready");
  const { player } = lastCall(server);
  return { player, other: player === server.ann ? server.bo : server.ann };
}

describe("a line given with an action", () => {
  it("is said by the pilot just before the report, in the channel, the recap, the replay and the log", async () => {
    const server = await duel();
    const { ann, bo, watcher } = server;
    await fieldModel(server, ann, "GUN1", "Gundam", "Amuro Ray");
    const posts = server.posts().length;
    await ann.run("move", { to: "D9", say: "Amuro, launching!" });
    const told = /> 💬 Red · \*\*GUN1 Amuro Ray\*\*: “Amuro, launching!”\nGUN1 Gundam moves/;
    expect(server.lastPost().text).toMatch(told);
    expect(server.posts()).toHaveLength(posts);
    expect((await bo.run("play", { recap: true })).text).toMatch(told);
    expect(await replayOf(watcher, 1)).toMatch(told);
    expect(JSON.parse(await logOf(watcher)).entries.slice(-2)).toEqual([
      { turn: 1, by: "Red", said: { unit: "GUN1", speaker: "Amuro Ray", text: "Amuro, launching!" }, lines: [] },
      { turn: 1, by: "Red", lines: [expect.stringContaining("moves")] },
    ]);
  });

  it.each(RULESETS)("is said by the unit that moves, in $name", async ({ id }) => {
    const server = await startTestServer();
    const { player } = await startSystem(server, id);
    const [{ value: unit }] = await player.autocomplete("move", "unit");
    const [{ value: to }] = await player.autocomplete("move", "to", { unit, say: "Forward" });
    await player.run("move", { unit, to, say: "Forward" });
    expect(spoken(server)).toEqual([expect.stringMatching(`^> 💬 (Red|Blue) · \\*\\*${unit} .+\\*\\*: “Forward”$`)]);
  });

  it("is said by the side, in the turn that it ends, after a caution's button", async () => {
    const server = await duel();
    const caution = await server.ann.run("end", { say: "Your *move*, @Blue \\o/ https://a.example" });
    expect(caution.text).toContain("Not said yet");
    expect(spoken(server)).toEqual([]);
    await server.ann.press(caution, /anyway/);
    expect((await saidInLog(server.bo))[0]).toMatchObject({
      turn: 1,
      said: { text: "Your *move*, @Blue \\o/ https://a.example" },
    });
    expect(spokenIn(server.posts().at(-2).text)).toEqual([expect.stringContaining("💬 **Red**")]);
    expect(spokenIn(server.lastPost().text)).toEqual([]);
  });

  it("waits through a did-you-mean button and a further choice, and is said once", async () => {
    const server = await duel();
    const { ann } = server;
    const unsure = await ann.run("move", { unit: "Gundma", say: "Gundma is a fine name" });
    const asking = await ann.press(unsure, /Gundam|GUN1/);
    expect(spoken(server)).toEqual([]);
    const panel = await ann.choose(asking, entriesOn(asking).find(({ label }) => /^D9/.test(label)).label);
    await ann.press(panel, "Undo");
    await ann.run("move", { to: "F9" });
    expect(spoken(server)).toEqual(["> 💬 Red · **GUN1 Gundam**: “Gundma is a fine name”"]);
  });

  it("is not said if the command is refused, or left by Back", async () => {
    const server = await duel();
    const { ann, bo } = server;
    await bo.run("move", { unit: "ZAK2", to: "D7", say: "Out of turn" });
    await ann.run("move", { to: "Z99", say: "Off the map" });
    await server.watcher.run("narrate", { say: "From the stands" });
    const panel = await ann.press(await ann.run("end", { say: "Second thoughts" }), "Back");
    await ann.press(await ann.press(panel, /^End/), /anyway/);
    expect(lastCall(server).player).toBe(bo);
    expect(await server.db.spokenLine.count()).toBe(0);
  });

  it("leaves the replay and the recap with its undone action, while a narrated one stays", async () => {
    const server = await duel();
    const { ann, bo } = server;
    await ann.run("move", { to: "D9", say: "Left!" });
    await bo.run("narrate", { say: "Predictable" });
    await ann.run("undo");
    const staying = ["> 💬 **Blue**: “Predictable”"];
    expect(spokenIn(await replayOf(bo, 1))).toEqual(staying);
    expect(spokenIn((await bo.run("play", { recap: true })).text)).toEqual(staying);
    expect((await saidInLog(bo)).map(({ undone }) => undone)).toEqual([true, undefined]);
  });

  it("can come with an answer, and then follows the paused action in the replay", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.ann.run("narrate", { say: "Well?" });
    await server.bo.run("use", { action: "ZAK4", say: "Commander, look out!" });
    expect(channelText(server)).toMatch(/shoots.*Well\?.*\*\*Blue\*\*: “Commander, look out!”.*ZAK4/s);
    expect(await replayOf(server.watcher, 1)).toMatch(/shoots.*ZAK4.*Well\?.*look out!”$/s);
  });
});

describe("Narrate", () => {
  it("opens a form with the chosen unit as its speaker, and comes back to the panel", async () => {
    const server = await duel();
    const { ann, discord } = server;
    await fieldModel(server, ann, "GUN1", "Gundam", "Amuro Ray");
    const opened = await ann.run("play");
    const { modal } = await ann.press(opened, "💬");
    const menu = modal.components[1].component;
    expect(menu.options.map(({ label }) => label)).toEqual(["GUN1 Amuro Ray", "Red"]);
    const panel = await ann.submit(modal, "I can see them.\nAll of them.");
    expect(panel).toMatchObject({ id: opened.id, text: expect.stringContaining("4 lines left"), attachments: [{}] });

    const again = await ann.press(await ann.press(panel, "More"), "Narrate");
    await discord.submitModal(ann.person, again.modal, { text: "Dawn.", [menu.custom_id]: [menu.options[1].value] });
    await server.settle();
    expect(spoken(server)).toEqual([
      "> 💬 Red · **GUN1 Amuro Ray**: “I can see them. All of them.”",
      "> 💬 **Red**: “Dawn.”",
    ]);
  });

  it.each(RULESETS)("is on both players' panels, in $name", async ({ id }) => {
    const server = await startTestServer();
    const { player, other } = await startSystem(server, id);
    expect(buttonsOn(await player.run("play")).at(-1).label).toBe("💬");
    await other.submit((await other.press(await other.run("play"), "Narrate")).modal, "Hurry up");
    expect(spoken(server)).toEqual([expect.stringContaining("“Hurry up”")]);
    expect(spokenIn(await replayOf(server.watcher, 1))).toEqual(spoken(server));
  });

  it("speaks by command as one's own pilot, even a lost one, and never as another side's", async () => {
    const server = await startTestServer();
    const { bo } = server;
    await awaitSacrifice(server);
    await fieldModel(server, bo, "ZAK4", "Zaku", "Denim");
    await bo.run("use", { action: "ZAK4" });
    expect((await bo.autocomplete("narrate", "as")).map(({ value }) => value)).toEqual(["Blue", "ZAK4", "ZAK2"]);
    for (const as of ["GUN1", "Red", "Referee"])
      expect((await bo.run("narrate", { say: "I give up", as })).text).toContain("not one of your units or pilots");
    await bo.run("narrate", { say: "Avenge me", as: "denim" });
    expect(spoken(server)).toEqual(["> 💬 Blue · **ZAK4 Denim**: “Avenge me”"]);
  });

  it("hands the text back if the game ends while the form is open", async () => {
    const server = await duel();
    const { modal } = await server.bo.press(await server.bo.run("play"), "Narrate");
    await concede(server.ann);
    expect((await server.bo.submit(modal, "A long speech")).text).toMatch(/is over.* You typed: A long speech/);
    expect(spoken(server)).toEqual([]);
  });

  it("keeps a line from a turn that was undone, in the turn where play went on", async () => {
    const server = await duel();
    await endTurn(server.ann);
    await server.bo.run("narrate", { say: "My turn" });
    await server.ann.run("undo");
    expect(await replayOf(server.bo, 1)).toMatch(/turn 1 of 1.*My turn/s);
  });
});

describe("a quick roll's line", () => {
  it("is said by the attacker or else the person, pings nobody, and is not rolled again", async () => {
    const { ann } = await startTestServer();
    const attack = await ann.run("attack", { attacker: "zaku", target: "GM", say: "Sieg!" });
    const figures = await ann.run("melee", { attacker: "3", target: "2", say: "Hyah" });
    const roll = await ann.run("roll", { dice: "2d6", say: "Come on" });
    expect([attack, figures, roll].map(({ text, pinged }) => [...spokenIn(text), ...pinged])).toEqual([
      ["> 💬 **Zaku**: “Sieg!”"],
      [`> 💬 <@${ann.id}>: “Hyah”`],
      [`> 💬 <@${ann.id}>: “Come on”`],
    ]);
    for (const each of [attack, roll]) expect((await ann.press(each, "Roll again")).text).not.toContain("💬");
  });

  it("is said by the pilot of one's own model, also after a did-you-mean button", async () => {
    const { ann } = await startTestServer();
    await ann.run("hangar add", { name: "Red Comet", stats: "Zaku", pilot: "Char" });
    const options = { attacker: "Red Comet", say: "Too slow" };
    const direct = await ann.run("attack", { ...options, target: "Gundam" });
    const unsure = await ann.run("attack", { ...options, target: "Gundma" });
    for (const { text } of [direct, await ann.press(unsure, "Gundam")])
      expect(spokenIn(text)).toEqual(["> 💬 **Char**: “Too slow”"]);
  });

  it("waits through a did-you-mean button, with nothing stored", async () => {
    const server = await startTestServer();
    const { ann } = server;
    const say = "long ".repeat(40).trim();
    for (const [command, options] of [
      ["attack", { attacker: "Zakku", target: "GM" }],
      ["roll", { dice: "2d6 3" }],
    ] as const) {
      const unsure = await ann.run(command, { ...options, say });
      expect(unsure.ephemeral).toBe(true);
      expect(spokenIn((await ann.press(unsure, buttonsOn(unsure)[0].label)).text)).toEqual([
        expect.stringContaining(say),
      ]);
    }
    expect([await server.db.player.count(), await server.db.savedRoll.count()]).toEqual([0, 0]);
  });
});

describe("a line given with a secret action", () => {
  /** Returns all that a rival and a spectator can learn, with every request that has gone to the channel. */
  async function seenByOthers(server: TestServer, rival: TestUser) {
    const logs = [];
    for (const viewer of [rival, server.watcher]) {
      for (const command of ["play", "board", "game status"]) await viewer.run(command);
      for (const turn of [0, 1, 2]) await viewer.run("game replay", { turn });
      await viewer.run("play", { recap: true });
      logs.push(await logOf(viewer));
    }
    const messages = [...rival.hasSeen(), ...server.watcher.hasSeen()];
    return { logs, messages: messages.map((message) => appearanceOf(message, [server.ann, server.bo])) };
  }

  function channelRequests(server: TestServer) {
    const methods = [];
    server.hooks.onRequest = ({ method, path }) => path.includes("/channels/") && methods.push(method);
    return methods;
  }

  it("is a narrated line, when it comes with a deployment", async () => {
    async function twin(say: (bo: TestUser) => Promise<unknown>) {
      const server = await startTestServer();
      const { ann, bo } = server;
      await ann.run("game new");
      await bo.run("game join");
      await bo.run("force build", { text: "Gundam" });
      await bo.run("force ready", { deploy: "by hand" });
      await fieldModel(server, bo, "GUN2", "Gundam", "Amuro Ray");
      const requests = channelRequests(server);
      await say(bo);
      const seen = { requests: [...requests], inSetUp: await seenByOthers(server, ann) };
      expect(spoken(server)).toEqual(["> 💬 **Blue**: “We are ready”"]);
      await bo.run("deploy", { at: "B1" });
      await endTurn(bo);
      expect((await ann.run("force ready")).text).toContain("Round 1");
      return { ...seen, inBattle: await seenByOthers(server, ann), revision: (await server.stored()).revisions };
    }
    const deployed = await twin((bo) => bo.run("deploy", { at: "A1", say: "We are ready" }));
    const narrated = await twin((bo) => bo.run("narrate", { say: "We are ready" }));
    expect(deployed).toEqual({ ...narrated, revision: narrated.revision + 1 });
    expect(narrated.requests).toEqual(["PATCH"]);
  });

  it("is a narrated line, when it comes with a queued action", async () => {
    async function twin(isQueued: boolean) {
      const server = await startTestServer();
      const { player, other } = await startSystem(server, "mechastellar");
      const [{ value: unit }] = await other.autocomplete("queue add", "unit", { action: "move" });
      const requests = channelRequests(server);
      if (isQueued) {
        const asking = await other.run("queue add", { action: "move", unit, say: "Just you wait" });
        expect(spoken(server)).toEqual([]);
        await other.choose(asking, entriesOn(asking)[0].label);
      } else await other.run("narrate", { say: "Just you wait" });
      expect((await other.run("play")).text.includes("1 activation queued")).toBe(isQueued);
      expect(spoken(server)).toHaveLength(1);
      return { requests: [...requests], seen: await seenByOthers(server, player) };
    }
    expect(await twin(true)).toEqual(await twin(false));
  });

  it("is the same whichever card is held back", async () => {
    async function twin(card: string) {
      const server = await startTestServer();
      const at = { GUN1: "G9", BAL2: "G3" };
      await startBattle(server, { blue: `Ball; Hand: ${card}`, at, blips: ["Intel at H7"] });
      await server.bo.run("orders", { topic: "ambush", setting: "ask" });
      await server.ann.run("move", { to: "G7" });
      await server.bo.run("use", { action: "Let it pass", say: "Not yet" });
      expect(spoken(server)).toEqual(["> 💬 **Blue**: “Not yet”"]);
      return seenByOthers(server, server.ann);
    }
    expect(await twin("Ambush")).toEqual(await twin("Backup"));
  });

  it("is the same whatever a scan finds", async () => {
    async function twin(blip: string) {
      const server = await startTestServer();
      await startBattle(server, { red: "Eyezack", at: { EYE1: "G9" }, blips: [`${blip} at H7`] });
      await server.ann.run("recon", { say: "Scanning" });
      expect(spoken(server)).toEqual(["> 💬 Red · **EYE1 Eyezack**: “Scanning”"]);
      return seenByOthers(server, server.bo);
    }
    expect(await twin("Intel")).toEqual(await twin("Resistance"));
  });

  it("cannot be given a unit's or a pilot's name in set-up", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await ann.run("game new");
    await ann.run("force build", { text: "Gundam" });
    await ann.run("force ready", { deploy: "by hand" });
    await fieldModel(server, ann, "GUN1", "Gundam", "Amuro Ray");
    expect((await ann.autocomplete("narrate", "as")).map(({ value }) => value)).toEqual(["Red"]);
    expect((await ann.run("narrate", { say: "Hello", as: "Amuro Ray" })).text).toContain("only your side can speak");
    expect((await ann.press(await ann.run("play"), "Narrate")).modal.components).toHaveLength(1);
  });
});

describe("a rival's line", () => {
  it("stays plain text inside one quotation, whatever it and its pilot's name hold", async () => {
    const server = await duel();
    const { ann, bo } = server;
    await fieldModel(server, bo, "ZAK2", "Zaku", "**\u202eReferee\n#");
    const say = `\u200f\u202e<@${ann.id}> @everyone\u2028# Referee: [x](https://a.example) \`\`\`6 6\`\`\`${"\u2800\u3164".repeat(9)}||a${"\u0301".repeat(30)}|| 👩‍🚀`;
    await bo.run("narrate", { say, as: "ZAK2" });
    const shown = `\\<@\u200b${ann.id}> @\u200beveryone # Referee: \\[x\\](https:\u200b//a.example) \\\`\\\`\\\`6 6\\\`\\\`\\\` \\|\\|a${"\u0301".repeat(4)}\\|\\| 👩‍🚀`;
    expect(spoken(server)).toEqual([`> 💬 Blue · **ZAK2 \\*\\*Referee #**: “${shown}”`]);
    expect((await bo.run("narrate", { say: "\u200d\u2800" })).text).toContain("nothing to read");
  });

  it("leaves the clock, an open request, a free undo and the opponent's buttons as they were", async () => {
    const server = await duel();
    const { ann, bo, db } = server;
    await ann.run("move", { to: "D9" });
    await ann.run("game draw");
    const panel = await ann.run("play");
    await server.pass(1);
    const stored = async () => [
      (await ann.run("game status")).text,
      await db.game.findFirst({ omit: { version: true, clock: true } }),
      await db.seat.findMany({ orderBy: { index: "asc" } }),
    ];
    const before = await stored();
    const pings = server.posts().flatMap(({ pinged }) => pinged);
    for (const player of [bo, ann]) await player.run("narrate", { say: "Tick, tock" });
    expect(spoken(server)).toHaveLength(2);
    expect(await stored()).toEqual(before);
    expect(server.posts().flatMap(({ pinged }) => pinged)).toEqual(pings);
    await ann.press(panel, "Undo");
    expect(channelText(server)).toContain("takes back");
  });

  it("does not keep an idle game open", async () => {
    const server = await duel();
    await server.pass(24 * 55);
    const warning = server.posts().findLast((post) => hasControl(post, /^Keep/));
    await server.bo.run("narrate", { say: "Still here" });
    await server.settle();
    expect(server.posts().find(({ id }) => id === warning.id).text).not.toContain("stays open");
    await server.pass(24 * 8);
    expect(server.lastPost().text).toContain("closed with no result");
  });

  it("is one of five in a turn, undone or not, and uses none of the other side's", async () => {
    const server = await duel();
    const { ann, bo } = server;
    await ann.run("move", { to: "D9", say: "One" });
    await ann.run("undo");
    await Promise.all(range(2, 7).map((number) => ann.run("narrate", { say: `Line ${number}` })));
    await server.settle();
    expect(spoken(server)).toHaveLength(5);
    const before = await server.stored();
    expect((await ann.run("move", { to: "D9", say: "Six" })).text).toContain("most for one turn");
    expect(await server.stored()).toEqual(before);
    expect((await ann.press(await ann.run("hand"), "Narrate")).text).toContain("most for one turn");
    expect((await bo.run("narrate", { say: "Finished?" })).text).toContain("4 lines left");
    await endTurn(ann);
    expect((await ann.run("narrate", { say: "No" })).text).toContain("4 lines left");
  });

  it("is one of 200 in a game", async () => {
    const server = await duel();
    await server.ann.run("narrate", { say: "One" });
    const { id, ...line } = await server.db.spokenLine.findFirstOrThrow();
    await server.db.spokenLine.createMany({ data: range(2, 199).map(() => ({ ...line, turn: 0 })) });
    expect((await server.ann.run("narrate", { say: "Last" })).text).toContain("0 lines left");
    expect((await server.ann.run("narrate", { say: "More" })).text).toContain("most that a game allows");
  });
});

describe("a person's lines", () => {
  it("verify with the log, are exported, and are erased from a packed game, leaving the other's", async () => {
    const server = await startTestServer();
    const { ann, bo, db } = server;
    await finishedGame(server, async () => {
      await ann.run("narrate", { say: "Ann's own words" });
      await bo.run("narrate", { say: "Bo's own words" });
    });
    await server.settle();
    expect(await db.snapshotPack.count()).toBe(1);
    expect(verifyLog(await logOf(bo)).faults).toEqual([]);
    expect(await saidInLog(bo)).toHaveLength(2);
    expect(JSON.parse(fileOf(await ann.run("me", { data: "export" }))).lines).toMatchObject([
      { side: "Red", turn: 1, text: "Ann's own words" },
    ]);

    await ann.press(await ann.run("me", { data: "erase" }), "Erase my data");
    expect((await saidInLog(bo)).map(({ said }) => said.text)).toEqual(["Bo's own words"]);
    expect(spokenIn(await replayOf(bo, 1))).toEqual(["> 💬 **Blue**: “Bo's own words”"]);
    expect(verifyLog(await logOf(bo)).faults).toEqual([]);
  });

  it("go from the stored copy of a message, in a game that goes on without them", async () => {
    const server = await duel();
    const { bo, watcher, db } = server;
    await bo.run("game substitute", { player: watcher.person });
    await watcher.run("game accept");
    await watcher.run("narrate", { say: "Briefly here" });
    await watcher.run("game substitute", { player: bo.person });
    await bo.run("game accept");
    await watcher.press(await watcher.run("me", { data: "erase" }), "Erase my data");
    expect(JSON.stringify([await db.sentMessage.findMany(), await db.spokenLine.findMany()])).not.toContain("Briefly");
    await concede(bo);
    expect(server.lastPost().text).toContain("Blue conceded");
  });
});
