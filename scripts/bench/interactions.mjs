// The interactions that a player sends. Each answer is checked, so that a quick refusal can't pass for a quick answer.
import { controlsIn } from "../../dist/practice/stand-in/message-layout.js";
import { ButtonStyle } from "../../dist/practice/stand-in/protocol.js";
import { isPlaceholder } from "./scene.mjs";

function checked({ message }, isRight) {
  if (!isRight(message)) throw new Error(`An unexpected answer: ${message.text}`);
  return message;
}

function saying(words) {
  return ({ text }) => text.includes(words);
}

export const INTERACTIONS = {
  async quickRoll({ discord }, { person, channel }) {
    const options = { attacker: "3", target: "2" };
    const answer = await discord.command(person, channel, "attack", options);
    if (!isPlaceholder(answer)) checked(answer, saying("Quick roll"));
  },
  async plainRoll({ discord }, { person, channel }) {
    const options = { dice: "6x 4d6ro1kh3 [stat]; 5d6! t4 to hit; (2d6+3)*2 damage" };
    checked(await discord.command(person, channel, "roll", options), saying("Successes"));
  },
  async odds({ discord }, { person, channel }) {
    const options = { attacker: "4", target: "3" };
    checked(await discord.command(person, channel, "odds", options), saying("At least one hit"));
  },
  async boardOdds({ discord }, { person, channel, step: { attacker, target } }) {
    checked(await discord.command(person, channel, "odds", { attacker, target }), saying(target));
  },
  async autocompleteUnits({ discord }, { person, channel }) {
    const choices = await discord.autocomplete(person, channel, "unit", { name: "" }, "name");
    if (choices.length === 0) throw new Error("Autocomplete found no unit.");
  },
  /** The costliest autocomplete, as it searches the board. */
  async autocompleteSquares({ discord }, { person, channel, step: { options } }) {
    const { unit } = options;
    const choices = await discord.autocomplete(person, channel, "move", { unit, to: "" }, "to");
    if (choices.length < 2) throw new Error("Autocomplete found no square.");
  },
  async panel({ discord }, { person, channel }) {
    return checked(await discord.command(person, channel, "play"), ({ attachments }) => attachments.length > 0);
  },
  /** A refusal would be a new message. */
  async brightest({ discord }, { person }, panel) {
    const { custom_id } = controlsIn(panel.components).find(({ style }) => style === ButtonStyle.Primary);
    checked(await discord.press(person, panel, custom_id), ({ id, text }) => id === panel.id && text !== panel.text);
  },
  /** This changes the game, so a table can be used for it only once. */
  async act({ discord }, { person, channel, step }) {
    const answer = await discord.command(person, channel, "use", step.options);
    checked(answer, ({ text, components }) => components.length > 1 && !text.includes("send the command again"));
  },
};

/**
 * Checks that each table that was acted at has gone on by one action. It runs afterwards, so that it takes no time from
 * the bot.
 */
export async function checkActed({ db }, tables) {
  const games = await db.game.findMany({ select: { channelId: true, revision: true } });
  const revisions = new Map(games.map(({ channelId, revision }) => [channelId, revision]));
  const idle = tables.filter(({ channel, step, stretch }) => revisions.get(channel.id) !== step.revision * stretch + 1);
  if (idle.length > 0) throw new Error(`${idle.length} actions were not applied.`);
}

export function isMove({ options }) {
  return options.action === "move" && options.unit !== undefined;
}
