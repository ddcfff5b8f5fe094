// The playground, as a visitor uses it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertAlike, centre, difference, playerPicture, rendered, serve, until, visit } from "./browser.js";
import { checkout, shaderWith } from "./support.js";

/** @import { Page } from "playwright-core" */

const site = await serve(join(checkout, "web/playground/dist"));

/**
 * Replaces the shader, and waits until it has been compiled.
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  await playerPicture(page);
  const before = page.url();
  await page.click("#source .cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await page.waitForURL((url) => `${url}` !== before);
}

/** @param {Page} page */
async function color(page) {
  return centre(await playerPicture(page));
}

test("the samples without shadows look as `shaderport render` draws them", async (t) => {
  const names = [
    "fire",
    "flag",
    "hologram",
    "spherical-mask",
    "texture-blend",
    "texture-rotate",
    "uv-scroll",
    "urp-unlit",
  ];
  await visit(site, async (page) => {
    for (const name of names) {
      await t.test(name, async () => {
        await playerPicture(page);
        await page.selectOption("#sample", name);
        assertAlike(await playerPicture(page), rendered([name]));
      });
    }
  });
});

test("an error shows at its line, and fixing it brings the picture back", () =>
  visit(site, async (page) => {
    await paste(page, shaderWith("float4(0, 1, 0, oops)"));
    assert.match(await page.innerText("#diagnostics .error"), /^7:\d+ .*oops/);
    assert.equal(await page.innerText("#source .cm-lintRange-error"), "oops");
    await paste(page, shaderWith("float4(0, 1, 0, 1)"));
    assert.equal(await page.locator("#diagnostics li, .cm-lintRange-error").count(), 0);
    assert.deepEqual(await color(page), [0, 255, 0]);
    await page.click("label:has(#output-tab)");
    assert.match(await page.innerText("#output"), /@fragment/);
  }));

test("controls change values, variants and state, and their values outlast an edit", () =>
  visit(site, async (page) => {
    const parts = {
      properties: `_Red ("Red", Range(0, 1)) = 0 [Toggle(BLUE)] _Blue ("Blue", Float) = 0
        [Enum(All, 15, Blue, 2)] _Mask ("Mask", Float) = 15`,
      state: "ColorMask [_Mask]",
      head: "float _Red;\n#pragma shader_feature BLUE\n#ifdef BLUE\n#define B 1\n#else\n#define B 0\n#endif",
    };
    await paste(page, shaderWith("float4(_Red, 0, B, 1)", parts));
    await page.getByRole("slider", { name: "Red" }).fill("1");
    assert.deepEqual(await color(page), [255, 0, 0]);
    await page.getByRole("checkbox", { name: "Blue" }).check();
    assert.deepEqual(await color(page), [255, 0, 255]);
    await paste(page, shaderWith("float4(_Red, 1, B, 1)", parts));
    assert.deepEqual(await color(page), [255, 255, 255]);
    await page.getByRole("combobox", { name: "Mask" }).selectOption("Blue");
    assert.deepEqual(
      (await color(page)).map((level) => level === 255),
      [false, false, true],
    );
  }));

test("the address holds the shader, and its text is never markup", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  let address = "";
  await visit(site, async (page) => {
    await paste(page, `${shaderWith("float4(0, 0, 1, 1)", { properties: `_A ("${markup}", Float) = 0` })} // 색상`);
    address = page.url();
  });
  await visit(address, async (page) => {
    assert.deepEqual(await color(page), [0, 0, 255]);
    assert.match(await page.innerText("#source"), /색상/);
    assert.equal(await page.innerText(".row span"), markup);
    await paste(page, shaderWith("0", { head: `#include "${markup}"` }));
    assert.match(await page.innerText("#diagnostics"), /<img/);
    assert.equal(await page.locator("img[onerror]").count(), 0);
  });
  await visit(address.slice(0, -40), (page) => page.getByText("This link is damaged").waitFor());
});

test("what a page cannot draw is named", () =>
  visit(site, async (page) => {
    const head = "sampler2D _CameraDepthNormalsTexture;";
    await paste(page, shaderWith("tex2D(_CameraDepthNormalsTexture, 0.5)", { head }));
    assert.match(await page.innerText(".problem:not(:empty)"), /reads _CameraDepthNormalsTexture/);
  }));

test("the picture moves while it plays, and the mask follows the cursor", async () => {
  for (const [scene, act] of /** @type {[string, (page: Page) => Promise<void>][]} */ ([
    ["flag", (page) => page.click(".pause")],
    ["spherical-mask", (page) => page.hover("canvas", { position: { x: 80, y: 80 } })],
  ])) {
    await visit(`${site}#scene=${scene}`, async (page) => {
      const still = await playerPicture(page);
      await act(page);
      await until(async () => difference(still, await playerPicture(page)) > 0.05);
    });
  }
});
