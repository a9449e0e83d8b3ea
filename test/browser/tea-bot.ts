import { createCanvas } from "@napi-rs/canvas";
import {
  type ApplicationCommandDataResolvable,
  ButtonStyle,
  ChannelType,
  type ChatInputCommandInteraction,
  type Client,
  ComponentType,
  Events,
  type Interaction,
  LabelBuilder,
  type MessageComponentInteraction,
  MessageFlags,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
  TextInputStyle,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { logIn } from "../practice/tiny-bot.js";

const BLENDS = ["Assam", "Earl Grey", "Earl Green"];

const COMMANDS: ApplicationCommandDataResolvable[] = [
  {
    name: "tea",
    description: "Tea",
    options: [
      { type: Type.Subcommand, name: "menu", description: "Show the menu" },
      {
        type: Type.Subcommand,
        name: "order",
        description: "Order a pot",
        options: [
          { type: Type.String, name: "blend", description: "Which leaves", required: true, autocomplete: true },
          { type: Type.Integer, name: "cups", description: "How many cups", required: true, maxValue: 4 },
          { type: Type.String, name: "size", description: "Which pot", choices: [{ name: "Large pot", value: "l" }] },
          { type: Type.Boolean, name: "milk", description: "With milk" },
          { type: Type.User, name: "for", description: "Who it is for" },
        ],
      },
    ],
  },
  {
    name: "shout",
    description: "Get a file back in capitals",
    options: [{ type: Type.Attachment, name: "file", description: "A text file", required: true }],
  },
  { name: "tray", description: "Show every kind of V2 component" },
  { name: "booth", description: "Open a thread", defaultMemberPermissions: "ManageGuild" },
  { name: "shouts", description: "Get no answer" },
];

function blendMenu(placeholder: string): StringSelectMenuBuilder {
  const options = BLENDS.map((blend) => ({ label: blend, value: blend, description: `A pot of ${blend}` }));
  return new StringSelectMenuBuilder().setCustomId("blend").setPlaceholder(placeholder).setOptions(options);
}

function noteForm(): ModalBuilder {
  const text = new TextInputBuilder().setCustomId("text").setStyle(TextInputStyle.Paragraph);
  return new ModalBuilder()
    .setCustomId("note")
    .setTitle("Leave a note")
    .addLabelComponents(
      new LabelBuilder().setLabel("Your note").setDescription("The kitchen reads these").setTextInputComponent(text),
      new LabelBuilder().setLabel("About").setStringSelectMenuComponent(blendMenu("Which blends").setMaxValues(2)),
    );
}

function lawn(): Buffer {
  const canvas = createCanvas(600, 1000);
  const context = canvas.getContext("2d");
  context.fillStyle = "#567d46";
  context.fillRect(0, 0, 600, 1000);
  return canvas.encodeSync("png");
}

function tray() {
  const picture = (description: string, spoiler = false) => ({
    media: { url: "attachment://lawn.png" },
    description,
    spoiler,
  });
  const text = (content: string) => ({ type: ComponentType.TextDisplay, content });
  const secret = { type: ComponentType.Button, customId: "Secret", label: "Secret", style: ButtonStyle.Primary };
  const inside = [
    {
      type: ComponentType.Section,
      components: [text("On the tray")],
      accessory: { type: ComponentType.Thumbnail, ...picture("A corner") },
    },
    { type: ComponentType.Separator },
    { type: ComponentType.MediaGallery, items: [picture("Left"), picture("Right", true)] },
    { type: ComponentType.ActionRow, components: [blendMenu("Pick a blend")] },
  ];
  const covered = [{ type: ComponentType.Section, components: [text("Under the cloth")], accessory: secret }];
  return {
    flags: MessageFlags.IsComponentsV2,
    files: [
      { name: "lawn.png", attachment: lawn() },
      { name: "bill.txt", attachment: Buffer.from("3 coins") },
      { name: "stray.txt", attachment: Buffer.from("Named by no component") },
    ],
    components: [
      { type: ComponentType.Container, accent_color: 0xf0b232, components: inside },
      { type: ComponentType.Container, spoiler: true, components: covered },
      { type: ComponentType.File, file: { url: "attachment://bill.txt" } },
    ],
  };
}

function menuCard() {
  const button = (label: string, style: ButtonStyle.Primary | ButtonStyle.Secondary) =>
    ({ type: ComponentType.Button, customId: label, label, style }) as const;
  const buttons = [button("Secret", ButtonStyle.Primary), button("Note", ButtonStyle.Secondary)];
  return {
    content: "Today's menu",
    files: [{ name: "lawn.png", attachment: lawn(), description: "The tea lawn" }],
    embeds: [
      { title: "Prices", color: 0xf0b232, fields: [{ name: "Pot", value: "**3** coins" }], footer: { text: "Cash" } },
    ],
    components: [
      { type: ComponentType.ActionRow, components: buttons },
      { type: ComponentType.ActionRow, components: [blendMenu("Pick a blend")] },
    ],
  };
}

async function runCommand(interaction: ChatInputCommandInteraction): Promise<unknown> {
  const { options, channel } = interaction;
  switch (options.getSubcommand(false) ?? interaction.commandName) {
    case "menu":
      return interaction.reply(menuCard());
    case "tray":
      return interaction.reply(tray());
    case "order": {
      const order = options.data[0]?.options?.map(({ name, value }) => `${name}=${JSON.stringify(value)}`);
      return interaction.reply(`${order?.join(" ")} ${options.getUser("for") ?? ""}`);
    }
    case "shout": {
      await interaction.deferReply();
      const upload = await fetch(options.getAttachment("file", true).url);
      const attachment = Buffer.from((await upload.text()).toUpperCase());
      return interaction.editReply({ files: [{ name: "loud.txt", attachment }] });
    }
    case "booth": {
      if (channel?.type !== ChannelType.GuildText) return undefined;
      const thread = await channel.threads.create({ name: "corner" });
      await thread.send("A quiet corner");
      return interaction.reply(`Opened ${thread}`);
    }
    default:
      return undefined;
  }
}

function useControl(interaction: MessageComponentInteraction): Promise<unknown> {
  if (interaction.isStringSelectMenu() && interaction.values.includes("Earl Green"))
    return interaction.reply({ content: "Sold out", flags: MessageFlags.Ephemeral });
  if (interaction.isStringSelectMenu()) return interaction.update(`Brewing ${interaction.values}`);
  if (interaction.customId === "Note") return interaction.showModal(noteForm());
  return interaction.reply({ content: "The scones are bought in", flags: MessageFlags.Ephemeral });
}

async function answer(interaction: Interaction): Promise<void> {
  if (interaction.isChatInputCommand()) await runCommand(interaction);
  if (interaction.isMessageComponent()) await useControl(interaction);
  if (interaction.isModalSubmit()) {
    const { fields } = interaction;
    await interaction.reply(`${fields.getTextInputValue("text")} (${fields.getStringSelectValues("blend")})`);
  }
  if (interaction.isAutocomplete()) {
    const typed = interaction.options.getFocused().toLowerCase();
    const blends = BLENDS.filter((blend) => blend.toLowerCase().includes(typed));
    await interaction.respond(blends.map((blend) => ({ name: `${blend} · fresh`, value: blend })));
  }
}

/** A bot that uses every feature of the page and has nothing to do with wargames. */
export async function startTeaBot(table: { apiUrl: string; token: string }): Promise<Client> {
  const bot = await logIn(table, COMMANDS);
  return bot.on(Events.InteractionCreate, answer);
}
