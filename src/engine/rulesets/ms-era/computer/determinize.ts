import { range, remove } from "../../../basics/lists.js";
import { pickAtRandom, type Random } from "../../../forms/random-play.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { BLIP_KINDS } from "../data/blips.js";
import { HAND_CARDS, type HandCard } from "../data/cards.js";
import type { Blip, State, View } from "../state.js";

function sampleBlips({ blips, scenario }: View, random: Random): Blip[] {
  const pile = BLIP_KINDS.flatMap((kind) => range(1, scenario.blipSet[kind]).map(() => kind));
  return blips.map((blip) => ({ ...blip, kind: blip.kind ?? pickAtRandom(pile, random) }));
}

function sampleHand({ scenario }: View, size: number, random: Random): HandCard[] {
  const unseen = HAND_CARDS.filter((card) => !scenario.mission.bannedCards?.includes(card));
  return range(1, size).map(() => {
    const card = pickAtRandom(unseen, random);
    remove(unseen, card);
    return card;
  });
}

export function determinize(view: View, random: Random): State {
  const { sides, ...open } = stateFromView(view);
  return {
    ...open,
    passengers: [...view.passengers],
    blips: sampleBlips(view, random),
    sides: sides.map(({ hand, handSize = 0, ...side }, seat) => ({
      deal: seat === view.own?.seat ? [...view.own.deal] : [],
      hand: hand ? [...hand] : sampleHand(view, handSize, random),
      ...side,
    })),
  };
}
