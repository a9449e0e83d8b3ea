/**
 * Works out each answer once. Arguments with the same key must have the same answer. Give `most` where the function
 * outlives a request and players can vary its arguments: once it holds that many answers, it starts afresh.
 */
export function memoised<Args extends unknown[], Answer extends NonNullable<unknown>>(
  work: (...args: Args) => Answer,
  keyOf: (...args: Args) => unknown = (...args) => args[0],
  most = Number.POSITIVE_INFINITY,
): (...args: Args) => Answer {
  const answers = new Map<unknown, Answer>();
  return (...args) => {
    const key = keyOf(...args);
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = work(...args);
    if (answers.size >= most) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}

/** Works out each answer once for an object that never changes, such as a map, and forgets it along with the object. */
export function memoisedWeakly<Owner extends object, Answer extends NonNullable<unknown>>(
  work: (owner: Owner) => Answer,
): (owner: Owner) => Answer {
  const answers = new WeakMap<Owner, Answer>();
  return (owner) => {
    const known = answers.get(owner);
    if (known !== undefined) return known;
    const answer = work(owner);
    answers.set(owner, answer);
    return answer;
  };
}

/**
 * Keeps the answer for the latest owner alone. It suits a view, which is asked about many times and then never again:
 * a search makes thousands a second, and a `WeakMap` of them slows every collection.
 */
export function memoisedForLatest<Owner extends object, Answer>(
  work: (owner: Owner) => Answer,
): (owner: Owner) => Answer {
  let latest: { readonly owner: Owner; readonly answer: Answer } | undefined;
  return (owner) => {
    if (latest?.owner !== owner) latest = { owner, answer: work(owner) };
    return latest.answer;
  };
}

const MOST_TEXTS = 4096;
/** At two bytes a character, this is 1 MB. */
const MOST_CHARACTERS = 500_000;

/**
 * Memoises a function of text that players may have typed, so its cache is bounded. It starts afresh once it holds
 * `most` texts, or `mostCharacters` in its texts and in those of its answers that are text.
 */
export function memoisedText<Answer extends NonNullable<unknown>>(
  work: (text: string) => Answer,
  most = MOST_TEXTS,
  mostCharacters = MOST_CHARACTERS,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  let characters = 0;
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    // A slice of a string keeps the whole of it in memory, and that may be an uploaded file.
    const copy = structuredClone(text);
    const answer = work(copy);
    const size = copy.length + (typeof answer === "string" ? answer.length : 0);
    if (size > mostCharacters) return answer;
    if (answers.size === most || characters + size > mostCharacters) {
      answers.clear();
      characters = 0;
    }
    answers.set(copy, answer);
    characters += size;
    return answer;
  };
}
