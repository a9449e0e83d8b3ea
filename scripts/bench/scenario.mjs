// Runs a scenario's cases in order, checking each answer.
import { median } from "./figures.mjs";
import { textOf } from "./scene.mjs";
import { watch } from "./watching.mjs";

const REPEATS = 3;
/** A case that is slower than this is sent only once, as noise and warming up are then a small part of its time. */
const REPEAT_UNDER_MS = 150;

function checkAnswer({ says, mayBeEmpty }, { message, modal, choices }) {
  const text = modal?.title ?? textOf(message);
  if (choices?.length === 0 && !mayBeEmpty) throw new Error("Autocomplete offered nothing.");
  if (says && !says.test(text)) throw new Error(`The answer does not match ${says}: ${text}`);
}

async function sample(scene, scenario, each) {
  const { rig } = scene;
  const send = await each.prepare(scene, scene[each.by ?? scenario.by]);
  await rig.ask("idle");
  const { result, began, ms, ...figures } = await watch(rig, send);
  if (!result) return { ...figures, ms, answer: {} };
  checkAnswer(each, result);
  const lastPageMs = (rig.lastPageAt(result.interactionId) ?? began) - began;
  return { ...figures, ms: Math.max(ms, lastPageMs), answer: result };
}

function lastTextOf(samples) {
  return textOf(samples.at(-1).answer.message);
}

async function samplesOf(scene, scenario, each) {
  const atFirst = { ...scene };
  const samples = [];
  for (;;) {
    samples.push(await sample(scene, scenario, each));
    if (each.readsOnly) {
      if (samples.length === REPEATS || samples.at(-1).ms > REPEAT_UNDER_MS) return samples;
      continue;
    }
    await scenario.refresh?.(scene);
    if (!each.until || (await each.until(scene, atFirst))) return samples;
    if (samples.length === each.atMost) throw new Error(`It did not have its effect: ${lastTextOf(samples)}`);
  }
}

function figuresOf({ readsOnly }, samples) {
  const all = (figure) => samples.flatMap((each) => each[figure]);
  const worst = (figure) => Math.max(...all(figure));
  return {
    ms: readsOnly ? median(all("ms")) : worst("ms"),
    holdMs: worst("holdMs"),
    holdCpuMs: worst("holdCpuMs"),
    bystanderMs: worst("bystanders"),
    memoryMb: worst("memoryMb"),
    wasEmpty: samples.every(({ answer }) => answer.choices?.length === 0),
  };
}

async function runCase(scene, scenario, each) {
  const { rig } = scene;
  if (each.before) {
    await each.before(scene);
    await rig.ask("idle");
    await scenario.refresh?.(scene);
    await rig.takeRefusals();
  }
  const samples = await samplesOf(scene, scenario, each);
  if ((await rig.takeRefusals()) > 0 && !each.mayBeRefused) throw new Error(`It was refused: ${lastTextOf(samples)}`);
  return figuresOf(each, samples);
}

/** Returns the cases that are wanted, and any before them that change the scene or show a control. */
export function casesToRun(scenario, details, isWanted) {
  const cases = scenario.cases.filter(({ when }) => when?.(details) ?? true);
  const needed = cases.slice(0, cases.findLastIndex(isWanted) + 1);
  return needed.filter((each) => isWanted(each) || !each.isAutocomplete || each.before);
}

/** Yields each case with its figures, or with the error that it met. */
export async function* runScenario(scene, scenario, cases) {
  try {
    await scenario.open?.(scene);
    await scenario.refresh?.(scene);
    await scene.rig.takeRefusals();
  } catch (error) {
    return yield { case: cases[0], error };
  }
  for (const each of cases) {
    try {
      yield { case: each, ...(await runCase(scene, scenario, each)) };
    } catch (error) {
      yield { case: each, error };
      await scenario.refresh?.(scene);
      await scene.rig.takeRefusals();
    }
  }
}
