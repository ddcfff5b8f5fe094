// Follows README.md and each page of docs/ from top to bottom, in an empty folder outside the checkout.
//
// A block's tag says what happens to it, and a block with any other tag fails:
//
//   sh            is run with `sh -e`. `$CHECKOUT` is the checkout, and `shaderport run` must stay up for a while.
//   sh checkout   likewise, in the checkout, which it must leave as it was.
//   output        must be part of what the block before it printed.
//   shaderlab     must pass `shaderport check`.
//   hlsl          must compile among the declarations of a pass.
//   toml          is rendered as a scene, with `Standard` unless it names its main shader.
//   wgsl          must pass Tint.
//   rust          is built and run as `src/main.rs`, with those of our crates that it names.
//   js            is run by Node.js.
//   html          must draw on a canvas in Chromium once the page is done. If Vite has built it, that build must.
//
// `file=PATH` saves a block for later ones. Rust and JavaScript that is saved so must be used by a later block.
// To keep this affordable, Cargo uses the dev profile and shares the checkout's built dependencies.

import assert from "node:assert/strict";
import { chmodSync, copyFileSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { canvasPicture, serve, until, visit } from "./browser.js";
import { binary, checkout, filesBelow, folderWith, run, shaderWith, targetDir, write } from "./support.js";
import { tintErrors } from "./tint.js";

const cargo = run("sh", ["-c", "command -v cargo"]).trim();

/** Stand-ins for two commands, in the folder above a reader's `bin`. */
const WRAPPERS = {
  cargo: `[ "$1" != install ] || set -- "$@" --debug --root "$(dirname "$0")"
    CARGO_BUILD_BUILD_DIR='${targetDir}' exec '${cargo}' \\
      --config profile.dev.debug=false --config 'profile.dev.package."*".opt-level=1' "$@"`,
  shaderport: `command=$(dirname "$0")/bin/shaderport
    [ -x "$command" ] || command='${binary}'
    [ "$1" = run ] || exec "$command" "$@"
    # xvfb-run's own status is of no use: it sometimes fails to remove its folder.
    [ "$(xvfb-run -a sh -c 'timeout 5 "$@" >&2; echo $?' sh "$command" "$@")" = 124 ]`,
};

/** Someone who does as a page says. */
class Reader {
  folder = folderWith();
  #tools = folderWith();
  #printed = "";
  /**
   * Saved files that nothing has used yet.
   * @type {string[]}
   */
  #unused = [];
  /** @type {string[]} */
  #pages = [];

  constructor() {
    for (const [name, script] of Object.entries(WRAPPERS)) {
      write(join(this.#tools, name), `#!/bin/sh\n${script}\n`);
      chmodSync(join(this.#tools, name), 0o755);
    }
  }

  /** @param {string} info What follows the opening fence. @param {string} text */
  async follow(info, text) {
    const [, tag, file] = /** @type {string[]} */ (info.trim().match(/^(.*?)(?: file=(\S+))?$/));
    const save = (/** @type {string} */ name, contents = text) => (
      write(join(this.folder, file ?? name), contents),
      file ?? name
    );
    switch (tag) {
      case "sh":
        return this.#sh(text);
      case "sh checkout": {
        const changes = () => run("git", ["status", "--short"], { cwd: checkout });
        const before = changes();
        this.#sh(text, checkout);
        return assert.equal(changes(), before);
      }
      case "output":
        return assert.ok(this.#printed.includes(text.trim()), `It printed:\n${this.#printed}`);
      case "shaderlab":
        return this.#sh(`shaderport check ${save("block.shader")}`);
      case "hlsl":
        write(join(this.folder, "including.shader"), shaderWith("0", { head: `#include "${save("block.hlsl")}"` }));
        return this.#sh("shaderport check including.shader");
      case "toml": {
        const rest = `${save("block.toml")} -o block.png`;
        return this.#sh(`shaderport render ${rest} || shaderport render Standard --scene ${rest}`);
      }
      case "wgsl":
        return assert.deepEqual(await tintErrors(folderWith({ "block.wgsl": text })), []);
      case "rust":
        return this.#rust(save("src/main.rs"), text);
      case "js":
        return file ? void this.#unused.push(save(file)) : this.#sh(`node ${save("block.mjs")}`);
      case "html":
        return void this.#pages.push(save("index.html"));
      default:
        assert.fail(`Nothing checks a block tagged "${info}".`);
    }
  }

  async finish() {
    for (const name of this.#pages) {
      const site = await serve(existsSync(join(this.folder, "dist", name)) ? join(this.folder, "dist") : this.folder);
      await visit(site + name, (page) =>
        until(async () => new Set(new Uint32Array(Uint8Array.from((await canvasPicture(page)).data).buffer)).size > 1),
      );
      this.#unused = this.#unused.filter((file) => file.endsWith(".rs"));
    }
    assert.deepEqual(this.#unused, [], "No later block uses these files.");
  }

  /** @param {string} script */
  #sh(script, cwd = this.folder) {
    const env = { CHECKOUT: checkout, PATH: this.#tools + delimiter + process.env.PATH };
    this.#printed = run("sh", ["-ec", script], { cwd, env });
    this.#unused = this.#unused.filter((file) => !script.includes(file));
  }

  /** @param {string} file @param {string} text */
  #rust(file, text) {
    if (!existsSync(join(this.folder, "Cargo.toml"))) {
      this.#sh("cargo init --name reader --vcs none");
      copyFileSync(join(checkout, "Cargo.lock"), join(this.folder, "Cargo.lock"));
    }
    for (const name of new Set(text.match(/(?<=shaderport_)(compiler|manifest|runtime)/g))) {
      this.#sh(`cargo add --path "$CHECKOUT/${name}" ${file === "build.rs" ? "--build" : ""}`);
    }
    this.#unused.push(file);
    if (file !== "src/main.rs") return;
    this.#sh("cargo run");
    this.#unused = this.#unused.filter((other) => !other.endsWith(".rs"));
  }
}

/** @param {string} markdown */
async function follow(markdown) {
  const reader = new Reader();
  const blocks = new MarkdownIt().parse(markdown, {}).filter(({ type }) => type === "fence" || type === "code_block");
  for (const { info, content, map } of blocks) {
    await reader.follow(info, content).catch((error) => assert.fail(`Line ${Number(map?.[0]) + 1}: ${error.message}`));
  }
  await reader.finish();
}

for (const page of [join(checkout, "README.md"), ...filesBelow(join(checkout, "docs"), ".md")]) {
  test(relative(checkout, page), () => follow(readFileSync(page, "utf8")));
}

test("a block that is wrong, or that nothing checks, fails", async () => {
  const fenced = (/** @type {string} */ tag, text = "nonsense") => `\`\`\`${tag}\n${text}\n\`\`\`\n`;
  for (const tag of ["", "python", "sh", "output", "shaderlab", "hlsl", "toml", "wgsl", "js", "js file=unused.js"]) {
    await assert.rejects(follow(fenced(tag)), assert.AssertionError, tag);
  }
  await assert.rejects(follow("    indented\n"), /Nothing checks/);
});
