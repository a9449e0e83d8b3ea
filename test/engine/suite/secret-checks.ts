import { deepStrictEqual } from "node:assert";
import { expect } from "vitest";
import { present } from "../../../src/engine/basics/lists.js";
import { orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import type { GameEvent, Match } from "../../../src/engine/core/match.js";
import { perspectiveOf } from "../../../src/engine/core/perspective.js";
import { type ActionResult, applyPlay, type Play } from "../../../src/engine/core/play.js";
import type { GameState } from "../../../src/engine/core/ruleset.js";
import { canAsk, type StandingOrder, settingFor } from "../../../src/engine/core/standing-orders.js";
import { pickAtRandom, type Random } from "../../../src/engine/forms/random-play.js";
import { type Asked, applyRecordingQuestions } from "./asked-questions.js";
import { diceFor, type PlayedInput, retype, seatsOf } from "./games.js";
import { glanceAt, newsFor, type Viewer } from "./shown.js";
import type { Variant } from "./suite-config.js";

/** Two matches that a viewer must not be able to tell apart. */
export interface Lookalikes {
  readonly name: string;
  readonly matches: readonly [Match, Match];
  readonly viewer: Viewer;
}

function everyone(match: Match): Viewer[] {
  return [undefined, ...seatsOf(match)];
}

function expectSameResult(one: ActionResult, other: ActionResult, viewer: Viewer): void {
  const seen = ({ match, gameEvents, isReversible }: ActionResult) => [
    newsFor(match.ruleset, gameEvents, viewer),
    glanceAt(match, viewer),
    isReversible,
  ];
  deepStrictEqual(seen(other), seen(one));
}

function isEvent({ fact }: GameEvent, accepts: ((event: unknown) => boolean) | undefined): boolean {
  return fact.type === "rule" && (accepts?.(fact.event) ?? false);
}

/**
 * Plays the inputs again in a game that differs by one secret, to the end of the action or of set-up. It stops early
 * when play reveals the secret, or when someone who knows it makes a choice that the other game does not have.
 */
export function followVariant(
  inputs: readonly PlayedInput[],
  variant: Variant<GameState, unknown, unknown>,
): Lookalikes[] {
  const first = present(inputs[0], "an input");
  const { ruleset } = first.match;
  const lookalikes: Lookalikes[] = [];
  let outsiders = everyone(first.match).filter((viewer) => !variant.knownTo.some((seat) => seat === viewer));
  let twin: Match = { ...first.match, state: variant.state ?? first.match.state };

  function compare(name: string, original: Match): void {
    for (const viewer of outsiders) {
      deepStrictEqual(glanceAt(twin, viewer), glanceAt(original, viewer));
      lookalikes.push({ name, matches: [original, twin], viewer });
    }
  }

  function playFor(input: PlayedInput): Play | undefined {
    if (input === first && variant.action !== undefined) return { type: "action", action: variant.action };
    if (outsiders.includes(input.seat)) return present(retype(input, twin), "the same play in both games");
    const play = orRefusal(() => retype(input, twin));
    return play instanceof Refusal ? undefined : play;
  }

  if (variant.state) compare(`before ${first.name}`, first.match);
  for (const input of inputs) {
    const play = playFor(input);
    if (!play) break;
    const actionResult = applyPlay(twin, input.seat, play, input.engineContext);
    const both = [input.actionResult.gameEvents, actionResult.gameEvents];
    const told = both.flat().filter((gameEvent) => isEvent(gameEvent, variant.isToldBy));
    outsiders = outsiders.filter(
      (viewer) => !told.some(({ audience }) => audience !== "all" && audience.some((seat) => seat === viewer)),
    );
    const published = both.map((gameEvents) => gameEvents.filter(({ audience }) => audience === "all"));
    const reveals = published
      .map((gameEvents) => gameEvents.findIndex((gameEvent) => isEvent(gameEvent, variant.isRevealedBy)))
      .filter((index) => index >= 0);
    if (reveals.length > 0) {
      const [one, other] = published.map((each) => newsFor(ruleset, each.slice(0, Math.min(...reveals)), undefined));
      deepStrictEqual(other, one);
      break;
    }
    for (const viewer of outsiders) {
      deepStrictEqual(
        newsFor(ruleset, actionResult.gameEvents, viewer),
        newsFor(ruleset, input.actionResult.gameEvents, viewer),
      );
    }
    if (outsiders.length > 0)
      expect(actionResult.isReversible, "whether undo is free").toBe(input.actionResult.isReversible);
    twin = actionResult.match;
    compare(`after ${input.name}`, input.actionResult.match);
    if (!twin.pause && perspectiveOf(twin, undefined).turn > 0) break;
  }
  return lookalikes;
}

/** Changes one seat's orders on one topic, leaving any that can ask, since they count as public. */
function varyOrders(orders: readonly StandingOrder[], { seat, topic }: Asked, random: Random): StandingOrder[] {
  const general = { seat, topic: topic.id, setting: settingFor(orders, seat, topic) };
  return [general, ...orders].map((order) => {
    const others = topic.settings.filter(({ id }) => !canAsk(topic, id) && id !== order.setting);
    const isVaried =
      order.seat === seat && order.topic === topic.id && !canAsk(topic, order.setting) && others.length > 0;
    return isVaried ? { ...order, setting: pickAtRandom(others, random).id } : order;
  });
}

/** An order shows only by giving another answer, never by a pause. */
export function checkOtherOrders(input: PlayedInput, random: Random): void {
  const { dice, orders } = input.engineContext;
  const { seat, topic } = pickAtRandom(input.asked, random);
  const varied = applyRecordingQuestions(input.match, input.seat, input.play, {
    dice,
    orders: varyOrders(orders, { seat, topic }, random),
  });
  const parting = input.asked.findIndex(({ answer }, index) => answer !== varied.asked[index]?.answer);
  if (parting < 0) {
    for (const viewer of everyone(input.match).filter((each) => each !== seat)) {
      expectSameResult(input.actionResult, varied.actionResult, viewer);
    }
    return;
  }
  // Where only some units are on "ask me", another unit's order may act, for all to see, before anyone is asked.
  const own = orders.filter((order) => order.seat === seat && order.topic === topic.id);
  const settings = [settingFor(orders, seat, topic), ...own.map(({ setting }) => setting)];
  const isMixed = new Set(settings.map((setting) => canAsk(topic, setting))).size > 1;
  if (!isMixed) expect([input.asked[parting]?.answer, varied.asked[parting]?.answer]).not.toContain(undefined);
}

/** The dice secret shows only in dice that are rolled. Says whether the input could test that. */
export function checkOtherDice({ name, match, seat, play, engineContext, actionResult }: PlayedInput): boolean {
  if (play.type !== "action" || actionResult.match.counter > match.counter) return false;
  const varied = applyPlay(match, seat, play, { ...engineContext, dice: diceFor(name) });
  for (const viewer of everyone(match)) expectSameResult(actionResult, varied, viewer);
  return true;
}
