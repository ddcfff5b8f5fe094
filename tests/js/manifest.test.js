// The JSON Schema, and the rules that the JavaScript helper shares with the Rust crates.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { compile } from "../../web/compiler/node.js";
import { cameraValues, timeValues } from "../../web/webgpu/index.js";
import { keywordOf, programOf } from "../../web/webgpu/keywords.js";
import { stateOf } from "../../web/webgpu/state.js";
import { checkout, filesBelow, folderWith, run, shaderport, shaderWith } from "./support.js";

const schema = readFileSync(join(checkout, "manifest/shader.schema.json"), "utf8");
const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} source @param {Parameters<typeof compile>[1]} [options] */
function firstPass(source, options) {
  const { shader, messages } = compile(source, options);
  const pass = shader?.manifest.passes[0];
  assert.ok(shader && pass?.kind === "draw", messages);
  return { ...pass, properties: shader.manifest.properties };
}

test("the schema is that of the manifest's types", () => {
  const args = "run -q -p shaderport-manifest --features schema --example schema".split(" ");
  assert.ok(
    run("cargo", args, { cwd: checkout }) === schema,
    `Run: cargo ${args.join(" ")} > manifest/shader.schema.json`,
  );
});

test("the schema accepts real manifests, and refuses a damaged one", () => {
  const [validate, out] = [new Ajv({ validateFormats: false }).compile(JSON.parse(schema)), folderWith()];
  shaderport(["build", "samples", "compiler/shaders", "-o", out], { cwd: checkout });
  const manifests = filesBelow(out, "shader.json").map(readJson);
  manifests.forEach((manifest) => assert.ok(validate(manifest), JSON.stringify(validate.errors)));
  manifests[0].passes[0].state.primitive.cullMode = "Back";
  assert.ok(!validate(manifests[0]));
});

test("state follows a property as it does in the compiler", () => {
  const lastValues = {
    "Cull [_V]": 2,
    "ZTest [_V]": 8,
    "ZWrite [_V] ZClip [_V] AlphaToMask [_V] Offset [_V], [_V]": 1,
    "ColorMask [_V] Blend 1 One One": 15,
    "Blend [_V] Zero": 10,
    "Blend One One, Zero [_V]": 10,
    "BlendOp [_V] Blend SrcAlpha One": 4,
    "Stencil { Ref [_V] ReadMask [_V] WriteMask [_V] Comp [_V] PassFront [_V] Fail [_V] ZFailBack [_V] }": 7,
  };
  for (const [state, last] of Object.entries(lastValues)) {
    const withDefault = (/** @type {number} */ value) =>
      firstPass(shaderWith("0", { properties: `_V ("", Float) = ${value}`, state }));
    for (let value = 0; value <= last; value++) {
      assert.deepEqual(
        stateOf(withDefault(0), () => value),
        withDefault(value).state,
        `${state} at ${value}`,
      );
    }
  }
  assert.throws(
    () => stateOf(firstPass(shaderWith("0", { state: "BlendOp [_V]" })), () => 9),
    /no colorOp state for the value 9/,
  );
});

test("properties choose the variants that they do in the compiler", () => {
  const properties = `[Toggle] _A ("", Float) = 0 [MaterialToggle(NAMED)] _B ("", Float) = 0
    [ToggleOff] _C ("", Float) = 0 [KeywordEnum(One, Two Words)] _D ("", Float) = 0`;
  const sets = ["_ _A_ON", "_ NAMED", "_ _C_OFF", "_D_ONE _D_TWO_WORDS"];
  const source = shaderWith("0", { properties, head: sets.map((set) => `#pragma multi_compile ${set}`).join("\n") });
  for (const value of [0, 1]) {
    const pass = firstPass(source, { variants: [{ values: { _A: value, _B: value, _C: value, _D: value } }] });
    const enabled = (/** @type {number} */ value) => pass.properties.flatMap((one) => keywordOf(one, value) ?? []);
    assert.deepEqual(enabled(value), pass.variants[0].keywords);
    assert.equal(programOf(pass, enabled(value)), 0);
    assert.throws(() => programOf(pass, enabled(1 - value)), /was not built/);
  }
});

test("a camera and a time give the uniforms that they do in the runtime", () => {
  const cameras = {
    "look_at = [0, 1, 2]\nfield_of_view = 55": { lookAt: [0, 1, 2], fieldOfView: 55 },
    "rotation = [10, 20, 30]\northographic_size = 2": { rotation: [10, 20, 30], orthographicSize: 2 },
  };
  for (const [keys, camera] of Object.entries(cameras)) {
    const cwd = folderWith({ "scene.toml": `time = 3\n[camera]\nposition = [1, 2, -3]\n${keys}` });
    shaderport(["export", "Unlit/Color", "--scene", "scene.toml", "-o", "baked.json"], { cwd });
    const expected = readJson(join(cwd, "baked.json")).engine.base;
    const values = {
      ...timeValues(3),
      ...cameraValues({ ...camera, position: [1, 2, -3], size: [800, 600], flipped: true }),
    };
    for (const [name, numbers] of Object.entries(values)) {
      const isClose = numbers.every(
        (number, at) => Math.abs(number - expected[name][at]) < 2e-3 * (1 + Math.abs(number)),
      );
      assert.ok(isClose, `${name} is ${numbers}, not ${expected[name]}`);
    }
  }
});
