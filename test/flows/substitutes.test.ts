import { describe, expect, it } from "vitest";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { begin, openLeague, openTables, postSaying } from "../support/leagues.js";
import { endTurn } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

describe("/game substitute", () => {
  it("gives the newcomer the hand, the scans and the open question, and refuses the old buttons", async () => {
    const server = await startTestServer();
    const { bo, watcher: cy } = server;
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" }, blips: ["Intel at A8"] });
    await alterState(server, (state) => Object.assign(state.sides[1], { hand: ["Barrage"], scanned: [1] }));
    server.nextDice([6, 6, 1, 1], [3, 2]);
    await server.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
    const oldPanel = await bo.run("play");

    await bo.run("game substitute", { player: cy.person });
    expect(server.lastPost().pinged).toEqual([cy.id]);
    expect((await cy.run("hand")).text).toContain("aren't playing");
    await cy.press(server.lastPost(), "Accept");

    expect(server.lastPost()).toMatchObject({
      text: expect.stringMatching(/takes over Blue.*Sacrifice/s),
      pinged: [cy.id],
    });
    expect((await cy.run("hand")).text).toMatch(/Barrage.*Intel/s);
    expect((await bo.press(oldPanel, /ZAK4/)).text).toContain("aren't playing");
    expect((await bo.run("hand")).text).not.toContain("Barrage");
    expect((await cy.press(await cy.run("play"), /ZAK4/)).text).toContain("ZAK4");
    expect((await cy.run("game status")).text).toContain("Red to play");
  });

  it("needs the owner or an organiser when somebody else asks", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher: cy, organiser } = server;
    await startBattle(server);
    expect((await cy.run("game substitute", { side: "Blue", computer: "easy" })).text).toContain("Only its players");
    await ann.run("game substitute", { side: "Blue", player: cy.person });
    const request = server.lastPost();
    expect(new Set(request.pinged)).toEqual(new Set([bo.id, cy.id]));

    expect((await cy.press(request, "Accept")).text).toContain("or an organiser");
    expect((await ann.press(request, "Accept")).text).toContain("isn't waiting for you");
    await organiser.press(request, "Accept");
    expect((await ann.run("game status")).text).toMatch(/Blue \\?\(Cy/);
  });

  it("hands a seat to the computer, which answers the open question, and takes it back", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.bo.run("game substitute", { computer: "easy" });
    expect((await server.ann.run("game status")).text).toContain("Red to play");
    expect((await server.ann.run("game substitute", { computer: "easy" })).text).toContain("playing alone");

    await server.bo.run("game substitute", { side: "Blue" });
    await server.ann.run("game accept");
    await endTurn(server.ann);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
  });

  it("does not let an organiser who is playing replace their own opponent", async () => {
    const { organiser, bo } = await startTestServer();
    await organiser.run("game new");
    await bo.run("game join");
    expect((await organiser.run("game substitute", { side: "Blue", computer: "easy" })).text).toContain(
      `Waiting for <@${bo.id}>`,
    );
  });

  it("gives no other seat to somebody who has one kept for them, but lets them give theirs up", async () => {
    const { ann, bo, watcher: cy } = await startTestServer();
    await ann.run("game new", { opponent: bo.person });
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain("Blue is kept for Bo");

    await cy.run("game substitute", { side: "Blue" });
    expect((await bo.run("game accept")).text).toContain("is granted");
    expect((await ann.run("game status")).text).toMatch(/Blue \\?\(Cy/);
  });

  it("keeps a request for each seat open, also after the other is granted", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher: cy, organiser } = server;
    const ed = server.member("Ed");
    await startBattle(server);
    await cy.run("game substitute", { side: "Red" });
    await ed.run("game substitute", { side: "Blue" });
    expect((await organiser.run("game accept")).text).toContain("with the side option");
    await organiser.run("game accept", { side: "Red" });
    await bo.run("game accept");
    expect((await ann.run("game status")).text).toMatch(/Red \\?\(Cy.*Blue \\?\(Ed/);
    expect(server.posts().map(textOf).join()).not.toContain("lapsed");
  });

  it("says so when a request replaces another, or when one newcomer was asked for both seats", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher: cy, organiser } = server;
    await startBattle(server);
    await ann.run("game substitute", { player: organiser.person });
    await ann.run("game substitute", { player: cy.person });
    expect(server.posts().at(-2).text).toMatch(new RegExp(`<@${organiser.id}> to take over Red is replaced`));
    await bo.run("game substitute", { player: cy.person });
    await cy.run("game accept", { side: "Red" });
    expect(server.posts().map(textOf).join()).toMatch(/to take over Blue\.\n.*\n\*\*The request has lapsed/);
  });

  it("in a league, turns the status, nudges and reminders to whoever holds the seat", async () => {
    const server = await openLeague(2, { pace: "no clock" });
    const { ann, organiser } = server;
    await begin(server);
    const [{ red, blue, thread }] = await openTables(server);
    await blue.in(thread).run("force ready");
    await red.in(thread).run("game substitute", { player: ann.person });
    await ann.in(thread).run("game accept");
    const status = await organiser.run("league status");
    expect(status.text).toContain("waiting for Ann");
    await organiser.press(status, "Nudge");
    expect(server.lastPost().pinged).toEqual([ann.id]);
    await server.pass(12 * 24);
    expect(postSaying(server, "Still to finish").pinged).toEqual([ann.id, blue.id]);
  });

  it("lets nobody see two seats' secrets", async () => {
    const server = await startTestServer();
    const { ann, bo, organiser } = server;
    await startBattle(server);
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain("already plays Blue");
    await organiser.run("game substitute", { side: "Blue" });
    expect((await ann.run("game substitute", { player: bo.person })).text).toContain(
      "has played Blue and seen its secrets",
    );
  });
});
