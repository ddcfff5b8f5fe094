// What the tests share: the checkout, the command, and folders outside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const checkout = resolve(import.meta.dirname, "../..");
export const targetDir = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");
/** The command under test. `cargo build` makes the default one. */
export const binary = process.env.SHADERPORT ?? join(targetDir, "debug/shaderport");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "shaderport-")));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * Makes a folder that lasts as long as the tests.
 * @param {Record<string, string>} files
 */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "test-"));
  Object.entries(files).forEach(([path, text]) => write(join(folder, path), text));
  return folder;
}

/** @param {string} path @param {string} text */
export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * The paths of the files below a folder that end in `suffix`.
 * @param {string} folder
 * @param {string} suffix
 */
export function filesBelow(folder, suffix) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(suffix))
    .map((name) => join(folder, name))
    .sort();
}

/** @typedef {{ cwd?: string, env?: Record<string, string>, statuses?: number[] }} RunOptions */

/**
 * Runs a program, which must exit with one of `statuses`, and returns all that it printed.
 * @param {string} program @param {string[]} args @param {RunOptions} options
 */
export function run(program, args, { cwd = scratch, env = {}, statuses = [0] } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const printed = `${result.error ?? result.stdout + result.stderr}`;
  assert.ok(statuses.includes(result.status ?? -1), `${program} ${args.join(" ")}: exit ${result.status}\n${printed}`);
  return printed;
}

/** @param {string[]} args @param {RunOptions} [options] */
export function shaderport(args, options) {
  return run(binary, args, options);
}

/**
 * A shader whose fragments are `result`. `head` is its fifth line.
 * @param {string} result @param {{ properties?: string, state?: string, head?: string }} parts
 */
export function shaderWith(result, { properties = "", state = "", head = "" } = {}) {
  return `Shader "Test" { Properties { ${properties} } SubShader { Pass { ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    ${head}
    float4 vert(float4 position : POSITION) : SV_Position { return UnityObjectToClipPos(position); }
    float4 frag() : SV_Target { return ${result}; }
    ENDCG } } }`;
}
