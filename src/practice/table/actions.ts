import { ClientError } from "../stand-in/errors.js";
import type { BotAnswer, Channel, Message, OptionValues, Person, StandIn } from "../stand-in/index.js";
import type { PageAction, TypedValues } from "./action-schema.js";
import { runStarter } from "./starters.js";
import type { PageActionResult } from "./view-model.js";
import type { Views } from "./views.js";

export async function carryOut(
  discord: StandIn,
  views: Views,
  person: Person,
  channel: Channel,
  act: PageAction,
): Promise<PageActionResult> {
  function visible(id: string): Message {
    const message = discord.messages(channel, person).find((each) => each.id === id);
    if (!message) throw new ClientError("That message is gone.");
    return message;
  }

  function result({ message, modal }: BotAnswer): PageActionResult {
    return { messageId: message?.id, modal: modal && views.modal(modal) };
  }

  switch (act.kind) {
    case "say":
      return { messageId: discord.say(person, channel, act.text).id };
    case "command":
      return result(await discord.command(person, channel, act.name, decoded(act.values)));
    case "autocomplete":
      return { choices: await discord.autocomplete(person, channel, act.name, decoded(act.values), act.focused) };
    case "press":
      return result(await discord.press(person, visible(act.messageId), act.customId));
    case "select":
      return result(await discord.select(person, visible(act.messageId), act.customId, act.values));
    case "submit":
      return result(await discord.submitModal(person, { id: act.modalId }, act.fields));
    case "start":
      return runStarter(discord, views.welcome, act.starter, person, channel);
    case "dismiss":
      discord.dismiss(person, visible(act.messageId));
      return {};
  }
}

function decoded(values: TypedValues): OptionValues {
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value !== "object") return [name, value] as const;
    const { base64, ...file } = value;
    return [name, { ...file, bytes: Buffer.from(base64, "base64") }] as const;
  });
  return Object.fromEntries(entries);
}
