// The compiler in a browser or a worker. Importing it loads the WebAssembly module.

import { Instance } from "./instance.js";

/** @typedef {import("./instance.js").Compilation} Compilation */
/** @typedef {import("./instance.js").Diagnostic} Diagnostic */
/** @typedef {import("./instance.js").Options & import("./instance.js").Source} Options */

const instance = new Instance(
  await WebAssembly.compileStreaming(fetch(new URL("../dist/shaderport.wasm", import.meta.url))),
);

/**
 * Compiles the text of a `.shader` file.
 * @param {string} source @param {Options} options @returns {Compilation}
 */
export function compile(source, options = {}) {
  return instance.compileSource(source, options);
}
