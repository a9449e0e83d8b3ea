const LINK = /^https:\/\/[^\s<>`]+$/;

/**
 * Says how to reach the host, if they have set a contact. A link is left so that it can be tapped, and anything else is
 * set as code to copy.
 */
export function hostContactBlocks(contact: string | undefined): string[] {
  if (contact === undefined) return [];
  return [`To reach the bot's host: ${LINK.test(contact) ? `<${contact}>` : `\`${contact.replaceAll("`", "'")}\``}`];
}
