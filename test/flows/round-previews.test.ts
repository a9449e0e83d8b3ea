import { describe, expect, it } from "vitest";
import { begin, favouritesWin, type LeagueTestServer, openLeague, postSaying } from "../support/leagues.js";

const REPORT_ONLY = { "report-only": true };

async function pairings({ organiser }: LeagueTestServer) {
  return (await organiser.run("league status")).text.split("\n").filter((line) => line.startsWith("`#"));
}

function swap({ organiser, players }: LeagueTestServer, a: number, b: number) {
  return organiser.run("league swap", { player: players[a - 1].person, other: players[b - 1].person });
}

describe("an unopened round", () => {
  it.each([
    ["swiss", 5, 1],
    ["swiss", 6, 1],
    ["swiss", 7, 2],
    ["swiss", 8, 2],
    ["round robin", 5, 1],
    ["round robin", 6, 2],
  ])("of a %s of %i, round %i, is as it was after outsiders come and go", async (format, size, round) => {
    const server = await openLeague(size, REPORT_ONLY);
    await server.organiser.run("league start", { format });
    if (round === 2) {
      await server.organiser.run("league open");
      await favouritesWin(server);
    }
    if (format === "swiss") await swap(server, 1, size - round + 1);
    const before = await server.organiser.run("league status");
    for (const outsiders of [[server.ann], [server.ann, server.bo]]) {
      for (const outsider of outsiders) await outsider.run("ladder join");
      for (const outsider of outsiders) await outsider.run("ladder leave");
      expect((await server.organiser.run("league status")).text).toBe(before.text);
    }
    expect((await server.ann.run("ladder standings")).text).not.toContain("Ann");
    expect((await server.organiser.press(before, "Open the round")).text).toContain("is open");
  });

  it("pairs a late entry with whoever had the bye, and changes nothing else", async () => {
    const server = await openLeague(5, REPORT_ONLY);
    await server.organiser.run("league start", { format: "swiss" });
    await swap(server, 1, 5);
    await server.ann.run("ladder join");
    expect(await pairings(server)).toEqual(["`#1` P5 v P3", "`#2` P4 v P2", "`#3` P1 v Ann"]);
  });

  it("gives no bye to a top seed who leaves and joins again", async () => {
    const server = await openLeague(5, REPORT_ONLY);
    await server.organiser.run("league start", { format: "swiss" });
    await server.players[0].run("ladder leave");
    expect(await pairings(server)).toEqual([expect.stringMatching(/#1` (P3 v P5|P5 v P3)/), "`#2` P4 v P2"]);
    await server.players[0].run("ladder join");
    expect((await pairings(server)).join()).toContain("P5 has the bye");
  });

  it("follows a corrected result, but keeps the organiser's swap", async () => {
    const server = await openLeague(8, REPORT_ONLY);
    await begin(server);
    await favouritesWin(server);
    const opponentOf = async (name: string) =>
      (await pairings(server))
        .find((line) => line.includes(name))
        .match(/P\d/g)
        .find((each) => each !== name);
    const numberOf = (name: string) => Number(name[1]);
    // Whoever was to meet P1 changes places with P8, which leaves one match of winners and one of losers unswapped.
    await swap(server, numberOf(await opponentOf("P1")), 8);
    const before = await pairings(server);
    const [winners] = before.filter((line) => /P[1-4] v P[1-4]/.test(line));
    const [demoted, stayer] = winners.match(/P\d/g);
    const match = String(numberOf(demoted));
    await server.organiser.run("league result", {
      match,
      player: server.players[numberOf(demoted) - 1].person,
      result: "loss",
      reason: "Recount",
    });
    const after = await pairings(server);
    expect(await opponentOf("P1")).toBe("P8");
    expect(await opponentOf(stayer)).not.toBe(demoted);
    expect(after.map((line) => line.split(" ")[0])).toEqual(before.map((line) => line.split(" ")[0]));
    await server.organiser.run("league open");
    expect(postSaying(server, "Round 2.*is open until").text).toContain("#8");
  });
});
