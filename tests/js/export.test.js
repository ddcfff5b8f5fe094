// `shaderport export`, and the pages that it writes.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAlike, centre, playerPicture, rendered, visit } from "./browser.js";
import { checkout, filesBelow, folderWith, shaderport, shaderWith } from "./support.js";

/** @param {string[]} args @param {string} cwd */
function exported(args, cwd = folderWith()) {
  shaderport(["export", ...args, "-o", "page.html"], { cwd });
  return `${pathToFileURL(join(cwd, "page.html"))}`;
}

// Between them: GrabPass, the depth texture, stencils, fog, reflections and linear colour.
for (const name of ["glass", "water", "portal", "urp-lit"]) {
  test(`${name} without shadows looks as \`shaderport render\` draws it`, async () => {
    const folder = join(checkout, "samples", name);
    const files = filesBelow(folder, ".shader").map((file) => [file.slice(folder.length), readFileSync(file, "utf8")]);
    const scene = readFileSync(join(folder, "scene.toml"), "utf8")
      .replaceAll('"../', '"@samples/')
      .replaceAll(/^shadows.*/gm, "");
    const cwd = folderWith({ ...Object.fromEntries(files), "scene.toml": scene });
    const expected = rendered([`${name}.shader`, "--scene", "scene.toml"], cwd);
    await visit(exported([name, "--no-shadows"]), async (page) => assertAlike(await playerPicture(page), expected));
  });
}

test("image effects and stand-in textures look as `shaderport render` draws them", async () => {
  const cwd = folderWith({
    "mirror.shader": `Shader "Mirror" { Properties { _MainTex ("", 2D) = "" {} } SubShader { Pass { CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #include "UnityCG.cginc"
      sampler2D _MainTex;
      float4 frag(v2f_img i) : SV_Target { return tex2D(_MainTex, float2(1 - i.uv.x, i.uv.y * 0.8)).gbra; }
      ENDCG } } }`,
    "scene.toml": `stand_ins.color = ["@samples/textures/flag.png"]
      objects = [{ mesh = "cube", material = "lit", position = [0.4, 0, 0], rotation = [20, 30, 0] }]
      materials.lit.shader = "Legacy Shaders/VertexLit"
      lights = [{}]
      effects = [{}, { pass = 0 }, {}]`,
  });
  const args = ["mirror.shader", "--scene", "scene.toml"];
  await visit(exported(args, cwd), async (page) => assertAlike(await playerPicture(page), rendered(args, cwd)));
});

test("a page holds a shader's text as text, and no paths", async () => {
  const markup = "</script><!-- <img src=x> /* scene */";
  const source = shaderWith("_Color", {
    properties: `_Color ("${markup}", Color) = (1, 0, 0, 1)`,
    head: "float4 _Color;",
  });
  const cwd = folderWith({ "a.shader": source.replace("Test", markup) });
  await visit(exported([join(cwd, "a.shader"), "--set", "_Color=0,1,0"], cwd), async (page) => {
    assert.deepEqual(centre(await playerPicture(page)), [0, 255, 0]);
    assert.deepEqual([await page.title(), await page.innerText(".row span")], [markup, markup]);
    await page.locator("input[type=color]").fill("#0000ff");
    assert.deepEqual(centre(await playerPicture(page)), [0, 0, 255]);
  });
  assert.ok(!readFileSync(join(cwd, "page.html"), "utf8").includes(cwd));
});

test("a held key drives its input", async () => {
  const cwd = folderWith({
    "a.shader": shaderWith("_Level", { head: "float _Level;" }),
    "scene.toml": '[inputs._Level]\nsource = "keys"\nincrease = "Up"\ndecrease = "S"\nspeed = 100\nmax = 1',
  });
  await visit(exported(["a.shader", "--scene", "scene.toml"], cwd), async (page) => {
    assert.deepEqual(centre(await playerPicture(page)), [0, 0, 0]);
    await page.press("canvas", "ArrowUp", { delay: 1500 });
    assert.deepEqual(centre(await playerPicture(page)), [255, 255, 255]);
  });
});

test("what a page cannot draw is an error that names it", () => {
  const scenes = {
    shadows: '[[lights]]\nshadows = "hard"',
    "any light but one": '[[lights]]\ntype = "point"',
    skybox: "[skybox]",
    hdr: "hdr = true",
    "background image": 'image = "checker"',
    "no pass 7": "[[effects]]\npass = 7",
  };
  for (const [what, scene] of Object.entries(scenes)) {
    const cwd = folderWith({ "scene.toml": scene });
    const printed = shaderport(["export", "Standard", "--scene", "scene.toml", "-o", "page.html"], {
      cwd,
      statuses: [1],
    });
    assert.ok(printed.includes(what) && !existsSync(join(cwd, "page.html")), printed);
  }
  shaderport(["export", "fire", "-o", "fire.shader"], { statuses: [2] });
});
