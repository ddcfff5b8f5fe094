// `shaderport completions`, in the shells themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run, shaderport } from "./support.js";

test("bash completes a subcommand's option", () => {
  const ask =
    'COMP_WORDS=(shaderport export --no-s) COMP_CWORD=2; _shaderport shaderport --no-s export; echo "${COMPREPLY[@]}"';
  assert.equal(run("bash", ["-c", `${shaderport(["completions", "bash"])}\n${ask}`]), "--no-shadows\n");
});

test("zsh can read its script, and an unknown shell is wrong usage", () => {
  run("zsh", ["-nc", shaderport(["completions", "zsh"])]);
  assert.match(shaderport(["completions", "cmd"], { statuses: [2] }), /possible values: bash/);
});
