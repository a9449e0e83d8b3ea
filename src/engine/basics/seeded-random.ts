/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The finaliser of MurmurHash3, which spreads each bit of a 32-bit number over all of them. */
function scrambled(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * A generator for simulations, which make one for every decision: seedrandom's take twenty times as long to seed. Its
 * numbers can be predicted, so it must never roll a real game's dice.
 */
export function seededRandom(seed: string): Random {
  // Two hashes of the seed choose where a sequence starts and how far it steps, so that two seeds rarely share numbers.
  let place = 0;
  let stride = 0;
  for (let index = 0; index < seed.length; index++) {
    place = scrambled(place + seed.charCodeAt(index));
    stride = (Math.imul(stride, 31) + place) | 0;
  }
  stride = scrambled(stride) | 1;
  return () => {
    place = (place + stride) | 0;
    return (scrambled(place) >>> 0) / 2 ** 32;
  };
}
