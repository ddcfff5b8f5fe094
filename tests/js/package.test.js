// The packed npm package in a new Vite project. `docs.test.js` covers that project's production build.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { until, visit } from "./browser.js";
import { checkout, filesBelow, folderWith, run, shaderWith, write } from "./support.js";

const cwd = folderWith({
  "package.json": '{ "type": "module" }',
  "vite.config.js": 'import shaderport from "shaderport/vite"; export default { plugins: [shaderport()] };',
  "index.html": '<script type="module" src="main.ts"></script>',
  "main.ts": `import shader from "./a.shader";
    document.title = shader.modules[0];
    import.meta.hot?.accept("./a.shader", (next) => (document.title = "hot " + next?.default.modules[0]));`,
  "compile.html": `<script type="module">import { compile } from "shaderport";
    document.title = compile('Shader "In a browser" { SubShader { Pass {} } }').shader.manifest.name;</script>`,
  "a.shader": shaderWith("LEVEL", { head: '#include "level.cginc"' }),
  "level.cginc": "#define LEVEL 0.125",
});
run("npm", ["pack", "--ignore-scripts", join(checkout, "web")], { cwd });
run("npm", ["install", "--prefer-offline", ...filesBelow(cwd, ".tgz"), "vite"], { cwd });

test("its types accept right uses and refuse wrong ones", () => {
  write(
    join(cwd, "uses.ts"),
    `import { compile } from "shaderport";
    import { Material } from "shaderport/webgpu";
    import shader from "./a.shader";
    declare const device: GPUDevice;
    new Material(device, compile("", { minify: true }).shader ?? shader).set("_Color", [1, 0, 0]);
    // @ts-expect-error
    compile("", { colorSpace: "srgb" });
    // @ts-expect-error
    shader.manifest.passes[0].kind === "compute";
    // @ts-expect-error
    new Material(device, shader).set("_Color", "red");`,
  );
  const flags = "--noEmit --strict --module preserve --types shaderport/client,vite/client uses.ts main.ts";
  run(join(checkout, "node_modules/.bin/tsc"), flags.split(" "), { cwd });
});

test("the dev server reloads shaders and includes, shows errors, and serves the compiler", async (t) => {
  /** @type {typeof import("vite")} */
  const { createServer } = await import(createRequire(join(cwd, "index.js")).resolve("vite"));
  const server = await createServer({ root: cwd, logLevel: "silent", server: { port: 0, host: "127.0.0.1" } });
  t.after(() => server.close());
  const site = `${(await server.listen()).resolvedUrls?.local[0]}`;
  await visit(site, async (page) => {
    const titled = (/** @type {RegExp} */ pattern) =>
      until(async () => pattern.test(await page.title().catch(() => "")));
    await titled(/0\.125/);
    write(join(cwd, "level.cginc"), "#define LEVEL 0.375");
    await titled(/^hot .*0\.375/s);
    write(join(cwd, "level.cginc"), "#define LEVEL oops");
    await page.locator("vite-error-overlay").getByText("oops").first().waitFor();
    write(join(cwd, "level.cginc"), "#define LEVEL 0.625");
    await titled(/0\.625/);
    write(join(cwd, "a.shader"), shaderWith("0.875"));
    await titled(/^hot .*0\.875/s);
    assert.equal(await page.locator("vite-error-overlay").count(), 0);
  });

  await visit(`${site}compile.html`, (page) => page.waitForFunction(() => document.title === "In a browser"));

  const outside = join(folderWith({ "private.shader": shaderWith("0.4375") }), "private.shader");
  assert.doesNotMatch(await (await fetch(`${site}@fs${outside}?import`)).text(), /0\.4375/);
});
