/**
 * This mark after a name asks for the roster's unit, and not a piece on the board with the same name.
 */
const ROSTER_MARK = / ?\(roster\)$/i;

export function markedAsRoster(name: string): string {
  return `${name} (roster)`;
}

export function isMarkedAsRoster(name: string): boolean {
  return ROSTER_MARK.test(name);
}

export function withoutRosterMark(name: string): string {
  return name.replace(ROSTER_MARK, "");
}
