// Searches a game's legal forces for those that beat its ready-made ones, with `easy` on both sides.
// Each generation is raced by successive halving, so most games go to the few forces that keep winning.
import seedrandom from "seedrandom";
import { pickAtRandom } from "../../dist/engine/forms/random-play.js";
import { extremes, keyOf, mutated, randomForce, tidied, workbench } from "./drafts.mjs";
import { firstPlayersWins, play, readyMadeNames } from "./games.mjs";

/** The share of the candidates that are extremes or random. The rest are mutations of the best so far. */
const FIRST_SHARE = 0.4;
const GENERATIONS = 4;
const PARENTS = 6;
const FINALISTS = 3;

/** A force plays this many games in the first heat, and twice as many in each later one. */
const FIRST_HEAT = 4;

/** A record counts as if it began with this many even games, so that a short lucky run ranks below a long good one. */
const EVEN_GAMES = 10;

/** How many drafts to make for each new one that is wanted, before concluding that the game has no more. */
const TRIES = 20;

function strength({ count, of }) {
  return (count + EVEN_GAMES / 2) / (of + EVEN_GAMES);
}

function best(candidates, most) {
  return candidates.toSorted((a, b) => strength(b.wins) - strength(a.wins)).slice(0, most);
}

/** Plays pairs of games, one from each seat, against each ready-made force in turn. */
function playOn({ ruleset, options, opponents }, candidate, games, seed) {
  for (let left = games; left > 0; left -= 2) {
    const pair = candidate.pairs++;
    const forces = [{ text: candidate.draft }, opponents[pair % opponents.length]];
    const { count, of } = firstPlayersWins(play(ruleset, { options, forces, games: 2, seed: `${seed} ${pair}` }));
    candidate.wins = { count: candidate.wins.count + count, of: candidate.wins.of + of };
  }
  return candidate;
}

function untried(draft) {
  return { draft, pairs: 0, wins: { count: 0, of: 0 } };
}

/** Keeps the best third after each heat, until only the next generation's parents are left. */
function race(search, entrants) {
  let field = entrants;
  for (let games = FIRST_HEAT; ; games *= 2) {
    for (const candidate of field) playOn(search, candidate, games, `${search.seed} search`);
    if (field.length <= PARENTS) return field;
    field = best(field, Math.max(PARENTS, Math.ceil(field.length / 3)));
  }
}

/** Returns candidates for those of the drafts that are legal and have not been seen. */
function admitted({ bench, seen }, drafts) {
  return drafts.flatMap((each) => {
    const draft = tidied(bench, each);
    if (draft === undefined || seen.has(keyOf(draft))) return [];
    seen.add(keyOf(draft));
    return [untried(draft)];
  });
}

function newCandidates(search, wanted, makeDraft) {
  const candidates = [];
  for (let tries = 0; candidates.length < wanted && tries < wanted * TRIES; tries++)
    candidates.push(...admitted(search, [makeDraft()]));
  return candidates;
}

/**
 * Returns the strongest forces found, best first. Their wins are from `games` further games on fresh seeds, because
 * a force that wins the search has also been lucky in it.
 */
export function strongestForces(ruleset, { options, candidates, games, seed }) {
  const bench = workbench(ruleset, seedrandom.alea(seed), options);
  const search = { ruleset, options, bench, seed, opponents: readyMadeNames(ruleset, options), seen: new Set() };
  const readyMade = ruleset.forces.readyMade(bench.view).map(({ draft }) => draft);
  const obvious = admitted(search, [...extremes(bench), ...readyMade]);
  const random = newCandidates(search, candidates * FIRST_SHARE - obvious.length, () => randomForce(bench));
  let parents = race(search, [...obvious, ...random]);

  const anyParent = () => pickAtRandom(parents, bench.random).draft;
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const wanted = (candidates * (1 - FIRST_SHARE)) / GENERATIONS;
    const children = newCandidates(search, wanted, () => mutated(bench, anyParent(), anyParent()));
    parents = race(search, [...parents, ...children]);
  }
  const finalists = best(parents, FINALISTS).map(({ draft }) => untried(draft));
  for (const finalist of finalists) playOn(search, finalist, games, `${seed} confirmation`);
  return best(finalists, FINALISTS);
}
