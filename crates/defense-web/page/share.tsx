/** The button that copies a link to the page as it stands. */

import { useState } from "preact/hooks";
import { usePage } from "./context.js";
import { encode } from "./link.js";
import type { State } from "./state.js";

export function Share() {
  const { state } = usePage();
  const [shared, setShared] = useState<{ state: State; link: string; isCopied: boolean }>();
  const current = shared?.state === state ? shared : undefined;

  async function share(): Promise<void> {
    const link = new URL(encode(state), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setShared({ state, link, isCopied: true });
    } catch {
      setShared({ state, link, isCopied: false });
    }
  }

  return (
    <>
      <button type="button" class="primary" aria-live="polite" onClick={share}>
        {current?.isCopied ? "Link copied" : "Copy link"}
      </button>
      {current?.isCopied === false && (
        <label class="uncopied hint" aria-live="polite">
          The browser would not copy the link. Copy it from here:
          <input readOnly value={current.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
