import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

describe("sortie practice", () => {
  it("serves the table from a database of its own, whatever a live bot's settings say", async () => {
    const folder = scratchFolder();
    const table = sortie(folder, ["practice", "--port", "0"], { DATABASE_URL: "file:live.db" });
    const address = await table.printed(/http:\/\/127\.0\.0\.1:\d+/);
    expect((await fetch(address)).status).toBe(200);
    expect(["data/practice/sortie.db", "live.db"].map((file) => existsSync(join(folder, file)))).toEqual([true, false]);

    const second = await sortie(scratchFolder(), ["practice", "--port", new URL(address).port]).exit;
    expect(second).toMatchObject({ code: 1, output: expect.stringContaining("is in use") });
    const sharing = await sortie(folder, ["practice", "--port", "0"]).exit;
    expect(sharing).toMatchObject({ code: 1, output: expect.stringMatching(/^Another practice table is using.*\n$/) });
  });
});
