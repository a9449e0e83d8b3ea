import { describe, expect, it } from "vitest";
import { distinctNames } from "../../src/league/members/names.js";
import { planOf, sheetMember } from "../support/sheets.js";

const BO = sheetMember(1, "Bo");
const beatingBo = (...names: string[]) =>
  ["Date,Winner,Loser", ...names.map((name) => `2026-03-07,${name},Bo`)].join("\n");

async function winnersIn(names: string[], members = [], options = {}) {
  const plan = await planOf(beatingBo(...names), { members: [BO, ...members], ...options });
  return plan.fresh?.map(({ players: [winner] }) => plan.newNames.get(winner) ?? winner) ?? plan.type;
}

describe("the names in a sheet", () => {
  it.each([[["राम", "रमा", "रीमा", "มิน", "มีน"]], [["Sam 🔥", "Sam 💧", "Sam"]], [["Zoë", "Zoe"]]])(
    "are different people in %j",
    async (names) => expect(await winnersIn(names)).toEqual(names),
  );

  it("are one person whatever their case, spacing and composition", async () => {
    const names = ["Zoë O'Neil", "ZOE\u0308  O’NEIL", "zoëo'neil"];
    expect(await winnersIn(names)).toEqual(names.map(() => names[0]));
    expect(await winnersIn([...names, "@Zoë O'Neil"], [sheetMember(2, names[0])])).toEqual([2, 2, 2, 2]);
  });

  it("are asked about if only punctuation differs", async () => {
    expect(await winnersIn(["A+", "A-"], [], { say: ["Two players"] })).toEqual(["A+", "A-"]);
    expect(await winnersIn(["Cy K.", "Cy K"], [], { say: ["One player"] })).toEqual(["Cy K.", "Cy K."]);
    expect(await winnersIn(["A-"], [sheetMember(2, "A+")])).toBe("which player");
  });

  it("tell namesakes apart as an export writes them", async () => {
    const members = [sheetMember(2, "Sam"), sheetMember(3, "sam")];
    const names = [...distinctNames(members.map(({ id, player }) => ({ id, name: player.name }))).values()];
    expect(names).toEqual(["Sam #2", "sam #3"]);
    expect(await winnersIn(names, members)).toEqual([2, 3]);
  });

  it("may fill the league, and no more", async () => {
    const names = Array.from({ length: 500 }, (_, index) => `N${index}`);
    expect(await winnersIn(names.slice(1))).toHaveLength(499);
    expect((await planOf(beatingBo(...names), { members: [BO] })).mistakes).toMatchObject([{ row: 501 }]);
  });
});

describe("an alias that version 0.1.0 stored", () => {
  it("still finds its member", async () => {
    expect(await winnersIn(["Pat O'Neil"], [sheetMember(2, "Gunner", ["patoneil"])])).toEqual([2]);
    expect(await winnersIn(["राम"], [sheetMember(2, "राम", ["रम"])])).toEqual([2]);
  });

  it.each([
    [["राम"], "Gunner", "रम"],
    [["रम"], "राम", "रम"],
    [["Sam"], "Sam 🔥", "sam"],
    [["Sam 💧"], "Gunner", "sam"],
    [["A+", "A-"], "Gunner", "a"],
  ])("is asked about for %j, when %s has %s", async (names, name, alias) => {
    const members = [BO, sheetMember(2, name, [alias])];
    expect(await planOf(beatingBo(...names), { members })).toMatchObject({ row: 2, candidates: [{ id: 2 }] });
  });

  it("is not asked about again once a file has settled the name", async () => {
    expect(await winnersIn(["Sam"], [sheetMember(2, "Sam 🔥", ["sam", "Sam"])])).toEqual([2]);
  });
});

describe("a new name, on a day when an erased player met the same opponent", () => {
  const members = [BO, { id: 2, playerId: null, name: null, aliases: "[]", player: null }];
  const logged = (result: string, time: string) => [
    { number: 1, firstId: 2, secondId: 1, result, playedAt: new Date(time) },
  ];

  it.each([
    ["second", "2026-03-07"],
    ["first", "2026-03-07T19:04Z"],
  ])("is added if that match had the result %s at %s", async (result, time) => {
    expect((await planOf(beatingBo("Cy"), { members, log: logged(result, time) })).fresh).toHaveLength(1);
  });

  it("is held back if the time and result are the same, until the organiser says that it is somebody else", async () => {
    const log = logged("first", "2026-03-07");
    expect(await planOf(beatingBo("Cy"), { members, log })).toMatchObject({
      fresh: [],
      duplicates: [{ kind: "erased" }],
    });
    expect((await planOf(beatingBo("Cy"), { members, log, answers: { addAnyway: ["erased"] } })).fresh).toHaveLength(1);
  });
});
