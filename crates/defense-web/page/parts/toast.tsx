/** Passing news: what followed from an edit, or what a label means. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Page } from "../context.js";
import { Notes } from "./messages.js";

const SHOWN_MS = 7000;
/** The room that it leaves at the top and the bottom of the screen, where the figures may be pinned. */
const MARGIN = 64;

interface News {
  notes: string[];
  /** Its distance from the top or the bottom of the screen. */
  place?: { top: number } | { bottom: number };
}

/** Just under the element, or just over one that is low on the screen. */
function placeBy(element: Element | null): News["place"] {
  const { top, bottom } = element?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
  const isLow = bottom > (2 * innerHeight) / 3;
  return isLow
    ? { bottom: Math.max(innerHeight - Math.max(top, innerHeight / 2) + 6, MARGIN) }
    : { top: Math.max(bottom + 6, MARGIN) };
}

export function useToast(): [toast: VNode, tell: Page["tell"]] {
  const [news, setNews] = useState<News>();
  useEffect(() => {
    if (!news) return;
    const listening = new AbortController();
    const hide = () => setNews(undefined);
    const timer = setTimeout(hide, SHOWN_MS);
    for (const event of ["pointerdown", "wheel"]) addEventListener(event, hide, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [news]);
  const toast = (
    <div class="toast" role="status" style={news?.place}>
      <Notes notes={news?.notes} />
    </div>
  );
  return [toast, (notes, by) => setNews({ notes, place: placeBy(by ?? document.activeElement) })];
}
