import type { Seat } from "../../../../src/engine/basics/seat.js";
import { pickAtRandom, type Random } from "../../../../src/engine/forms/random-play.js";
import { BLIP_KINDS } from "../../../../src/engine/rulesets/ms-era/data/blips.js";
import { HAND_CARDS, isHandCard } from "../../../../src/engine/rulesets/ms-era/data/cards.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import type { Side, State } from "../../../../src/engine/rulesets/ms-era/state.js";
import { teamWith } from "../../../../src/engine/rulesets/ms-era/teams.js";
import type { BattleAction, BattleEvent } from "../../../../src/engine/skirmish/battle.js";
import { sideOf } from "../../../../src/engine/skirmish/battle.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { Secret, SuiteConfig } from "../../suite/suite-config.js";

type MsEraSecret = Secret<State, BattleAction, BattleEvent>;

function withSide(state: State, seat: Seat, change: Partial<Side>): State {
  return { ...state, sides: state.sides.with(seat, { ...sideOf(state, seat), ...change }) };
}

function pickAny<T>(items: readonly T[], random: Random): T | undefined {
  return items.length > 0 ? pickAtRandom(items, random) : undefined;
}

function unheldCards(state: State, seat: Seat) {
  return HAND_CARDS.filter((card) => state.scenario.sheet[card] > 0 && !sideOf(state, seat).hand.includes(card));
}

/** ME-SEC-1, ME-SEC-5. */
const handCard: MsEraSecret = {
  name: "a hand card",
  vary({ state }, random) {
    const seat = pickAtRandom([...state.sides.keys()], random);
    const { hand } = sideOf(state, seat);
    const held = pickAny(hand, random);
    const unheld = unheldCards(state, seat);
    const other = pickAny(unheld, random);
    if (!held || !other) return undefined;
    return {
      state: withSide(state, seat, { hand: hand.with(hand.indexOf(held), other) }),
      knownTo: teamWith(state, seat),
      isRevealedBy: (event) =>
        event.type === "card played" && event.seat === seat && [held, other].includes(event.card),
    };
  },
};

/** ME-BLIP-10. */
const cacheCard: MsEraSecret = {
  name: "a hand card taken from a Cache",
  vary({ state, seat, action }, random) {
    if (action.type !== "open cache" || !isHandCard(action.reward)) return undefined;
    const unheld = unheldCards(state, seat).filter((card) => card !== action.reward);
    const reward = pickAny(unheld, random);
    return reward && { action: { ...action, reward }, knownTo: teamWith(state, seat), isRevealedBy: () => false };
  },
};

/** ME-SEC-2, ME-SEC-3. The blip that is being scanned, if there is one. */
const faceDownBlip: MsEraSecret = {
  name: "a face-down blip",
  vary({ state, action }, random) {
    const hidden = state.blips.filter(
      ({ number, isFaceUp }) => !isFaceUp && (action.type !== "scan" || number === action.blip),
    );
    const blip = pickAny(hidden, random);
    if (!blip) return undefined;
    const kinds = BLIP_KINDS.filter((kind) => kind !== blip.kind);
    const blips = state.blips.with(state.blips.indexOf(blip), { ...blip, kind: pickAtRandom(kinds, random) });
    return {
      state: { ...state, blips },
      knownTo: [...state.sides.keys()].filter((seat) => sideOf(state, seat).scanned.includes(blip.number)),
      isRevealedBy: (event) => event.type === "flipped" && event.blip === blip.number,
      isToldBy: (event) => event.type === "scan result" && event.blip === blip.number,
    };
  },
};

/** ME-SETUP-3, ME-SETUP-4. */
const setUp: MsEraSecret[] = setUpSecrets((state, seat) => msEra.rules.forms(msEra.rules.view(state, seat)));

/** ME-SETUP-5. Once the force is chosen, this is the same secret as the hand. */
const deal: MsEraSecret = {
  name: "the hand cards drawn for ready-made forces",
  vary({ state, seat, action }) {
    if (action.type !== "ready") return undefined;
    return {
      state: withSide(state, seat, { deal: sideOf(state, seat).deal.toReversed() }),
      knownTo: teamWith(state, seat),
      isRevealedBy: () => false,
    };
  },
};

export const suiteConfig: SuiteConfig<State, BattleAction, BattleEvent> = {
  secrets: [handCard, cacheCard, faceDownBlip, ...setUp, deal],
  options: [{ points: 4 }, { points: 6 }, { points: 2 }, { points: 5 }, { points: 6 }, { points: 3 }, { points: 5 }],
  lineUps: [
    { players: 3, points: 4 },
    { players: 6, teams: 3, points: 2 },
    { mission: "stolen", players: 4, points: 3 },
    { mission: "escape", players: 4, points: 2 },
    { mission: "stranded", players: 6, points: 2 },
    { mission: "hold-the-line", players: 3, points: 2 },
    { mission: "stronghold", players: 2, points: 3 },
  ],
  leaving: { form: "withdraw", towardExit: "toward exit" },
  occasionalForms: ["barrage", "backup", "place", "stolen", "done"],
};
