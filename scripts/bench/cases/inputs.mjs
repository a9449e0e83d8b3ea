// Texts and files, at the usual size and at the largest that the product takes.
import seedrandom from "seedrandom";
import { SLASH_COMMANDS } from "../../../dist/commands/all.js";
import { MAX_UPLOAD_BYTES } from "../../../dist/discord/handlers/pastes.js";
import { commandDefinition } from "../../../dist/discord/routing/registration.js";
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_COLUMNS } from "../../../dist/engine/board/square.js";
import { MAX_SAVED_FORCES } from "../../../dist/engine/rulesets/force-file.js";
import { RULESETS } from "../../../dist/engine/rulesets/registry.js";
import { MAX_NAME_LENGTH } from "../../../dist/engine/text/names.js";
import { isLargest } from "./case.mjs";

/** Discord's limit for an option that sets none of its own. */
const MAX_OPTION_LENGTH = 6000;

/** Makes a function that picks one of the two values by the scene's size. */
export function bySize(usual, largest) {
  return (scene) => (isLargest(scene) ? largest : usual);
}

export function longName(start) {
  return `${start} `.padEnd(MAX_NAME_LENGTH, "abcdefghij");
}

/** As much of the text, repeated, as an option of a command takes. */
export function longestText(name, option, text = "can a damaged unit in cover repair after it moves or shoots ") {
  const [group, subcommand] = name.split(" ");
  const named = (wanted) => (each) => each.name === wanted;
  const definition = commandDefinition(SLASH_COMMANDS.find(named(group)));
  const { options } = subcommand ? definition.options.find(named(subcommand)) : definition;
  return "".padEnd(options.find(named(option)).max_length ?? MAX_OPTION_LENGTH, text).trim();
}

export function upload(name, text) {
  return { name, bytes: Buffer.from(text) };
}

/** The text, after as many blank lines as make the largest upload. */
export function paddedUpload(text) {
  return upload("largest.txt", "\n".repeat(MAX_UPLOAD_BYTES - Buffer.byteLength(text)) + text);
}

/** A square of mixed terrain, with open ground for the armies to start on. */
export function mapText(side = MAX_COLUMNS, seed = "bench map") {
  const random = seedrandom(seed);
  const ground = "..............=~*%#^";
  const squareIn = (row) => (row <= 3 || row > side - 3 ? "." : ground[Math.floor(random() * ground.length)]);
  return range(1, side)
    .map((row) =>
      range(1, side)
        .map(() => squareIn(row))
        .join(""),
    )
    .join("\n");
}

/** Writes a file with `count` forces for each game. */
export function forcesText(count = MAX_SAVED_FORCES, copies = 3) {
  return RULESETS.flatMap(({ id, attacks }) =>
    range(1, count).map(
      (number) => `Force: ${longName(`F${number}`)}\nSystem: ${id}\n${copies}x ${attacks.roster[0].value}`,
    ),
  ).join("\n\n");
}
