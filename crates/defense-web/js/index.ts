/** The npm package's whole interface. */

import type { Arguments, Gear, MorgueRequest, Request, Rules } from "../generated/arguments.js";
import type {
  Calculation as Answer,
  Comparison,
  Diff,
  Entry,
  ErrorCode,
  Fault,
  FigureInfo,
  Found,
  Location,
  Names,
  Outlook,
  Reading,
  ReleaseResult,
  Results,
  Rulesets,
  SweepTable,
  Training,
} from "../generated/results.js";
import { call, type Outcome, read, start } from "./engine.js";

export type { Character, Gear, MorgueRequest, Opponent, Request, Rules, Skill, Spell } from "../generated/arguments.js";
export type {
  Calculation as Answer,
  Comparison,
  Diff,
  Entry,
  ErrorCode,
  FigureInfo,
  Location,
  Names,
  Odds,
  Outlook,
  Reading,
  ReleaseResult,
  Rulesets,
  Step,
  SweepTable,
  Training,
} from "../generated/results.js";

type Call = keyof Arguments;

/** A request, with a `character` or the text of a `morgue`. */
export type Asked = Request | MorgueRequest;

/** What a call takes besides the arguments that it has by position. */
export type Options<C extends Call> = Omit<
  Arguments[C],
  "request" | (C extends "compare" ? "gear" : C extends "diff" ? "from" | "to" : never)
>;

/** The engine. Each call throws a {@link DefenseError} if its input is at fault. */
export interface Defense {
  /** A request's figures: what `defense batch` answers. */
  calc(request: Asked, options?: Options<"calc">): Answer;
  /** A request's attack in full: blow by blow, the spread of damage and the chance of dying. */
  odds(request: Asked, options?: Options<"odds">): Outlook;
  /** The character's own attack on the request's `swing`, or else on a monster that suits its level. */
  swing(request: Asked, options?: Options<"swing">): Answer;
  /** Fights to the death, played with dice, with the request's `duel` or else each monster of its place. */
  duel(request: Asked, options?: Options<"duel">): Answer;
  /** A request under two rule sets, and the changes that explain the difference. */
  diff(request: Asked, from: Rules, to: Rules, options?: Options<"diff">): Diff;
  /** A request in each release, oldest first. */
  history(request: Asked, options?: Options<"history">): ReleaseResult[];
  /** Gear side by side, the best first: against the request's attack, or else the monsters of its place. */
  compare(request: Asked, gear?: Gear, options?: Options<"compare">): Comparison;
  /** Which skill buys most for its skill points. */
  train(request: Asked, options?: Options<"train">): Training;
  /** Figures over a range of a skill, a stat, the level or an enchantment. */
  sweep(request: Asked, options: Options<"sweep">): SweepTable;
  /** Reads a morgue, or a character in TOML or JSON. `name` is for messages. */
  read(file: string | Uint8Array, name?: string): Reading;
  /** Every species, item, monster or spell of that name. */
  lookup(name: string, options?: Rules | Pick<Arguments["lookup"], "rules" | "kind">): Entry[];
  /** The names that a rule set has. */
  names(options?: Rules | Arguments["names"]): Names;
  /** The names of the built-in rule sets. */
  rulesets(): Rulesets;
  /** The table of figures: what each is called, how it is shown, and where a result has it. */
  figures(): FigureInfo[];
  /** Any question by its name, with all its arguments in one object. */
  ask<C extends Call>(name: C, input: Arguments[C]): Results[C];
  /** The same, answered in one line for a chat. */
  line<C extends Call>(name: C, input: Arguments[C]): string;
}

/** Bad input: what is wrong, where, and what would work. */
export class DefenseError extends Error {
  override readonly name = "DefenseError";
  /** The kind of error. The message's wording may change, but this does not. */
  readonly code: ErrorCode;
  /** The path of the input at fault, such as `character.equipment[1]`. */
  readonly field: string | undefined;
  /** The place at fault in a file or a what-if. */
  readonly location: Location | undefined;

  constructor({ message, code, field, location }: Fault) {
    super(message);
    this.code = code;
    this.field = field ?? undefined;
    this.location = location ?? undefined;
  }
}

/**
 * Starts the engine, once however often it is called.
 *
 * @param wasm `defense.wasm` or its address, if a bundler has moved it from beside this module.
 */
export async function load(wasm?: string | URL | Uint8Array | ArrayBuffer): Promise<Defense> {
  starting ??= contents(wasm ?? new URL("./defense.wasm", import.meta.url)).then(start);
  await starting.catch((error) => {
    starting = undefined;
    throw error;
  });
  return {
    calc: (request, options) => value(call("calc", { ...options, request })),
    odds: (request, options) => value(call("odds", { ...options, request })),
    swing: (request, options) => value(call("swing", { ...options, request })),
    duel: (request, options) => value(call("duel", { ...options, request })),
    diff: (request, from, to, options) => value(call("diff", { ...options, request, from, to })),
    history: (request, options) => value(call("history", { ...options, request })),
    compare: (request, gear, options) => value(call("compare", { ...options, request, gear })),
    train: (request, options) => value(call("train", { ...options, request })),
    sweep: (request, options) => value(call("sweep", { ...options, request })),
    read: (file, name = "the file") => value(read(file, name)),
    lookup: (name, options) => (value(call("lookup", { ...withRules(options), name })) as Found).entries,
    names: (options) => value(call("names", withRules(options))),
    rulesets: () => value(call("rulesets", {})),
    figures: () => value(call("figures", {})),
    ask: (name, input) => value(call(name, input)),
    line: (name, input) => String(value(call(name, { ...input, format: "line" }))),
  };
}

/** Rules that are given alone stand for options with only `rules`. */
function withRules<O extends object>(options: Rules | O | undefined): O | { rules?: Rules } {
  return typeof options === "object" && !("toml" in options) ? options : { rules: options as Rules | undefined };
}

let starting: Promise<unknown> | undefined;

/** Node cannot fetch a file, and importing its file system would trouble a browser's bundler. */
async function contents(wasm: string | URL | Uint8Array | ArrayBuffer): Promise<Parameters<typeof start>[0]> {
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return wasm as BufferSource;
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (!files || /^(https?|data|blob):/.test(String(wasm))) return wasm;
  return files.readFile(String(wasm).startsWith("file:") ? new URL(wasm) : wasm);
}

function value<T>(outcome: Outcome<T>): T {
  if (outcome.fault) throw new DefenseError(outcome.fault);
  return outcome.value;
}
