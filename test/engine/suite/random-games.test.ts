import { deepStrictEqual, doesNotMatch, ok } from "node:assert";
import seedrandom from "seedrandom";
import { beforeAll, describe, expect, it } from "vitest";
import { present, range } from "../../../src/engine/basics/lists.js";
import { perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import { type ActionResult, applyPlay, type Play } from "../../../src/engine/core/play.js";
import { isOpen } from "../../../src/engine/forms/form.js";
import { loadEvents, saveEvents } from "../../../src/engine/saves/saved-events.js";
import { loadMatch, saveMatch, saveScenario } from "../../../src/engine/saves/saved-match.js";
import { chargesForPlay } from "../../../src/games/usage.js";
import { drawScene } from "../../support/pictures.js";
import { RULESETS_AND_EXAMPLE } from "../../support/rulesets.js";
import { canBeCorrected, checkEachKind, checkRemovingASide, playWithMeddling } from "./correction-checks.js";
import { checkLegalActions, checkOptions, checkRefusals } from "./form-checks.js";
import { at, type Game, type PlayedInput, playBatch, retype, seatsOf, uncovered, variantAt } from "./games.js";
import { checkNoStutters, checkSetUpIsSmallPrint } from "./narration-checks.js";
import { draftAtRandom, shuffled } from "./player.js";
import { checkQueuing } from "./queue-checks.js";
import { checkLossesAreMarked, checkStandardEvents, checkTrailsNameUnits, logFaults } from "./record-checks.js";
import { checkOtherDice, checkOtherOrders, followVariant } from "./secret-checks.js";
import { GARBLE, newsFor, shownTo, textOf } from "./shown.js";
import { checkChangesAreTold } from "./standard-event-checks.js";
import { suiteConfigOf } from "./suite-config.js";
import { checkBoardTerms, checkQuestionTerms } from "./term-checks.js";
import { checkSkip, checkTimeOut } from "./time-out-checks.js";

/** `SUITE_BATCHES=200 npm test -- suite` plays many more games, and `SUITE_BATCHES=37-37` repeats one batch. */
const [LAST_BATCH = 1, FIRST_BATCH = 1] = (process.env.SUITE_BATCHES ?? "1").split("-").map(Number).reverse();

const entrants = await Promise.all(
  RULESETS_AND_EXAMPLE.map(async (ruleset) => ({ ruleset, suiteConfig: await suiteConfigOf(ruleset) })),
);
const batches = entrants.flatMap((entrant) =>
  range(FIRST_BATCH, LAST_BATCH).map((batch) => ({ ...entrant, batch, name: entrant.ruleset.name })),
);

function sample<T>(items: readonly T[], size: number): T[] {
  return shuffled(items, seedrandom(`${size} of ${items.length}`)).slice(0, size);
}

function checkNews({ match, gameEvents }: ActionResult): void {
  const news = seatsOf(match).map((seat) => newsFor(match.ruleset, gameEvents, seat));
  doesNotMatch(textOf([news, match.pause?.question]), GARBLE);
}

function probeAt({ name, match, seat, engineContext }: PlayedInput, breadth: number) {
  const carryOut = (play: Play) => checkNews(applyPlay(match, seat, play, engineContext));
  return { random: seedrandom(name), breadth, carryOut };
}

describe.each(batches)("random games of $name, batch $batch", ({ ruleset, suiteConfig, batch }) => {
  let games: Game[] = [];
  let inputs: PlayedInput[] = [];
  let missed: string[] = [];

  beforeAll(() => {
    const played = playBatch(ruleset, suiteConfig, batch);
    games = played.games;
    inputs = games.flatMap((game) => game.inputs);
    missed = uncovered(ruleset, played.coverage);
    return () => {
      games = [];
      inputs = [];
    };
  });

  /** Some inputs for each form that was played, so that rare forms are checked as often as common ones. */
  function inputsByForm(size: number) {
    const ids = [...new Set(inputs.map(({ form }) => form))];
    return ids.flatMap((id) =>
      sample(
        inputs.filter(({ form }) => form === id),
        size,
      ),
    );
  }

  function formsAt({ match, seat }: PlayedInput) {
    return perspectiveOf(match, seat).forms;
  }

  function formOf(input: PlayedInput) {
    return present(
      formsAt(input).find(({ id }) => id === input.form),
      "the form that was played",
    );
  }

  it("reaches every form, question and secret", () => {
    expect(inputs).not.toEqual([]);
    expect(missed).toEqual([]);
  });

  it("lists and checks for a program the same actions that its forms offer to a player", () => {
    for (const input of inputsByForm(1))
      for (const form of [formOf(input), ...sample(formsAt(input), 2)])
        at(input.name, () => checkLegalActions(form, seedrandom(input.name)));
  });

  it("could store and load every action whole, as it must if the action pauses", () => {
    for (const { name, play } of inputs) {
      if (play.type !== "action") continue;
      const stored = JSON.parse(JSON.stringify(play.action));
      at(name, () => deepStrictEqual(ruleset.rules.actionSchema.parse(stored), stored));
    }
  });

  it("has a standard event for every move, departure and score", () => {
    for (const input of inputs) checkChangesAreTold(input);
  });

  it("ends every game, leaving nobody anything to do", () => {
    for (const { name, inputs } of games) {
      const { match } = present(inputs.at(-1), "a last input").actionResult;
      for (const seat of seatsOf(match)) {
        const over = { outcome: { reason: expect.stringMatching(/\w/) }, awaited: [], forms: [] };
        expect(perspectiveOf(match, seat), name).toMatchObject(over);
        expect(textOf(shownTo(match, seat)), name).not.toMatch(GARBLE);
      }
    }
  });

  it("always awaits someone, who has an open form", () => {
    const stuck = inputs.filter(({ match }) => {
      const { awaited } = perspectiveOf(match, undefined);
      return awaited.length === 0 || awaited.some((seat) => !perspectiveOf(match, seat).forms.some(isOpen));
    });
    expect(stuck.map(({ name }) => name)).toEqual([]);
  });

  it("leaves an open form to a player who has used up a game's actions", () => {
    const stuck = inputs.filter(({ match, seat }) => {
      const seen = perspectiveOf(match, seat);
      return !seen.forms.some((form) => chargesForPlay(seen, seat, form).length === 0 && isOpen(form));
    });
    expect(stuck.map(({ name }) => name)).toEqual([]);
  });

  it("can narrate every event", () => {
    for (const { name, opening } of games) at(name, () => checkNews(opening));
    for (const { name, actionResult } of inputs) at(name, () => checkNews(actionResult));
  });

  it("never begins a sentence with the words that ended the one before", () => checkNoStutters(inputs));

  it("leaves the choosing of forces out of a short recap", () => checkSetUpIsSmallPrint(inputs));

  it("has a term for every badge, marker, objective and terrain that its boards show", () => checkBoardTerms(inputs));

  it("has a term for what each question is about", () => checkQuestionTerms(inputs));

  it("leaves a log whose dice check out", () => {
    for (const game of games) expect(logFaults(game), game.name).toEqual([]);
  });

  it("accounts in its standard events for every unit, with odds that its dice bear out", () =>
    checkStandardEvents(games));

  it("marks where each unit was destroyed", () => checkLossesAreMarked(inputs));

  it("names the unit behind each arrow", () => checkTrailsNameUnits(sample(inputsByForm(1), 5)));

  it("can word everything that a player calls up", () => {
    for (const { name, match, seat } of sample(inputsByForm(1), 5))
      expect(textOf(shownTo(match, seat)), name).not.toMatch(GARBLE);
  });

  it("offers only options that are distinct, can be typed, complete their form and work", () => {
    for (const input of inputsByForm(1)) at(input.name, () => checkOptions(formOf(input), probeAt(input, Infinity)));
    for (const input of sample(inputs, 8)) {
      for (const form of formsAt(input)) at(input.name, () => checkOptions(form, probeAt(input, 1)));
    }
  });

  it("refuses junk and illegal choices with a reason, changing nothing", () => {
    for (const input of inputsByForm(1)) at(input.name, () => checkRefusals(formOf(input), probeAt(input, 8)));
    for (const input of sample(inputs, 6)) {
      const saved = saveMatch(input.match);
      for (const form of formsAt(input)) at(input.name, () => checkRefusals(form, probeAt(input, 1)));
      expect(saveMatch(input.match)).toBe(saved);
    }
  });

  it("holds the force builder's menus to the same standard", () => {
    const choosing = inputs.filter((input) => formOf(input).verb === "ready");
    expect(choosing).not.toEqual([]);
    for (const { name, match, seat } of sample(choosing, 2)) {
      const perspective = perspectiveOf(match, seat);
      const { view } = perspective;
      const random = seedrandom(name);
      const carryOut = (draft: string) => expect(textOf(ruleset.forces.review(view, draft))).not.toMatch(GARBLE);
      const edits = ["", draftAtRandom(perspective, random)].flatMap((draft) => ruleset.forces.edits(view, draft));
      for (const form of edits) {
        at(name, () => checkOptions(form, { random, breadth: 4, carryOut }));
        at(name, () => checkRefusals(form, { random, breadth: 2, carryOut }));
      }
    }
  });

  it("agrees with a twin that is saved and restored after every input", () => {
    const plain = (data: unknown) => JSON.parse(JSON.stringify(data));
    for (const { opening, inputs } of games) {
      const scenario = saveScenario(opening.match);
      let saved = saveMatch(opening.match);
      for (const input of inputs) {
        at(input.name, () => {
          const twin = loadMatch(ruleset, scenario, saved);
          const actionResult = applyPlay(
            twin,
            input.seat,
            present(retype(input, twin), "the same play"),
            input.engineContext,
          );
          saved = saveMatch(actionResult.match);
          deepStrictEqual(JSON.parse(saved), JSON.parse(saveMatch(input.actionResult.match)));
          deepStrictEqual(
            plain(loadEvents(ruleset, saveEvents(actionResult.gameEvents))),
            plain(input.actionResult.gameEvents),
          );
          ok(
            actionResult.gameEvents.every(({ fact }) => fact.type !== "corrected"),
            "The twin announced a correction",
          );
        });
      }
    }
  });

  it.runIf(ruleset.activations)("lets the waiting player queue whatever is offered", () => {
    const inBattle = inputs.filter(({ match }) => !match.pause && perspectiveOf(match, undefined).turn > 0);
    for (const input of sample(inBattle, 200)) checkQueuing(input);
  });

  it("takes a default for each kind of question whose time runs out, and plays on", () => {
    for (const { label } of ruleset.orders) {
      const waiting = inputs.filter(({ match }) => match.pause?.question.topic === label);
      expect(waiting, label).not.toEqual([]);
      for (const input of sample(waiting, 6)) at(input.name, () => checkTimeOut(input));
    }
  });

  it("can skip a late player's turn from any point in it", () => {
    for (const input of [...inputsByForm(2), ...sample(inputs, 20)]) at(input.name, () => checkSkip(input));
  });

  it("is left valid and playable by a referee's corrections", () => {
    const inBattle = [...inputsByForm(1), ...sample(inputs, 20)].filter(({ match }) => canBeCorrected(match));
    expect(inBattle).not.toEqual([]);
    for (const input of inBattle) at(input.name, () => checkEachKind(input, seedrandom(input.name)));
    for (const input of sample(inBattle, 8)) at(input.name, () => checkRemovingASide(input, seedrandom(input.name)));
  });

  it("still ends when a referee keeps correcting it", () => {
    for (const { name, inputs } of sample(games, 2)) {
      const opening = present(
        inputs.find(({ match }) => canBeCorrected(match)),
        "a battle",
      );
      const last = at(name, () => playWithMeddling(opening, seedrandom(name)));
      expect(perspectiveOf(last, undefined).outcome, name).toBeDefined();
    }
  });

  it.for(suiteConfig.secrets)("shows nothing of $name to those who may not know it", async (secret) => {
    const variants = games.flatMap((game) =>
      game.inputs.flatMap((input, index) => {
        const variant = variantAt(input, secret);
        return variant ? [{ input, variant, following: game.inputs.slice(index) }] : [];
      }),
    );
    // Secrets matter most where the rules put a question or a game may end, so none of those moments is left out.
    const telling = variants.filter(({ input, following }) => input.asked.length > 0 || following.length <= 3);
    const lookalikes = [...telling, ...sample(variants, 20)].flatMap(({ input, variant, following }) =>
      at(input.name, () => followVariant(following, variant)),
    );
    expect(lookalikes).not.toEqual([]);
    const seated = lookalikes.filter(({ viewer }) => viewer !== undefined);
    for (const { name, matches, viewer } of [...sample(lookalikes, 1), ...sample(seated, 2)]) {
      expect(shownTo(matches[1], viewer), name).toEqual(shownTo(matches[0], viewer));
    }
    for (const { name, matches, viewer } of sample(lookalikes, 1)) {
      const pictures = matches.map((match) => drawScene(sceneOf(perspectiveOf(match, viewer)), []));
      const [one, other] = await Promise.all(pictures);
      expect(other?.bytes.toString("base64"), name).toBe(one?.bytes.toString("base64"));
    }
  });

  it.runIf(ruleset.orders.length > 0)("shows a standing order only by what it does", () => {
    const questioned = inputs.filter(({ asked }) => asked.length > 0);
    expect(questioned).not.toEqual([]);
    for (const input of questioned) at(input.name, () => checkOtherOrders(input, seedrandom(input.name)));
  });

  it("shows the dice secret only by the dice that are rolled", () => {
    const tested = inputsByForm(3).filter((input) => at(input.name, () => checkOtherDice(input)));
    expect(tested.length).toBeGreaterThan(0);
  });
});
