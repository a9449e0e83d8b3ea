import type { Channel } from "../../src/practice/stand-in/index.js";
import type { TestServer, TestUser } from "./test-server.js";

export function threadsOf({ discord, watcher }: TestServer) {
  return discord.channels(watcher.person).filter(({ thread }) => thread);
}

export function postsIn({ watcher }: TestServer, place: Channel) {
  return watcher
    .in(place)
    .sees()
    .filter(({ ephemeral }) => !ephemeral);
}

export function directMessagesTo({ discord }: TestServer, { person }: TestUser) {
  const inbox = discord.channels(person).find(({ recipientId }) => recipientId);
  return inbox ? discord.messages(inbox, person) : [];
}

/** Bo joins Ann's MS ERA game there, and Ann is to play, with 24 free hours and a bank of 96. */
export async function beginIn(server: TestServer, place: Channel) {
  await server.bo.in(place).run("game join");
  await server.ann.in(place).run("force build", { text: "Gundam" });
  await server.bo.in(place).run("force build", { text: "2x Zaku" });
  await server.ann.in(place).run("force ready");
  server.nextDice([], [], [6, 6], [1, 1]);
  const ready = await server.bo.in(place).run("force ready");
  if (!ready.text.includes("Red to play")) throw new Error(`The battle did not start: ${ready.text}`);
}

export async function battleInThread(server: TestServer) {
  await server.ann.run("game new", { points: 4, thread: true });
  const thread = threadsOf(server).at(-1);
  await beginIn(server, thread);
  return thread;
}

/** How many hours from now the last deadline in the text is. */
export function hoursLeft({ clock }: TestServer, text: string) {
  const [, seconds] = [...text.matchAll(/runs out <t:(\d+):R>/g)].at(-1);
  return Math.round((Number(seconds) * 1000 - clock.time) / 3_600_000);
}

export function codesRefused(server: TestServer) {
  return server.takeRefusals().map(({ code }) => code);
}
