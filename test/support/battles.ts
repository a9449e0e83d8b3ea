import { parseSquare } from "../../src/engine/board/square.js";
import type { Club } from "./club.js";

interface Battle {
  readonly red?: string;
  readonly blue?: string;
  readonly points?: number;
  /** Squares by tag. */
  readonly at?: Record<string, string>;
  /** Face-down blips, numbered from 1, as "Intel at E8". */
  readonly blips?: readonly string[];
}

/**
 * Starts an MS ERA battle on Crossroads, with Ann (Red) to play. Units and blips are then put where the test wants
 * them.
 */
export async function startBattle(
  club: Club,
  { red = "Gundam", blue = "2x Zaku", points = 4, at = {}, blips = [] }: Battle = {},
) {
  const { ann, bo } = club;
  await ann.run("game new", { points });
  await bo.run("game join");
  await ann.run("force build", { text: red });
  await bo.run("force build", { text: blue });
  await ann.run("force ready");
  club.nextDice([], [], [6, 6], [1, 1]);
  const ready = await bo.run("force ready");
  if (!ready.text.includes("Red to play")) throw new Error(`The battle did not start: ${ready.text}`);

  await alterState(club, (state) => {
    for (const unit of state.units) unit.at = at[unit.tag] ? parseSquare(at[unit.tag]) : unit.at;
    state.blips = blips.map((blip, index) => {
      const [kind, square] = blip.split(" at ");
      return { number: index + 1, kind, at: parseSquare(square), isFaceUp: false };
    });
  });
}

/** Changes the stored game behind the bot's back. */
export async function alterState({ db }: Club, alter: (state) => unknown) {
  const { gameId, revision, match } = await db.snapshot.findFirstOrThrow({
    orderBy: [{ createdAt: "desc" }, { revision: "desc" }],
  });
  const saved = JSON.parse(match);
  alter(saved.state);
  await db.snapshot.update({
    where: { gameId_revision: { gameId, revision } },
    data: { match: JSON.stringify(saved) },
  });
}

/** Makes the game's clock as strict as a league's. */
export async function forfeitOnTime({ db }: Club) {
  const { id, clock } = await db.game.findFirstOrThrow();
  await db.game.update({ where: { id }, data: { clock: JSON.stringify({ ...JSON.parse(clock), forfeits: true }) } });
}

/** Plays until Red's Gundam has shot ZAK2 dead, unless Blue sacrifices ZAK4. */
export async function awaitSacrifice(club: Club, battle: Battle = {}) {
  await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" }, ...battle });
  club.nextDice([6, 6, 1, 1], [3, 2]);
  return club.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
}
