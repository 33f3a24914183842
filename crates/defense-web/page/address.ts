/** Keeps the state and the address bar in step. */

import { useEffect, useState } from "preact/hooks";
import { decode, encode } from "./link.js";
import type { State, Update } from "./state.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 300;

/** What an address opens on. */
export interface Opening {
  state: State;
  /** Why the link could not be read, if the state is only the fallback. */
  problem?: string;
}

export async function open(fallback: State): Promise<Opening> {
  const state = location.hash.length > 1 ? await decode(location.hash) : fallback;
  return typeof state === "string" ? { state: fallback, problem: state } : { state };
}

export interface Addressed extends Opening {
  update: Update;
  /** As `update`, but the browser's Back button undoes it. */
  jump: (change: Partial<State>) => Promise<void>;
}

export function useAddress(first: Opening, fallback: State): Addressed {
  const [now, setNow] = useState<Opening & { isEdited?: boolean }>(first);

  useEffect(() => {
    const follow = () => void open(fallback).then(setNow);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [fallback]);

  useEffect(() => {
    if (!now.isEdited) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const hash = await encode(now.state);
      if (isCurrent) history.replaceState(null, "", hash);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [now]);

  const update: Update = (change) => setNow(({ state }) => ({ state: { ...state, ...change }, isEdited: true }));
  const jump = async (change: Partial<State>) => {
    const [before, after] = await Promise.all([encode(now.state), encode({ ...now.state, ...change })]);
    history.replaceState(null, "", before);
    history.pushState(null, "", after);
    update(change);
  };
  return { ...now, update, jump };
}
