import { describe, expect, it } from "vitest";
import { begin, favouritesWin, type LeagueClub, openLeague, postSaying } from "../support/leagues.js";

const REPORT_ONLY = { "report-only": true };

async function pairings({ organiser }: LeagueClub) {
  return (await organiser.run("league status")).text.split("\n").filter((line) => line.startsWith("`#"));
}

function swap({ organiser, players }: LeagueClub, a: number, b: number) {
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
    const club = await openLeague(size, REPORT_ONLY);
    await club.organiser.run("league start", { format });
    if (round === 2) {
      await club.organiser.run("league open");
      await favouritesWin(club);
    }
    if (format === "swiss") await swap(club, 1, size - round + 1);
    const before = await club.organiser.run("league status");
    for (const outsiders of [[club.ann], [club.ann, club.bo]]) {
      for (const outsider of outsiders) await outsider.run("ladder join");
      for (const outsider of outsiders) await outsider.run("ladder leave");
      expect((await club.organiser.run("league status")).text).toBe(before.text);
    }
    expect((await club.ann.run("ladder standings")).text).not.toContain("Ann");
    expect((await club.organiser.press(before, "Open the round")).text).toContain("is open");
  });

  it("pairs a late entry with whoever had the bye, and changes nothing else", async () => {
    const club = await openLeague(5, REPORT_ONLY);
    await club.organiser.run("league start", { format: "swiss" });
    await swap(club, 1, 5);
    await club.ann.run("ladder join");
    expect(await pairings(club)).toEqual(["`#1` P5 v P3", "`#2` P4 v P2", "`#3` P1 v Ann"]);
  });

  it("gives no bye to a top seed who leaves and joins again", async () => {
    const club = await openLeague(5, REPORT_ONLY);
    await club.organiser.run("league start", { format: "swiss" });
    await club.players[0].run("ladder leave");
    expect(await pairings(club)).toEqual([expect.stringMatching(/#1` (P3 v P5|P5 v P3)/), "`#2` P4 v P2"]);
    await club.players[0].run("ladder join");
    expect((await pairings(club)).join()).toContain("P5 has the bye");
  });

  it("follows a corrected result, but keeps the organiser's swap", async () => {
    const club = await openLeague(8, REPORT_ONLY);
    await begin(club);
    await favouritesWin(club);
    const opponentOf = async (name: string) =>
      (await pairings(club))
        .find((line) => line.includes(name))
        .match(/P\d/g)
        .find((each) => each !== name);
    const numberOf = (name: string) => Number(name[1]);
    // Whoever was to meet P1 changes places with P8, which leaves one match of winners and one of losers unswapped.
    await swap(club, numberOf(await opponentOf("P1")), 8);
    const before = await pairings(club);
    const [winners] = before.filter((line) => /P[1-4] v P[1-4]/.test(line));
    const [demoted, stayer] = winners.match(/P\d/g);
    const match = String(numberOf(demoted));
    await club.organiser.run("league result", {
      match,
      player: club.players[numberOf(demoted) - 1].person,
      result: "loss",
      reason: "Recount",
    });
    const after = await pairings(club);
    expect(await opponentOf("P1")).toBe("P8");
    expect(await opponentOf(stayer)).not.toBe(demoted);
    expect(after.map((line) => line.split(" ")[0])).toEqual(before.map((line) => line.split(" ")[0]));
    await club.organiser.run("league open");
    expect(postSaying(club, "Round 2.*is open until").text).toContain("#8");
  });
});
