// Validates WGSL with Tint, the compiler in Chrome, which refuses some things that naga accepts.
// As a command, `node tests/js/tint.js FOLDER` checks every module below the folder.

import { readFileSync } from "node:fs";
import { create } from "webgpu";
import { filesBelow } from "./support.js";

/**
 * Tint's complaints about the modules below a folder, which must hold some.
 * @param {string} folder
 */
export async function tintErrors(folder) {
  const dawn = create(["backend=null"]);
  const adapter = /** @type {GPUAdapter} */ (await dawn.requestAdapter());
  const device = await adapter.requestDevice();
  // Dawn crashes if its instance is collected before its device.
  Object.assign(device, { dawn });
  const files = filesBelow(folder, ".wgsl");
  const errors = files.length ? [] : [`${folder} holds no WGSL`];
  for (const file of files) {
    device.pushErrorScope("validation");
    device.createShaderModule({ code: readFileSync(file, "utf8") });
    const error = await device.popErrorScope();
    if (error) errors.push(`${file}: ${error.message}`);
  }
  device.destroy();
  return errors;
}

if (process.argv[1] === import.meta.filename) {
  const errors = await tintErrors(process.argv[2]);
  errors.forEach((error) => console.error(error));
  process.exit(errors.length ? 1 : 0);
}
