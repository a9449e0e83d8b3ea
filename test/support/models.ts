import type { TestServer, TestUser } from "./test-server.js";

/** Makes a unit of the channel's live game one of a player's own models, behind the bot's back. Returns the model's id. */
export async function fieldModel({ db }: TestServer, owner: TestUser, tag: string, name: string, pilot?: string) {
  const { gameId, index, playerId } = await db.seat.findFirstOrThrow({
    where: { game: { status: "live" }, player: { discordId: owner.id } },
  });
  const { id: modelId } = await db.hangarModel.upsert({
    where: { playerId_key: { playerId, key: name } },
    create: { playerId, key: name, name, pilot },
    update: {},
  });
  await db.fieldedModel.create({ data: { gameId, seatIndex: index, tag, playerId, modelId, pilot } });
  return modelId;
}
