import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/bot.js";
import { RATE_LIMIT } from "../../src/discord/routing/rate-limiter.js";
import { secretDice } from "../../src/engine/core/dice.js";
import { decide } from "../../src/opponent/decide.js";
import { type Channel, type Message, type OptionValues, startStandIn } from "../../src/practice/stand-in/index.js";
import { pooledDatabase } from "./database-pool.js";
import { openApiCheck } from "./openapi.js";
import { paintEachSpecOnce } from "./pictures.js";
import { buttonOn, entryOn, textOf } from "./reading.js";

const checkRequest = openApiCheck();
const NEVER = 600_000;

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestUser = TestServer["ann"];

/**
 * Starts the fixture of the flow tests: the real bot on a real database, logged in to the stand-in, with one channel
 * and four people. Every game has the same dice unless a test scripts them. When the test ends, the stand-in must have
 * refused nothing, and the bot logged no error, that the test did not take away as expected.
 */
export async function startTestServer({
  deferAfterMs = NEVER,
  names = ["Ann", "Bo"],
  seed = "5e",
  hostAhead = 0,
  hostContact = undefined,
  // Unless this is set, every secret gives the dice of the seed, so that quick rolls repeat too.
  rollsBySecret = false,
  longestHeartbeatGapMs = Number.POSITIVE_INFINITY,
  // The clock hardly moves, so a whole game would count as one burst.
  rateLimit = { ...RATE_LIMIT, burst: Number.POSITIVE_INFINITY },
  // Another build of the bot can be given, such as one with a further game in it.
  build = { startBot, decide },
} = {}) {
  paintEachSpecOnce();
  const database = await pooledDatabase();
  const databaseUrl = database.url;
  /** `time` is Discord's. The bot's own clock is `hostAhead` of it. */
  const clock = { time: Date.UTC(2030, 0, 1), hostAhead };
  const hooks = { beforeThought: (_situation): unknown => undefined, onRequest: (_request): unknown => undefined };
  const discord = await startStandIn({
    now: () => clock.time,
    onRequest(request) {
      checkRequest?.(request);
      hooks.onRequest(request);
    },
  });
  const channel = discord.addChannel("table");
  const errors = [];
  const scripted: number[][] = [];
  let refusalsExpected = 0;

  const start = () =>
    build.startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      databaseUrl,
      open: database.openForBot,
      hostContact,
      deferAfterMs,
      longestHeartbeatGapMs,
      sweepEveryMs: NEVER,
      rateLimit,
      requestsPerSecond: Number.POSITIVE_INFINITY,
      log: pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) }),
      now: () => new Date(clock.time + clock.hostAhead),
      newSecret: () => seed.repeat(32),
      decideMove: async (situation) => {
        await hooks.beforeThought(situation);
        return build.decide(situation);
      },
      dice: (secret) => (request) => scripted.shift() ?? secretDice(rollsBySecret ? secret : seed.repeat(32))(request),
    });
  let bot = await start();
  // A test's own write would block this process, and so any transaction of the bot's that was still open.
  await bot.settle();
  const db = await database.openForTest();

  onTestFinished(async () => {
    await bot.stop();
    await db.$disconnect();
    await discord.close();
    expect(discord.refusals.slice(refusalsExpected)).toEqual([]);
    expect(errors).toEqual([]);
  });

  async function answered(answer) {
    const { message, modal, deferred } = await answer;
    await bot.idle();
    clock.time += 1;
    return { ...message, text: message ? textOf(message) : "", modal, deferred };
  }

  function member(name: string, options = {}) {
    const person = discord.addPerson(name, options);
    const typingIn = (place: Channel) => ({
      run: (command: string, values: OptionValues = {}) => answered(discord.command(person, place, command, values)),
      autocomplete: (command: string, focused: string, values: OptionValues = {}) =>
        discord.autocomplete(person, place, command, { [focused]: "", ...values }, focused),
      sees: () => discord.messages(place, person),
      /** An answer and the post that goes with it can arrive in either order, so answers are put last. */
      hasSeen: () => discord.messages(place, person).toSorted((a, b) => Number(a.ephemeral) - Number(b.ephemeral)),
    });
    return {
      ...person,
      person,
      ...typingIn(channel),
      in: typingIn,
      press: (message: Message, label: string | RegExp) =>
        answered(discord.press(person, message, buttonOn(message, label).custom_id)),
      choose(message: Message, label: string | RegExp) {
        const { menu, value } = entryOn(message, label);
        return answered(discord.select(person, message, menu, [value]));
      },
      submit: (modal, text: string) => answered(discord.submitModal(person, modal, { text })),
    };
  }

  const watcher = member("Cy");
  return {
    hooks,
    member,
    discord,
    channel,
    clock,
    db,
    databaseUrl,
    ann: member(names[0]),
    bo: member(names[1]),
    watcher,
    organiser: member("Di", { organiser: true }),
    /** The public messages, which everybody sees. */
    posts: () => watcher.sees().filter((message) => !message.ephemeral),
    lastPost: () => watcher.sees().findLast((message) => !message.ephemeral),
    nextDice: (...rolls: number[][]) => scripted.push(...rolls),
    settle: () => bot.settle(),
    /** Lets the bot see, and act on, what has just been done to the server. */
    async notice() {
      await discord.caughtUp();
      await bot.settle();
    },
    /** Moves the clock on, with the bot running. */
    pass(hours: number) {
      clock.time += hours * 3_600_000;
      return bot.settle();
    },
    takeErrors: () => errors.splice(0),
    takeRefusals() {
      const taken = discord.refusals.slice(refusalsExpected);
      refusalsExpected = discord.refusals.length;
      return taken;
    },
    async restart(whileDown = (): unknown => undefined) {
      await bot.stop();
      await whileDown();
      bot = await start();
      await bot.settle();
    },
    /** Returns the game as it is stored, for showing that something changed nothing. */
    async stored() {
      const snapshots = await db.snapshot.findMany({ orderBy: { revision: "asc" }, select: { match: true } });
      return { revisions: snapshots.length, match: snapshots.at(-1)?.match };
    },
  };
}
