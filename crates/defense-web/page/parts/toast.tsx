/** Passing news of what followed from an edit. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notes } from "./messages.js";

const SHOWN_MS = 5000;

export function useToast(): [toast: VNode, tell: (notes: string[]) => void] {
  const [notes, tell] = useState<string[]>([]);
  useEffect(() => {
    if (notes.length === 0) return;
    const timer = setTimeout(() => tell([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notes]);
  const toast = (
    <div class="toast" role="status">
      <Notes notes={notes} />
    </div>
  );
  return [toast, tell];
}
