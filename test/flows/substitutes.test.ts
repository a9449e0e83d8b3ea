import { describe, expect, it } from "vitest";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { openClub } from "../support/club.js";
import { endTurn } from "../support/players.js";

describe("/game substitute", () => {
  it("gives the newcomer the hand, the scans and the open question, and refuses the old buttons", async () => {
    const club = await openClub();
    const { bo, watcher: cy } = club;
    await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" }, blips: ["Intel at A8"] });
    await alterState(club, (state) => Object.assign(state.sides[1], { hand: ["Barrage"], scanned: [1] }));
    club.nextDice([6, 6, 1, 1], [3, 2]);
    await club.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
    const oldPanel = await bo.run("play");

    await bo.run("game substitute", { player: cy.person });
    expect(club.lastPost().pinged).toEqual([cy.id]);
    expect((await cy.run("hand")).text).toContain("aren't playing");
    await cy.press(club.lastPost(), "Accept");

    expect(club.lastPost()).toMatchObject({
      content: expect.stringMatching(/takes over Blue.*Sacrifice/s),
      pinged: [cy.id],
    });
    expect((await cy.run("hand")).text).toMatch(/Barrage.*Intel/s);
    expect((await bo.press(oldPanel, /ZAK4/)).text).toContain("aren't playing");
    expect((await bo.run("hand")).text).not.toContain("Barrage");
    expect((await cy.press(await cy.run("play"), /ZAK4/)).text).toContain("ZAK4");
    expect((await cy.run("game status")).text).toContain("Red to play");
  });

  it("needs the owner or an organiser when somebody else asks", async () => {
    const club = await openClub();
    const { ann, bo, watcher: cy, organiser } = club;
    await startBattle(club);
    expect((await cy.run("game substitute", { side: "Blue", computer: "easy" })).text).toContain("Only its players");
    await ann.run("game substitute", { side: "Blue", player: cy.person });
    const request = club.lastPost();
    expect(new Set(request.pinged)).toEqual(new Set([bo.id, cy.id]));

    expect((await cy.press(request, "Accept")).text).toContain("or an organiser");
    expect((await ann.press(request, "Accept")).text).toContain("isn't waiting for you");
    await organiser.press(request, "Accept");
    expect((await ann.run("game status")).text).toMatch(/Blue \\?\(Cy/);
  });

  it("hands a seat to the computer, which answers the open question, and takes it back", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    await club.bo.run("game substitute", { computer: "easy" });
    expect((await club.ann.run("game status")).text).toContain("Red to play");
    expect((await club.ann.run("game substitute", { computer: "easy" })).text).toContain("playing alone");

    await club.bo.run("game substitute", { side: "Blue" });
    await club.ann.run("game accept");
    await endTurn(club.ann);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
  });

  it("does not let an organiser who is playing replace their own opponent", async () => {
    const { organiser, bo } = await openClub();
    await organiser.run("game new");
    await bo.run("game join");
    expect((await organiser.run("game substitute", { side: "Blue", computer: "easy" })).text).toContain(
      `Waiting for <@${bo.id}>`,
    );
  });

  it("gives no other seat to somebody who has one kept for them, but lets them give theirs up", async () => {
    const { ann, bo, watcher: cy } = await openClub();
    await ann.run("game new", { opponent: bo.person });
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain("Blue is kept for Bo");

    await cy.run("game substitute", { side: "Blue" });
    expect((await bo.run("game accept")).text).toContain("is granted");
    expect((await ann.run("game status")).text).toMatch(/Blue \\?\(Cy/);
  });

  it("lets nobody see two seats' secrets", async () => {
    const club = await openClub();
    const { ann, bo, organiser } = club;
    await startBattle(club);
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain("already plays Blue");
    await organiser.run("game substitute", { side: "Blue" });
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain(
      "has played Blue and seen its secrets",
    );
  });
});
