// Compiles every shader below a folder natively and as WebAssembly, and compares the output and the time.
// Usage: SHADERPORT=target/release/shaderport node benches/wasm.js FOLDER

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compileFile } from "../web/compiler/node.js";

const folder = process.argv[2];
const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.shader$/i.test(name));
const out = mkdtempSync(join(tmpdir(), "shaderport-bench-"));
process.on("exit", () => rmSync(out, { recursive: true }));

/**
 * Runs the command on one thread, and gives the processor's seconds.
 * @param {string[]} args
 */
function native(...args) {
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const script = '"$@" >/dev/null 2>&1; [ $? -le 1 ] && times';
  const times = execFileSync("sh", ["-c", script, "sh", process.env.SHADERPORT ?? "shaderport", ...args], { env });
  return [...`${times}`.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * +minutes + +seconds,
    0,
  );
}

/**
 * What the native build wrote for a shader, if anything.
 * @param {string} name
 */
function nativeShader(name) {
  const built = join(out, name.replace(/\.shader$/i, ""));
  if (!existsSync(join(built, "shader.json"))) return undefined;
  /** @type {import("../web/manifest.js").Manifest} */
  const manifest = JSON.parse(readFileSync(join(built, "shader.json"), "utf8"));
  return { manifest, modules: manifest.programs.map(({ file }) => readFileSync(join(built, file), "utf8")) };
}

/** The first round includes the time in which the engine optimises the module. */
function wasm() {
  const start = process.cpuUsage();
  const shaders = names.map((name) => compileFile(join(folder, name), { defaultRoot: folder }).shader);
  const { user, system } = process.cpuUsage(start);
  return { shaders, seconds: (user + system) / 1e6 };
}

native("build", folder, "-o", out);
const nativeTime = native("check", folder);
const [{ shaders, seconds: coldTime }, { seconds: warmTime }] = [wasm(), wasm()];

const different = names.filter((name, index) => !isDeepStrictEqual(shaders[index], nativeShader(name)));
different.forEach((name) => console.log(`differs: ${name}`));
console.log(`${names.length} shaders, ${shaders.filter(Boolean).length} built, ${different.length} differ`);
for (const [name, time] of Object.entries({
  native: nativeTime,
  "cold WebAssembly": coldTime,
  "warm WebAssembly": warmTime,
})) {
  console.log(`${name}: ${time.toFixed(2)} s of CPU, ${(time / nativeTime).toFixed(2)} times native`);
}
process.exitCode = different.length || !names.length ? 1 : 0;
