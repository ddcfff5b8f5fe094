// The WebGPU helper in a program of its own, which draws straight into a canvas.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { canvasPicture, serve, visit } from "./browser.js";
import { checkout, folderWith, shaderport, shaderWith } from "./support.js";

const cwd = folderWith({
  "index.html": `<link rel="icon" href="data:,"><canvas width="4" height="1"></canvas>
    <script type="module">import * as helper from "./webgpu/index.js"; window.helper = helper;</script>`,
  "a.shader": shaderWith("_Color + _Levels[1] * _Count", {
    properties: '_Color ("", Color) = (0, 0, 1, 1) _Count ("", Integer) = 0 _Cull ("", Float) = 2',
    state: "Cull [_Cull]",
    head: "float4 _Color; float _Levels[2]; int _Count;",
  }),
});
shaderport(["build", "a.shader", "-o", "out"], { cwd });
cpSync(join(checkout, "web/webgpu"), join(cwd, "webgpu"), { recursive: true });
const site = await serve(cwd);

/** Runs in the page. It draws into each of four pixels in one submission, and returns what wrong uses throw. */
async function drawFourPixels() {
  /** @type {typeof import("../../web/webgpu/index.js")} */
  const { Material, cameraValues, createMesh, loadShader, objectValues, transform } = Object(window).helper;
  const device = await /** @type {GPUAdapter} */ (await navigator.gpu.requestAdapter()).requestDevice();
  const context = /** @type {GPUCanvasContext} */ (document.querySelector("canvas")?.getContext("webgpu"));
  context.configure({ device, format: "rgba8unorm" });
  const material = new Material(device, await loadShader("out/a"));
  const mesh = createMesh(device, { POSITION: [-0.4, -0.4, 0, 0, 0.4, 0, 0.4, -0.4, 0] });

  const encoder = device.createCommandEncoder();
  const view = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
  const draw = (/** @type {number} */ x, scale = [1, 1, 1]) => {
    const camera = cameraValues({ size: [4, 1], orthographicSize: 0.5 });
    const values = { ...camera, ...objectValues(transform({ position: [x, 0, 0], scale })), _Levels: [1, 0.2] };
    material.draw(pass, { mesh, target: { format: "rgba8unorm" }, values });
  };
  draw(-1.5);
  material.set("_Color", [1, 0, 0]);
  draw(-0.5, [-1, 1, 1]);
  material.set("_Count", 2);
  draw(0.5);
  material.set("_Cull", 1);
  draw(1.5);
  pass.end();
  device.queue.submit([encoder.finish()]);

  const mistakes = [() => material.set("_Colour", 1), () => material.set("_Color", 1), () => loadShader("out/b")];
  return Promise.all(mistakes.map((mistake) => (async () => mistake())().catch(String)));
}

test("draws keep their own values, mirrored objects keep their fronts, and mistakes throw", () =>
  visit(site, async (page) => {
    const errors = await page.evaluate(drawFourPixels);
    const pixels = (await canvasPicture(page)).data.toString("hex").match(/.{8}/g);
    assert.deepEqual(pixels, ["0000ffff", "ff0000ff", "ff6666ff", "000000ff"]);
    [/no _Colour/, /no _Color that takes/, /out\/b\/shader.json: status 404/].forEach((pattern, at) =>
      assert.match(`${errors[at]}`, pattern),
    );
  }));
