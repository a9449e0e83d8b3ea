import { parseSquare } from "../../src/engine/board/square.js";
import { alterState } from "./battles.js";
import { concede, lastCall } from "./players.js";
import type { TestServer, TestUser } from "./test-server.js";

export function fileOf({ attachments }) {
  return Buffer.from(attachments[0].bytes).toString();
}

export async function logOf(member: TestUser) {
  return fileOf(await member.run("game log"));
}

/** Returns the dice hash or secret, as it was posted in the channel. */
export function announced(server: TestServer, what: "hash" | "secret") {
  const posts = server.posts().map(({ text }) => text);
  return new RegExp(`^-# Dice ${what}: \`([0-9a-f]{64})\`$`, "m").exec(posts.join("\n"))?.[1];
}

/** Plays an MS ERA game by the real dice, with an attack that was undone and one that stood. Red then concedes. */
export async function finishedGame(server: TestServer, beforeConceding = async () => {}) {
  const { ann, bo } = server;
  await ann.run("game new", { points: 4 });
  await bo.run("game join");
  await ann.run("force build", { text: "Gundam; Hand: Backup" });
  await bo.run("force build", { text: "Gundam; Hand: Barrage" });
  await ann.run("force ready");
  await bo.run("force ready");
  await alterState(server, ({ units }) => {
    for (const unit of units) unit.at = parseSquare(unit.seat === 0 ? "E9" : "E7");
  });
  const { player } = lastCall(server);
  await player.run("attack");
  await player.press(await player.run("undo"), /^Ask/);
  await (player === ann ? bo : ann).run("game accept");
  await player.run("attack");
  await beforeConceding();
  await concede(ann);
}
