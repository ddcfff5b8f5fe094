// A shader with values for its properties, which makes its own pipelines and draws into any render pass.

import { bindGroups, groupLayouts } from "./bindings.js";
import { cached } from "./cache.js";
import { keywordOf, programOf } from "./keywords.js";
import { feed } from "./mesh.js";
import { stateOf } from "./state.js";
import { isTexture, Scope, TEXTURE_VECTORS } from "./values.js";

/** @import { Manifest, Pass, Program, State } from "../manifest.js" */
/** @import { Value, Values } from "./values.js" */

/**
 * `modules` holds the WGSL of each of the manifest's programs.
 * @typedef {{ manifest: Manifest, modules: string[] }} Shader
 */
/** @typedef {Extract<Pass, { kind: "draw" }>} DrawPass */
/** @typedef {{ format?: GPUTextureFormat, depthFormat?: GPUTextureFormat, sampleCount?: number }} Attachments */

/**
 * @typedef {object} Draw
 * @property {import("./mesh.js").Mesh} mesh
 * @property {Attachments} target What the render pass draws into. Depth is reversed, so clear it to 0.
 * @property {Values} [values] Engine uniforms and globals. One that is left out is zero.
 * @property {string[]} [keywords] The engine's, such as `FOG_LINEAR`.
 * @property {DrawPass[]} [passes] By default, those that Unity draws under one directional light.
 * @property {GPUCullMode} [cullMode] In place of each pass's own.
 */

const FORMAT = 1;

/**
 * Fetches a folder that `shaderport build` wrote.
 * @param {string | URL} folder
 * @returns {Promise<Shader>}
 */
export async function loadShader(folder) {
  const read = async (/** @type {string} */ file) => {
    const response = await fetch(`${`${folder}`.replace(/\/$/, "")}/${file}`);
    if (!response.ok) throw new Error(`Cannot fetch ${response.url}: status ${response.status}.`);
    return response.text();
  };
  /** @type {Manifest} */
  const manifest = JSON.parse(await read("shader.json"));
  return { manifest, modules: await Promise.all(manifest.programs.map((program) => read(program.file))) };
}

export class Material {
  /**
   * Enabled besides the keywords that properties set.
   * @type {string[]}
   */
  keywords = [];
  /** @type {Map<string, Value>} */
  #values = new Map();
  #device;

  /** @param {GPUDevice} device @param {Shader} shader */
  constructor(device, shader) {
    const { format } = shader.manifest;
    if (format !== FORMAT) throw new Error(`The shader has format ${format}, and this release reads format ${FORMAT}.`);
    this.#device = device;
    /** Replace it to reload a shader. The values that were set stay. */
    this.shader = shader;
  }

  /**
   * Whether the shader takes this value under this name.
   * @param {string} name
   * @param {Value} value
   */
  takes(name, value) {
    const { properties, programs, passes } = this.shader.manifest;
    const bindings = programs.flatMap((program) => program.bindings);
    const textures = properties.filter((property) => property.type === "texture");
    if (isTexture(value)) {
      const bound = bindings.filter((one) => one.kind === "texture").find((one) => one.name === name);
      return (
        (bound?.viewDimension ?? textures.find((one) => one.name === name)?.dimension) === (value.dimension ?? "2d")
      );
    }
    if (value instanceof GPUBuffer) return bindings.some((one) => one.kind === "buffer" && one.name === name);
    const property = properties.find((one) => one.name === name);
    if (property) return property.type !== "texture" && Array.isArray(property.default) === (typeof value === "object");
    return (
      textures.some((one) => TEXTURE_VECTORS.some((suffix) => one.name + suffix === name)) ||
      programs.some((program) => program.globals.members.some((one) => one.name === name)) ||
      passes.some((pass) => pass.kind === "draw" && pass.settings?.some((one) => one.value === name))
    );
  }

  /**
   * Sets a property, a texture's `_ST` vector or a uniform. Colours are in sRGB.
   * @param {string} name
   * @param {Value} value
   */
  set(name, value) {
    if (!this.takes(name, value))
      throw new TypeError(`${this.shader.manifest.name} has no ${name} that takes such a value.`);
    this.#values.set(name, value);
    return this;
  }

  /**
   * The value that was set, or else the property's default.
   * @param {string} name
   */
  get(name) {
    return new Scope(this.shader.manifest, this.#values, {}).value(name);
  }

  /** @param {GPURenderPassEncoder} encoder @param {Draw} draw */
  draw(encoder, { mesh, target, values = {}, keywords = [], cullMode, passes = forwardPasses(this.shader.manifest) }) {
    const [device, { manifest, modules }] = [this.#device, this.shader];
    // Materials of one shader share its pipelines, unless they are on different devices.
    const deviceId = cached(device, "id", Math.random);
    const scope = new Scope(manifest, this.#values, values);
    const fromProperties = manifest.properties.flatMap(
      (property) => keywordOf(property, scope.number(property.name)) ?? [],
    );
    // Turning the picture over, or mirroring the object, makes front faces run the other way.
    const signs = /** @type {number[][]} */ ([values._ProjectionParams, values.unity_WorldTransformParams]);
    const frontFace = signs[0]?.[0] < 0 === signs[1]?.[3] < 0 ? "cw" : "ccw";

    for (const pass of passes) {
      const index = programOf(pass, [...keywords, ...this.keywords, ...fromProperties]);
      const [program, state] = [manifest.programs[index], stateOf(pass, (name) => scope.number(name))];
      const streams = feed(device, mesh, program.vertexInputs);
      const fixed = {
        ...fixedState(state, program, target, { frontFace, ...(cullMode && { cullMode }) }),
        buffers: [...streams.values()],
      };
      const { module, layouts } = cached(program, deviceId, () => ({
        module: device.createShaderModule({ label: manifest.name, code: modules[index] }),
        layouts: groupLayouts(device, program),
      }));
      const pipeline = cached(module, fixed, () =>
        device.createRenderPipeline({
          ...fixed,
          label: manifest.name,
          layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
          vertex: { module, entryPoint: program.vertexEntry, buffers: fixed.buffers },
          fragment: { module, entryPoint: program.fragmentEntry, targets: fixed.targets },
        }),
      );
      encoder.setPipeline(pipeline);
      encoder.setStencilReference(state.stencilReference);
      bindGroups(device, layouts, manifest, program, scope).forEach((group, slot) => encoder.setBindGroup(slot, group));
      [...streams.keys()].forEach((buffer, slot) => encoder.setVertexBuffer(slot, buffer));
      if (mesh.indices) encoder.setIndexBuffer(mesh.indices.buffer, mesh.indices.format);
      encoder[mesh.indices ? "drawIndexed" : "draw"](mesh.count);
    }
  }
}

/**
 * The passes that Unity draws under one directional light.
 * @param {Manifest} manifest
 */
export function forwardPasses(manifest) {
  const passes = manifest.passes.filter((pass) => pass.kind === "draw");
  const firstOfEach = (/** @type {string[]} */ modes) =>
    modes.flatMap((mode) => passes.find((pass) => pass.lightMode === mode) ?? []);
  if (manifest.pipeline === "universal") {
    const own = firstOfEach(["srpdefaultunlit", "universalforward", "universalforwardonly", "lightweightforward"]);
    return own.length ? own : firstOfEach(["universal2d", "forwardbase", "always"]).slice(0, 1);
  }
  const lit = firstOfEach(["forwardbase"]).length ? "forwardbase" : "vertex";
  return passes.filter((pass) => [lit, "always", "srpdefaultunlit"].includes(pass.lightMode));
}

/**
 * A pass's state as it applies to particular attachments.
 * @param {State} state @param {Program} program @param {Attachments} attachments @param {GPUPrimitiveState} primitive
 */
function fixedState(state, program, { format, depthFormat, sampleCount = 1 }, primitive) {
  const { stencilFront, stencilBack, ...depth } = state.depthStencil;
  const stencil = depthFormat?.includes("stencil") && { stencilFront, stencilBack };
  const writesColor = program.targets.includes(0);
  return {
    primitive: { ...state.primitive, ...primitive },
    depthStencil: depthFormat && { ...depth, ...stencil, format: depthFormat },
    multisample: {
      count: sampleCount,
      alphaToCoverageEnabled: state.alphaToCoverageEnabled && sampleCount > 1 && writesColor,
    },
    targets: format
      ? [/** @type {GPUColorTargetState} */ ({ format, ...(writesColor ? state.targets[0] : { writeMask: 0 }) })]
      : [],
  };
}
