import { parseSquare } from "../../src/engine/board/square.js";
import type { TestServer } from "./test-server.js";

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
  server: TestServer,
  { red = "Gundam", blue = "2x Zaku", points = 4, at = {}, blips = [] }: Battle = {},
) {
  const { ann, bo } = server;
  await ann.run("game new", { points });
  await bo.run("game join");
  await ann.run("force build", { text: red });
  await bo.run("force build", { text: blue });
  await ann.run("force ready");
  server.nextDice([], [], [6, 6], [1, 1]);
  const ready = await bo.run("force ready");
  if (!ready.text.includes("Red to play")) throw new Error(`The battle did not start: ${ready.text}`);

  await alterState(server, (state) => {
    for (const unit of state.units) unit.at = at[unit.tag] ? parseSquare(at[unit.tag]) : unit.at;
    state.blips = blips.map((blip, index) => {
      const [kind, square] = blip.split(" at ");
      return { number: index + 1, kind, at: parseSquare(square), isFaceUp: false };
    });
  });
}

/** Changes the stored game behind the bot's back. */
export async function alterState({ db }: TestServer, alter: (state) => unknown) {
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
export async function forfeitOnTime({ db }: TestServer) {
  const { id, clock } = await db.game.findFirstOrThrow();
  await db.game.update({ where: { id }, data: { clock: JSON.stringify({ ...JSON.parse(clock), forfeits: true }) } });
}

/** Plays until Red's Gundam has shot ZAK2 dead, unless Blue sacrifices ZAK4. */
export async function awaitSacrifice(server: TestServer, battle: Battle = {}) {
  await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" }, ...battle });
  server.nextDice([6, 6, 1, 1], [3, 2]);
  return server.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
}
