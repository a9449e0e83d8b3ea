import { best, present, range } from "../../engine/basics/lists.js";
import { pickAtRandom, type Random } from "../../engine/forms/random-play.js";

interface Individual<Gene> {
  readonly genes: readonly Gene[];
  readonly fitness: number;
}

export interface Evolution<Gene> {
  /** What each place can hold. */
  readonly choices: readonly (readonly Gene[])[];
  /** One or more valid plans to start from. */
  readonly seeds: readonly (readonly Gene[])[];
  readonly generations: number;
  readonly random: Random;
  fitnessOf(genes: readonly Gene[]): number;
}

const POPULATION = 12;
const SURVIVORS = 5;

/**
 * Evolves a plan with one gene for each unit, by crossover and mutation, as Justesen, Mahlmann, Risi and Togelius do for
 * turns of several actions ("Playing Multi-Action Adversarial Games", 2018). The first plan is a greedy one, and the
 * best is never lost.
 */
export function evolve<Gene>({ choices, seeds, generations, random, fitnessOf }: Evolution<Gene>): readonly Gene[] {
  const rated = (genes: readonly Gene[]): Individual<Gene> => ({ genes, fitness: fitnessOf(genes) });
  const fittest = (all: readonly Individual<Gene>[]): Individual<Gene> =>
    present(
      best(all, ({ fitness }) => fitness),
      "a plan",
    );
  const open = [...choices.keys()].filter((place) => (choices[place]?.length ?? 0) > 1);

  /** Gives each place in turn the gene that suits the others best. */
  function polished(start: Individual<Gene>): Individual<Gene> {
    let leader = start;
    for (const place of open) {
      const { genes } = leader;
      leader = fittest([leader, ...(choices[place] ?? []).map((gene) => rated(genes.with(place, gene)))]);
    }
    return leader;
  }

  function child(parents: readonly Individual<Gene>[]): Individual<Gene> {
    const [mother, father] = [pickAtRandom(parents, random), pickAtRandom(parents, random)];
    const genes = mother.genes.map((gene, place) => (random() < 0.5 ? gene : (father.genes[place] ?? gene)));
    const place = pickAtRandom(open, random);
    return rated(genes.with(place, pickAtRandom(choices[place] ?? [], random)));
  }

  const greedy = fittest(seeds.map((seed) => polished(rated(seed))));
  if (open.length < 2 || generations === 0) return greedy.genes;
  const strangers = range(2, SURVIVORS).map(() => polished(rated(choices.map((genes) => pickAtRandom(genes, random)))));
  let population = [greedy, ...strangers];
  for (let generation = 0; generation < generations; generation++) {
    const children = range(SURVIVORS + 1, POPULATION).map(() => child(population));
    const ranked = [...population, ...children].sort((a, b) => b.fitness - a.fitness);
    // Copies of one plan would soon crowd out the rest.
    population = ranked.filter(({ fitness }, rank) => fitness !== ranked[rank - 1]?.fitness).slice(0, SURVIVORS);
  }
  return polished(fittest(population)).genes;
}
