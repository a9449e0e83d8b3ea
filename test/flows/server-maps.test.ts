import { describe, expect, it } from "vitest";
import { fromNotepad, textFile } from "../support/encodings.js";
import { hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const ROWS = ["....=....", ".**.=.##.", "**..=.#@.", "~~~~=~~~~", ".%%.=..^^", "##..=...^", "....=.*..", "....=...."];
const FORD = ["River ford", ...ROWS].join("\n");
const NOT_ALLOWED = "Only an organiser";

const fileOn = (message) => Buffer.from(message.attachments.find(({ name }) => name.endsWith(".txt")).bytes).toString();

async function add(organiser, text: string) {
  return organiser.press(await organiser.run("map add", { file: textFile(text) }), "Add the map");
}

describe("a server's own maps", () => {
  it("are read the same from a long text, which a worker thread reads", async () => {
    const { organiser } = await startTestServer();
    const blanks = "\n".repeat(5000);
    const refused = await organiser.run("map add", { file: textFile(`${blanks}${FORD}.`) });
    expect(refused.text).toContain("Line 5009 has 10 squares, and the other rows have 9.");
    expect((await add(organiser, `${blanks}${FORD}`)).text).toContain("Saved “River ford”");
  });

  it("are previewed before anything is saved, and played on, even once they are removed", async () => {
    const server = await startTestServer();
    const { ann, bo, organiser, db } = server;
    const preview = await organiser.run("map add", { file: fromNotepad(FORD) });
    expect(preview.ephemeral).toBe(true);
    expect(preview.attachments).toMatchObject([{ name: "board.png", alt: "9 × 8 squares. River ford." }]);
    expect(await db.serverMap.count()).toBe(0);
    await server.restart();
    await organiser.press(preview, "Add the map");
    expect((await ann.run("map list")).text).toContain("River ford · 9 × 8 squares");

    const panel = await ann.run("game new", { map: "river FORD" });
    const asked = await organiser.run("map delete", { name: "river ford" });
    expect(await db.serverMap.count()).toBe(1);
    await organiser.press(asked, "Delete the map");
    expect(await db.serverMap.count()).toBe(0);
    await ann.press(panel, "Ready");
    await bo.press(await bo.run("game join"), "Ready");
    expect(server.lastPost().attachments[0].alt).toContain("River ford");
  });

  it("need Manage Server to add or remove, also when a button is pressed or a modal is sent", async () => {
    const { ann, organiser, db } = await startTestServer();
    await add(organiser, FORD);
    expect((await ann.run("map add", { file: textFile(FORD) })).text).toContain(NOT_ALLOWED);
    expect((await ann.run("map delete", { name: "River ford" })).text).toContain(NOT_ALLOWED);
    expect(hasControl(await ann.choose(await ann.run("map list"), "River ford"), /Remove|Edit/)).toBe(false);

    const preview = await organiser.run("map add", { name: "Second", text: ROWS.join("/") });
    const removal = await organiser.run("map delete", { name: "River ford" });
    const { modal } = await organiser.run("map add");
    organiser.person.organiser = false;
    expect((await organiser.press(preview, "Add the map")).text).toContain(NOT_ALLOWED);
    expect((await organiser.press(removal, "Delete the map")).text).toContain(NOT_ALLOWED);
    expect((await organiser.submit(modal, FORD)).text).toContain(NOT_ALLOWED);
    expect(await db.serverMap.findMany()).toMatchObject([{ name: "River ford" }]);
  });

  it("can start from a built-in map, under a name of their own", async () => {
    const { ann, organiser } = await startTestServer();
    const text = fileOn(await ann.run("map show", { name: "crossroads" }));
    expect(text).toMatch(/^Map: Our Crossroads\n\. \. \. \. = /);
    const clash = await organiser.run("map add", { file: textFile(text.replace("Our Crossroads", "CROSSROADS")) });
    expect((await organiser.run("map add", { name: "crossroads" })).text).toContain("Call yours something else");
    expect(clash.text).toContain("MS ERA has a map called Crossroads");
    const { modal } = await organiser.press(clash, "Fix it");
    await organiser.press(await organiser.submit(modal, text), "Add the map");
    expect(fileOn(await ann.run("map show", { name: "Our Crossroads" }))).toBe(text);
  });

  it("have a mistake reported with its line, and put right in the modal", async () => {
    const { organiser, db } = await startTestServer();
    const { modal } = await organiser.run("map add", { name: "Ford" });
    const refused = await organiser.submit(modal, ROWS.with(2, "**..=.#@").join("\n"));
    expect(refused.text).toContain("Line 3 has 8 squares, and the other rows have 9. Add 1.");
    expect(hasControl(refused, "Add the map")).toBe(false);
    const preview = await organiser.submit((await organiser.press(refused, "Fix it")).modal, ROWS.join("\n"));
    await organiser.press(preview, "Add the map");
    expect(await db.serverMap.findMany()).toMatchObject([{ name: "Ford", drawing: ROWS.join("\n") }]);
  });

  it("are replaced only by a button that says so", async () => {
    const { organiser, db } = await startTestServer();
    const late = await organiser.run("map add", { file: textFile(FORD.replace("@", "#")) });
    await add(organiser, FORD);
    const asked = await organiser.press(late, "Add the map");
    expect((await db.serverMap.findFirst()).drawing).toContain("@");
    await organiser.press(asked, "Replace the map");
    expect((await db.serverMap.findFirst()).drawing).not.toContain("@");
  });

  it("get a free name if they have none, and a warning if their bullets may be woods", async () => {
    const { organiser } = await startTestServer();
    await add(organiser, ROWS.join("\n"));
    const preview = await organiser.run("map add", { text: ROWS.map((row) => `* ${[...row].join(" ")}`).join("/") });
    expect(preview.text).toMatch(/Our map 2 · 10 × 8[\s\S]*If they are bullets/);
  });

  it("come with the missions that they will not suit", async () => {
    const { organiser } = await startTestServer();
    const { text } = await organiser.run("map add", { name: "Sea", text: "~~~~~~~~/".repeat(8) });
    expect(text).toContain("MS ERA: Skirmish can't be played on Sea");
  });

  it("forget a preview after a day", async () => {
    const { organiser, clock, db } = await startTestServer();
    const preview = await organiser.run("map add", { file: textFile(FORD) });
    clock.time += 24 * 60 * 60 * 1000;
    expect((await organiser.press(preview, "Add the map")).text).toContain("out of date");
    await organiser.run("map add");
    expect(await db.paste.findMany()).toMatchObject([{ text: "" }]);
  });

  it("are shown whole at the largest size, and never to another server", async () => {
    const { ann, organiser, db } = await startTestServer();
    await db.serverMap.create({ data: { guildId: "1", key: "theirs", name: "Theirs", drawing: ROWS.join("\n") } });
    await add(organiser, ["Vast", ...Array(26).fill(".".repeat(26))].join("\n"));
    expect((await ann.run("map show", { name: "Vast" })).text.match(/^\.{26}$/gm)).toHaveLength(26);
    expect((await ann.run("map list")).text).not.toContain("Theirs");
    expect((await organiser.run("map delete", { name: "Theirs" })).text).toContain("is not one of this server's");
  });
});
