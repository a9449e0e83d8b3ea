import type { Channels } from "./channels.js";
import { wireOptions } from "./command-options.js";
import { type Command, type LeafCommand, leafCommands, type OptionChoice } from "./command-schema.js";
import { ClientError } from "./errors.js";
import { checkSelection, type FieldValues, wireFields } from "./form-values.js";
import { BOT_ID, canSeeMessage, type Guild, permissionsOf } from "./guild.js";
import { commandOwners, commandsOffered, controlOwners, hasOwner } from "./installs.js";
import type { InteractionResult, UserAction } from "./interaction.js";
import { controlsIn } from "./message-layout.js";
import { blankMessage } from "./messages.js";
import type { BotAnswer, Channel, Message, Modal, OptionValues, Person } from "./model.js";
import { ComponentType, InteractionType, permissionBits } from "./protocol.js";
import { Selections } from "./selections.js";

/** What people can see and do: no more than Discord's own client lets them. */
export function peopleActions(
  guild: Guild,
  channels: Channels,
  deliver: (action: UserAction) => Promise<InteractionResult>,
) {
  const openModals = new Map<string, { modal: Modal; openedBy: UserAction }>();
  const selections = new Selections();

  function checkPresence(person: Person, channel: Channel): void {
    if (!guild.canEnter(person, channel))
      throw new ClientError(`${person.name} is not in this ${channel.thread ? "thread" : "channel"}.`);
    if (channel.forum) throw new ClientError("A forum holds only posts.");
    if (channel.thread?.locked) throw new ClientError("This thread is locked.");
  }

  async function perform(action: UserAction): Promise<InteractionResult> {
    checkPresence(action.person, action.channel);
    if (action.channel.thread?.archived) throw new ClientError("This thread is archived. A message reopens it.");
    if (!hasOwner(action.owners)) throw new ClientError("The bot cannot be reached here.");
    const outcome = await deliver(action);
    if (outcome.modal) openModals.set(outcome.modal.id, { modal: outcome.modal, openedBy: action });
    return outcome;
  }

  function usableCommands(person: Person, channel: Channel): Command[] {
    const held = permissionBits(permissionsOf(person));
    return commandsOffered(guild, person, channel).filter(({ default_member_permissions: needed }) => {
      // "0" means that only administrators may use the command, and nobody here is one.
      return needed !== "0" && (BigInt(needed ?? 0) & ~held) === 0n;
    });
  }

  function invocation(person: Person, channel: Channel, name: string, values: OptionValues, focusedName?: string) {
    const command = usableCommands(person, channel).find((each) => each.name === name.split(" ")[0]);
    const leaf = command && leafCommands(command).find((each) => each.name === name);
    if (!command || !leaf) throw new ClientError(`${person.name} has no command /${name} here.`);
    const focused = leaf.options.find(
      (option) => option.name === focusedName && "autocomplete" in option && option.autocomplete,
    );
    if (focusedName && !focused) throw new ClientError(`/${name} does not autocomplete ${focusedName}.`);
    const data = { id: command.id, name: command.name, type: 1, ...wireOptions(guild, leaf, values, focused) };
    return { person, channel, owners: commandOwners(guild, person, channel, command), command: name, focused, data };
  }

  /** The control is looked up on the given copy, which may be stale. The bot gets the message as it is now. */
  async function click(
    person: Person,
    copy: Message,
    customId: string,
    values?: readonly string[],
  ): Promise<BotAnswer> {
    const clicked = guild.messages.get(copy.id);
    if (!clicked || !canSeeMessage(person, clicked)) throw new ClientError(`${person.name} cannot see that message.`);
    const type = values ? ComponentType.Select : ComponentType.Button;
    const control = controlsIn(copy.components).find((each) => each.custom_id === customId);
    if (control?.type !== type) throw new ClientError(`That message has no ${values ? "menu" : "button"} ${customId}.`);
    if (control.disabled) throw new ClientError(`${customId} is disabled.`);
    if (control.type === ComponentType.Select) checkSelection(control, values ?? []);
    if (values && String(selections.of(person, clicked, customId)?.toSorted()) === String(values.toSorted()))
      throw new ClientError("That is picked already, so nothing is sent until the bot edits the message.");
    const data = { component_type: type, custom_id: customId, values };
    const channel = guild.channel(copy.channelId);
    const owners = controlOwners(guild, person, channel, clicked.invoker?.installerId);
    const answer = await perform({ type: InteractionType.Component, person, channel, owners, clicked, data });
    if (values) {
      selections.keep(person, clicked, customId, values);
      guild.changed();
    }
    return answer;
  }

  return {
    commands(person: Person, channel: Channel): LeafCommand[] {
      return usableCommands(person, channel).flatMap(leafCommands);
    },

    /** Lists the channels, threads and direct messages that the viewer can see, oldest first. */
    channels(viewer: Person): Channel[] {
      return [...guild.channels.values()].filter((channel) => guild.canEnter(viewer, channel));
    },

    /** Lists the messages that the viewer can see, oldest first. */
    messages(channel: Channel, viewer: Person): Message[] {
      if (!guild.canEnter(viewer, channel)) return [];
      return [...guild.messages.values()].filter(
        (each) => each.channelId === channel.id && canSeeMessage(viewer, each),
      );
    },

    /** All that has notified a person: a mention of them or their role, a direct message, or being added to a thread. */
    pingsOf({ id, roleIds = [] }: Person): { channelId: string; silent: boolean }[] {
      const targets = [id, ...roleIds, "everyone"];
      const messages = [...guild.messages.values()].filter(
        ({ channelId, pinged }) =>
          guild.channels.get(channelId)?.recipientId === id || pinged.some((each) => targets.includes(each)),
      );
      const additions = guild.threadAdditions.filter(({ personId }) => personId === id);
      return [
        ...messages.map(({ channelId, silent = false }) => ({ channelId, silent })),
        ...additions.map(({ channelId }) => ({ channelId, silent: false })),
      ];
    },

    async command(person: Person, channel: Channel, name: string, values: OptionValues = {}): Promise<BotAnswer> {
      return perform({ type: InteractionType.Command, ...invocation(person, channel, name, values) });
    },

    async autocomplete(
      person: Person,
      channel: Channel,
      name: string,
      values: OptionValues,
      focused: string,
    ): Promise<readonly OptionChoice[]> {
      const typing = invocation(person, channel, name, values, focused);
      const { choices = [] } = await perform({ type: InteractionType.Autocomplete, ...typing });
      return choices;
    },

    async press(person: Person, message: Message, customId: string): Promise<BotAnswer> {
      return click(person, message, customId);
    },

    async select(person: Person, message: Message, customId: string, values: readonly string[]): Promise<BotAnswer> {
      return click(person, message, customId, values);
    },

    /** What the person's client still shows as picked in that menu, if the bot has not edited the message since. */
    selection(person: Person, message: Message, customId: string): readonly string[] | undefined {
      return selections.of(person, guild.messages.get(message.id) ?? message, customId);
    },

    async submitModal(person: Person, { id }: Pick<Modal, "id">, values: FieldValues = {}): Promise<BotAnswer> {
      const open = openModals.get(id);
      if (open?.openedBy.person.id !== person.id) throw new ClientError(`${person.name} does not have that form open.`);
      const { channel, owners, clicked } = open.openedBy;
      const data = { custom_id: open.modal.custom_id, components: wireFields(open.modal, values) };
      const current = clicked && guild.messages.get(clicked.id);
      const answer = await perform({
        type: InteractionType.ModalSubmit,
        person,
        channel,
        owners,
        clicked: current,
        data,
      });
      openModals.delete(id);
      return answer;
    },

    /** Ordinary chat, which a bot without privileged intents never reads. Mentioning the bot in a thread adds it. */
    say(person: Person, channel: Channel, content: string): Message {
      checkPresence(person, channel);
      if (!content.trim() || content.length > 2000) throw new ClientError("A message takes 1 to 2000 characters.");
      if (channel.thread) channels.setArchived(channel, false);
      if (channel.thread && content.includes(`<@${BOT_ID}>`)) {
        channel.thread.memberIds.push(BOT_ID);
        channels.announce("THREAD_CREATE", channel);
      }
      return guild.put({ ...blankMessage(guild, channel.id), authorId: person.id, content, text: content });
    },

    dismiss(person: Person, message: Message): void {
      if (!message.ephemeral || !canSeeMessage(person, message))
        throw new ClientError("That message cannot be dismissed.");
      guild.remove(message);
    },
  };
}
