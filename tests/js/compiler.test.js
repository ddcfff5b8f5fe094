// The compiler as WebAssembly.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Instance } from "../../web/compiler/instance.js";
import { compile, compileFile } from "../../web/compiler/node.js";
import { binary, checkout, folderWith, run, shaderWith } from "./support.js";

const wasm = readFileSync(join(checkout, "web/dist/shaderport.wasm"));

test("it is at most 700 KB compressed", () => {
  assert.ok(gzipSync(wasm).length <= 700_000, `${gzipSync(wasm).length} bytes`);
});

for (const folder of ["samples", "compiler/shaders"]) {
  test(`it gives what the command gives for ${folder}`, () => {
    const printed = run("node", ["benches/wasm.js", folder], { cwd: checkout, env: { SHADERPORT: binary } });
    assert.match(printed, / [1-9]\d* built, 0 differ/);
  });
}

test("an error has its place, and the include that led there", () => {
  const source = shaderWith("0", { head: '#include "lib/bad.cginc"' });
  const { shader, diagnostics, messages } = compile(source, {
    files: { "lib/bad.cginc": "\nfloat f() { return oops; }" },
  });
  const [{ file, line, column, includedFrom }] = diagnostics;
  assert.deepEqual([shader, line, column, includedFrom[0].line], [undefined, 2, 20, 5]);
  assert.match(file, /lib\/bad.cginc$/);
  assert.match(messages, /return oops/);
});

test("options choose variants, and unknown ones are refused", () => {
  const source = shaderWith("0", { head: "#pragma multi_compile A B C" });
  const keywords = (/** @type {object} */ options) =>
    compile(source, options).shader?.manifest.passes.flatMap((pass) =>
      "variants" in pass ? pass.variants.flatMap((one) => one.keywords) : [],
    );
  assert.deepEqual(keywords({}), ["A"]);
  assert.deepEqual(keywords({ variants: [{ enabled: ["C"] }] }), ["C"]);
  assert.deepEqual(keywords({ allVariants: true }), ["A", "B", "C"]);
  assert.throws(() => keywords({ minfy: true }), /unknown field `minfy`/);
});

test("files on disk are found within their project only", () => {
  const folder = folderWith({
    "outside.cginc": "",
    "game/Assets/Common.cginc": "",
    "game/Assets/good.shader": shaderWith("0", { head: '#include "Assets/common.cginc"' }),
    "game/Assets/bad.shader": shaderWith("0", { head: '#include "../../outside.cginc"' }),
  });
  const inAssets = (/** @type {string} */ name) => join(folder, "game/Assets", name);
  assert.deepEqual(compileFile(inAssets("good.shader")).dependencies, ["good.shader", "Common.cginc"].map(inAssets));
  assert.match(compileFile(inAssets("bad.shader")).messages, /outside/);
  assert.ok(compileFile(inAssets("bad.shader"), { allowOutsideIncludes: true }).shader);
  assert.match(compileFile(inAssets("missing.shader")).messages, /cannot read/);
});

test("a BOM and GBK comments do no harm, and UTF-16 is named", () => {
  const [file, source] = [join(folderWith(), "a.shader"), shaderWith("0", { head: "// @" })];
  const saved = (/** @type {Buffer} */ bytes) => (writeFileSync(file, bytes), compileFile(file));
  const gbk = Buffer.from(`\xef\xbb\xbf${source.replace("@", "\x81\\")}`, "latin1");
  assert.deepEqual(saved(gbk).shader, compile(source).shader);
  assert.match(saved(Buffer.from(`\ufeff${source}`, "utf16le")).messages, /save the file as UTF-8/);
});

test("half a surrogate pair in a comment does no harm", () => {
  assert.ok(compile(shaderWith("0", { head: "// \ud83d" })).shader);
});

test("a compile that is cut short leaves the next one whole", () => {
  const [instance, source] = [new Instance(new WebAssembly.Module(wasm)), shaderWith("1")];
  const expected = instance.compileSource(source, {});
  /** @returns {string} */
  const overflow = () => overflow() + "";
  const read = () => shaderWith("0", { head: '#include "other.cginc"' });
  // Far more times than the module's stack would last if each left its frames behind.
  for (let round = 0; round < 300; round++) {
    const { messages } = instance.compile({ path: "a.shader" }, { read, locate: overflow, list: overflow });
    assert.match(messages, /gave up on a.shader: it nests too deeply/);
  }
  assert.deepEqual(instance.compileSource(source, {}), expected);
});

test("deep nesting gives a shader or an error", () => {
  for (const depth of [200, 2_000, 200_000]) {
    const { shader, diagnostics } = compile(shaderWith(`${"sin(".repeat(depth)}_Time${")".repeat(depth)}`));
    assert.ok(shader ?? diagnostics[0].severity === "error");
    assert.ok(compile(shaderWith("1")).shader);
  }
});
