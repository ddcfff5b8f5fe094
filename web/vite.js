// A Vite plugin, with which `import fire from "./fire.shader"` gives a compiled shader.

import { isFileLoadingAllowed, normalizePath } from "vite";
import { compileFile } from "./compiler/node.js";

/**
 * @param {import("./compiler/node.js").FileOptions} options
 * @returns {import("vite").Plugin}
 */
export default function shaderport(options = {}) {
  /**
   * The files that each shader read. Vite forgets them when a shader fails.
   * @type {Map<string, string[]>}
   */
  const sources = new Map();
  return {
    name: "shaderport",
    load(id) {
      if (!/\.shader$/i.test(id)) return;
      const { config, mode } = this.environment;
      const isServed = mode === "dev" && config.consumer === "client";
      if (isServed && !isFileLoadingAllowed(config, id)) return;

      const { shader, diagnostics, messages, dependencies } = compileFile(id, { minify: mode === "build", ...options });
      sources.set(id, dependencies.map(normalizePath));
      dependencies.filter((file) => file !== id).forEach((file) => this.addWatchFile(file));
      if (!shader) {
        const { file, line, column } = diagnostics[0];
        return this.error({ message: messages, id: file, loc: { file, line, column }, stack: "" });
      }
      if (messages) this.warn(messages);
      return { code: `export default JSON.parse(${JSON.stringify(JSON.stringify(shader))});`, moduleType: "js" };
    },
    hotUpdate({ file, modules }) {
      const readers = [...sources].filter(([, files]) => files.includes(file));
      if (readers.length === 0) return;
      return [
        ...new Set([...modules, ...readers.flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? [])]),
      ];
    },
  };
}
