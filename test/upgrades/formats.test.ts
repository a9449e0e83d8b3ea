import { describe, expect, it, onTestFinished } from "vitest";
import { mechAttack } from "../../src/engine/rulesets/mechattack/index.js";
import { FROM_FORMAT_1 } from "../../src/engine/saves/format-1/index.js";
import { FORMAT, LaterFormat } from "../../src/engine/saves/formats.js";
import { loadEvents, saveEvents } from "../../src/engine/saves/saved-events.js";
import { loadMatch, saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { startBattle } from "../support/battles.js";
import { startTestServer } from "../support/test-server.js";
import { releases } from "./fixtures.js";

const game = releases()[0].games.find(({ name }) => name === "mechattack-reaction.json");
const paused = loadMatch(mechAttack, game.scenario, game.match);

describe("the loader", () => {
  const wrap = (part) => ({ wrapped: part });
  const wrapEvents = (gameEvents) =>
    gameEvents.map(({ audience, fact }) => ({ audience, fact: { ...fact, event: wrap(fact.event) } }));

  /** Returns a game system whose format 1 held every part inside a wrapper, so that none loads without its upgrade. */
  function wrappingGame() {
    const unwrap = ({ wrapped }) => wrapped;
    const scenariosGiven = [];
    FROM_FORMAT_1.wrapping = {
      scenario: unwrap,
      state(state, scenario) {
        scenariosGiven.push(scenario);
        return unwrap(state);
      },
      action: unwrap,
      event: unwrap,
    };
    onTestFinished(() => void delete FROM_FORMAT_1.wrapping);
    return { ruleset: { ...mechAttack, id: "wrapping" }, scenariosGiven };
  }

  it("upgrades the scenario, both states, the paused action and its events", () => {
    const { ruleset, scenariosGiven } = wrappingGame();
    const { state, pause, ...rest } = JSON.parse(saveMatch(paused));
    const { before, action, published } = pause;
    expect(published).not.toEqual([]);
    const oldPause = { ...pause, before: wrap(before), action: wrap(action), published: wrapEvents(published) };
    const old = JSON.stringify({ ...rest, format: 1, state: wrap(state), pause: oldPause });
    expect(loadMatch(ruleset, JSON.stringify(wrap(paused.state.scenario)), old)).toEqual({ ...paused, ruleset });
    expect(scenariosGiven).toEqual([paused.state.scenario, paused.state.scenario]);
  });

  it("upgrades each stored event from its own format", () => {
    const { ruleset } = wrappingGame();
    const { published } = paused.pause;
    const mixed = [...wrapEvents(published), ...JSON.parse(saveEvents(published))];
    expect(loadEvents(ruleset, JSON.stringify(mixed))).toEqual([...published, ...published]);
  });

  it("upgrades nothing that is in the present format", () => {
    const { ruleset } = wrappingGame();
    expect(loadMatch(ruleset, saveScenario(paused), saveMatch(paused))).toEqual({ ...paused, ruleset });
  });

  it.each([
    ["action", { action: { type: "dance" } }],
    ["event", { published: [{ audience: "all", fact: { type: "rule", event: { type: "held" } } }] }],
  ])("refuses a paused game whose %s does not fit the rules", (_, change) => {
    const saved = JSON.parse(saveMatch(paused));
    const spoilt = JSON.stringify({ ...saved, pause: { ...saved.pause, ...change } });
    expect(() => loadMatch(mechAttack, game.scenario, spoilt)).toThrow(/invalid/);
  });
});

describe("something saved in a later format", () => {
  const later = { format: FORMAT + 1, shape: "unknown" };

  it("is refused as that, whatever its shape", () => {
    expect(() => loadMatch(mechAttack, game.scenario, JSON.stringify(later))).toThrow(LaterFormat);
    expect(() => loadMatch(mechAttack, JSON.stringify(later), game.match)).toThrow(LaterFormat);
    expect(() => loadEvents(mechAttack, JSON.stringify([later]))).toThrow(LaterFormat);
  });

  it("is set aside untouched, with the reason for the host, and plays on once it can be read", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const { gameId, revision, match } = await server.db.snapshot.findFirstOrThrow({ orderBy: { revision: "desc" } });
    const store = (saved: string) => server.db.snapshot.updateMany({ where: { revision }, data: { match: saved } });
    await store(JSON.stringify(later));
    const before = await server.db.snapshot.findMany({ orderBy: { revision: "asc" } });

    expect((await server.ann.run("end")).text).toContain("Nothing has been deleted");
    await server.restart();
    const fault = `Its position ${revision} was saved by a newer Sortie (format ${FORMAT + 1}). Upgrade Sortie`;
    expect(server.takeErrors()).toMatchObject([
      { gameId, fault },
      { gameId, fault },
    ]);
    expect(await server.db.snapshot.findMany({ orderBy: { revision: "asc" } })).toEqual(before);

    await server.restart(() => store(match));
    expect((await server.ann.run("end")).text).toContain("Blue to play");
  });
});
