import { best, sum } from "../../engine/basics/lists.js";

/** Tells whether any rival is better than a favourite, from samples that are few and noisy. */

export interface Comparison<Option> {
  readonly favourite: Option;
  readonly rivals: readonly Option[];
  /** So many samples in a row cover every kind of opponent. No rival is judged in the middle of them. */
  readonly samplesPerRound: number;
  readonly mostSamples: number;
  /** Returns the option's chance of winning in that sample, or nothing if no more can be had. */
  chanceOf(option: Option, sample: number): number | undefined;
}

interface Rival<Option> {
  readonly option: Option;
  /** What it added to the favourite's chance, in each sample so far. */
  readonly gains: number[];
}

/** Before any sample, a rival is taken to be about so much worse than the favourite, give or take the spread. */
const PRIOR = { gain: -0.01, spread: 0.04 };
/** The noise that a sample is taken to have, until a few have shown their own. */
const NOISE = { spread: 0.08, samples: 2 };
/** A smaller gain is no reason to leave the favourite. */
const LEAST_GAIN = 0.003;
/** In standard errors: how far a leader is doubted, how far a trailer is given the benefit, and how far ahead is certain. */
const ERRORS = { leader: -0.5, trailer: 0.8, certain: -1.5 };

/** Returns the mean of the normal posterior for a rival's gain, plus so many of its standard errors. */
function estimate({ gains }: Rival<unknown>, errors = 0): number {
  const mean = sum(gains) / Math.max(1, gains.length);
  const squares = NOISE.samples * NOISE.spread ** 2 + sum(gains.map((gain) => (gain - mean) ** 2));
  const variance = squares / (NOISE.samples + gains.length - 1);
  const [priorWeight, sampleWeight] = [1 / PRIOR.spread ** 2, gains.length / variance];
  const precision = priorWeight + sampleWeight;
  return (priorWeight * PRIOR.gain + sampleWeight * mean) / precision + errors / Math.sqrt(precision);
}

/** Drops each rival that is unlikely to be best, and each that only comes to the same thing as the favourite. */
function contenders<Option>(rivals: readonly Rival<Option>[]): Rival<Option>[] {
  const toBeat = Math.max(LEAST_GAIN, ...rivals.map((rival) => estimate(rival, ERRORS.leader)));
  const isAlike = ({ gains }: Rival<Option>): boolean =>
    gains.length > 2 && gains.every((gain) => Math.abs(gain) < LEAST_GAIN);
  return rivals.filter((rival) => estimate(rival, ERRORS.trailer) >= toBeat && !isAlike(rival));
}

function isSettled([first, second]: readonly Rival<unknown>[]): boolean {
  return first === undefined || (second === undefined && estimate(first, ERRORS.certain) > 0);
}

/** Returns the favourite, unless the samples show that a rival is better. */
export function bestBySamples<Option>({
  favourite,
  rivals: options,
  samplesPerRound,
  mostSamples,
  chanceOf,
}: Comparison<Option>): Option {
  if (options.length === 0) return favourite;
  let rivals = options.map((option): Rival<Option> => ({ option, gains: [] }));
  for (let sample = 0; sample < mostSamples; sample++) {
    const toBeat = chanceOf(favourite, sample);
    if (toBeat === undefined) break;
    for (const { option, gains } of rivals) {
      const chance = chanceOf(option, sample);
      if (chance !== undefined) gains.push(chance - toBeat);
    }
    if ((sample + 1) % samplesPerRound > 0) continue;
    rivals = contenders(rivals);
    if (isSettled(rivals)) break;
  }
  const winner = best(rivals, (rival) => estimate(rival));
  return winner && winner.gains.length >= samplesPerRound && estimate(winner) > LEAST_GAIN ? winner.option : favourite;
}
