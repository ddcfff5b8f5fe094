// Chrome accepts every module that the project's own shaders compile to.

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkout, filesBelow, folderWith, run, shaderport, targetDir } from "./support.js";
import { tintErrors } from "./tint.js";

for (const flags of [[], ["--minify"]]) {
  test(`Tint accepts the samples in their scenes ${flags}`, async () => {
    const out = folderWith();
    for (const scene of filesBelow(join(checkout, "samples"), "scene.toml")) {
      shaderport(["build", dirname(scene), "--scene", scene, "-o", out, ...flags]);
    }
    assert.deepEqual(await tintErrors(out), []);
  });

  test(`Tint accepts the built-in shaders ${flags}`, async () => {
    const out = folderWith();
    shaderport(["build", join(checkout, "compiler/shaders"), "-o", out, ...flags]);
    assert.deepEqual(await tintErrors(out), []);
  });

  test(`Tint accepts the templates, the examples and the tests' shaders that build ${flags}`, async () => {
    const out = folderWith();
    const folders = ["cli", "examples", "tests", "compiler/tests", "web/playground"];
    const shaders = folders.flatMap((folder) => filesBelow(join(checkout, folder), ".shader"));
    shaders.forEach((file, at) =>
      shaderport(["build", file, "-o", join(out, `${at}`), ...flags], { statuses: [0, 1] }),
    );
    assert.deepEqual(await tintErrors(out), []);
  });
}

test("Tint accepts the fuzzer's first programs", async () => {
  const out = folderWith();
  run(join(targetDir, "debug/fuzz"), ["0", "300", out]);
  assert.deepEqual(await tintErrors(join(out, "wgsl")), []);
});

test("Tint refuses a derivative in non-uniform control flow, which naga lets through", async () => {
  const code = "@fragment fn f(@location(0) x: f32) -> @location(0) f32 { if x > 0 { return dpdx(x); } return 0; }";
  assert.match((await tintErrors(folderWith({ "bad.wgsl": code }))).join(), /uniform control flow/);
});
