// Keeps WebGPU objects that would otherwise be made again for each draw.

/** @type {WeakMap<object, Map<string, unknown>>} */
const caches = new WeakMap();

/**
 * What `make` gave for this key before. It is kept as long as `owner` is.
 * @template T
 * @param {object} owner @param {unknown} key Anything that JSON can hold. @param {() => T} make
 * @returns {T}
 */
export function cached(owner, key, make) {
  if (!caches.has(owner)) caches.set(owner, new Map());
  const [cache, text] = [/** @type {Map<string, T>} */ (caches.get(owner)), JSON.stringify(key)];
  if (!cache.has(text)) cache.set(text, make());
  return /** @type {T} */ (cache.get(text));
}
