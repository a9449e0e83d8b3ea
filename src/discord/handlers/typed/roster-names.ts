/** After a name that pieces on the board have too, this mark asks for the roster's unit. No piece's name has brackets. */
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
