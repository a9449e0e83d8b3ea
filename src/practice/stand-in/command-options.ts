import type { CommandOption, LeafCommand } from "./command-schema.js";
import { ClientError } from "./errors.js";
import type { Guild } from "./guild.js";
import type { OptionValue, OptionValues } from "./model.js";
import { MAX_FILE_BYTES, OptionType } from "./protocol.js";
import { channelType, wireAttachment, wireChannel, wireInvoker, wireRole, wireUser } from "./wire.js";

type Resolved = Record<"users" | "members" | "roles" | "channels" | "attachments", Record<string, object>>;

/** Checks typed options as Discord's client does, and shapes them for the interaction. */
export function wireOptions(guild: Guild, leaf: LeafCommand, values: OptionValues, focused?: CommandOption) {
  const missing = leaf.options.find((option) => option.required && values[option.name] === undefined);
  if (missing && !focused) throw new ClientError(`/${leaf.name} needs ${missing.name}.`);

  const resolved: Resolved = { users: {}, members: {}, roles: {}, channels: {}, attachments: {} };
  const typed = focused ? { [focused.name]: "", ...values } : values;
  const options = Object.entries(typed).flatMap(([name, value]) => {
    const option = leaf.options.find((each) => each.name === name);
    if (!option) throw new ClientError(`/${leaf.name} has no option called ${name}.`);
    // Half-typed text reaches the bot as it is, even for a number.
    if (option === focused) return { name, type: option.type, value: String(value), focused: true };
    try {
      return { name, type: option.type, value: wireValue(guild, option, value, resolved) };
    } catch (error) {
      // While somebody types, any other option that is invalid is left out, even a required one.
      if (focused) return [];
      throw error;
    }
  });
  const given = Object.entries(resolved).filter(([, byId]) => Object.keys(byId).length > 0);
  const nested = nest(leaf.name.split(" ").slice(1), options);
  return {
    ...(nested.length > 0 && { options: nested }),
    ...(given.length > 0 && !focused && { resolved: Object.fromEntries(given) }),
  };
}

function nest([name, ...deeper]: string[], options: object[]): object[] {
  if (name === undefined) return options;
  const type = deeper.length > 0 ? OptionType.Group : OptionType.Subcommand;
  return [{ name, type, options: nest(deeper, options) }];
}

function wireValue(
  guild: Guild,
  option: CommandOption,
  value: OptionValue,
  resolved: Resolved,
): string | number | boolean {
  const mustBe = (what: string) => new ClientError(`${option.name} must be ${what}.`);
  const id = typeof value === "object" && "id" in value ? value.id : String(value);
  if ("choices" in option && option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    throw mustBe(`one of: ${option.choices.map((choice) => choice.name).join(", ")}`);
  }

  switch (option.type) {
    case OptionType.String: {
      const { min_length = 1, max_length = 6000 } = option;
      if (typeof value !== "string" || value === "") throw mustBe("text");
      if (value.length < min_length) throw mustBe(`at least ${min_length} characters long`);
      if (value.length > max_length) throw mustBe(`at most ${max_length} characters long`);
      return value;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value = -Infinity, max_value = Infinity } = option;
      if (typeof value !== "number" || !Number.isFinite(value)) throw mustBe("a number");
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) throw mustBe("a whole number");
      if (value < min_value) throw mustBe(`at least ${min_value}`);
      if (value > max_value) throw mustBe(`at most ${max_value}`);
      return value;
    }
    case OptionType.Boolean:
      if (typeof value !== "boolean") throw mustBe("true or false");
      return value;
    case OptionType.User: {
      const person = guild.people.get(id);
      if (!person) throw mustBe("a user");
      resolved.users[id] = wireUser(guild, id);
      const { user, deaf, mute, ...partialMember } = wireInvoker(guild, person);
      if (guild.hasMember(id)) resolved.members[id] = partialMember;
      return id;
    }
    case OptionType.Role: {
      const role = guild.roles.get(id);
      if (!role) throw mustBe("a role of this server");
      resolved.roles[id] = wireRole(guild, role);
      return id;
    }
    case OptionType.Channel: {
      const channel = guild.channels.get(id);
      if (!channel) throw mustBe("a channel of this server");
      if (option.channel_types?.length && !option.channel_types.includes(channelType(channel))) {
        throw mustBe("another kind of channel");
      }
      resolved.channels[id] = wireChannel(guild, channel);
      return id;
    }
    case OptionType.Attachment: {
      if (typeof value !== "object" || !("bytes" in value)) throw mustBe("a file");
      if (value.bytes.length > MAX_FILE_BYTES) throw mustBe("10 MiB or smaller");
      const attachment = { ...value, id: guild.nextId() };
      guild.uploads.set(attachment.id, attachment);
      resolved.attachments[attachment.id] = wireAttachment(guild, attachment);
      return attachment.id;
    }
  }
}
