/** After a name that pieces on the board have too, it asks for the roster's unit. No piece's name has brackets. */
const FROM_ROSTER = " (roster)";

export function markedAsRoster(name: string): string {
  return name + FROM_ROSTER;
}

export function withoutRosterMark(name: string): string {
  return name.endsWith(FROM_ROSTER) ? name.slice(0, -FROM_ROSTER.length) : name;
}
