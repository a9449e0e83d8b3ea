import { expect } from "vitest";
import { ButtonStyle } from "../../src/practice/stand-in/protocol.js";
import { buttonsOn, entriesOn, hasControl } from "./reading.js";
import type { TestServer, TestUser } from "./test-server.js";

/** Two simple players for whole games. They know no ruleset, and take whatever the bot offers first. */

export function lastCall(server: TestServer) {
  const call = server.posts().findLast((post) => post.pinged.length > 0);
  return { call, player: [server.ann, server.bo].find(({ id }) => call.pinged.includes(id)) };
}

export function isOver(server: TestServer) {
  return server.lastPost().text.includes("Game over") || server.posts().at(-2).text.includes("Game over");
}

export function brightButtons(panel) {
  return buttonsOn(panel).filter(({ style }) => style === ButtonStyle.Primary);
}

/**
 * Makes one press on a panel: the first entry of its menu that is an attack, a pick-up or a move, or else its first
 * button.
 */
export async function pressOnce(player: TestUser, panel) {
  const entry = entriesOn(panel).find(
    ({ menu, label }) =>
      menu.startsWith("menu|field") ||
      (menu === "menu|do" && label.includes(": ") && !/blip \d+ Resources|^Repair/.test(label)),
  );
  const ending = hasControl(panel, /^End /) ? /^End / : undefined;
  const answer = await (entry
    ? player.choose(panel, entry.label)
    : player.press(panel, ending ?? buttonsOn(panel)[0].label));
  expect(answer.id, answer.text).toBe(panel.id);
  return answer;
}

async function insist(player: TestUser, command: string, values = {}) {
  const answer = await player.run(command, values);
  return answer.text.includes("send the command again") ? player.run(command, values) : answer;
}

export function endTurn(player: TestUser) {
  return insist(player, "end");
}

export function concede(player: TestUser) {
  return insist(player, "game concede");
}

/** Sends a command with autocomplete's first suggestion for each option, if that makes it a game action. */
async function tryCommand(
  server: TestServer,
  player: TestUser,
  command: string,
  required: string[],
  optional: string[] = [],
) {
  const values = {};
  for (const option of [...required, ...optional]) {
    const [first] = await player.autocomplete(command, option, values);
    if (first) values[option] = first.value;
    else if (required.includes(option)) return false;
  }
  if (values.unit === "all") return false;
  // The computer may move on at once, and its actions come from no interaction.
  const actions = () => server.db.snapshot.count({ where: { interactionId: { not: null } } });
  const before = await actions();
  const answer = await insist(player, command, values);
  expect(answer.ephemeral).toBe(true);
  expect(await actions(), `/${command} ${JSON.stringify(values)}: ${answer.text}`).toBe(before + 1);
  return true;
}

/** Takes one game action by slash commands alone, and returns what it was. */
export async function typeOnce(server: TestServer, player: TestUser) {
  if ((await player.run("game status")).text.includes("to answer")) {
    expect(await tryCommand(server, player, "use", ["action"])).toBe(true);
    return "answer";
  }
  const hasActed =
    (await tryCommand(server, player, "pickup", ["unit", "target"], ["with"])) ||
    (await tryCommand(server, player, "attack", ["attacker", "target"], ["weapon", "part"])) ||
    (await tryCommand(server, player, "move", ["unit", "to"]));
  if (hasActed) return "action";
  await insist(player, "end");
  return "end";
}
