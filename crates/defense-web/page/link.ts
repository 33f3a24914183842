/**
 * Share links: `#1.` and then the state as JSON, compressed with zlib, in URL-safe Base64.
 *
 * People keep links, so a version 1 link must open for ever. A key may be added to the state if it
 * has a default. Any other change needs a new version, and a conversion from the old ones here.
 */

import { strToU8, zlibSync } from "fflate";
import * as v from "valibot";
import { State } from "./state.js";

const VERSION = 1;
/** The most that a link may unpack to. */
const MAX_BYTES = 1 << 20;
const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy the whole of it.";

/** The browser's own compression is asynchronous, and a page that is being left cannot wait for it. */
export function encode(state: State): string {
  const bytes = zlibSync(strToU8(JSON.stringify(state)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The state in a URL's `#…` part, or a sentence that says why it holds none. */
export async function decode(hash: string): Promise<State | string> {
  // What follows the Base64 is punctuation, picked up from the sentence that the link stood in.
  const [, version, base64] = /^#(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (base64 === undefined) return DAMAGED;
  if (Number(version) !== VERSION) {
    return `This link is of version ${version}, and this page reads version ${VERSION}. Open it in a newer copy of the page.`;
  }
  try {
    return v.parse(State, JSON.parse(await unpack(base64)));
  } catch {
    return DAMAGED;
  }
}

function unpack(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited())).text();
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new RangeError("the link unpacks to too much");
      output.enqueue(chunk);
    },
  });
}
