/** Numbers that a player spells out, as in "three d6" and "two Zakus". */

const NUMBER_WORDS = [
  ...["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
  ...["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"],
];

/** The source of a regular expression that matches any number word. */
export const SPELT = `(?:${NUMBER_WORDS.join("|")})`;

/** "five", or digits for a number that has no word here. */
export function spelt(number: number): string {
  return NUMBER_WORDS[number - 1] ?? String(number);
}

/** `word` must match `SPELT`, in any letter case. */
export function digitsOf(word: string): string {
  return String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1);
}
