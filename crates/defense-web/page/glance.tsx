/** A strip of AC, EV and SH for when the scoreboard is off the screen, so that an edit still shows. */

import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "./context.js";
import { at, defences, write } from "./figures.js";
import { SideName } from "./parts/table.js";

type Place = "above" | "below";

export function Glance({ place }: { place: Place }) {
  return (
    <div class={`glance ${place}`} aria-hidden="true">
      {usePage().sides.map((side) => (
        <p key={side.role}>
          <SideName side={side} />
          {defences().map((it) => (
            <span key={it.key}>
              <small>{it.heading}</small> <b>{write(at(side.answer, it.path), it)}</b>
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}

/** A ref for an element, and where that element is, unless most of it is on the screen. */
export function usePlace() {
  const element = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Place>();
  useEffect(() => {
    const look = () => {
      const { top = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
      const middle = top + height / 2;
      setPlace(middle < 0 ? "above" : middle > innerHeight ? "below" : undefined);
    };
    const watcher = new ResizeObserver(look);
    watcher.observe(document.body);
    addEventListener("scroll", look);
    return () => {
      watcher.disconnect();
      removeEventListener("scroll", look);
    };
  }, []);
  return [element, place] as const;
}
