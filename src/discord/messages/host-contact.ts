/** A line that says how to reach the host, if they have said. As code it can be copied, but is no link or mention. */
export function hostContactBlocks(contact: string | undefined): string[] {
  return contact === undefined ? [] : [`To reach the bot's host: \`${contact.replaceAll("`", "'")}\``];
}
