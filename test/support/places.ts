import type { Channel } from "../../src/practice/stand-in/index.js";
import type { Club, Member } from "./club.js";

export function threadsOf({ discord, watcher }: Club) {
  return discord.channels(watcher.person).filter(({ thread }) => thread);
}

export function postsIn({ watcher }: Club, place: Channel) {
  return watcher
    .in(place)
    .sees()
    .filter(({ ephemeral }) => !ephemeral);
}

export function directMessagesTo({ discord }: Club, { person }: Member) {
  const inbox = discord.channels(person).find(({ recipientId }) => recipientId);
  return inbox ? discord.messages(inbox, person) : [];
}

/** Bo joins Ann's MS ERA game there, and Ann is to play, with 24 free hours and a bank of 96. */
export async function beginIn(club: Club, place: Channel) {
  await club.bo.in(place).run("game join");
  await club.ann.in(place).run("force build", { text: "Gundam" });
  await club.bo.in(place).run("force build", { text: "2x Zaku" });
  await club.ann.in(place).run("force ready");
  club.nextDice([], [], [6, 6], [1, 1]);
  const ready = await club.bo.in(place).run("force ready");
  if (!ready.text.includes("Red to play")) throw new Error(`The battle did not start: ${ready.text}`);
}

export async function battleInThread(club: Club) {
  await club.ann.run("game new", { points: 4, thread: true });
  const thread = threadsOf(club).at(-1);
  await beginIn(club, thread);
  return thread;
}

/** How many hours from now the last deadline in the text is. */
export function hoursLeft({ clock }: Club, text: string) {
  const [, seconds] = [...text.matchAll(/runs out <t:(\d+):R>/g)].at(-1);
  return Math.round((Number(seconds) * 1000 - clock.time) / 3_600_000);
}

export function codesRefused(club: Club) {
  return club.takeRefusals().map(({ code }) => code);
}
