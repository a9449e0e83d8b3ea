import { onTestFinished, vi } from "vitest";
import { parseControl } from "../../src/discord/messages/controls.js";
import { pictureRoomOf } from "../../src/discord/screens/phone.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { canAsk } from "../../src/engine/core/standing-orders.js";
import { fill } from "../../src/engine/forms/filling.js";
import { controlsIn } from "../../src/practice/stand-in/message-layout.js";
import { ButtonStyle, ComponentType } from "../../src/practice/stand-in/protocol.js";
import { PAINTER } from "../../src/render/picture.js";
import { brightButtons } from "./players.js";
import { buttonsOn, entriesOn, hasControl } from "./reading.js";
import { storedGame } from "./stored-games.js";
import { startTestServer } from "./test-server.js";

/**
 * Simulated people who play a game by always pressing its brightest button, and check every screen as a
 * phone would show it.
 */

const ONE_PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const LEAST_PICTURE = 0.55;
const QUEUE_STEPS = 12;
/** This is far more than any turn takes, so that a panel which leads in a circle fails the test. */
const MOST_TAPS_A_UNIT = 15;

interface Table {
  /** The options of /game new. */
  readonly options?: Record<string, string | number>;
  readonly seed?: string;
  readonly people?: number;
  readonly nameOf?: (index: number) => string;
  readonly force?: string;
  readonly isDeployedByHand?: boolean;
  /** Whether every standing order is "ask me". */
  readonly isAsked?: boolean;
  /**
   * At every so many panels, the players also open Move…, every entry of the menu that asks for more, and the queue.
   */
  readonly looksAroundEvery?: number;
  readonly mostTurns?: number;
}

function unitOn({ components }) {
  return controlsIn(components).find(({ custom_id }) => custom_id === "menu|do")?.placeholder;
}

async function seatPeople({ options = {}, seed, people = 2, nameOf = (index) => `P${index}`, ...table }: Table) {
  const server = await startTestServer({ seed });
  const painter = vi.spyOn(PAINTER, "paint").mockResolvedValue(ONE_PIXEL);
  onTestFinished(() => painter.mockRestore());
  const players = Array.from({ length: people }, (_, index) => server.member(nameOf(index)));
  const opened = await players[0].run("game new", options);
  for (const guest of players.slice(1)) await guest.run("game join");
  const row = await server.db.game.findFirst();
  if (!row) throw new Error(opened.text);
  const load = () => storedGame(server.db, row.id);
  for (const player of players) {
    for (const topic of table.isAsked ? (await load()).match.ruleset.orders : []) {
      const setting = topic.settings.findLast(({ id }) => canAsk(topic, id));
      if (setting) await player.run("orders", { topic: topic.id, setting: setting.id });
    }
    if (table.force) await player.run("force build", { text: table.force });
    const screen = await player.run("play");
    await player.press(screen, table.isDeployedByHand && hasControl(screen, /by hand/) ? /by hand/ : "Ready");
  }
  return { server, players, load };
}

/** Returns what was wrong with any screen, and the taps of each turn or activation, counting Play but no answer to a question. */
export async function playByBrightest(table: Table) {
  const { server, players, load } = await seatPeople(table);
  const { looksAroundEvery = Number.POSITIVE_INFINITY, mostTurns = Number.POSITIVE_INFINITY } = table;
  const faults: string[] = [];
  const turns: { turn: number; unit?: string; units: number; presses: string[] }[] = [];
  let panels = 0;

  function fault(what: string, screen) {
    const labels = buttonsOn(screen).map(({ label }) => `[${label}]`);
    faults.push(`${what}\n${screen.text}\n${labels.join(" ")}`);
  }

  function measured(screen) {
    // A queue of any length is listed above its board.
    const parts = screen.components.slice(screen.text.includes("**1 · ") ? 1 : 0);
    const rows = parts.filter(({ type }) => type !== ComponentType.Gallery);
    const room = pictureRoomOf({ blocks: [], rows });
    const least = rows.length < parts.length ? LEAST_PICTURE : 0;
    if (room < least) fault(`Too tall by ${Math.ceil((least - room) * 324)}`, screen);
    return screen;
  }

  /** A refusal is a new message, where any other answer redraws the panel. */
  function redrawn(panel, answer) {
    if (answer.id !== panel.id) fault("Refused", answer);
    return measured(answer);
  }

  /** Opens every control that leads to a further choice, which changes nothing in the game. */
  async function openFields(player, panel, { forms }) {
    const opensField = (id: string) => {
      const [kind, , , , formId, ...values] = parseControl(id);
      const form = kind === "do" && forms.find((each) => each.id === formId);
      return form && !fill(form, { values, typed: false }).done;
    };
    for (const { label } of buttonsOn(panel).filter(({ custom_id }) => opensField(custom_id)))
      redrawn(panel, await player.press(panel, label));
    for (const { label } of entriesOn(panel).filter(({ value }) => opensField(value)))
      redrawn(panel, await player.choose(panel, label));
  }

  /** Plans a few steps, and takes them back. */
  async function tryQueue(player) {
    let screen = measured(await player.run("play"));
    if (!hasControl(screen, /queue/i)) return;
    screen = redrawn(screen, await player.press(screen, /queue/i));
    for (let step = 0; step < QUEUE_STEPS; step++) {
      const place = entriesOn(screen).find(({ menu }) => /^menu\|(go|field)/.test(menu));
      const [bright] = brightButtons(screen);
      if (!place && (!bright || bright.label === "Panel")) break;
      screen = redrawn(screen, await (place ? player.choose(screen, place.label) : player.press(screen, bright.label)));
    }
    await player.run("queue clear");
  }

  /** Keeps pressing until play passes from the seat. */
  async function playOn(game, seat: number) {
    const player = players.find(({ id }) => id === game.seatRecords[seat].person.discordId);
    const { turn, view, ruleset } = perspectiveOf(game.match, seat);
    const units = ruleset.rules.pieces(view).filter((piece) => piece.seat === seat).length;
    let panel = measured(await player.run("play"));
    let latest = game;
    for (let taps = 0; taps < MOST_TAPS_A_UNIT * (units + 1); taps++) {
      const seen = perspectiveOf(latest.match, seat);
      if (seen.turn !== turn || !seen.awaited.includes(seat)) return;
      if (++panels % looksAroundEvery === 0) {
        await openFields(player, panel, seen);
        for (const other of players.filter((each) => each !== player)) await tryQueue(other);
      }
      // A caution's screen leads with a red button, and a long list of answers is a menu.
      const bright = buttonsOn(panel).filter(({ style }) => style !== ButtonStyle.Secondary);
      const entry = entriesOn(panel).find(({ menu }) => menu.startsWith("menu|field"));
      if (bright.length !== (entry ? 0 : 1)) fault(`${bright.length} bright buttons`, panel);
      const { label } = entry ?? bright[0];
      if (turn > 0 && !seen.pausedFor) {
        // A side with more units may have several activations in a row.
        const isPanel = unitOn(panel) !== undefined;
        const unit = ruleset.activations && (isPanel ? `${seen.headline} ${unitOn(panel)}` : turns.at(-1)?.unit);
        if (turns.at(-1)?.turn !== turn || turns.at(-1).unit !== unit)
          turns.push({ turn, unit, units, presses: ["Play"] });
        turns.at(-1).presses.push(label);
      }
      panel = redrawn(panel, await (entry ? player.choose(panel, label) : player.press(panel, label)));
      latest = await load();
    }
    throw new Error(`The panel leads in a circle: ${turns.at(-1)?.presses.join(" → ")}`);
  }

  for (let game = await load(); game.status === "live" && turns.length < mostTurns; game = await load()) {
    const { awaited } = perspectiveOf(game.match, undefined);
    const seatRecord = game.seatRecords.find(({ seat, person }) => person && awaited.includes(seat));
    if (seatRecord) await playOn(game, seatRecord.seat);
    else await server.settle();
    if ((await load()).revision === game.revision) throw new Error("The game does not go on");
  }
  return { faults, turns };
}
