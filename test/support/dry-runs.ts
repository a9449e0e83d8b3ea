import { vi } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";
import { choiceDisplayName, stripChoiceNotes } from "../../src/discord/interaction/autocomplete-choices.js";
import { leafCommandsOf } from "../../src/discord/interaction/command.js";
import { handlePress } from "../../src/discord/routing/presses.js";
import { chunks } from "../../src/engine/basics/lists.js";
import { Refusal } from "../../src/engine/basics/refusal.js";
import { isOpen } from "../../src/engine/forms/form.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";
import { attemptAction } from "../../src/games/play/actions.js";
import { loadPlayerView } from "../../src/games/player-view.js";
import { controlsIn } from "../../src/practice/stand-in/message-layout.js";
import type { TestServer, TestUser } from "./test-server.js";

/** Runs commands against the real database and keeps nothing, so that thousands can be tried on one position. */

export const LEAF_COMMANDS = leafCommandsOf(SLASH_COMMANDS);

const MOST_CHOICES = 25;
const WRITE = /^(create|update|upsert|delete|\$executeRaw)/;
/** Matches the start of a reply that has not understood its command. */
const NOT_UNDERSTOOD =
  /^[^\n]*(I don't know|There is no|is not |is nothing|has no |Nothing on the board|I read “|is a unit in|on the text board|needs commas)/;

class WouldStore extends Error {}

function withoutWrites(db) {
  function stop() {
    throw new WouldStore();
  }
  const guarded = (target) =>
    new Proxy(target, {
      get(_, key) {
        const value = target[key];
        if (typeof key !== "string") return value;
        if (WRITE.test(key)) return stop;
        if (key === "$transaction") return (work, options) => db.$transaction((tx) => work(tx).then(stop), options);
        // A control that is too long for its button is stored in this table, and has to be found again when it is
        // pressed.
        if (key === "savedRoll") return value;
        if (typeof value === "function") return value.bind(target);
        return value?.findMany ? guarded(value) : value;
      },
    });
  return guarded(db);
}

async function outcomeOf(work) {
  try {
    const { blocks = [], rows = [] } = await work();
    const text = blocks.join("\n").replaceAll("\\", "");
    const buttons = controlsIn(rows).filter((control) => "style" in control);
    return { works: !NOT_UNDERSTOOD.test(text), text, buttons };
  } catch (error) {
    if (error instanceof WouldStore) return { works: true, isStored: true, text: "", buttons: [] };
    if (error instanceof Refusal) return { works: false, text: error.message, buttons: [] };
    throw error;
  }
}

export async function dryRunsBy(member: TestUser) {
  const spy = vi.spyOn(LEAF_COMMANDS.get("roll"), "run");
  await member.run("roll", { dice: "help" });
  const [real] = spy.mock.calls[0];
  spy.mockRestore();
  const app = { ...real.app, interaction: undefined, onChanged: () => undefined };
  const context = { ...real, app: { ...app, db: withoutWrites(app.db) }, onLeagueChanged: () => undefined };
  const complete = (command, options) => ({
    ...Object.fromEntries(Object.keys(LEAF_COMMANDS.get(command).options).map((name) => [name, undefined])),
    ...options,
  });
  return {
    send: (command, options = {}) =>
      outcomeOf(() => LEAF_COMMANDS.get(command).run(context, complete(command, options))),
    press: (button) => outcomeOf(() => handlePress(context, button.custom_id)),
    /** `shown` is what Discord sends in place of the value if the player edits the command after picking it. */
    async autocomplete(command, focused, options = {}) {
      const choices = await LEAF_COMMANDS.get(command)
        .autocomplete(context, complete(command, options), focused)
        .catch((error) => (error instanceof Refusal ? [] : Promise.reject(error)));
      return choices
        .slice(0, MOST_CHOICES)
        .map((choice) => ({ value: choice.value, shown: stripChoiceNotes(choiceDisplayName(choice)) }));
    },
    playerView: () => loadPlayerView(app, real, real.person),
    /** Really plays an action, with nothing posted. */
    play: (form, values, interactionId) =>
      attemptAction(
        app,
        real,
        { ...real, interactionId },
        {
          isConfirmed: true,
          choose: ({ forms }) => ({ form: forms.find(({ id }) => id === form), input: { values, typed: false } }),
        },
      ),
  };
}

/** Parses a command's options as they are written, such as "attacker:3 with:ace, shield". */
export function optionsIn(text: string) {
  const [, ...parts] = ` ${text}`.split(/ ([a-z-]+):(?! )/);
  return Object.fromEntries(chunks(parts, 2).map(([name, value]) => [name, value.trim()]));
}

/** Plays a game of Ann's and Bo's at random, and stops at every so many actions with whoever is to act. */
export async function* positionsOf(server: TestServer, system: string, random, { every, most }) {
  await server.ann.run("game new", { system });
  await server.bo.run("game join");
  const players = [await dryRunsBy(server.ann), await dryRunsBy(server.bo)];
  for (let action = 0; action < every * most; action++) {
    const playerViews = await Promise.all(players.map((player) => player.playerView()));
    const index = playerViews.findIndex(({ awaited, seat }) => awaited.includes(seat));
    if (index < 0) return;
    const playerView = playerViews[index];
    if (action % every === 0 || action < 3) yield { player: players[index], waiting: players[1 - index], playerView };
    // Left to chance, the two sides would seldom meet.
    const eager = playerView.forms.filter(({ id }) => id === "all" && action < 12);
    const { form, values } = pickPlay(eager, playerView.forms, random);
    await players[index].play(form.id, values, `action ${action}`);
  }
}

function pickPlay(preferred, forms, random) {
  return playAtRandom(preferred.some(isOpen) ? preferred : forms, random);
}
