/** Writes a number as in "50,000". */
export function formatThousands(number: number): string {
  return number.toLocaleString("en");
}
