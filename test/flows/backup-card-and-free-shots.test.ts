import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Red has destroyed ZAK2, and it is the turn of Blue, who holds Backup. */
async function afterLoss(server: TestServer, force: string) {
  await startBattle(server, { blue: `${force}; Hand: Backup`, at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A9" } });
  server.nextDice([6, 6, 1, 1], [3, 2]);
  await server.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
  await server.ann.run("end");
  await server.ann.run("end");
}

describe("Backup", () => {
  it("is not forfeited by an attack while its question is open", async () => {
    const server = await startTestServer();
    await afterLoss(server, "2x Zaku");
    const where = await server.bo.run("use", { action: "backup", with: "Ball" });
    expect(where.text).toContain("Where does Ball arrive?");
    const warning = await server.bo.run("attack", { attacker: "ZAK4", target: "GUN1" });
    expect(warning.text).toContain("That gives up Backup");
    expect((await server.bo.choose(where, "A1")).text).toMatch(/BAL2 .*A1/);
  });

  it("is warned of even by a command that is too long for a button", async () => {
    const server = await startTestServer();
    await afterLoss(server, "2x Zaku");
    const move = { unit: "ZAK4", to: `${"A10 ".repeat(25)}A11` };
    expect((await server.bo.run("move", move)).text).toMatch(/gives up Backup.*To go ahead, send the command again/s);
    expect((await server.bo.run("move", move)).text).toContain("A9 → A11");
  });

  it("is asked about, in private, before ending the turn loses the game", async () => {
    const server = await startTestServer();
    await afterLoss(server, "Zaku");
    const before = server.lastPost();
    const typed = await server.bo.run("end");
    const pressed = await server.bo.press(await server.bo.run("play"), "End turn");
    for (const { text } of [typed, pressed]) expect(text).toContain("Unless you call Backup first");
    expect(server.lastPost()).toEqual(before);
    expect((await server.bo.press(pressed, "End turn anyway")).text).toContain("Red wins");
  });
});

describe("a Jet's free shot", () => {
  it("is offered by /move, and taken with one press", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Dom", at: { DOM1: "E12", ZAK2: "E4" } });
    const question = await server.ann.run("move", { unit: "DOM1", to: "E6" });
    expect(question.text).toContain("free shot on the way");
    server.nextDice([6, 1, 1], [3, 2]);
    await server.ann.press(question, "ZAK2 Zaku");
    expect(server.lastPost().text).toMatch(/moves twice, E12 → E6.*shoots ZAK2/s);
  });
});
