/** Keeping the page still while a part of it is missing. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for an element that, while `isHeld`, stays as tall as it was just before. */
export function useHeldHeight<E extends HTMLElement>(isHeld: boolean) {
  const element = useRef<E>(null);
  const height = isHeld ? element.current?.getBoundingClientRect().height : undefined;
  useLayoutEffect(() => {
    element.current?.style.setProperty("min-height", height ? `${height}px` : "");
  }, [height]);
  return element;
}
