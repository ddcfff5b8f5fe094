// The compiler in Node.js, where it can also read files.

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { Instance } from "./instance.js";

/** @typedef {import("./instance.js").Compilation} Compilation */
/** @typedef {import("./instance.js").Diagnostic} Diagnostic */
/** @typedef {import("./instance.js").Options & import("./instance.js").Source} Options */
/**
 * `defaultRoot` is the project root of a shader that has no folder with `Assets`, `package.json` or `.git` above it.
 * @typedef {import("./instance.js").Options & { defaultRoot?: string, allowOutsideIncludes?: boolean }} FileOptions
 */

const instance = new Instance(
  new WebAssembly.Module(readFileSync(new URL("../dist/shaderport.wasm", import.meta.url))),
);

/**
 * Compiles the text of a `.shader` file.
 * @param {string} source @param {Options} options @returns {Compilation}
 */
export function compile(source, options = {}) {
  return instance.compileSource(source, options);
}

/**
 * Compiles a `.shader` file, and finds its includes as `shaderport build` does.
 * @param {string} path @param {FileOptions} options @returns {Compilation}
 */
export function compileFile(path, options = {}) {
  const absolute = (/** @type {string} */ path) => slashed(resolve(path));
  const folders = { includeDirs: options.includeDirs?.map(absolute) };
  return instance.compile({ ...options, ...folders, path: slashed(path) }, disk);
}

/**
 * The module knows only forward slashes.
 * @param {string} path
 */
function slashed(path) {
  return path.replaceAll(sep, "/");
}

/** @param {string} path @param {{ isDirectory(): boolean }} kind */
function entry(path, kind) {
  return `${slashed(path)}${kind.isDirectory() ? "/" : ""}\0`;
}

/**
 * A file that cannot be reached counts as missing.
 * @template T
 * @param {(path: string) => T} access
 */
function orNothing(access) {
  return (/** @type {string} */ path) => {
    try {
      return access(path);
    } catch {
      return undefined;
    }
  };
}

/**
 * Pipes and devices are left alone, since they could block for ever.
 * @type {import("./instance.js").Disk}
 */
const disk = {
  read: orNothing((path) => (statSync(path).isFile() ? readFileSync(path) : undefined)),
  locate: orNothing((path) => {
    const found = statSync(path, { throwIfNoEntry: false });
    return found?.isFile() || found?.isDirectory() ? entry(realpathSync.native(path), found) : undefined;
  }),
  list: orNothing((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .map((found) => entry(`${folder}/${found.name}`, found))
      .join(""),
  ),
};
