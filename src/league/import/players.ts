import { normalise, withoutEmoji } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import { identityOf, type MemberIdentity, type MemberWithPlayer } from "../members/identity.js";
import { aliasesOf, distinctNames, personKey } from "../members/names.js";
import type { ImportAnswers } from "./answers.js";
import { ImportQuestions, type OpenImportQuestion } from "./sheet/questions.js";

/** Works out which member, or which new player, each name in a sheet refers to. */

/** A member's id, or the `personKey` of a name that is new to the league. */
export type PlayerKey = number | string;

export type PlayerIdentification =
  | {
      readonly type: "which player";
      readonly row: number;
      readonly name: string;
      readonly candidates: readonly MemberIdentity[];
    }
  | { readonly type: "question"; readonly question: OpenImportQuestion }
  | {
      readonly type: "identified";
      /** The player that each name refers to, by the name's `personKey`. */
      readonly keys: ReadonlyMap<string, PlayerKey>;
      readonly newNames: Map<string, string>;
    };

/** A name as it is first spelt in the file, and the row where that is. */
export interface WrittenName {
  readonly name: string;
  readonly row: number;
}

const MOST_CANDIDATES = 20;

/** Version 0.1.0 stored aliases in this form, which different names can share. */
function lettersOf(name: string): string {
  return withoutEmoji(name).replace(/\p{M}/gu, "");
}

function formsOf(name: string): { key: string; spelling: string; bare: string; letters: string } {
  return { key: personKey(name), spelling: normalise(name), bare: withoutEmoji(name), letters: lettersOf(name) };
}

type NameMatcher = (name: string) => { fitting: MemberWithPlayer[]; isSure: boolean };

/**
 * Returns a function that finds the members whom a name could mean. An alias from an earlier file outranks a member's
 * present name, and the organiser has to confirm any inexact match.
 */
function nameMatcher(
  members: readonly MemberWithPlayer[],
  names: readonly WrittenName[],
  isExport: boolean,
): NameMatcher {
  const distinct = distinctNames(members.map(identityOf));
  const known = members.map((member) => {
    const { name } = identityOf(member);
    const aliases = aliasesOf(member);
    return {
      member,
      own: formsOf(name),
      exported: personKey(distinct.get(member.id) ?? name),
      words: name.split(/[\s_]+/).map(withoutEmoji),
      written: aliases.filter((alias) => alias !== lettersOf(alias)).map(formsOf),
      reduced: aliases.filter((alias) => alias === lettersOf(alias)),
    };
  });
  const lettersInFile = names.map(({ name }) => lettersOf(name));
  return (name) => {
    const { key, spelling, bare, letters } = formsOf(name);
    const mentioned = /^<@!?(\d+)>$/.exec(name)?.[1];
    const isPlain = spelling === letters && lettersInFile.indexOf(letters) === lettersInFile.lastIndexOf(letters);
    const exactly: ((each: (typeof known)[number]) => boolean)[] = [
      ({ exported }) => isExport && exported === key,
      ({ member }) => mentioned !== undefined && member.player?.discordId === mentioned,
      ({ written }) => written.some((alias) => alias.key === key),
      // If the member's own name reduces to the alias, the alias says nothing about any other spelling.
      ({ reduced, own }) => isPlain && reduced.includes(letters) && (own.letters !== letters || own.key === key),
      ({ own, exported }) => own.key === key || exported === key,
      ({ own }) => `@${own.key}` === key,
    ];
    const whole = exactly.map((fits) => known.filter(fits)).find((found) => found.length > 0);
    const fitting =
      whole ??
      known.filter(
        ({ own, words, written, reduced }) =>
          [own, ...written].some((each) => each.bare === bare) || words.includes(bare) || reduced.includes(letters),
      );
    return { fitting: fitting.map(({ member }) => member), isSure: whole?.length === 1 || fitting.length === 0 };
  };
}

/** `names` has one entry for each `personKey`. Returns the first question, if a name needs one. */
export function identifyPlayers(
  names: readonly WrittenName[],
  members: readonly MemberWithPlayer[],
  answers: ImportAnswers,
  isExport: boolean,
): PlayerIdentification {
  const lookUp = nameMatcher(members, names, isExport);
  const chosen = new Map(answers.players);
  const questions = new ImportQuestions(answers.meanings);
  const newNames = new Map<string, string>();
  const keys = new Map<string, PlayerKey>();
  for (const { row, name } of names) {
    const key = personKey(name);
    const { fitting, isSure } = lookUp(name);
    // The member whom the organiser picked may since have been linked to somebody, or erased.
    if (chosen.get(key) !== 0 && !fitting.some(({ id }) => id === chosen.get(key))) chosen.delete(key);
    if (!isSure && !chosen.has(key))
      return { type: "which player", row, name, candidates: fitting.slice(0, MOST_CANDIDATES).map(identityOf) };
    const isSameAs = (other: string): boolean =>
      normalise(other) === normalise(name) &&
      questions.about(row)({
        topic: `same ${personKey(other)} ${key}`,
        text: `are ${quoted(name)} and ${quoted(other)} the same player?`,
        choices: { same: "One player", different: "Two players" },
      }) === "same";
    const id = chosen.get(key) ?? fitting[0]?.id;
    const earlier = id || isExport ? undefined : [...newNames].find(([, other]) => isSameAs(other))?.[0];
    if (questions.open) return { type: "question", question: questions.open };
    if (!id && earlier === undefined) newNames.set(key, name);
    keys.set(key, id || (earlier ?? key));
  }
  return { type: "identified", keys, newNames };
}
