import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { entriesOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

describe("getting into a game", () => {
  it("takes each player four interactions from /game new to their first move", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    await ann.press(await ann.run("game new"), "Ready");
    const force = await bo.press(server.posts()[1], "Join");
    server.nextDice([], [], [6, 6], [1, 1]);
    await bo.press(force, "Ready");
    expect(server.lastPost().pinged).toEqual([ann.id]);

    const moved = await ann.choose(await ann.press(server.lastPost(), "Play"), /^Move: toward blip/);
    expect(moved.text).toMatch(/GUN1 moves/);
    await ann.press(await ann.press(moved, "End turn"), "End turn anyway");
    const reply = await bo.choose(
      await bo.press(await bo.press(server.lastPost(), "Play"), /DOM2$/),
      /^Move: toward blip/,
    );
    // The Dom is a Jet, so this move comes with a free shot to take or leave (ME-CUST-6).
    expect(reply.text).toMatch(/DOM2 flies straight to D4, so it has a free shot/);
    expect((await bo.press(reply, "No shot")).text).toMatch(/DOM2 moves/);
  });

  it("offers the computer to a host who is ready and alone, and concedes only when asked twice", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await ann.press(await ann.press(await ann.run("game new"), "Ready"), "Add easy computer");
    expect((await ann.run("move", { unit: "GUN1 F9" })).text).toMatch(/^GUN1 can't reach F9/);
    expect((await ann.run("game concede")).text).toContain("Concede? You lose the game");
    await ann.run("move", { unit: "all" });
    await ann.run("game concede");
    expect(await server.db.game.findMany()).toMatchObject([{ status: "live" }]);
    await ann.run("game concede");
    expect(await server.db.game.findMany()).toMatchObject([{ status: "finished" }]);
  });

  it("asks again of somebody who backed out of conceding, or thought of it a while ago", async () => {
    const server = await startTestServer();
    const { ann } = server;
    await ann.press(await ann.press(await ann.run("game new"), "Ready"), "Add easy computer");
    await ann.press(await ann.run("game concede"), "Back");
    expect((await ann.run("game concede")).text).toContain("Concede?");
    await server.pass(15 / 60);
    expect((await ann.run("game concede")).text).toContain("Concede?");
    await server.pass(14 / 60);
    expect((await ann.run("game concede")).text).toContain("You have conceded");
  });

  it("pings the host when the game comes to wait on them alone", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    await server.bo.run("game join");
    await server.bo.run("force ready");
    expect(server.posts().flatMap((post) => post.pinged)).toEqual([server.ann.id]);
  });

  it("keeps the seat for a named opponent, and pings them", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { opponent: server.bo.person });
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    expect((await server.watcher.press(server.lastPost(), "Join")).text).toContain("The seat is kept for Bo");
    expect((await server.bo.press(server.lastPost(), "Join")).text).toContain("You are Blue");
  });

  it("gives the seat to one of two people who join at once", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    const answers = await Promise.all([server.bo.run("game join"), server.watcher.run("game join")]);
    expect(answers.map(({ text }) => /You are Blue|Every seat is taken/.exec(text)?.[0]).sort()).toEqual([
      "Every seat is taken",
      "You are Blue",
    ]);
  });

  it("starts one game when two people start one at once", async () => {
    const server = await startTestServer();
    const answers = await Promise.all([server.ann.run("game new"), server.bo.run("game new")]);
    expect(answers.filter(({ text }) => text.includes("already has a game"))).toHaveLength(1);
    expect(await server.db.game.count()).toBe(1);
  });

  it("takes both players' Ready presses when they arrive together", async () => {
    const server = await startTestServer();
    const red = await server.ann.run("game new");
    const blue = await server.bo.run("game join");
    await Promise.all([server.ann.press(red, "Ready"), server.bo.press(blue, "Ready")]);
    expect(server.lastPost().text).toContain("Round 1 of 5");
  });

  it.each([
    [{ points: 7 }, "2 to 6 points"],
    [{ mission: "River Petrol" }, "Did you mean River Patrol?"],
    [{ mission: "river patrol", map: "Crossroads" }, "not a map for River Patrol"],
    [{ measure: "inches" }, "The measure option means nothing in MS ERA"],
    [{ system: "chess" }, "not a game that Sortie referees"],
  ])("refuses %o", async (options, reason) => {
    const server = await startTestServer();
    expect((await server.ann.run("game new", options)).text).toContain(reason);
    expect(await server.db.game.count()).toBe(0);
  });
});

describe("choosing a force", () => {
  it("builds one by menus from the roster and from a base value, showing the points left", async () => {
    const { ann } = await startTestServer();
    let screen = await ann.choose(await ann.run("game new"), "Start from nothing");
    expect(screen.text).toContain("4 left");
    expect(hasControl(screen, "Ready")).toBe(false);
    for (const label of ["Add a unit", "Zaku", "Add a unit", "Zaku"]) screen = await ann.choose(screen, label);
    screen = await ann.press(await ann.press(screen, "Change"), "Give command");
    screen = await ann.choose(await ann.press(screen, "Add a card"), "Ace");
    screen = await ann.press(screen, "Back to your force");
    expect(screen.text).toContain("2 of 4 points spent, 2 left");

    screen = await ann.choose(await ann.choose(screen, "Design a unit"), "Base 3");
    screen = await ann.press(await ann.choose(await ann.choose(screen, "Armored -R"), "Jet"), "Mobile suit");
    screen = await ann.press(screen, "Back to your force");
    screen = await ann.choose(await ann.choose(screen, "Add a card"), "Ambush (secret)");
    expect(screen.text).toContain("**Zaku (command)**\n-# R2 M2 D2 · Ace");
    expect(screen.text).toContain("**Lancer**\n-# R2 M3 D3, Armored, Jet");
    expect(screen.text).toMatch(/Ambush.*springs by itself/);
    expect((await ann.press(screen, "Ready")).text).toContain("Waiting for Blue (an open seat)");
  });

  it("keeps typed text that has a mistake in it, and says what the mistake is", async () => {
    const { ann } = await startTestServer();
    const { modal } = await ann.press(await ann.run("game new"), "Edit as text");
    const screen = await ann.submit(modal, "2x Zaku\nGundum with Shield");
    expect(screen.text).toContain("Did you mean Gundam?");
    expect((await ann.run("force ready")).text).toContain("Did you mean Gundam?");
    const again = await ann.press(screen, "Edit as text");
    expect(again.modal.components[0].component.value).toBe("2x Zaku\nGundum with Shield");
  });

  it("fields all of the force that it showed, or none", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new");
    expect((await ann.run("force build", { text: "Zaku with Shield · ; 2x Zaku" })).text).toContain(
      "3 of 4 points spent",
    );
    await ann.run("force ready");
    expect((await ann.run("board", { "as-text": true })).text).toContain("ZAK5");
  });

  it("never readies a force other than the one on the screen", async () => {
    const { ann } = await startTestServer();
    const first = await ann.run("game new");
    await ann.run("force pick", { name: "amphibians" });
    expect((await ann.press(first, "Ready")).text).toContain("out of date");
  });

  it("lets a player deploy by hand before the other has even joined", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    const panel = await ann.press(await ann.run("game new"), "Ready, deploy by hand");
    expect(entriesOn(panel).filter(({ menu }) => menu === "menu|go")).toHaveLength(12);
    await ann.choose(panel, "A16");
    expect((await ann.run("deploy", { unit: "GM1", at: "C3" })).text).toContain("row 16");
    await ann.run("deploy", { unit: "GM1", at: "l 16" });
    await ann.run("end");
    await bo.run("game join");
    await bo.run("force ready");
    expect(
      server
        .posts()
        .map(({ text }) => text)
        .join("\n"),
    ).toMatch(/Red deploys GUN1 at A16, GM1 at L16[\s\S]*Round 1 of 5/);
  });
});

describe("ending a game early", () => {
  it("lets a player cancel before the battle, which frees the channel", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    const lobby = server.lastPost();
    expect((await server.watcher.run("game cancel")).text).toContain("Only its players");
    await server.ann.run("game cancel");
    expect(server.lastPost().text).toContain("cancelled the game");
    expect((await server.bo.press(lobby, "Join")).text).toContain("was cancelled");
    expect((await server.bo.run("game new")).text).toContain("You are Red");
    expect((await server.watcher.run("game status")).text).toContain("Red (Bo)");
  });

  it("does not let an organiser cancel their own battle", async () => {
    const server = await startTestServer();
    await startBattle({ ...server, ann: server.organiser });
    expect((await server.organiser.run("game cancel")).text).toContain("an organiser who is not playing");
  });

  it("leaves cancelling a battle to an organiser", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.ann.run("game cancel")).text).toContain("/game concede");
    await server.organiser.run("game cancel");
    expect(server.lastPost().text).toContain("An organiser cancelled");
  });

  it("gives the game to the opponent of whoever concedes", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const asked = await server.bo.press(await server.bo.run("hand"), "Concede");
    await server.bo.press(asked, "Concede the game");
    expect(server.lastPost().text).toMatch(/Game over · Red wins[\s\S]*Blue conceded/);
    expect((await server.ann.run("end")).text).toContain("is over");
    expect((await server.watcher.run("board")).attachments).toHaveLength(1);
  });
});
