import { describe, expect, it } from "vitest";
import { narratePrivate } from "../../src/engine/core/narration.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { settle } from "../../src/engine/core/play.js";
import { dodgeOrder, duel, newsOf, offerDodge, startDuel, strike } from "./duel.js";

const oneStrike = duel((table) => strike(table, "ANT"));
const twoStrikes = duel((table) => {
  strike(table, "ANT");
  strike(table, "BEE");
});
const CORRECTION = expect.stringMatching(/^Correction/);

describe("pausing", () => {
  it("stops at a question, showing the game as far as the action got", () => {
    const { match, act } = startDuel(oneStrike);
    const paused = act(match);
    expect(newsOf(paused)).toEqual(["1 2 at ANT"]);
    expect(paused.match.state).toMatchObject({ score: 3, units: ["ANT", "BEE"] });
    expect(match.state).toMatchObject({ score: 0 });
  });

  it("awaits the seat that is asked, and gives nobody else a form or the prompt", () => {
    const { match, act } = startDuel(oneStrike);
    const paused = act(match).match;
    expect(perspectiveOf(paused, 1).forms.map(({ id }) => id)).toEqual(["answer"]);
    for (const seat of [0, undefined]) {
      const { ruleset, ...seen } = perspectiveOf(paused, seat);
      expect(seen).toMatchObject({ awaited: [1], headline: "Waiting for Blue: Dodge", forms: [] });
      expect(JSON.stringify(seen)).not.toContain("Does ANT dodge?");
    }
  });

  it("resumes with the same dice, and tells and applies nothing twice", () => {
    const { match, act, answer } = startDuel(twoStrikes);
    const second = answer(act(match).match, "no");
    const done = answer(second.match, "yes");
    expect(newsOf(second)).toEqual(["ANT falls", "3 4 at BEE"]);
    expect(newsOf(done)).toEqual(["BEE dodges"]);
    expect(done.match).toMatchObject({ state: { score: 10, units: ["BEE"] }, pause: undefined });
  });

  it("keys dice and answers by rule, subject and occurrence", () => {
    const { match, act, answer } = startDuel(
      duel((table) => {
        for (const unit of ["ANT", "BEE", "ANT"]) strike(table, unit, 1);
      }),
    );
    const { pause } = answer(act(match, dodgeOrder("no", "BEE")).match, "yes", dodgeOrder("no", "BEE")).match;
    expect(pause?.journal).toEqual({
      dice: { "strike ANT #1": [1], "strike BEE #1": [2], "strike ANT #2": [3] },
      answers: { "dodge ANT #1": "yes", "dodge BEE #1": "no" },
    });
    expect(pause?.question.key).toBe("dodge ANT #2");
  });

  it("lets a bug in the rules through, leaving the match as it was", () => {
    const { match, act } = startDuel(
      duel((table) => {
        table.state.units.pop();
        throw new Error("a bug");
      }),
    );
    expect(() => act(match)).toThrow("a bug");
    expect(match.state).toMatchObject({ units: ["ANT", "BEE"] });
  });

  it("drops the question when a player concedes", () => {
    const { match, act } = startDuel(oneStrike);
    expect(perspectiveOf(settle(act(match).match, { type: "conceded", seat: 1 }).match, 1)).toMatchObject({
      outcome: { winners: [0], reason: "Blue conceded." },
      awaited: [],
      forms: [],
    });
  });
});

describe("standing orders", () => {
  it("answer at once, a unit's own order before the general one", () => {
    const { match, act } = startDuel(twoStrikes);
    const actionResult = act(match, dodgeOrder("no"), dodgeOrder("yes", "BEE"));
    expect(newsOf(actionResult)).toEqual(["1 2 at ANT", "ANT falls", "3 4 at BEE", "BEE dodges"]);
  });

  it("never answer for another seat", () => {
    const { match, act } = startDuel(oneStrike);
    expect(act(match, { ...dodgeOrder("no"), seat: 0 }).match.pause).toBeDefined();
  });

  it("cannot take back an answer by changing during a pause", () => {
    const { match, act, answer } = startDuel(twoStrikes);
    const done = answer(act(match, dodgeOrder("yes", "ANT")).match, "yes", dodgeOrder("no"));
    expect(newsOf(done)).toEqual(["BEE dodges"]);
    expect(done.match.state).toMatchObject({ units: ["ANT", "BEE"] });
  });

  it("answer the rest of the action when given during a pause", () => {
    const { match, act, answer } = startDuel(twoStrikes);
    expect(newsOf(answer(act(match).match, "yes", dodgeOrder("no")))).toEqual([
      "ANT dodges",
      "3 4 at BEE",
      "BEE falls",
    ]);
  });

  it("lapse with their unit, and only their owner is told", () => {
    const { match, act } = startDuel(oneStrike);
    const actionResult = act(match, dodgeOrder("yes"), dodgeOrder("no", "ANT"), dodgeOrder("no", "BEE"));
    expect(actionResult.lapsed).toEqual([dodgeOrder("no", "ANT")]);
    expect(narratePrivate(oneStrike, actionResult.gameEvents, 1)).toMatchObject([
      { kind: "note", text: expect.stringMatching(/^Does ANT dodge\? Sortie chose for you: no\./) },
      { text: "Your Dodge order for ANT has lapsed, because that unit has left the game." },
    ]);
    expect(narratePrivate(oneStrike, actionResult.gameEvents, 0)).toEqual([]);
    expect(newsOf(actionResult)).toEqual(["1 2 at ANT", "ANT falls"]);
  });

  it("do not lapse until the action is over", () => {
    const { match, act, answer } = startDuel(twoStrikes);
    const order = dodgeOrder("no", "ANT");
    const paused = act(match, order);
    expect(paused.lapsed).toEqual([]);
    expect(answer(paused.match, "yes", order).lapsed).toEqual([order]);
  });
});

describe("an upgrade during a pause", () => {
  function upgraded(ruleset: typeof oneStrike) {
    const { match, act, answer } = startDuel(oneStrike);
    return answer({ ...act(match).match, ruleset }, "no");
  }

  it("passes unremarked if what was published still holds", () => {
    const withEarlierRoll = duel((table) => {
      table.roll("weather", 3);
      strike(table, "ANT");
    });
    const actionResult = upgraded(withEarlierRoll);
    expect(newsOf(actionResult)).toEqual(["ANT falls"]);
    expect(actionResult.match.state).toMatchObject({ score: 3 });
  });

  it("makes no correction when an event without words is added or dropped, and publishes each such event once", () => {
    const noting = (...silent: string[]) =>
      duel((table) => {
        for (const event of silent) table.announce(event);
        strike(table, "ANT");
      });
    const { match, act, answer } = startDuel(noting("(dropped)", "(kept)"));
    const { gameEvents } = answer({ ...act(match).match, ruleset: noting("(kept)", "(added)") }, "no");
    expect(gameEvents.map(({ fact }) => fact.event)).toEqual(["(added)", "ANT falls"]);
  });

  it("announces a correction, with the same dice", () => {
    const withWarning = duel((table) => {
      table.announce("En garde");
      strike(table, "ANT");
    });
    expect(newsOf(upgraded(withWarning))).toEqual([CORRECTION, "En garde", "1 2 at ANT", "ANT falls"]);
  });

  it("keeps the dice already rolled when a pool grows", () => {
    const news = newsOf(upgraded(duel((table) => strike(table, "ANT", 3))));
    expect(news).toEqual([CORRECTION, expect.stringMatching(/^1 2 \d at ANT$/), "ANT falls"]);
  });

  it("keeps the first dice when a pool shrinks", () => {
    expect(newsOf(upgraded(duel((table) => strike(table, "ANT", 1))))).toEqual([CORRECTION, "1 at ANT", "ANT falls"]);
  });

  it("corrects an event that no longer happens", () => {
    expect(newsOf(upgraded(duel(() => {})))).toEqual([CORRECTION]);
  });

  it("asks again if the answer is no longer a choice", () => {
    const { match } = upgraded(duel((table) => offerDodge(table, "ANT", ["left", "right"])));
    expect(match.pause?.question.choices).toMatchObject([{ value: "left" }, { value: "right" }]);
  });

  it("makes no public correction when only a secret event differs, which would betray that there was one", () => {
    const whispering = (words: string) =>
      duel((table) => {
        table.tell(1, words);
        strike(table, "ANT");
      });
    const { match, act, answer } = startDuel(whispering("You hold back your trap"));
    const actionResult = answer({ ...act(match).match, ruleset: whispering("Your trap stays hidden") }, "no");
    expect(newsOf(actionResult)).toEqual(["ANT falls"]);
  });
});

describe("the dice counter", () => {
  it("stands still for an action that rolls nothing", () => {
    const { match, act } = startDuel(duel((table) => table.announce("Red waits")));
    expect(act(match).match.counter).toBe(0);
  });

  it("advances once for an action, however often it pauses", () => {
    const { match, act, answer, requests } = startDuel(twoStrikes);
    const paused = act(match).match;
    const done = answer(answer(paused, "yes").match, "yes").match;
    expect([paused.counter, done.counter, act(done).match.counter]).toEqual([1, 1, 2]);
    expect(requests.map(({ counter }) => counter)).toEqual([0, 0, 1]);
  });

  it("advances when the first roll comes after a pause", () => {
    const { match, act, answer } = startDuel(
      duel((table) => {
        offerDodge(table, "ANT");
        table.roll("late", 1);
      }),
    );
    const paused = act(match).match;
    expect([paused.counter, answer(paused, "no").match.counter]).toEqual([0, 1]);
  });

  it("counts the draws of set-up", () => {
    const { match } = startDuel({
      ...oneStrike,
      setUp: { ...oneStrike.setUp, open: (table) => table.roll("draw", 1) },
    });
    expect(match.counter).toBe(1);
  });
});
