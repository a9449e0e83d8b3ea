// The floor, or baseline: a discord.js bot that does only what cannot be avoided. It has Sortie's database settings and
// its PNG encoder.
import { createCanvas } from "@napi-rs/canvas";
import { Client, Events, GatewayIntentBits, MessageFlags, Routes } from "discord.js";
import { encodeCanvas } from "../../dist/render/encoding/png.js";
import { openDatabase } from "../../dist/store/database.js";

const { DATABASE_URL, DISCORD_API_URL, DISCORD_TOKEN } = process.env;
const [stateBytes, boardWidth, boardHeight, panelWidth, panelHeight] = process.argv.slice(2).map(Number);
const SQUARE = 64;

const db = await openDatabase(DATABASE_URL);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });

function gridOf(width, height) {
  const grid = createCanvas(width, height);
  const pen = grid.getContext("2d");
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "grey";
  for (let x = 0; x < width; x += SQUARE) pen.fillRect(x, 0, 1, height);
  for (let y = 0; y < height; y += SQUARE) pen.fillRect(0, y, width, 1);
  return grid;
}

const board = gridOf(boardWidth, boardHeight);
const panel = gridOf(panelWidth, panelHeight);

const COMMANDS = {
  reply: {},
  commit: { commits: true },
  post: { commits: true, posts: true },
  show: { shows: true },
  press: { commits: true, shows: true },
};

/** Makes one conditional write and stores one new state, in any table that will hold them. */
function commit({ id }) {
  return db.$transaction(async (transaction) => {
    await transaction.savedRoll.updateMany({ where: { id: "version" }, data: { control: id } });
    await transaction.savedRoll.createMany({ data: { id, control: "x".repeat(stateBytes) } });
  });
}

client.on(Events.InteractionCreate, async (interaction) => {
  const { commits, shows, posts } = COMMANDS[interaction.commandName];
  if (commits) await commit(interaction);
  const pictures = shows ? [{ name: "board.png", attachment: encodeCanvas(panel) }] : [];
  const reply = interaction.reply({ content: "Done.", files: pictures, flags: MessageFlags.Ephemeral });
  if (posts) {
    const files = [{ name: "board.png", data: encodeCanvas(board) }];
    await client.rest.post(Routes.channelMessages(interaction.channelId), { body: { content: "Your turn." }, files });
  }
  await reply;
});
client.once(Events.ClientReady, async ({ application }) => {
  const body = Object.keys(COMMANDS).map((name) => ({ name, description: name }));
  await client.rest.put(Routes.applicationCommands(application.id), { body });
  console.error("The floor is running.");
});
await db.savedRoll.create({ data: { id: "version", control: "" } });
await client.login(DISCORD_TOKEN);
