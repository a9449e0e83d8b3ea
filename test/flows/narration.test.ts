import { describe, expect, it } from "vitest";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { startTestServer } from "../support/test-server.js";

describe("a player who comes back", () => {
  it("finds the forces in the full recap, and not on the panel", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.ann.run("play")).text).not.toMatch(/chosen a force|'s force/);
    expect((await server.ann.run("play", { recap: true })).text).toContain("Blue's force");
  });

  it("is not told that an Ambush stayed in hand once it has been played, or of orders that they never gave", async () => {
    const server = await startTestServer();
    const blips = ["Intel at H7", "Intel at B9"];
    await startBattle(server, {
      red: "Gundam; Ball",
      blue: "Zaku; Hand: Ambush",
      at: { GUN1: "G9", BAL1: "A11", ZAK2: "G3" },
      blips,
    });
    await server.ann.run("move", { unit: "GUN1", to: "G7" });
    expect((await server.bo.run("hand")).text).toContain("Your Ambush stayed in your hand at blip 1.");
    await server.ann.run("move", { unit: "BAL1", to: "A10" });

    const [panel, hand] = [await server.bo.run("play"), await server.bo.run("hand")];
    expect(panel.text + hand.text).not.toMatch(/stayed in your hand|Ambush order/);
    const { text } = await server.bo.run("play", { recap: true });
    expect(text).toMatch(/stayed in your hand.*plays Ambush.*Sortie chose for you: ZAK2 Zaku/s);
    expect(text).not.toContain("Where does");
  });
});

it("a Sacrifice says who gains the credits, whichever unit is lost (ME-SAC-5)", async () => {
  const server = await startTestServer();
  await awaitSacrifice(server);
  const { text } = await server.bo.run("play");
  expect(text).toContain("Sacrifice ZAK4 Zaku · cancels 2 hits · gives Red 1 credit");
  expect(text).toContain("Lose ZAK2 Zaku · gives Red 1 credit");
});
