/** All that the page remembers. A share link holds exactly this: see `link.ts` before changing it. */

import * as v from "valibot";

const text = v.optional(v.string(), "");
const texts = v.optional(v.array(v.string()), () => []);
const levels = v.optional(v.record(v.string(), v.string()), () => ({}));

/** The character as typed. Numbers stay text, so that a mistake is kept and shown, not dropped. */
const Draft = v.object({
  species: text,
  xl: text,
  str: text,
  int: text,
  dex: text,
  hp: text,
  skills: levels,
  equipment: texts,
  mutations: levels,
  form: text,
  formPower: text,
  god: text,
  piety: text,
  statuses: texts,
  /** The keys of a character that the form has no field for, as the engine gave them. */
  rest: v.optional(v.record(v.string(), v.unknown()), () => ({})),
  /** The equipment that the stats count, while a mistake keeps them from following `equipment`. */
  counted: v.optional(v.array(v.string())),
});

/** What is kept of the file that the character came from. */
const Origin = v.object({
  title: text,
  verdict: text,
  warnings: texts,
  assumed: texts,
  pack: texts,
  spells: texts,
  /** These three are as in a request. */
  diedWith: v.optional(v.array(v.string())),
  ending: texts,
  lacksSkills: v.optional(v.boolean()),
  /** What links of 0.1 have for `diedWith`: each name, with the edit that ends it. */
  passing: v.optional(v.array(v.tuple([v.string(), v.unknown()])), () => []),
  isEdited: v.optional(v.boolean(), false),
});

/** One kind of monster in a fight. */
const Foe = v.object({ monster: text, count: text });

export const VIEWS = [
  "overview",
  "figures",
  "gear",
  "fight",
  "training",
  "spells",
  "skills",
  "changes",
  "history",
  "what-if",
] as const;
export const LINES = ["shields", "armour", "rulesets"] as const;

/** The name that stands for the rules in the what-if box. */
export const WHAT_IF = "what-if";
/** The rule set of the game's development build. */
export const TRUNK = "trunk";

export const State = v.object({
  ruleset: v.string(),
  rival: v.string(),
  /** Whether the player chose `rival`, so that a morgue leaves it as it is. */
  isRivalChosen: v.optional(v.boolean(), true),
  character: Draft,
  origin: v.optional(Origin),
  spell: text,
  monster: text,
  count: text,
  /** The kinds of monster after the first. */
  foes: v.optional(v.array(Foe), () => []),
  whatIf: text,
  view: v.optional(v.picklist(VIEWS), "changes"),
  /** The figures whose breakdowns are open, and the changes whose formulas are. */
  opened: texts,
  chartFigure: v.optional(v.string(), "damage"),
  chartSkill: v.optional(v.string(), "shields"),
  chartLines: v.optional(v.picklist(LINES), "shields"),
  /** Rule sets to plot, besides the two that are compared. */
  chartRulesets: texts,
  historyOf: v.optional(v.picklist(["defences", "chances", "damage"]), "defences"),
  /** Gear to compare, besides every shield or body armour. */
  tries: texts,
  gear: v.optional(v.picklist(["hands", "pack", "shields", "armour", "weapons"]), "shields"),
  /** The enchantment of the gear that is tried, if not that of what is worn. */
  plus: text,
  /** The skill points to divide. */
  points: v.optional(v.string(), "1000"),
  /** The failure, in percent, that the spell is to be brought to. */
  failure: v.optional(v.string(), "10"),
  /** Whether fights and advice count what the character died with. */
  keepsPassing: v.optional(v.boolean(), false),
  /** Whom fights and advice are judged against: the monsters of a place, the chosen ones, or the killer. */
  against: v.optional(v.picklist(["typical", "chosen", "killer"]), "typical"),
  /** That place, if not the character's own. */
  place: text,
  /** The levels of resistance that a fight is tried with. */
  pips: texts,
});

export type State = v.InferOutput<typeof State>;
export type Draft = State["character"];
export type Foe = State["foes"][number];
export type View = State["view"];
export type Update = (change: Partial<State>) => void;

export function example(latest: string): State {
  return v.parse(State, {
    ruleset: latest,
    rival: "0.27",
    isRivalChosen: false,
    view: "overview",
    gear: "hands",
    character: {
      species: "Minotaur",
      xl: "14",
      str: "21",
      int: "6",
      dex: "13",
      skills: { fighting: "12", armour: "11.3", dodging: "4", shields: "9.7", axes: "16" },
      equipment: ["+2 plate armour", "+1 tower shield", "+1 cloak", "+3 war axe"],
    },
    monster: "death yak",
    count: "4",
  });
}

/** A level 1 Human with nothing on. */
export function blankDraft(): Draft {
  return v.parse(Draft, { species: "Human" });
}
