import { ButtonStyle } from "discord.js";
import { describe, expect, it } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { MAX_MODELS } from "../../src/games/hangar/hangar.js";
import { WriteConflict } from "../../src/games/storage/conflicts.js";
import { replaceFieldedModels } from "../../src/games/storage/tables/fielded-models.js";
import { startBattle } from "../support/battles.js";
import { textFile } from "../support/encodings.js";
import { appearanceOf, buttonsOn, entriesOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const KA = "RX-78-2 Gundam (Ver.Ka)";
const WING = "XXXG-00W0 Wing Gundam Zero Custom";
const CHAR = "シャア専用ザク";

const fileOn = (message) => Buffer.from(message.attachments[0].bytes).toString();
const valuesOf = (choices) => choices.map(({ value }) => value);

async function withModels() {
  const server = await startTestServer();
  await server.ann.run("hangar add", { name: KA, stats: "base 4, Melee", pilot: "Amuro Ray", tag: "rx" });
  await server.ann.run("hangar add", { name: WING, stats: "base 3" });
  await server.ann.run("hangar add", { name: CHAR, stats: "Zaku", pilot: "Char" });
  return server;
}

describe("/hangar", () => {
  it("keeps models in private, after a restart, and for their owner alone", async () => {
    const { ann, bo, posts, restart } = await withModels();
    await restart();
    const list = await ann.run("hangar list");
    expect(entriesOn(list).map(({ label }) => label)).toEqual([KA, WING, CHAR]);
    const card = await ann.choose(list, KA);
    expect(card.text).toContain("Tag RX · Pilot Amuro Ray: no sorties yet.");
    expect(card.text).toContain("R3 M5 D4");
    expect((await ann.run("hangar show", { name: "ver.ka" })).text).toBe(card.text);
    expect((await bo.run("hangar list")).text).toContain("Your hangar is empty");
    expect((await bo.run("unit", { name: KA })).text).toContain("is not a unit");
    expect(posts()).toEqual([]);
  });

  it("gives one model figures for several games, and never replaces any by adding", async () => {
    const { ann, db } = await withModels();
    const card = await ann.run("hangar add", { name: KA, stats: "Gelgoog (Ace)", system: "gunpla-skirmish" });
    expect(card.text).toContain("Gelgoog, Ace · 200 points");
    expect(card.text).toContain("It has stats for MS ERA too");
    expect((await ann.run("hangar add", { name: KA, stats: "Ball" })).text).toContain("already has stats for MS ERA");
    expect((await ann.run("hangar edit", { name: KA, remove: "stats" })).text).toContain("Say which");
    await ann.run("hangar edit", { name: KA, remove: "stats", system: "ms-era" });
    expect(await db.modelFigures.findMany({ where: { model: { name: KA } } })).toMatchObject([
      { system: "gunpla-skirmish" },
    ]);
  });

  it.each([
    [{ stats: "base 7" }, "A base value runs from 1 to 5"],
    [{ stats: "size 2 with Class 2" }, "Add system:mechattack for MechAttack"],
    [{ stats: "Zaku", tag: "RX78" }, "Give two or three letters"],
    [{ name: "\u3164", stats: "Zaku" }, "A name needs a letter"],
  ])("refuses %j, and stores nothing", async (values, reason) => {
    const { ann, db } = await startTestServer();
    expect((await ann.run("hangar add", { name: "Exia", ...values })).text).toContain(reason);
    expect(await db.hangarModel.count()).toBe(0);
  });

  it("keeps a photo whose stats are mistaken, and leads to the designer", async () => {
    const { ann, db } = await startTestServer();
    const photo = { name: "kit.jpg", bytes: samplePhoto("kit", { width: 300, height: 400 }) };
    const reply = await ann.run("hangar add", { name: "Exia", stats: "base 9", photo });
    expect(reply.text).toContain("A base value runs from 1 to 5. It is in your hangar without those stats.");
    expect(await db.hangarModel.findMany({ include: { figures: true } })).toMatchObject([
      { photoId: expect.any(String), figures: [] },
    ]);
    expect((await ann.press(reply, "Give it stats")).text).toContain("Which base value?");
  });

  it("tells models apart by a sign, and asks about a Japanese word that two names have", async () => {
    const { ann, db } = await startTestServer();
    for (const name of ["∀ Gundam", "Gundam", "ガンダム・エアリアル", "ユニコーンガンダム"])
      await ann.run("hangar add", { name, stats: "base 1" });
    expect(await db.hangarModel.count()).toBe(4);
    expect((await ann.run("odds", { attacker: "∀ Gundam", target: "2" })).text).toContain("ranged 1");
    expect((await ann.run("hangar edit", { name: "ガンダム", stats: "base 2" })).text).toContain("Say which");
    const offered = valuesOf(await ann.autocomplete("attack", "attacker", { attacker: "gundam" }));
    expect(offered).toEqual(expect.arrayContaining(["Gundam (hangar)", "Gundam (roster)"]));
  });

  it("says that a model lacks stats for a game, wherever it is named", async () => {
    const { ann } = await withModels();
    const system = "gunpla-skirmish";
    for (const [command, values] of [
      ["force save", { text: `${WING}\nGiNN`, system }],
      ["force save", { text: "GiNN; Ver.Ka", system }],
      ["odds", { attacker: "wing", target: "GiNN", system }],
      ["unit", { name: "wing", system }],
    ])
      expect((await ann.run(command, values)).text).toContain("has no stats for this game yet");
  });

  it("says when it is full, and pages its list", async () => {
    const { ann, db } = await withModels();
    const { id: playerId } = await db.player.findFirstOrThrow();
    const data = Array.from({ length: MAX_MODELS - 3 }, (_, n) => ({ playerId, key: `kit${n}`, name: `Kit ${n}` }));
    await db.hangarModel.createMany({ data });
    expect((await ann.run("hangar add", { name: "One more", stats: "Zaku" })).text).toContain("full, with 200 models");
    expect((await ann.press(await ann.run("hangar list"), "Later")).text).toContain("page 2 of 20");
  });

  it("carries a new name and new figures into saved forces, but not into a game", async () => {
    const server = await withModels();
    const { ann } = server;
    await ann.run("force save", { name: "Wing team", text: "wing zero with Shield; Zaku" });
    await startBattle(server, { red: "wing zero" });
    const edited = await ann.run("hangar edit", { name: "wing", rename: "Wing; EW", stats: "base 2", pilot: "Heero" });
    expect(edited.text).toContain("saved force Wing team too");
    expect(fileOn(await ann.run("force export"))).toContain('"Wing; EW" (base 2) with Shield\nZaku');
    await ann.run("hangar delete", { name: "Wing; EW" });
    const { text } = await ann.run("unit", { name: "WIN1" });
    expect(text).toContain(WING);
    expect(text).toContain("Defence 3");
    expect(text).not.toContain("Heero");
  });

  it("leaves a saved force its old figures if no game would allow it the new", async () => {
    const { ann } = await withModels();
    await ann.run("force save", { name: "Horde", text: "3x ザク" });
    const edited = await ann.run("hangar edit", { name: CHAR, rename: "Sazabi", stats: "base 4" });
    expect(edited.text).toContain("It keeps its old stats in your saved force Horde");
    expect(fileOn(await ann.run("force export"))).toContain("3x Sazabi (base 2)");
  });

  it("refuses a new name that another model has", async () => {
    const { ann } = await withModels();
    expect((await ann.run("hangar edit", { name: CHAR, rename: WING.toLowerCase() })).text).toContain("already have");
  });

  it("asks before deleting by a part of a name, and hands back the figures", async () => {
    const { ann, db } = await withModels();
    expect((await ann.run("hangar delete", { name: "gundam" })).text).toContain("Say which");
    const question = await ann.run("hangar delete", { name: "ka" });
    expect(await db.hangarModel.count()).toBe(3);
    const stats = /```\n(.*)\n```/.exec((await ann.press(question, "Delete it")).text)[1];
    expect(await db.hangarModel.count()).toBe(2);
    expect((await ann.run("hangar add", { name: KA, stats })).text).toContain("R3 M5 D4");
  });

  it("is exported and erased with the rest of a person's data", async () => {
    const server = await withModels();
    const { ann, bo, db } = server;
    await startBattle(server, { red: "Ver.Ka" });
    const { hangar, modelsInGames } = JSON.parse(fileOn(await ann.run("me", { data: "export" })));
    const figures = [{ system: "ms-era", draft: `"${KA}" (base 4, Melee)` }];
    expect(hangar).toContainEqual(expect.objectContaining({ name: KA, pilot: "Amuro Ray", tagStem: "RX", figures }));
    expect(modelsInGames).toMatchObject([{ tag: "RX1", pilot: "Amuro Ray" }]);
    const warning = await ann.run("me", { data: "erase" });
    expect(warning.text).toContain("hangar");
    await ann.press(warning, /Erase/);
    expect([await db.hangarModel.count(), await db.modelFigures.count(), await db.fieldedModel.count()]).toEqual([
      0, 0, 0,
    ]);
    expect((await bo.run("board")).text).not.toContain("Amuro");
  });
});

describe("the designer", () => {
  it.each(RULESETS)(
    "makes a model for $name by its first choices, which a force then takes",
    async ({ id: system }) => {
      const { ann } = await startTestServer();
      let screen = await ann.run("hangar add", { name: KA, system });
      for (let presses = 0; !hasControl(screen, "Change stats"); presses++) {
        expect(presses, screen.text).toBeLessThan(40);
        const [entry] = entriesOn(screen);
        const bright = buttonsOn(screen).find(({ style }) => style === ButtonStyle.Primary);
        screen = await (entry ? ann.choose(screen, entry.label) : ann.press(screen, bright.label));
      }
      expect(screen.text).not.toContain("⚠️");
      const adding = await ann.choose(await ann.run("game new", { system }), /^Add a (unit|suit|mecha)/);
      expect((await ann.choose(adding, KA)).text).toContain(KA);
    },
  );

  it("refits once when a button is pressed twice", async () => {
    const { ann, discord, db, settle } = await withModels();
    const cards = await ann.press(await ann.run("hangar edit", { name: WING }), "Add a card");
    const { menu, value } = entriesOn(cards).find(({ label }) => label === "Arsenal");
    await Promise.all([1, 2].map(() => discord.select(ann.person, cards, menu, [value])));
    await settle();
    const { draft } = await db.modelFigures.findFirstOrThrow({ where: { model: { name: WING } } });
    expect(draft).toBe(`${WING} (base 3) with Arsenal`);
  });

  it("takes a roster unit or typed stats, and hands back what it can't read", async () => {
    const { ann } = await startTestServer();
    const roster = await ann.press(await ann.run("hangar add", { name: "Exia" }), "Count as a roster unit");
    const { modal } = await ann.press(await ann.choose(roster, "Dom"), "Type its stats");
    const refused = await ann.submit(modal, "base 3, Mele");
    expect(refused.text).toContain("base 3, Mele\n```");
    const again = await ann.press(refused, "Try again");
    expect((await ann.submit(again.modal, "base 3, Melee")).text).toContain("R2 M4 D3");
  });
});

describe("a model in a game", () => {
  it("has its tag, and answers to a part of its name", async () => {
    const server = await withModels();
    const { ann, bo } = server;
    await startBattle(server, { red: `${KA}; 2x ザク`, points: 6, at: { RX1: "E7", ZAK2: "E8" } });
    expect(await server.db.fieldedModel.findMany({ orderBy: { tag: "asc" } })).toMatchObject([
      { tag: "RX1", pilot: "Amuro Ray" },
      { tag: "SHI1", pilot: "Char" },
      { tag: "SHI3", pilot: null },
    ]);
    expect((await bo.run("unit", { name: "ver.ka" })).text).toContain("Pilot Amuro Ray");
    await ann.run("melee", { attacker: "Ver.Ka", target: "ZAK2" });
    expect(server.lastPost().text).toContain(`RX1 ${KA}`);
    expect(server.lastPost().text).not.toContain("Quick roll");
    await ann.run("narrate", { say: "Launching", as: "amuro" });
    expect(server.lastPost().text).toContain("RX1 Amuro Ray");
  });

  it("moves by a part of its name, which reports cut short and its card has whole", async () => {
    const server = await withModels();
    await startBattle(server, { red: "wing", at: { WIN1: "E7" } });
    await server.ann.run("move", { unit: "zero", to: "E8" });
    expect(server.lastPost().text).toContain("WIN1 XXXG-00W0 Wing Gundam Zero…");
    expect((await server.bo.run("unit", { name: "WIN1" })).text).toContain(WING);
  });

  it("shows nobody else anything until every force is in", async () => {
    async function seenByOthers(text) {
      const { ann, bo, watcher, posts } = await withModels();
      await ann.run("game new");
      await bo.run("game join");
      await ann.run("force build", { text });
      await ann.run("force ready");
      const seen = [];
      for (const other of [bo, watcher]) {
        for (const name of ["RX1", "Ver.Ka"]) seen.push(await other.run("unit", { name }));
        seen.push(await other.run("board"));
      }
      const offered = await bo.autocomplete("unit", "name");
      return [offered, ...[...seen, ...posts()].map((message) => appearanceOf(message, [ann, bo, watcher]))];
    }
    expect(await seenByOthers("Ver.Ka")).toEqual(await seenByOthers("2x Zaku"));
  });

  it("is not mistaken for a title, or for a ready-made force's unit of the same name", async () => {
    const server = await startTestServer();
    await server.ann.run("hangar add", { name: "Exia", stats: "base 2" });
    await server.bo.run("hangar add", { name: "Zaku", stats: "base 3", pilot: "Char" });
    await startBattle(server, { red: "Exia\nZaku" });
    expect(await server.db.fieldedModel.findMany()).toMatchObject([{ tag: "EXI1" }]);
  });

  it("is told from a roster unit of its name in the same force", async () => {
    const server = await startTestServer();
    await server.ann.run("hangar add", { name: "Zaku", stats: "base 1", pilot: "Char", tag: "CHR" });
    await startBattle(server, { red: "Zaku; Zaku (hangar)" });
    expect(await server.db.fieldedModel.findMany()).toMatchObject([{ tag: "CHR1", pilot: "Char" }]);
    expect((await server.ann.run("unit", { name: "CHR1" })).text).toContain("Defence 1");
  });

  it.each(RULESETS)("is the right unit of a $name force, on either side", async ({ id: system, attacks }) => {
    const { ann, bo, db } = await startTestServer();
    const unit = { "ms-era": "Zaku", mechastellar: "Zaku II", mechattack: "Bobcat" }[system] ?? attacks.roster[0].value;
    await ann.run("game new", { system });
    await bo.run("game join");
    for (const player of [ann, bo]) {
      await player.run("hangar add", { name: KA, stats: unit, system, tag: "RX" });
      await player.run("force build", { text: `${unit}; Ver.Ka; ${unit}` });
      await player.run("force ready");
    }
    expect((await db.fieldedModel.findMany({ orderBy: { tag: "asc" } })).map(({ tag }) => tag)).toEqual(["RX1", "RX2"]);
  });

  it("makes Ready try again if it has been deleted since the game was loaded", async () => {
    const { ann, db } = await withModels();
    await ann.run("game new");
    const { id: modelId, playerId } = await db.hangarModel.findFirstOrThrow({ where: { name: KA } });
    await ann.run("hangar delete", { name: KA });
    const { id: gameId } = await db.game.findFirstOrThrow();
    const fielding = replaceFieldedModels(db, gameId, 0, [{ seat: 0, tag: "RX1", playerId, modelId }]);
    await expect(fielding).rejects.toBeInstanceOf(WriteConflict);
  });

  it("goes with its figures in an exported force", async () => {
    const { ann, bo } = await withModels();
    await ann.run("force save", { name: "Mine", text: "Ver.Ka with Shield; ザク" });
    const file = fileOn(await ann.run("force export"));
    await bo.run("force import", { file: textFile(file) });
    expect(fileOn(await bo.run("force export"))).toBe(file);
    expect((await bo.run("force show", { name: "Mine" })).text).toContain("R3 M5 D4");
  });
});

describe("a model in a quick roll", () => {
  it("rolls its own dice outside any server, and anybody can roll them again", async () => {
    const { ann, bo, discord, nextDice } = await withModels();
    discord.installFor(ann.person);
    const here = ann.in(discord.addGroup([ann.person, bo.person]));
    expect(valuesOf(await here.autocomplete("melee", "attacker", { attacker: "gun" })).slice(0, 3)).toContain("Gundam");
    expect(valuesOf(await here.autocomplete("melee", "attacker", { attacker: "ka" }))).toContain(KA);
    nextDice([6, 5, 4, 3, 2], [1, 1, 1]);
    const roll = await here.run("melee", { attacker: "ver ka", target: "wing" });
    expect(roll).toMatchObject({ ephemeral: false, text: expect.stringContaining(KA) });
    await here.run("hangar delete", { name: KA });
    nextDice([6, 5, 4, 3, 2], [1, 1, 1]);
    expect((await bo.press(roll, "Roll again")).text).toBe(roll.text.replace(ann.id, bo.id));
  });

  it.each(RULESETS)("has the odds of the $name unit that it counts as", async ({ id: system, attacks }) => {
    const { ann } = await startTestServer();
    const unit = attacks.roster.at(system === "mechattack" ? 1 : -1).value;
    await ann.run("hangar add", { name: "A, B (c)", stats: unit, system });
    const chances = async (name) =>
      (await ann.run("odds", { attacker: name, target: name, system })).text.match(/[\d.]+%/g);
    expect(await chances(unit)).not.toBeNull();
    expect(await chances("A, B (c)")).toEqual(await chances(unit));
  });

  it("is asked about if its name fits another, or it has stats only for another game", async () => {
    const { ann } = await withModels();
    await ann.run("hangar add", { name: "Dom", stats: "base 5" });
    await ann.run("hangar add", { name: "Zero, Two", stats: "base 1" });
    await ann.run("hangar add", { name: "Archer", stats: "Raptor", system: "mechattack" });
    const labelsFor = async (attacker) =>
      buttonsOn(await ann.run("attack", { attacker, target: "2" })).map(({ label }) => label);
    expect(await labelsFor("dom")).toEqual(["Dom (hangar)", "dom (roster)"]);
    expect(await labelsFor("zero")).toEqual([WING, "Zero, Two"]);
    expect(await labelsFor("archer")).toEqual(["MechAttack"]);
  });
});
