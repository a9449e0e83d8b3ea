/** Works out each answer once. Arguments with the same key must have the same answer. */
export function memoised<Args extends unknown[], Answer extends NonNullable<unknown>>(
  work: (...args: Args) => Answer,
  keyOf: (...args: Args) => unknown = (...args) => args[0],
): (...args: Args) => Answer {
  const answers = new Map<unknown, Answer>();
  return (...args) => {
    const key = keyOf(...args);
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = work(...args);
    answers.set(key, answer);
    return answer;
  };
}
