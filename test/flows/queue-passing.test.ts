import { expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { alterState } from "../support/battles.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** MechAttack with Ann to play, and two shots queued by Bo, which end their activation by themselves. */
async function twoShotsQueued() {
  const server = await startTestServer();
  await server.ann.run("game new", { system: "mechattack" });
  await server.bo.run("game join");
  for (const player of [server.ann, server.bo]) await player.run("force build", { text: "2x Strider" });
  for (const player of [server.ann, server.bo]) await player.run("force ready");
  const squares = { STR1: "C12", STR3: "C20", STR2: "C5", STR4: "C1" };
  await alterState(server, (state) => {
    state.turn.seat = 0;
    for (const unit of state.units) Object.assign(unit, { at: parseSquare(squares[unit.tag]), armour: 60 });
  });
  for (const _ of [1, 2]) await server.bo.run("queue add", { action: "attack", unit: "STR2", with: "STR1" });
  return server;
}

async function queueOfBo({ db }: TestServer) {
  return JSON.parse((await db.seat.findFirstOrThrow({ where: { index: 1 } })).queue);
}

it("queues no End after an activation that ends by itself, as that would idle another unit", async () => {
  const server = await twoShotsQueued();
  await server.bo.run("queue add", { action: "end" });
  expect((await queueOfBo(server)).steps.map(({ form }) => form)).toEqual(["fire", "fire"]);
});

it("drops an End that was stored after such an activation, and does not stop for it", async () => {
  const server = await twoShotsQueued();
  const queue = await queueOfBo(server);
  queue.steps.push({ form: "end", label: "End activation", values: [], watched: {} });
  await server.db.seat.updateMany({ where: { index: 1 }, data: { queue: JSON.stringify(queue) } });
  for (const unit of ["STR1", "STR1", "STR3", "STR3"]) await server.ann.run("end", { unit });
  expect(await queueOfBo(server)).toEqual({ steps: [], edits: queue.edits });
});
