/** The names of all the terms of one game system that a person has had explained. */
export interface MetTerms {
  readonly system: string;
  readonly names: readonly string[];
}

export interface TermColumns {
  readonly wantsTerms: boolean;
  readonly metTerms: string | null;
}

/** Returns nothing for somebody who wants no terms explained. */
export function metTermsOf({ wantsTerms, metTerms }: TermColumns): readonly string[] | undefined {
  return wantsTerms ? (metTerms?.split("\n") ?? []) : undefined;
}
