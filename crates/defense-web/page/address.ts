/** Keeps the state and the address bar in step. */

import { useEffect, useRef, useState } from "preact/hooks";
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
  const [now, setNow] = useState(first);
  /** The last edit in this entry of the history. It must never be written to another entry. */
  const edited = useRef<State>(undefined);

  useEffect(() => {
    function follow(): void {
      edited.current = undefined;
      void open(fallback).then(setNow);
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [fallback]);

  function update(change: Partial<State>): void {
    const state = { ...(edited.current ?? now.state), ...change };
    edited.current = state;
    setNow({ state });
    setTimeout(async () => {
      const hash = edited.current === state && (await encode(state));
      if (hash && edited.current === state) history.replaceState(null, "", hash);
    }, PAUSE_MS);
  }

  async function jump(change: Partial<State>): Promise<void> {
    const state = { ...now.state, ...change };
    const [before, after] = await Promise.all([encode(now.state), encode(state)]);
    edited.current = undefined;
    history.replaceState(null, "", before);
    history.pushState(null, "", after);
    setNow({ state });
  }
  return { ...now, update, jump };
}
