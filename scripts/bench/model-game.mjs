// One whole game of MS ERA, played through the bot by the easy computer's choices. Every stored game is a copy of it.
import { firstField } from "../../dist/engine/form.js";
import { loadMatch } from "../../dist/engine/match.js";
import { perspectiveOf } from "../../dist/engine/perspective.js";
import { rulesetNamed } from "../../dist/engine/rulesets/registry.js";
import { decide } from "../../dist/opponent/thought.js";
import { startRig } from "./rig.mjs";

const SYSTEM = "ms-era";

async function standing(db) {
  const row = await db.game.findFirstOrThrow({
    include: { scenario: true, snapshots: { orderBy: { revision: "desc" }, take: 1 } },
  });
  const saved = row.snapshots[0].match;
  const match = loadMatch(rulesetNamed(SYSTEM), row.scenario.json, saved);
  return { ...perspectiveOf(match, undefined), match, row, stateBytes: saved.length };
}

function optionsFor({ match, row }, seat) {
  if (match.pause) return { action: match.pause.question.choices[0].value };
  const { view, forms } = perspectiveOf(match, seat);
  const { form, values } = decide({ system: SYSTEM, level: "easy", seat, view, seed: `bench ${row.revision}` });
  const rest = [...values];
  const unit = firstField(forms.find(({ id }) => id === form))?.kind === "unit" && rest.shift();
  return { action: form, ...(unit && { unit }), ...(rest.length > 0 && { with: rest.join(", ") }) };
}

/** Gives the rig, whose database holds the game, and each step of its battle. */
export async function playModelGame() {
  const rig = await startRig();
  const { db, discord, channel } = rig;
  const people = ["Red", "Blue"].map((name) => discord.addPerson(name));
  await discord.command(people[0], channel, "game new");
  await discord.command(people[1], channel, "game join");
  await db.game.updateMany({ data: { diceSecret: "be".repeat(32) } });
  // Marking it as packed keeps its rows, which the copies are made from.
  await db.game.updateMany({ data: { packedAt: new Date() } });
  const steps = [];
  for (let before = await standing(db); !before.outcome; ) {
    const [seat] = before.awaited;
    const options = optionsFor(before, seat);
    const seatRow = () => db.seat.findFirstOrThrow({ where: { index: seat } });
    const { step: seatStep } = await seatRow();
    const send = () => discord.command(people[seat], channel, "use", options);
    const { message } = await send();
    const isCautioned = message.content.includes("send the command again");
    if (isCautioned) await send();
    const after = await standing(db);
    if (after.row.revision === before.row.revision) throw new Error(`The model game is stuck: ${message.content}`);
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
  const { bytes } = discord.messages(channel, people[0]).findLast(({ attachments }) => attachments.length > 0)
    .attachments[0];
  const png = Buffer.from(bytes);
  return { rig, steps, pictureSize: [png.readUInt32BE(16), png.readUInt32BE(20)] };
}
