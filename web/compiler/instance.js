// Runs the compiler's WebAssembly module. `web/wasm` is the other side of it.

/** @import { KeywordRequest, Shader } from "../webgpu/index.js" */

/**
 * @typedef {object} Options
 * @property {KeywordRequest[]} [variants] The variants to build. By default, that of a fresh material.
 * @property {boolean} [allVariants] Builds every combination of keywords.
 * @property {"gamma" | "linear"} [colorSpace]
 * @property {boolean} [minify]
 * @property {string[]} [includeDirs] Further folders to search for includes.
 */

/**
 * @typedef {object} Source
 * @property {string} [path] What diagnostics call the shader, and where it lies among `files`.
 * @property {Record<string, string>} [files] The text of includes and other shaders, by path.
 */

/** @typedef {{ file: string, line: number, column: number, endColumn: number }} Location */
/**
 * @typedef {Location & { severity: "error" | "warning", message: string, help: string[],
 *   related: (Location & { message: string })[], includedFrom: Location[] }} Diagnostic
 */

/**
 * @typedef {object} Compilation
 * @property {Shader | undefined} shader Absent after an error.
 * @property {Diagnostic[]} diagnostics Errors, and then warnings.
 * @property {string} messages The diagnostics as a terminal shows them.
 * @property {string[]} dependencies The files that were read.
 */

/** @typedef {Record<"read" | "locate" | "list", (path: string) => Uint8Array | string | undefined>} Disk */

/** In the order of `Call` in `web/wasm/src/host.rs`. */
const CALLS = /** @type {const} */ (["request", "module", "respond", "refuse", "panic", "read", "locate", "list"]);

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Instance {
  #module;
  /** @type {{ memory: WebAssembly.Memory, compile: () => void } | undefined} */
  #exports;
  /** @type {Partial<Record<typeof CALLS[number], (text: string) => Uint8Array | string | void>>} */
  #handlers = {};

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {string} source @param {Options & Source} options */
  compileSource(source, { path = "main.shader", files, ...options }) {
    if (typeof source !== "string") throw new TypeError("A shader's source must be a string.");
    return this.compile({ ...options, path, files: { ...files, [path]: source } });
  }

  /**
   * @param {Options & Source & { path: string }} request
   * @param {Disk} [disk]
   * @returns {Compilation}
   */
  compile(request, disk) {
    /** @type {string[]} */
    const modules = [];
    let [response, refusal, panic] = ["", "", ""];
    // JSON has no way to carry half a surrogate pair into Rust.
    const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
    this.#handlers = {
      ...disk,
      request: () => json,
      module: (text) => void modules.push(text),
      respond: (text) => void (response = text),
      refuse: (text) => void (refusal = text),
      panic: (text) => void (panic = text),
    };
    try {
      (this.#exports ??= this.#instantiate()).compile();
    } catch (error) {
      // A trap leaves the module's stack and heap as they were, so the next shader gets a new instance.
      this.#exports = undefined;
      const isOverflow = /call stack|recursion/.test(`${error}`);
      return failure(request.path, isOverflow ? "it nests too deeply for this JavaScript engine" : panic || `${error}`);
    }
    if (refusal) throw new TypeError(`Bad options: ${refusal}`);
    const { manifest, ...rest } = JSON.parse(response);
    return { shader: manifest ? { manifest, modules } : undefined, ...rest };
  }

  #instantiate() {
    /** @type {Uint8Array} */
    let answer = new Uint8Array();
    /** @type {(address: number, length: number) => Uint8Array} */
    const memory = (address, length) => new Uint8Array(exports.memory.buffer, address >>> 0, length);
    const host = {
      /** @type {(call: number, address: number, length: number) => number} */
      ask: (call, address, length) => {
        const result = this.#handlers[CALLS[call]]?.(decoder.decode(memory(address, length)));
        if (result === undefined) return -1;
        answer = typeof result === "string" ? encoder.encode(result) : result;
        return answer.length;
      },
      receive: (/** @type {number} */ address) => memory(address, answer.length).set(answer),
    };
    const instance = new WebAssembly.Instance(this.#module, { host });
    const exports = /** @type {{ memory: WebAssembly.Memory, compile: () => void }} */ (instance.exports);
    return exports;
  }
}

/** @param {string} file @param {string} reason @returns {Compilation} */
function failure(file, reason) {
  const message = `the compiler gave up on ${file}: ${reason}`;
  const place = { file, line: 0, column: 0, endColumn: 0 };
  return {
    shader: undefined,
    diagnostics: [{ severity: "error", message, ...place, help: [], related: [], includedFrom: [] }],
    messages: `error: ${message}\n`,
    dependencies: [file],
  };
}
