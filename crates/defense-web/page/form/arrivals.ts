/** Files and text that are pasted or dropped anywhere on the page. */

import { useEffect, useRef, useState } from "preact/hooks";
import { read } from "../../js/engine.js";

/** Whether the field that text was pasted into should have it. No one-line field wants a whole file. */
function belongsIn(target: EventTarget | null, text: string): boolean {
  if (target instanceof HTMLInputElement) return !text.trim().includes("\n");
  if (!(target instanceof HTMLTextAreaElement)) return false;
  return target.id === "morgue" ? !text.trim().includes("\n") : !read(text, "the text").value?.morgue;
}

/** Passes on what arrives, and gives whether a file is being held over the page. */
export function useArrivals(take: (text: string) => void, open: (file: File | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useRef({ take, open });
  latest.current = { take, open };
  useEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) =>
      addEventListener(name, listener, { signal: listening.signal });
    function arrive(event: Event, data: DataTransfer | null): void {
      const [file, text] = [data?.files[0], data?.getData("text")];
      if (file) latest.current.open(file);
      else if (text && !belongsIn(event.target, text)) latest.current.take(text);
      else return;
      event.preventDefault();
    }
    on("paste", (event) => arrive(event, event.clipboardData));
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => setDragging((was) => was && event.relatedTarget !== null));
    on("drop", (event) => {
      setDragging(false);
      arrive(event, event.dataTransfer);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}
