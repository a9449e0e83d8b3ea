import assert from "node:assert";
import {
  type ApplicationCommandDataResolvable,
  ButtonStyle,
  ComponentType,
  type MessageCreateOptions,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { onTestFinished } from "vitest";
import { type BotAnswer, type StandInOptions, startStandIn } from "../../src/practice/stand-in/index.js";
import { openApiCheck } from "../support/openapi.js";
import { logIn, nextInteraction } from "./tiny-bot.js";

const onRequest = openApiCheck();

const COMMANDS: ApplicationCommandDataResolvable[] = [
  { name: "ping", description: "Ping" },
  { name: "admin", description: "For organisers", defaultMemberPermissions: "ManageGuild" },
  {
    name: "tea",
    description: "Tea",
    options: [
      {
        type: Type.Subcommand,
        name: "order",
        description: "Order tea",
        options: [
          { type: Type.String, name: "blend", description: "Blend", required: true, autocomplete: true, maxLength: 8 },
          { type: Type.Integer, name: "cups", description: "Cups", minValue: 1, maxValue: 4 },
          { type: Type.String, name: "size", description: "Size", choices: [{ name: "Large", value: "large" }] },
          { type: Type.User, name: "for", description: "Guest" },
          { type: Type.Attachment, name: "recipe", description: "Recipe" },
        ],
      },
    ],
  },
];

export function button(customId: string, disabled = false) {
  return {
    type: ComponentType.Button,
    style: ButtonStyle.Primary,
    label: "Go",
    custom_id: customId,
    disabled,
  } as const;
}

export function menu(customId: string, values: string[]) {
  const options = values.map((value) => ({ label: value, value }));
  return { type: ComponentType.StringSelect, custom_id: customId, options } as const;
}

export function row<Control>(...components: Control[]) {
  return { type: ComponentType.ActionRow, components } as const;
}

/** A stand-in with two people, one channel and a bot whose every move the test makes itself. */
export async function scene(options: StandInOptions = {}) {
  const clock = { time: Date.UTC(2030, 0, 1) };
  const discord = await startStandIn({ now: () => clock.time, onRequest, ...options });
  const ann = discord.addPerson("Ann");
  const bob = discord.addPerson("Bob");
  const channel = discord.addChannel("table");
  const bot = await logIn(discord, COMMANDS);
  onTestFinished(async () => {
    await bot.destroy();
    await discord.close();
  });
  const botChannel = bot.channels.cache.get(channel.id);
  assert(botChannel?.isSendable() && "threads" in botChannel);

  /** Pairs a person's pending answer with the interaction that the bot receives for it. */
  async function receive<Result>(answer: Promise<Result>) {
    // Not every test goes on to await the answer.
    answer.catch(() => {});
    return { answer, interaction: await nextInteraction(bot) };
  }

  async function ping(answer: Promise<BotAnswer> = discord.command(ann, channel, "ping")) {
    const { interaction } = await receive(answer);
    assert(interaction.isChatInputCommand());
    return { answer, interaction };
  }

  async function post(body: MessageCreateOptions) {
    assert(botChannel?.isSendable());
    const { id } = await botChannel.send(body);
    const message = discord.messages(channel, ann).find((each) => each.id === id);
    assert(message);
    return message;
  }

  const seenBy = (person = ann) => discord.messages(channel, person).map(({ text }) => text);
  return { discord, clock, ann, bob, channel, bot, botChannel, receive, ping, post, seenBy };
}
