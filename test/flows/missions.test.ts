import { describe, expect, it } from "vitest";
import { type Club, openClub } from "../support/club.js";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";

const MOST_STEPS = 300;

function channelText(club: Club) {
  return club.posts().map(textOf).join("\n");
}

/** Roles are drawn, so this reads them from the briefing. */
function playerAs(club: Club, role: string) {
  return channelText(club).includes(`Red (${role})`) ? [club.ann, club.bo] : [club.bo, club.ann];
}

describe("MS ERA's missions", () => {
  it("seat three players, who play to the end by slash commands alone", async () => {
    const club = await openClub();
    const players = [club.ann, club.bo, club.organiser];
    await club.ann.run("game new", { players: 3, points: 2 });
    for (const player of players.slice(1)) await player.run("game join");
    for (const player of players) {
      await player.run("force build", { text: "Rick Dias" });
      await player.run("force ready");
    }
    expect((await club.watcher.press(club.lastPost(), "Text board")).text).toMatch(/Red unit.*Blue unit.*Green unit/);

    const called = new Set();
    for (let step = 0; step < MOST_STEPS && !isOver(club); step++) {
      const { pinged } = lastCall(club).call;
      expect(pinged).toHaveLength(1);
      called.add(pinged[0]);
      await typeOnce(
        club,
        players.find(({ id }) => id === pinged[0]),
      );
    }

    expect(called.size).toBe(3);
    expect(club.lastPost().text).toMatch(/Red: [\s\S]*Blue: [\s\S]*Green: [\s\S]*Game over/);
    expect(club.lastPost().pinged).toHaveLength(3);
  }, 120_000);

  it("let one player hold the line by buttons alone, across a restart", async () => {
    const club = await openClub();
    const { ann } = club;
    await ann.press(await ann.run("game new", { mission: "Hold the Line", points: 2 }), "Ready");
    expect(channelText(club)).toContain("Outlast six waves");
    await club.restart();

    let steps = 0;
    while (!isOver(club) && steps < MOST_STEPS) {
      const { call } = lastCall(club);
      let panel = await ann.press(call, /^(Play|Answer)$/);
      while (lastCall(club).call.id === call.id && steps++ < MOST_STEPS) panel = await pressOnce(ann, panel);
    }

    expect(channelText(club)).toMatch(/The enemy's turn[\s\S]*Wave \d arrives[\s\S]*Game over · (Victory|Defeat)/);
    expect(club.lastPost().attachments[0].alt).toContain("Line (row 16)");
  }, 120_000);

  it("offer a button for leaving the board once that would score", async () => {
    const club = await openClub();
    await club.ann.run("game new", { mission: "Stranded" });
    await club.bo.run("game join");
    const [federal, zion] = playerAs(club, "Federal");
    await federal.run("force build", { text: "GM" });
    for (const player of [federal, zion]) await player.run("force ready");

    let panel = await federal.run("play");
    for (let round = 1; round < 4; round++) {
      expect(hasControl(panel, "Leave the board")).toBe(false);
      await federal.run("move", { to: "toward exit" });
      for (const player of [federal, zion]) {
        if ((await player.run("end")).text.includes("send the command again")) await player.run("end");
      }
      panel = await federal.run("play");
    }
    const caution = await federal.press(panel, "Leave the board");
    expect(caution.text).toMatch(/^This ends the game, and you win\. No Federal unit is left on the board\./);
    await federal.press(caution, "Leave the board anyway");
    expect(channelText(club)).toMatch(/reaches safety: 1 credit[\s\S]*Game over/);
  }, 60_000);

  it("let the attacker name the stolen unit by command", async () => {
    const club = await openClub();
    await club.ann.run("game new", { mission: "Stolen!" });
    await club.bo.run("game join");
    const [attacker, defender] = playerAs(club, "Attacker");
    await attacker.run("force build", { text: "Gundam; Gouf" });
    await attacker.run("force ready", { deploy: "by hand" });
    await defender.run("force ready");
    await attacker.run("use", { action: "Name as stolen", unit: "Gouf" });
    await attacker.run("end");
    expect(channelText(club)).toMatch(/GOU\d Gouf is the stolen unit/);
  }, 60_000);
});
