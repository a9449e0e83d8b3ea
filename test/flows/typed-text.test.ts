import { describe, expect, it } from "vitest";
import { textFile } from "../support/encodings.js";
import { hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const LIST = "// for Friday\nGelgoog 140pts\n- Ace Pilot 50 Pts\n2 x GiNN 200pts";

describe("what was typed but is not in a force or a map", () => {
  it("is shown when a force is saved", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("force import", { file: textFile(LIST), system: "gunpla-skirmish" });
    expect(text).toContain("Line 2 says 140 points, but I count 150 for Gelgoog.");
    expect(text).toContain("Passed over as notes or headings: line 1 “// for Friday”.");
    expect(text).toContain("420 of 500 points spent");
  });

  it("is shown on the set-up panel, where the force can still be fielded", async () => {
    const { ann } = await startTestServer();
    const start = await ann.run("game new", { system: "gunpla-skirmish" });
    const panel = await ann.submit((await ann.press(start, "Edit as text")).modal, `# Raiders\n${LIST}`);
    expect(panel.text).toContain("Line 3 says 140 points");
    expect(panel.text).toContain("line 1 “# Raiders” and line 2 “// for Friday”");
    expect(hasControl(await ann.press(panel, "Ready"), "Edit as text")).toBe(false);
  });

  it("fits on the set-up panel, however much of it there is", async () => {
    const { ann } = await startTestServer();
    const start = await ann.run("game new", { system: "mechastellar" });
    const list = `${`// ${"*_".repeat(20)}\n`.repeat(25)}${"Gundam (Gunner) 1pt\n".repeat(30)}`;
    const panel = await ann.submit((await ann.press(start, "Edit as text")).modal, list);
    expect(panel.text).toMatch(/You are Red.*And 26 more like these.*20 and 5 more\./s);
  });

  it("is shown in a map's preview", async () => {
    const { organiser } = await startTestServer();
    const { text } = await organiser.run("map add", { file: textFile(`Ford\nby Ann\n${"........\n".repeat(8)}`) });
    expect(text).toContain("Line 1, “Ford”, is no row, so I took it for the map's name.");
    expect(text).toContain("line 2 “by Ann”");
  });
});

describe("a force that version 0.1.0 saved with a count in a name", () => {
  it("keeps its one unit, when it is shown and when it is taken into a game", async () => {
    const { ann, db } = await startTestServer();
    await ann.run("force save", { name: "Old", text: "Zaku" });
    await db.savedForce.updateMany({ data: { draft: "Hunter x2 (base 2)" } });
    expect((await ann.run("force show", { name: "Old" })).text).toMatch(/Hunter x2 · .*1 of \d+ points spent/s);
    await ann.run("game new");
    expect((await ann.run("force pick", { name: "Old" })).text).toMatch(/Hunter x2\*\*\n.*1 of \d+ points spent/s);
  });
});
