import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, it } from "vitest";
import { markdown } from "../../src/discord/messages/markdown.js";
import { range } from "../../src/engine/basics/lists.js";
import { narratePublic } from "../../src/engine/core/narration.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { loadEvents } from "../../src/engine/saves/saved-events.js";
import { loadMatch } from "../../src/engine/saves/saved-match.js";
import { expectRatingsToFollowLog } from "../support/leagues.js";
import { isCaution, nextUse, snapshotsOf, storedGame } from "../support/stored-games.js";
import { faultRig } from "./fault-rig.js";

// The seed fixes the faults, their order and how long each process lives. Where they land depends on the machine too.
const KILLS = Number(process.env.FAULT_KILLS ?? 12);
const SEED = process.env.FAULT_SEED ?? "sortie";
/** A league's games are conceded early, so that its rounds keep turning over. */
const LEAGUE_GAME_ACTIONS = 2;

/** A friendly in every system, one of them against the computer, and a league. Each starts again when it ends. */
function gamesAt({ discord, db }) {
  const organiser = discord.addPerson("Organiser", { organiser: true });
  const hall = discord.addChannel("league");
  const people = range(1, 14).map((number) => discord.addPerson(`P${number}`));
  const tables = RULESETS.map(({ id: system }, index) => ({
    system,
    channel: discord.addChannel(system),
    host: people[index * 2],
    guest: index === 1 ? undefined : people[index * 2 + 1],
  }));
  /** Each action that a player was told had been done. */
  const acknowledged = [];
  /** By interaction, answered or not: the revision that it was meant to make. */
  const sent = new Map<string, number>();
  const channelOf = ({ location }) => discord.channels(organiser).find(({ id }) => id === location.channelId);

  /** Returns nothing if the answer is lost. */
  function send(death, person, channel, command: string, options = {}) {
    const member = [organiser, ...people].find(({ id }) => id === (person.id ?? person.discordId));
    const answer = discord.command(member, channel, command, options).catch((error) => {
      if (!/did not answer|offline|never gave it/.test(error.message)) throw error;
    });
    return Promise.race([answer, death.then(() => undefined)]);
  }

  async function actIn(death, gameId: string) {
    const game = await storedGame(db, gameId);
    const use = !game.location.needsThread && nextUse(game);
    if (!use) return false;
    const isConceding = game.fixture && game.revision >= LEAGUE_GAME_ACTIONS;
    const [command, options] = isConceding ? ["game concede", {}] : ["use", use.options];
    const earlier = discord.latestInteractionId();
    const sending = send(death, use.person, channelOf(game), command, options);
    if (discord.latestInteractionId() !== earlier) sent.set(discord.latestInteractionId(), game.revision + 1);
    const answer = await sending;
    if (answer && isCaution(answer.message)) return actIn(death, gameId);
    if (answer) acknowledged.push({ gameId, interactionId: answer.interactionId, said: answer.message.text });
    return answer !== undefined;
  }

  async function attendTable(death, { system, channel, host, guest }) {
    const game = await db.game.findUnique({ where: { liveChannelId: channel.id }, include: { seats: true } });
    if (!game)
      return send(death, host, channel, "game new", {
        system,
        ...(guest ? { opponent: guest } : { computer: "easy" }),
      });
    if (game.seats.some(({ isInvited }) => isInvited)) return send(death, guest, channel, "game join");
    return actIn(death, game.id);
  }

  async function attendLeague(death) {
    const season = await db.season.findFirst({ where: { closedAt: null } });
    if (!season) return send(death, organiser, hall, "league start", { format: "round robin" });
    if (season.stage === "preview" && season.round === 1) return send(death, organiser, hall, "league open");
    const games = await db.game.findMany({ where: { status: "live", fixture: { not: null } } });
    return (await Promise.all(games.map(({ id }) => actIn(death, id)))).some(Boolean);
  }

  async function keepOn(death, attend) {
    let isAlive = true;
    death.then(() => (isAlive = false));
    while (isAlive) if (!(await attend())) await sleep(50);
  }

  return {
    organiser,
    acknowledged,
    sent,
    actIn,
    async found(death) {
      await send(death, organiser, hall, "league new", { name: "Cup" });
      await send(death, organiser, hall, "league settings", { "preview-hours": 0 });
      for (const person of people.slice(-4)) await send(death, person, hall, "ladder join");
      for (const _ of ["start", "open"]) await attendLeague(death);
    },
    play: (death) =>
      Promise.all([
        ...tables.map((table) => keepOn(death, () => attendTable(death, table))),
        keepOn(death, () => attendLeague(death)),
      ]),
  };
}

/** For each hand-over to a person, returns whom it should have pinged. */
function handOversIn({ system, scenario, snapshots, seats }) {
  return snapshots.flatMap(({ turn, match }, index) => {
    if (index === 0 || turn === snapshots[index - 1].turn) return [];
    const { awaited } = perspectiveOf(loadMatch(rulesetNamed(system), scenario.json, match), undefined);
    const pinged = awaited.flatMap((seat) => seats[seat].player?.discordId ?? []);
    return pinged.length > 0 ? [pinged] : [];
  });
}

/** Each line of text that the channel should have been told of the game's actions. */
function linesToldIn({ system, snapshots }) {
  const news = snapshots.flatMap(({ events }) =>
    narratePublic(rulesetNamed(system), loadEvents(rulesetNamed(system), events)),
  );
  return markdown(news.filter(({ kind }) => kind !== "dice"));
}

it(`loses nothing when the bot is killed ${KILLS} times on a faulty Discord`, {
  timeout: 120_000 + KILLS * 20_000,
}, async () => {
  const rig = await faultRig(seedrandom(SEED));
  const { db, discord, log } = rig;
  const server = gamesAt(rig);
  const founder = await rig.start();
  await founder.ready();
  await server.found(founder.exit);
  expect(await founder.stop()).toBe(0);

  for (const _ of range(1, KILLS)) {
    await rig.liveAndDie((death) => {
      // A new process has no memory of these, so only the database can turn them down.
      for (const { interactionId } of server.acknowledged.slice(-3)) discord.redeliver(interactionId);
      return server.play(death);
    });
  }

  const survivor = await rig.start();
  await survivor.ready();
  const due = { lte: new Date(Date.now() + 60_000) };
  const unfinished = async () => [
    ...(await db.game.findMany({ where: { computerDueAt: due } })),
    ...(await db.league.findMany({ where: { dueAt: due } })),
    ...(await db.outbox.findMany()),
    ...(await db.sentMessage.findMany({ where: { editDueAt: { not: null } } })),
  ];
  await expect.poll(unfinished, { timeout: 60_000, interval: 200 }).toEqual([]);
  for (const { id } of await db.game.findMany({ where: { status: "live", seats: { none: { isInvited: true } } } }))
    expect(await server.actIn(survivor.exit, id), `game ${id} can go on`).toBe(true);
  await expect.poll(unfinished, { timeout: 60_000, interval: 200 }).toEqual([]);
  expect(await survivor.stop()).toBe(0);

  // The log is checked first, as an error there may explain any failure below.
  expect(log.filter(({ level }) => level >= 50)).toEqual([]);

  const games = await db.game.findMany({
    include: { scenario: true, seats: { orderBy: { index: "asc" }, include: { player: true } } },
  });
  for (const game of games) game.snapshots = await snapshotsOf(db, game.id);
  const snapshots = games.flatMap((game) => game.snapshots);
  const stored = new Set(snapshots.map(({ gameId, interactionId }) => `${gameId} ${interactionId}`));
  expect(server.acknowledged.filter(({ gameId, interactionId }) => !stored.has(`${gameId} ${interactionId}`))).toEqual(
    [],
  );
  // An action that was applied a second time would make a revision that its player had not asked for.
  const betweenPeople = games
    .filter(({ seats }) => seats.every(({ player }) => player))
    .flatMap((game) => game.snapshots.slice(1));
  expect(betweenPeople.filter(({ interactionId, revision }) => server.sent.get(interactionId) !== revision)).toEqual(
    [],
  );

  const channels = discord.channels(server.organiser);
  const messages = channels.flatMap((channel) => discord.messages(channel, server.organiser));
  const isHandOver = ({ attachments, pinged, text }) =>
    attachments.length > 0 && pinged.length > 0 && !text.includes("Game over");
  const pings = messages.filter(isHandOver);
  // Each game's posts are in order, but a channel's next game does not wait for them. The buttons that a post was sent with say whose it is.
  for (const game of games) {
    const own = messages.filter(({ id, components }) =>
      JSON.stringify(rig.beforeEdits.get(id) ?? components).includes(game.id),
    );
    const listed = messages
      .filter(({ channelId, invoker }) => channelId === game.channelId && !invoker)
      .filter(({ sentAt }) => sentAt >= own[0]?.sentAt && sentAt <= own.at(-1).sentAt)
      .map(({ sentAt, attachments, text }) => `${sentAt}, ${attachments.length} pictures: ${text.slice(-80)}`);
    expect(
      own.filter(isHandOver).map(({ pinged }) => pinged),
      `the hand-overs of game ${game.id}, among these posts:\n${listed.join("\n")}`,
    ).toEqual(handOversIn(game));
  }
  // However often an edit failed or was repeated, each line is told as often as it happened.
  for (const channel of channels) {
    const expected = games.filter(({ channelId }) => channelId === channel.id).flatMap(linesToldIn);
    const shown = messages
      .filter(({ channelId, invoker }) => channelId === channel.id && !invoker)
      .flatMap(({ text }) => text.split("\n"));
    expect(shown.filter((line) => expected.includes(line)).sort(), `the report in ${channel.name}`).toEqual(
      expected.sort(),
    );
  }
  const handOvers = games.flatMap(handOversIn).length;
  expect(pings).toHaveLength(handOvers);

  const matches = await db.leagueMatch.findMany({ where: { status: { not: "preview" } }, include: { game: true } });
  const seatings = matches.flatMap(({ seasonId, round, firstId, secondId }) =>
    [firstId, secondId].map((id) => `${seasonId} ${round} ${id}`),
  );
  expect(new Set(seatings).size).toBe(seatings.length);
  expect(games.filter(({ fixture }) => fixture)).toHaveLength(matches.length);
  expect(channels.filter(({ thread }) => thread)).toHaveLength(matches.length);
  for (const { status, game } of matches) expect(status === "done").toBe(game.status === "finished");
  await expectRatingsToFollowLog({ db });

  const logText = JSON.stringify(log);
  for (const secret of [discord.token, ...games.flatMap(({ diceSecret, computerSeed }) => [diceSecret, computerSeed])])
    expect(logText).not.toContain(secret);
  expect(logText, "an interaction's token").not.toMatch(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/);

  const seen = { acknowledged: server.acknowledged.length, handOvers, games: games.length, matches: matches.length };
  console.log(`Seed ${SEED}, ${KILLS} kills:`, seen, rig.tally);
  expect(Math.min(seen.acknowledged, handOvers, matches.length)).toBeGreaterThan(1);
});
