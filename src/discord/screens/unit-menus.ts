import { fill } from "../../engine/filling.js";
import { byMerit, type Choice, type Form, firstField, isOpen, offered, type Verb } from "../../engine/form.js";
import type { Highlights } from "../../engine/scene.js";
import { shorten } from "../../engine/words.js";
import type { PlayerSitting } from "../../games/sitting.js";
import {
  aroundChosen,
  type Button,
  button,
  MAX_MENU_ENTRIES,
  type MenuEntry,
  menuRows,
  type Row,
} from "../messages/components.js";
import type { Control, FormControl } from "../messages/controls.js";
import { highlightsOf } from "./field.js";

/** An open form, with the units that can fill it. `units` is absent for a form that is about no one unit. */
interface Opening {
  readonly form: Form;
  readonly units?: readonly Choice[];
}

interface UnitMenus {
  readonly rows: readonly Row[];
  readonly buttons: readonly Button[];
  readonly highlights: Highlights;
}

/** The kinds of control that fill a form, and that choose a unit. */
interface Kinds {
  readonly form: "do" | "plan";
  readonly unit: "panel" | "queue";
}

type Entry = Choice & MenuEntry & { readonly isMelee: boolean };

const PLACEHOLDER_ON_ONE_LINE = 32;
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

/** The best places, with a way to all the rest just after the intents. */
function shortlist(places: readonly Entry[], everySquare: Control): MenuEntry[] {
  if (places.length <= MAX_MENU_ENTRIES) return [...places];
  const shown: MenuEntry[] = places.slice(0, MAX_MENU_ENTRIES - 1);
  const intents = places.filter(({ at }) => at === undefined).length;
  return shown.toSpliced(intents, 0, { label: "Any square…", note: "all of them, in order", control: everySquare });
}

/** "Shoot, melee, advance all…" */
function placeholderFor(forms: readonly Form[]): string {
  const labels = forms.map(({ label }, index) => (index === 0 ? label : label.toLowerCase()));
  const fitting = labels.filter(
    (_, index) => index === 0 || labels.slice(0, index + 1).join(", ").length < PLACEHOLDER_ON_ONE_LINE,
  );
  return shorten(`${fitting.join(", ")}…`, PLACEHOLDER_ON_ONE_LINE);
}

/** Lays out a seat's forms around one chosen unit, so that moving or attacking is one press. */
export function unitMenus(sitting: PlayerSitting, preferredUnit: string | undefined, kinds: Kinds): UnitMenus {
  const { gameId, own } = sitting;
  const openings = openingsOf(sitting);
  const units = new Map(openings.flatMap((each) => each.units ?? []).map((choice) => [choice.value, choice]));
  const [unit = ""] = preferredUnit !== undefined && units.has(preferredUnit) ? [preferredUnit] : units.keys();
  const ownForms = openings.filter((each) => each.units?.some(({ value }) => value === unit)).map(({ form }) => form);
  const sideForms = openings.filter((each) => each.units === undefined).map(({ form }) => form);

  const start = (form: Form): FormControl => [
    kinds.form,
    gameId,
    own.step,
    0,
    form.id,
    ...(ownForms.includes(form) ? [unit] : []),
  ];
  const entriesOf = (form: Form, prefix = ""): Entry[] =>
    nextChoices(form, unit).map((choice) => ({
      ...choice,
      isMelee: form.verb === "melee",
      label: `${prefix}${choice.label}`,
      control: [...start(form), choice.value],
    }));

  const going = ownForms.find(({ verb }) => GOING.includes(verb));
  const places = going ? entriesOf(going) : [];
  const doing = ownForms.filter(({ verb }) => DOING.includes(verb));
  const deeds = doing.flatMap((form) => entriesOf(form, `${form.label}: `));
  const isButton = ({ urgent, verb }: Form): boolean => urgent === true || verb === "end";
  // With too many targets for one menu, each form gets an entry of its own instead.
  const isRoomy = deeds.length + ownForms.length + sideForms.length <= MAX_MENU_ENTRIES;
  const isListed = (form: Form): boolean => form === going || (doing.includes(form) && isRoomy);
  const others = [...new Set([...doing, ...sideForms, ...ownForms])].filter(
    (form) => !isButton(form) && !isListed(form),
  );

  const unitEntries = [...units.values()].map(
    (choice): MenuEntry => ({
      ...choice,
      control: [kinds.unit, gameId, choice.value],
      isChosen: choice.value === unit,
    }),
  );
  const otherEntries = others.map((form) => ({ label: form.label, note: form.summary, control: start(form) }));
  // A spent unit stays chosen while it can follow up, so the way on to the next must be in plain sight.
  const next = going ? undefined : [...units.keys()].find((tag) => tag !== unit);
  const buttons = [...ownForms, ...sideForms].filter(isButton);
  return {
    rows: [
      ...menuRows("unit", "Choose a unit", units.size > 1 ? aroundChosen(unitEntries, "More units…") : []),
      ...(going ? menuRows("go", `${going.label} ${unit}…`, shortlist(places, start(going))) : []),
      ...menuRows("do", placeholderFor([...new Set([...doing, ...others])]), [
        ...(isRoomy ? byMerit(deeds) : []),
        ...otherEntries,
      ]),
    ],
    buttons: [
      ...(next === undefined ? [] : [button(`Next: ${next}`, [kinds.unit, gameId, next], "go")]),
      ...buttons.map((form) => button(form.label, start(form), form.urgent ? "go" : "main")),
    ],
    highlights: highlightsOf(unit || undefined, [...places, ...deeds]),
  };
}
