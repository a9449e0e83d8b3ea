import { range, remove } from "../../../basics/lists.js";
import { pickAtRandom, type Random } from "../../../forms/random-play.js";
import { BLIP_KINDS } from "../data/blips.js";
import { HAND_CARDS, type HandCard } from "../data/cards.js";
import type { Blip, Side, State } from "../state.js";
import type { View } from "../view.js";

function imagineBlips({ blips, scenario }: View, random: Random): Blip[] {
  const pile = BLIP_KINDS.flatMap((kind) => range(1, scenario.blipSet[kind]).map(() => kind));
  return blips.map((blip) => ({ ...blip, kind: blip.kind ?? pickAtRandom(pile, random) }));
}

function imagineHand({ scenario }: View, size: number, random: Random): HandCard[] {
  const unseen = HAND_CARDS.filter((card) => !scenario.mission.bannedCards?.includes(card));
  return range(1, size).map(() => {
    const card = pickAtRandom(unseen, random);
    remove(unseen, card);
    return card;
  });
}

export function determinize(view: View, random: Random): State {
  const { own, sides, ...open } = view;
  return {
    ...open,
    units: [...view.units],
    passengers: [...view.passengers],
    blips: imagineBlips(view, random),
    sides: sides.map(
      ({ credits, scanned, dearestLoss, damageTaken, withdrawn, hand, handSize = 0 }, seat): Side => ({
        stage: "deployed",
        tags: [...view.units, ...view.passengers].filter((unit) => unit.seat === seat).map(({ tag }) => tag),
        plan: [],
        deal: seat === own?.seat ? [...own.deal] : [],
        hand: hand ? [...hand] : imagineHand(view, handSize, random),
        scanned,
        credits,
        dearestLoss,
        damageTaken,
        withdrawn,
      }),
    ),
  };
}
