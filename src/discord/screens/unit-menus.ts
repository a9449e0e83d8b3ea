import { fill } from "../../engine/filling.js";
import { type Choice, type Form, firstField, isOpen, offered, type Verb } from "../../engine/form.js";
import type { Highlights } from "../../engine/scene.js";
import { listOf } from "../../engine/words.js";
import type { PlayerSitting } from "../../games/sitting.js";
import { type Button, button, MAX_MENU_ENTRIES, type MenuEntry, menuRows, type Row } from "../components.js";
import type { Control } from "../controls.js";
import { highlightsOf } from "./field.js";

/** An open form, with the units that can fill it. `units` is absent for a form that is about no one unit. */
interface Opening {
  readonly form: Form;
  readonly units?: readonly Choice[];
}

export interface UnitMenus {
  readonly rows: readonly Row[];
  readonly buttons: readonly Button[];
  readonly highlights: Highlights;
}

const GOING: readonly Verb[] = ["move", "deploy"];
/** Common enough that each target gets an entry of its own, a press sooner. */
const DOING: readonly Verb[] = ["attack", "melee", "pickup", "recon", "repair"];

function openingsOf({ forms }: PlayerSitting): Opening[] {
  return forms.flatMap((form): Opening[] => {
    const field = firstField(form);
    if (field?.kind !== "unit") return isOpen(form) ? [{ form }] : [];
    const units = offered(field);
    return units.length > 0 ? [{ form, units }] : [];
  });
}

function nextChoices(form: Form, unit: string): Choice[] {
  const filled = fill(form, { values: [unit], typed: false }, () => true);
  return filled.done ? [] : offered(filled.field);
}

/** Lays out a seat's forms around one chosen unit, so that moving or attacking is one press. */
export function unitMenus(sitting: PlayerSitting, preferredUnit: string | undefined): UnitMenus {
  const { gameId, own } = sitting;
  const doing = (form: Form, ...values: string[]): Control => ["do", gameId, own.step, 0, form.id, ...values];
  const openings = openingsOf(sitting);
  const units = [
    ...new Map(openings.flatMap((each) => each.units ?? []).map((choice) => [choice.value, choice])).values(),
  ];
  const unit = (units.find(({ value }) => value === preferredUnit) ?? units[0])?.value;

  const ownForms = openings.filter((each) => each.units?.some(({ value }) => value === unit)).map(({ form }) => form);
  const sideForms = openings.filter((each) => each.units === undefined).map(({ form }) => form);
  const start = (form: Form): Control =>
    unit !== undefined && ownForms.includes(form) ? doing(form, unit) : doing(form);
  const choicesOf = (form: Form): (Choice & MenuEntry)[] =>
    unit === undefined
      ? []
      : nextChoices(form, unit).map((choice) => ({ ...choice, control: doing(form, unit, choice.value) }));

  const going = ownForms.find(({ verb }) => GOING.includes(verb));
  const places = going ? choicesOf(going) : [];
  const doingForms = ownForms.filter(({ verb }) => DOING.includes(verb));
  const deeds = doingForms.flatMap((form) =>
    choicesOf(form).map((choice) => ({ ...choice, label: `${form.label}: ${choice.label}` })),
  );
  const isButton = ({ urgent, verb }: Form): boolean => urgent === true || verb === "end";
  const isListed = (form: Form): boolean =>
    form === going || (doingForms.includes(form) && deeds.length <= MAX_MENU_ENTRIES);
  const others = [...sideForms, ...ownForms].filter((form) => !isButton(form) && !isListed(form));

  const allPlaces = going && { label: "Every square…", note: "in the order of the board", control: start(going) };
  const unitEntries = units.map(
    (choice): MenuEntry => ({ ...choice, control: ["panel", gameId, choice.value], isChosen: choice.value === unit }),
  );
  return {
    rows: [
      ...menuRows("unit", "Choose a unit", units.length > 1 ? unitEntries : []),
      ...menuRows(
        "go",
        `${going?.label} ${unit}…`,
        allPlaces && places.length > MAX_MENU_ENTRIES ? [...places.slice(0, MAX_MENU_ENTRIES - 1), allPlaces] : places,
      ),
      ...menuRows(
        "do",
        `${unit}: ${listOf(
          doingForms.map(({ label }) => label.toLowerCase()),
          "or",
        )}…`,
        deeds,
      ),
      ...menuRows(
        "more",
        `${others.map(({ label }) => label).join(", ")}…`,
        others.map((form) => ({ label: form.label, note: form.summary, control: start(form) })),
      ),
    ],
    buttons: [...ownForms, ...sideForms]
      .filter(isButton)
      .map((form) => button(form.label, start(form), form.urgent ? "go" : "main")),
    highlights: highlightsOf(unit, [...places, ...deeds]),
  };
}
