// A scene is one scenario's own channel, and the ways in which people act there.
import { setTimeout as sleep } from "node:timers/promises";
import { RATE_LIMIT } from "../../dist/discord/routing/rate-limiter.js";
import { controlsIn } from "../../dist/practice/stand-in/message-layout.js";
import { kindOfControl } from "./targets.mjs";

export function textOf(message) {
  return message?.text ?? "";
}

/** A deferral is private, so a public answer that was deferred comes after a private placeholder that points to it. */
export function isPlaceholder({ deferred, message }) {
  return deferred && textOf(message).includes("see the channel");
}

/** The buttons and menu entries that can be used. Picking the entry that is already chosen would send nothing. */
function controlsOn(message) {
  return controlsIn(message.components)
    .filter(({ custom_id, disabled }) => custom_id && !disabled)
    .flatMap(({ custom_id, label, options }) =>
      options
        ? options
            .filter((entry) => !entry.default)
            .map((entry) => ({ id: entry.value, label: entry.label, menu: custom_id }))
        : [{ id: custom_id, label }],
    );
}

/** Returns a function that waits until a person can send again without meeting the rate limit. */
function rateLimitPacer() {
  const restedAt = new Map();
  const stepMs = 1000 / RATE_LIMIT.perSecond;
  const burstMs = stepMs * (RATE_LIMIT.burst - RATE_LIMIT.concurrent);
  return async ({ id }) => {
    const now = performance.now();
    restedAt.set(id, Math.max(now, restedAt.get(id) ?? 0) + stepMs);
    const wait = restedAt.get(id) - burstMs - now;
    if (wait > 0) await sleep(wait);
  };
}

/**
 * Each `prepare…` method does what comes before an interaction, and returns the function that sends it, so that only
 * the sending is timed. The other methods do both, for setting a scene up.
 */
export function newScene(rig, details = {}) {
  const { discord } = rig;
  const pace = rateLimitPacer();
  let modal;

  function findControl(person, kind, label) {
    const shownAt = ({ editedAt, sentAt }) => editedAt ?? sentAt;
    const messages = discord.messages(scene.channel, person).toSorted((a, b) => shownAt(a) - shownAt(b));
    for (const message of messages.toReversed()) {
      const control = controlsOn(message).find((each) => label.test(each.label) && kindOfControl(each.id) === kind);
      if (control) return { message, ...control };
    }
    throw new Error(`No “${kind}” control matches ${label}. The last message is: ${textOf(messages.at(-1))}`);
  }

  function publicAnswerAfter(placeholder, person) {
    const isIt = ({ id, ephemeral, invoker }) =>
      !ephemeral && invoker?.personId === person.id && BigInt(id) > BigInt(placeholder.id);
    return discord.until(() => discord.messages(scene.channel, person).find(isIt));
  }

  async function paced(person, send) {
    await pace(person);
    return async () => {
      const answer = await send();
      modal = answer.modal ?? modal;
      return isPlaceholder(answer) ? { ...answer, message: await publicAnswerAfter(answer.message, person) } : answer;
    };
  }

  const scene = {
    ...details,
    rig,
    db: rig.db,
    discord,
    channel: discord.addChannel("scene"),
    organiser: discord.addPerson("Organiser", { organiser: true }),

    prepareCommand: (person, name, options) =>
      paced(person, () => discord.command(person, scene.channel, name, options)),
    prepareAutocomplete: (person, name, focused, options) =>
      paced(person, async () => ({
        choices: await discord.autocomplete(person, scene.channel, name, options, focused),
      })),
    /** Takes the first such button or menu entry, on the latest message that has one. */
    preparePress(person, kind, label = /./) {
      const { message, id, menu } = findControl(person, kind, label);
      return paced(person, () =>
        menu ? discord.select(person, message, menu, [id]) : discord.press(person, message, id),
      );
    },
    /** Fills in the modal that was opened last. */
    prepareSubmit(person, kind, text) {
      if (!modal || kindOfControl(modal.custom_id) !== kind) throw new Error(`No “${kind}” modal is open.`);
      return paced(person, () => discord.submitModal(person, modal, { text }));
    },

    run: async (person, name, options) => (await scene.prepareCommand(person, name, options))(),
    async press(person, kind, label) {
      await rig.ask("idle");
      return (await scene.preparePress(person, kind, label))();
    },
    /** Whether the last message that the person sees has such a control. */
    isOffered: (person, kind) =>
      controlsOn(discord.messages(scene.channel, person).at(-1)).some(({ id }) => kindOfControl(id) === kind),
    /** The text of the last message that the person sees, for explaining a failure. */
    lastText: (person) => textOf(discord.messages(scene.channel, person).at(-1)),
    /** The values that autocomplete offers. */
    async autocomplete(person, name, focused, options = {}) {
      const { choices } = await (await scene.prepareAutocomplete(person, name, focused, options))();
      return choices.map(({ value }) => value);
    },
  };
  return scene;
}
