import { describe, expect, it } from "vitest";
import { fromNotepad, textFile } from "../support/encodings.js";
import { entriesOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const FORCES = [
  ["MS ERA", "2x Zaku\nGM with Shield, Ace"],
  ["MechaStellar", "2x GM Cold District\nZaku II (Ace)"],
  ["MechAttack", "Raptor (Veteran)\nStrider"],
  ["30 Minute Missions", "2x Breacher\nMarksman"],
  ["Gunpla Skirmish", "Gelgoog (Ace) with Psychoframe\nGiNN (Rookie)"],
];
const FILE = FORCES.map(([system, units]) => `Force: Café crew\nSystem: ${system}\n${units}\n`).join("\n");

const fileOn = (message) => Buffer.from(message.attachments[0].bytes).toString();
const textIn = (modal) => modal.components[0].component.value;
const savedOn = (panel) => entriesOn(panel).flatMap(({ menu, label }) => (menu === "menu|saved" ? [label] : []));

describe("the private reply to Ready in MS ERA", () => {
  it.each([
    ["2x Zaku with Shield", ["⚠️ You left 1 point and 1 free card unspent."]],
    ["3x Zaku", ["⚠️ You left 3 free cards unspent."]],
    ["3x Zaku with Shield", []],
  ])("says what %j leaves unspent in a game of 3 points", async (text, warnings) => {
    const { ann, posts } = await startTestServer();
    await ann.run("force save", { name: "Few", text });
    const panel = await ann.choose(await ann.run("game new", { points: 3 }), "Few");
    const reply = await ann.press(panel, "Ready");
    expect(reply.text.split("\n").filter((line) => line.includes("unspent"))).toEqual(warnings);
    expect(hasControl(reply, "Edit as text")).toBe(false);
    expect(JSON.stringify(posts())).not.toContain("unspent");
  });
});

describe("saved forces", () => {
  it("are saved, listed, shown and deleted with no game, and all in private", async () => {
    const { ann, posts } = await startTestServer();
    expect((await ann.run("force list")).text).toContain("You have no saved forces");
    await ann.run("force save", { name: "Raiders", text: "2x zaku; gundam with shield, ace" });
    const list = await ann.run("force list");
    expect(list.text).toContain("Raiders: 2x Zaku; Gundam with Shield, Ace");
    const shown = await ann.choose(list, "Raiders");
    expect(shown.text).toContain("It needs a game of 5 points or more");
    expect((await ann.run("force show", { name: "Raidrs" })).text).toContain("Did you mean Raiders?");

    const deleted = await ann.run("force delete", { name: "RAIDERS" });
    expect((await ann.press(shown, "Export")).text).toContain("You no longer have that force");
    await ann.run("force import", { file: textFile(fileOn(deleted)) });
    expect((await ann.run("force show", { name: "raiders" })).text).toBe(shown.text);
    expect(posts()).toEqual([]);
  });

  it("are imported for all five games from Notepad, and exported the same after a restart", async () => {
    const server = await startTestServer();
    expect((await server.ann.run("force import", { file: fromNotepad(FILE) })).text).toContain("Saved 5 forces");
    await server.restart();
    expect(fileOn(await server.ann.run("force export"))).toBe(FILE);
    expect((await server.ann.run("force import", { file: textFile(FILE) })).text).toContain("Saved 5 forces");
    expect(await server.db.savedForce.count()).toBe(5);

    expect((await server.ann.run("force delete", { name: "café crew" })).text).toContain("Say which with the system");
    const [, , third] = await server.ann.autocomplete("force export", "name");
    const one = await server.ann.run("force export", { name: third.name });
    expect(one.attachments[0].name).toBe("cafe-crew.txt");
    expect(fileOn(one)).toBe("Force: Café crew\nSystem: MechAttack\nRaptor (Veteran)\nStrider\n");
  });

  it.each(FORCES)("are offered and fielded in %s", async (system) => {
    const { ann } = await startTestServer();
    await ann.run("force import", { file: textFile(FILE) });
    const panel = await ann.run("game new", { system });
    expect(savedOn(panel)).toEqual(["Café crew"]);
    const taken = await ann.choose(panel, "Café crew");
    expect(taken.text).toContain("You are Red · Café crew");
    expect(hasControl(await ann.press(taken, "Ready"), "Edit as text")).toBe(false);
  });

  it("are offered only where they fit, though a larger one can be taken by name and cut down", async () => {
    const { ann } = await startTestServer();
    await ann.run("force import", { text: "Force: Small; 2x Zaku; Force: Large; 2x Gundam" });
    expect(savedOn(await ann.run("game new", { points: 3 }))).toEqual(["Small"]);
    const names = (await ann.autocomplete("force pick", "name")).map(({ name }) => name);
    expect(names.filter((name) => /Small|Large/.test(name))).toEqual([
      "Small (saved) · Zaku; Zaku",
      "Large (saved) · ⚠️ That comes to 6 points; and the limit is 3.",
    ]);
    const large = await ann.run("force pick", { name: "large" });
    expect(large.text).toContain("That comes to 6 points, and the limit is 3");
    expect(hasControl(large, "Ready")).toBe(false);
  });

  it("are told apart from a ready-made force of the same name, and from each other without letters", async () => {
    const { ann } = await startTestServer();
    await ann.run("force import", { text: "Force: Prototype; Dom; Force: 🔥; Gouf; Force: 🧊; Ball" });
    await ann.run("game new", { points: 3 });
    expect((await ann.run("force pick", { name: "Prototype" })).text).toContain("Gundam");
    expect((await ann.run("force pick", { name: "Prototype (saved)" })).text).toContain("Dom");
    expect((await ann.run("force pick", { name: "🧊 (saved)" })).text).toContain("Ball");
    expect((await ann.run("force delete", { name: "🧊 (MS ERA)" })).text).toContain("Ball");
  });

  it("are nobody else's to see, pick or delete", async () => {
    const { ann, bo, organiser, db, posts } = await startTestServer();
    await ann.run("force save", { name: "Surprise", text: "2x Zaku" });
    await ann.run("game new");
    expect(savedOn(await bo.run("game join"))).toEqual([]);
    expect((await bo.run("force pick", { name: "Surprise" })).text).toContain("is not a ready-made force");
    expect(await bo.autocomplete("force pick", "name", { name: "Surprise" })).toEqual([]);
    for (const other of [bo, organiser]) {
      expect(await other.autocomplete("force show", "name")).toEqual([]);
      for (const command of ["force show", "force export", "force delete"])
        expect((await other.run(command, { name: "Surprise" })).text).toContain("You have no saved forces");
    }
    await ann.run("force pick", { name: "Surprise" });
    expect(JSON.stringify(posts())).not.toContain("Surprise");
    expect(await db.savedForce.count()).toBe(1);
  });

  it("take the force in this channel's game, by button or by command, even once it is locked in", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new");
    const panel = await ann.run("force build", { text: "Dom with Ace" });
    const saved = await ann.submit((await ann.press(panel, "Save")).modal, "First");
    expect(saved.id).not.toBe(panel.id);
    await ann.press(panel, "Ready");
    await ann.run("force save", { name: "Second" });
    expect((await ann.run("force list")).text).toMatch(/First: Dom with Ace\n- Second: Dom with Ace/);
  });

  it("keep a design's speed when it was typed in centimetres", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system: "thirty-minute-missions", measure: "centimetres" });
    await ann.run("force build", { text: "Runner (speed 24) with Pike (melee, d4)" });
    await ann.run("force save", { name: "Metric" });
    expect(fileOn(await ann.run("force export"))).toMatch(/Runner \(speed 8\D/);
  });

  it("save nothing from a text with a mistake, and hand it back to be put right", async () => {
    const { ann, db } = await startTestServer();
    const text = "# Good\n2x Zaku\n\n# Bad\nGundm with Shield";
    const refused = await ann.submit((await ann.run("force import")).modal, text);
    expect(refused.text).toContain("Line 5: “Gundm” is not a roster unit or a card. Did you mean Gundam?");
    expect(await db.savedForce.count()).toBe(0);
    const { modal } = await ann.press(refused, "Fix it");
    expect(textIn(modal)).toBe(text);
    expect((await ann.submit(modal, text.replace("Gundm", "Gundam"))).text).toContain("Saved 2 forces");
    expect(await db.paste.count()).toBe(0);
  });

  it("can be put right after one name was given for several", async () => {
    const { ann } = await startTestServer();
    const refused = await ann.run("force import", { file: textFile(FILE), name: "Mine" });
    expect(refused.text).toContain("Leave the name out");
    const { modal } = await ann.press(refused, "Fix it");
    expect((await ann.submit(modal, textIn(modal))).text).toContain("Saved 5 forces");
  });

  it("are read the same from a long text, which a worker thread reads", async () => {
    const { ann } = await startTestServer();
    const long = (text: string) => textFile(`${"\n".repeat(1000)}${text}`);
    const misspelt = await ann.run("force import", { file: long("2x Zakk\n2x Gundom") });
    expect(misspelt.text).toMatch(/⚠️ Line 1001: .*Did you mean Zaku\?.*\n⚠️ Line 1002: .*Did you mean Gundam\?/);
    const { modal } = await ann.press(await ann.run("force import", { file: long(FILE), name: "Mine" }), "Fix it");
    expect((await ann.submit(modal, textIn(modal))).text).toContain("Saved 5 forces");
  });

  it("keep their buttons when a file replaces one and adds another", async () => {
    const { ann } = await startTestServer();
    const shown = await ann.run("force save", { name: "Old", text: "Zaku" });
    const asked = await ann.run("force import", { file: textFile("Force: New\nGM\nForce: Old\nDom") });
    expect((await ann.press(asked, "Replace")).text).toContain("Saved 2 forces");
    expect(fileOn(await ann.press(shown, "Export"))).toBe("Force: Old\nSystem: MS ERA\nDom\n");
  });

  it("keep the command's name and system through the modal", async () => {
    const { ann } = await startTestServer();
    const { modal } = await ann.run("force save", { name: "Pack", system: "mechattack" });
    expect((await ann.submit(modal, "• 2 raptors")).text).toContain("Pack · MechAttack");
  });

  it("are replaced only when the player says so, and never by a force without a name", async () => {
    const { ann } = await startTestServer();
    await ann.run("force save", { text: "Zaku" });
    await ann.run("force save", { name: "Main", text: "Dom" });
    const asked = await ann.run("force import", { text: "2x Zaku; Force: main; Gouf" });
    expect(asked.text).toContain("That would replace your “Main”");
    expect((await ann.run("force list")).text).toMatch(/Main: Dom\n- Zaku: Zaku$/);
    await ann.press(asked, "Replace");
    expect((await ann.run("force list")).text).toMatch(/main: Gouf\n- Zaku: Zaku\n- Zaku 2: 2x Zaku$/);
  });

  it("stop at 25 for a game, taking none of a file that would pass that", async () => {
    const { ann, db } = await startTestServer();
    const many = (from: number, length: number) =>
      textFile(Array.from({ length }, (_, index) => `Force: F${from + index}\nZaku\n`).join(""));
    await ann.run("force import", { file: many(0, 24) });
    expect((await ann.run("force import", { file: many(24, 2) })).text).toContain("you can keep 25");
    expect(await db.savedForce.count()).toBe(24);
    await ann.run("force import", { file: many(24, 1) });
    expect(savedOn(await ann.run("game new"))).toHaveLength(25);
  });

  it("refuse a file that is too large, or is not text", async () => {
    const { ann, db } = await startTestServer();
    const padded = (size: number) => textFile("Zaku".padEnd(size, "\n"));
    expect((await ann.run("force import", { file: padded(256 * 1024 + 1) })).text).toContain("the limit is 256 KB");
    const pdf = textFile("%PDF-1.7");
    expect((await ann.run("force import", { file: { ...pdf, name: "list.pdf" } })).text).toContain("is a PDF");
    expect((await ann.run("force import", { file: pdf })).text).toContain("Nothing was saved");
    expect((await ann.run("force import", { file: padded(5), text: "Dom" })).text).toContain("not both");
    expect(await db.savedForce.count()).toBe(0);
    expect((await ann.run("force import", { file: padded(256 * 1024) })).text).toContain("Saved this force");
  });

  it("show a name as text", async () => {
    const { ann } = await startTestServer();
    const saved = await ann.run("force save", { name: "@everyone ||x|| ```", text: "Zaku" });
    expect(saved.text).toContain("@\u200beveryone \\|\\|x\\|\\|");
    expect((await ann.press(saved, "Export")).text.match(/```/g)).toHaveLength(2);
  });
});
