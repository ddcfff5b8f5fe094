// Keeps a shader in the fragment of the page's address, which a browser never sends to a server.

import { bytes } from "../player/world.js";

/** The compiler's limit for one file. */
const MAX_SOURCE_SIZE = 8 << 20;

/** @param {string} scene @param {string} source */
export async function writeLink(scene, source) {
  const packed = await new Response(
    new Blob([source]).stream().pipeThrough(new CompressionStream("deflate-raw")),
  ).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  history.replaceState(null, "", `#${new URLSearchParams({ scene, source: text })}`);
}

/** A link with no source stands for the sample of its scene. */
export async function readLink() {
  const { scene, source } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!source) return { scene };
  let size = 0;
  const limit = new TransformStream({
    transform: (chunk, stream) => ((size += chunk.length) > MAX_SOURCE_SIZE ? stream.error() : stream.enqueue(chunk)),
  });
  const stream = new Blob([bytes(source)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .pipeThrough(limit);
  return { scene, source: await new Response(stream).text() };
}
