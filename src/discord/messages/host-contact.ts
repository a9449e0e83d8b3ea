const LINK = /^https:\/\/[^\s<>`]+$/;

/** A line that says how to reach the host, if they have said. A bare link can be tapped, and anything else copied. */
export function hostContactBlocks(contact: string | undefined): string[] {
  if (contact === undefined) return [];
  return [`To reach the bot's host: ${LINK.test(contact) ? `<${contact}>` : `\`${contact.replaceAll("`", "'")}\``}`];
}
