/** Keeps the state and the address bar in step. */

import { useEffect, useRef, useState } from "preact/hooks";
import { decode, encode } from "./link.js";
import type { State, Update } from "./state.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 300;
/** The key under which a tab leaves its last edit. A reload can start before the address has it. */
const LAST_EDIT = "defense-last-edit";

/** What an address opens on. */
export interface Opening {
  state: State;
  /** Why the link could not be read, if the state is only the fallback. */
  problem?: string;
}

/** Gives the address the last edit, if the page has been reloaded. */
export function restore(): void {
  const last = withStorage((storage) => storage.getItem(LAST_EDIT));
  withStorage((storage) => storage.removeItem(LAST_EDIT));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (last && navigation?.type === "reload") history.replaceState(null, "", last);
}

export async function open(fallback: State): Promise<Opening> {
  const state = location.hash.length > 1 ? await decode(location.hash) : fallback;
  return typeof state === "string" ? { state: fallback, problem: state } : { state };
}

/** A browser that blocks cookies throws at any mention of its storage. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export interface Addressed extends Opening {
  update: Update;
  /** As `update`, but the browser's Back button undoes it. */
  jump: Update;
}

export function useAddress(first: Opening, fallback: State): Addressed {
  const [now, setNow] = useState(first);
  /** An edit that the address does not have yet. It must never be written to another entry of the history. */
  const unwritten = useRef<State>(undefined);
  const lastEdit = useRef<State>(undefined);

  useEffect(() => {
    const listening = new AbortController();
    function follow(): void {
      unwritten.current = lastEdit.current = undefined;
      void open(fallback).then(setNow);
    }
    function leave(): void {
      const state = lastEdit.current;
      if (state) withStorage((storage) => storage.setItem(LAST_EDIT, encode(state)));
    }
    addEventListener("popstate", follow, listening);
    addEventListener("pagehide", leave, listening);
    return () => listening.abort();
  }, [fallback]);

  function write(): void {
    if (unwritten.current) history.replaceState(null, "", encode(unwritten.current));
    unwritten.current = undefined;
  }

  function update(change: Partial<State>): void {
    const state = { ...(unwritten.current ?? now.state), ...change };
    unwritten.current = lastEdit.current = state;
    setNow({ state });
    setTimeout(() => unwritten.current === state && write(), PAUSE_MS);
  }

  function jump(change: Partial<State>): void {
    const state = { ...(unwritten.current ?? now.state), ...change };
    write();
    lastEdit.current = state;
    history.pushState(null, "", encode(state));
    setNow({ state });
  }
  return { ...now, update, jump };
}
