import { expect } from "vitest";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { firstField } from "../../src/engine/forms/form.js";
import { findGame } from "../../src/games/storage/loading.js";
import { unpackPositions, unpackRecords } from "../../src/games/storage/pack-format.js";
import { decide } from "../../src/opponent/decide.js";

/** Reads a game as the bot does. */
export function storedGame(db, gameId: string) {
  return findGame({ db, now: () => new Date(), outages: () => [] }, { gameId });
}

/** A game's snapshots as their rows held them, oldest first, whether or not they have been packed since. */
export async function snapshotsOf(db, gameId: string) {
  const snapshots = [];
  for (const pack of await db.snapshotPack.findMany({ where: { gameId }, orderBy: { firstRevision: "asc" } })) {
    const positions = await unpackPositions(gameId, pack.positions);
    const ids = pack.interactionIds.slice(1, -1).split(" ");
    for (const [index, record] of (await unpackRecords(gameId, pack.records)).entries())
      snapshots.push({ ...record, gameId, interactionId: ids[index] || null, match: positions.get(record.revision) });
  }
  return [...snapshots, ...(await db.snapshot.findMany({ where: { gameId }, orderBy: { revision: "asc" } }))];
}

/** What the easy computer would do for an awaited person, as options for /use. Nothing if no person is awaited. */
export function nextUse(game, seed = "") {
  const { match, seatRecords, revision } = game;
  const { awaited } = perspectiveOf(match, undefined);
  const seatRecord = seatRecords.find(({ seat, person }) => person && awaited.includes(seat));
  if (game.status !== "live" || !seatRecord) return undefined;
  const { seat, person } = seatRecord;
  if (match.pause) return { person, options: { action: match.pause.question.choices[0].value } };
  const { view, forms } = perspectiveOf(match, seat);
  const { form, values } = decide({ system: match.ruleset.id, level: "easy", seat, view, seed: `${seed}${revision}` });
  const rest = [...values];
  const unit = firstField(forms.find(({ id }) => id === form))?.kind === "unit" && rest.shift();
  return {
    person,
    options: { action: form, ...(unit && { unit }), ...(rest.length > 0 && { with: rest.join(", ") }) },
  };
}

export function isCaution({ text }) {
  return text.includes("send the command again");
}

/** Takes one action in a stored game, through the bot. */
export async function playOn({ db, discord, organiser, settle }, gameId: string, seed = "") {
  const game = await storedGame(db, gameId);
  const use = nextUse(game, seed);
  if (!use) throw new Error(`No person can play on in game ${gameId}`);
  const channel = discord.channels(organiser.person).find(({ id }) => id === game.location.channelId);
  const send = () =>
    discord.command(discord.addPerson(use.person.name, { id: use.person.discordId }), channel, "use", use.options);
  const first = await send();
  const { message, interactionId } = isCaution(first.message) ? await send() : first;
  await settle();
  expect(await db.snapshot.findUnique({ where: { interactionId } }), message.text).toMatchObject({
    revision: game.revision + 1,
  });
}
