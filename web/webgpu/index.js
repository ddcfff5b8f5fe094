// Draws compiled shaders with WebGPU. It needs neither the compiler nor any other package.

export { cameraValues, objectValues, timeValues } from "./engine.js";
export { Material, loadShader } from "./material.js";
export { transform } from "./matrix.js";
export { createMesh } from "./mesh.js";
export { createTexture } from "./texture.js";

/** @typedef {import("./material.js").Shader} Shader */
/** @typedef {import("./material.js").Draw} Draw */
/** @typedef {import("./mesh.js").Mesh} Mesh */
/** @typedef {import("./texture.js").Texture} Texture */
/** @typedef {import("./values.js").Value} Value */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("./keywords.js").KeywordRequest} KeywordRequest */
/** @typedef {import("../manifest.js").Manifest} Manifest */
