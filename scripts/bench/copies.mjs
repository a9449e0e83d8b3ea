// Fills a database with live games, each a copy of the model game at some step, with its own channel, players and
// history.
import { range } from "../../dist/engine/basics/lists.js";
import { tablesOf, withFile } from "../../dist/store/sqlite/file.js";

/** Copies a table's rows from the model, with some columns replaced by SQL expressions. */
function copier(file, table, replaced, rest = "") {
  const { columns, columnList } = tablesOf(file).find(({ name }) => name === table);
  const values = columns.map((column) => replaced[column] ?? `"${column}"`);
  return file.prepare(`INSERT INTO main."${table}" (${columnList}) SELECT ${values} FROM model."${table}" ${rest}`);
}

/** With a `stretch` of ten, each earlier action is stored ten times, as in a game ten times as long. */
function copiers(file) {
  const gameId = ":id";
  const repeats = "JOIN json_each(:repeats) WHERE revision * :stretch + value <= :revision * :stretch";
  const revision = "revision * :stretch + value";
  const game = {
    id: gameId,
    channelId: ":channelId",
    liveChannelId: ":channelId",
    status: "'live'",
    revision: ":revision * :stretch",
    clock: ":clock",
    clockDueAt: "'2999-01-01T00:00:00.000+00:00'",
  };
  const seat = {
    gameId,
    playerId: `:firstPlayer + "index"`,
    actedAt: ":revision * :stretch",
    cautioned: ":cautioned",
    step: ":seatStep",
  };
  return [
    copier(file, "Game", game),
    copier(file, "Scenario", { gameId, json: "json" }),
    copier(file, "Seat", seat),
    copier(file, "Snapshot", { gameId, revision, interactionId: `:id || (${revision})` }, repeats),
    copier(file, "Notice", { gameId, revision }, repeats),
  ];
}

/** `plans` gives a step and a stretch for each copy. Returns the tables to play at, in the same order. */
export function storeCopies({ discord, path }, model, plans) {
  return withFile(path, (file) => {
    file.prepare("ATTACH ? AS model").run([model.rig.path]);
    const statements = copiers(file);
    const addPlayer = file.prepare("INSERT INTO main.Player (id, discordId, name) VALUES (?, ?, ?)");
    file.exec("BEGIN");
    const tables = plans.map(({ step, stretch = 1 }, number) => {
      const channel = discord.addChannel(`game-${number}`);
      const people = [0, 1].map((seat) => discord.addPerson(`Player ${number * 2 + seat}`));
      for (const [seat, { id, name }] of people.entries()) addPlayer.run([number * 2 + seat, id, name]);
      const { revision, clock, cautioned, seatStep } = step;
      const id = String(number).padStart(8, "g");
      const repeats = JSON.stringify(range(0, stretch - 1));
      const values = {
        id,
        channelId: channel.id,
        firstPlayer: number * 2,
        revision,
        clock,
        cautioned,
        seatStep,
        stretch,
        repeats,
      };
      for (const statement of statements) statement.run(values);
      return { channel, person: people[step.seat], step, stretch };
    });
    file.exec("COMMIT; DETACH model");
    return tables;
  });
}
