import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";

/** Red has destroyed ZAK2, and it is the turn of Blue, who holds Backup. */
async function afterLoss(club: Club, force: string) {
  await startBattle(club, { blue: `${force}; Hand: Backup`, at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A9" } });
  club.nextDice([6, 6, 1, 1], [3, 2]);
  await club.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
  await club.ann.run("end");
  await club.ann.run("end");
}

describe("Backup", () => {
  it("is not forfeited by an attack while its question is open", async () => {
    const club = await openClub();
    await afterLoss(club, "2x Zaku");
    const where = await club.bo.run("use", { action: "backup", with: "Ball" });
    expect(where.text).toContain("Where does Ball arrive?");
    const warning = await club.bo.run("attack", { attacker: "ZAK4", target: "GUN1" });
    expect(warning.text).toContain("That gives up Backup");
    expect((await club.bo.choose(where, "A1")).text).toMatch(/BAL2 .*A1/);
  });

  it("is warned of even by a command that is too long for a button", async () => {
    const club = await openClub();
    await afterLoss(club, "2x Zaku");
    const move = { unit: "ZAK4", to: `${"A10 ".repeat(25)}A11` };
    expect((await club.bo.run("move", move)).text).toMatch(/gives up Backup.*To go ahead, send the command again/s);
    expect((await club.bo.run("move", move)).text).toContain("A9 → A11");
  });

  it("is asked about, in private, before ending the turn loses the game", async () => {
    const club = await openClub();
    await afterLoss(club, "Zaku");
    const before = club.lastPost();
    const typed = await club.bo.run("end");
    const pressed = await club.bo.press(await club.bo.run("play"), "End turn");
    for (const { text } of [typed, pressed]) expect(text).toContain("Unless you call Backup first");
    expect(club.lastPost()).toEqual(before);
    expect((await club.bo.press(pressed, "End turn anyway")).text).toContain("Red wins");
  });
});

describe("a Jet's free shot", () => {
  it("is offered by /move, and taken with one press", async () => {
    const club = await openClub();
    await startBattle(club, { red: "Dom", at: { DOM1: "E12", ZAK2: "E4" } });
    const question = await club.ann.run("move", { unit: "DOM1", to: "E6" });
    expect(question.text).toContain("free shot on the way");
    club.nextDice([6, 1, 1], [3, 2]);
    await club.ann.press(question, "ZAK2 Zaku");
    expect(club.lastPost().text).toMatch(/moves twice, E12 → E6.*shoots ZAK2/s);
  });
});
