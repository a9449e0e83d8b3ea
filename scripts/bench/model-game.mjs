// One whole game of MS ERA, played through the bot by the easy computer's choices. Every stored game is a copy of it.

import { perspectiveOf } from "../../dist/engine/core/perspective.js";
import { saveMatch } from "../../dist/engine/saves/saved-match.js";
import { startRig } from "./rig.mjs";
import { fixDice, isCaution, nextUse, storedGame } from "./stored-game.mjs";

async function standing(db, channel) {
  const game = await storedGame(db, channel);
  const row = await db.game.findFirstOrThrow();
  return { ...perspectiveOf(game.match, undefined), game, row, stateBytes: saveMatch(game.match).length };
}

function sizeOfPicture({ attachments: [{ bytes }] }) {
  const png = Buffer.from(bytes);
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

/** Returns the rig, whose database holds the game, and each step of its battle. */
export async function playModelGame() {
  const rig = await startRig();
  const { db, discord, channel } = rig;
  const people = ["Red", "Blue"].map((name) => discord.addPerson(name));
  await discord.command(people[0], channel, "game new");
  await discord.command(people[1], channel, "game join");
  await fixDice(db, channel);
  // Marking it as packed keeps its rows, which the copies are made from.
  await db.game.updateMany({ data: { packedAt: new Date() } });
  const steps = [];
  let panelSize;
  for (let before = await standing(db, channel); !before.outcome; ) {
    const [seat] = before.awaited;
    if (before.turn > 0) panelSize ??= sizeOfPicture((await discord.command(people[seat], channel, "play")).message);
    const options = nextUse(before.game, seat);
    const seatRow = () => db.seat.findFirstOrThrow({ where: { index: seat } });
    const { step: seatStep } = await seatRow();
    const send = () => discord.command(people[seat], channel, "use", options);
    const { message } = await send();
    if (isCaution(message)) await send();
    const after = await standing(db, channel);
    if (after.row.revision === before.row.revision) throw new Error(`The model game is stuck: ${message.text}`);
    const { revision, clock } = before.row;
    const { cautioned } = await seatRow();
    const pieces = before.ruleset.rules.pieces(before.view);
    const [attacker, target] = [true, false].map((isOwn) => pieces.find((each) => (each.seat === seat) === isOwn)?.tag);
    const isPlain = attacker && target && !before.pausedFor && message.attachments.length === 0;
    // A copy has had any caution already, so that each step takes one interaction.
    if (before.turn > 0 && !after.outcome && isPlain)
      steps.push({
        seat,
        options,
        revision,
        clock,
        cautioned,
        seatStep,
        stateBytes: before.stateBytes,
        isHandOver: after.turn !== before.turn,
        attacker,
        target,
      });
    before = after;
  }
  const post = discord.messages(channel, people[0]).findLast(({ attachments }) => attachments.length > 0);
  return { rig, steps, pictureSize: sizeOfPicture(post), panelSize };
}
