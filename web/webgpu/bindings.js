// Bind groups and their layouts, from a program's list of bindings.

import { cached } from "./cache.js";
import { defaultView, sampler } from "./texture.js";
import { isTexture } from "./values.js";

/** @import { Binding, Manifest, Program } from "../manifest.js" */
/** @import { Scope } from "./values.js" */

const GROUPS = [0, 1, 2];
const CHUNK_SIZE = 1 << 18;
/** How many elements a structured buffer that is not set has. */
const EMPTY_BUFFER_LENGTH = 1024;

/** @param {GPUDevice} device @param {Program} program */
export function groupLayouts(device, { bindings }) {
  return GROUPS.map((group) => {
    const entries = bindings
      .filter((one) => one.group === group)
      .map((one) => ({ binding: one.binding, visibility: one.visibility, ...layoutOf(one) }));
    return device.createBindGroupLayout({ entries });
  });
}

/** @param {Binding} binding @returns {Omit<GPUBindGroupLayoutEntry, "binding" | "visibility">} */
function layoutOf(binding) {
  switch (binding.kind) {
    case "uniforms":
      return { buffer: {} };
    case "texture":
      return { texture: { viewDimension: binding.viewDimension, sampleType: binding.sampleType } };
    case "sampler":
      return { sampler: { type: binding.type } };
    case "buffer":
      return { buffer: { type: binding.writable ? "storage" : "read-only-storage" } };
  }
}

/**
 * @param {GPUDevice} device @param {GPUBindGroupLayout[]} layouts
 * @param {Manifest} manifest @param {Program} program @param {Scope} scope
 */
export function bindGroups(device, layouts, manifest, program, scope) {
  /** @type {(binding: Binding) => GPUBindingResource} */
  const resource = (binding) => {
    switch (binding.kind) {
      case "uniforms": {
        const { block } = binding;
        if (block === "material") return pushUniforms(device, scope.materialBlock());
        return pushUniforms(
          device,
          scope.block(block === "globals" ? program.globals : manifest.engine[block], block !== "globals"),
        );
      }
      case "texture": {
        const { name, viewDimension: dimension } = binding;
        const found = scope.texture(name) ?? standIn(manifest, name);
        if (!isTexture(found)) return defaultView(device, found, binding, manifest.conventions.colorSpace === "linear");
        if ((found.dimension ?? "2d") !== dimension) throw new TypeError(`${name} takes a ${dimension} texture.`);
        return cached(found.texture, dimension, () => found.texture.createView({ dimension }));
      }
      case "sampler": {
        const found = scope.texture(binding.texture ?? "");
        return sampler(device, binding.state ?? (isTexture(found) ? found.sampler : undefined) ?? {}, binding.type);
      }
      case "buffer": {
        const [found, size] = [scope.value(binding.name), binding.stride * EMPTY_BUFFER_LENGTH];
        const zeros = () => device.createBuffer({ size, usage: GPUBufferUsage.STORAGE });
        return { buffer: found instanceof GPUBuffer ? found : cached(device, ["zeros", binding.name, size], zeros) };
      }
    }
  };
  return layouts.map((layout, group) => {
    const entries = program.bindings
      .filter((one) => one.group === group)
      .map((one) => ({ binding: one.binding, resource: resource(one) }));
    return device.createBindGroup({ layout, entries });
  });
}

/**
 * The default texture for a name that nothing supplies.
 * @param {Manifest} manifest
 * @param {string} name
 */
function standIn(manifest, name) {
  const isGrab = manifest.passes.some((pass) => pass.kind === "grab" && pass.texture === name);
  if (isGrab || /^_Camera(Depth|DepthNormals|Normals|Opaque)Texture$/.test(name)) {
    throw new Error(`${manifest.name} reads ${name}${isGrab ? " from a GrabPass" : ""}, which nothing here has drawn.`);
  }
  // Without a cookie or a shadow map, nothing is in the light's way.
  return /^_(LightTexture|ShadowMapTexture)/.test(name) ? "white" : "gray";
}

/**
 * No place in a buffer is written twice, so draws never disturb each other, whenever they are submitted.
 * A full buffer is left to the garbage collector.
 * @param {GPUDevice} device @param {Float32Array<ArrayBuffer>} block @returns {GPUBufferBinding}
 */
function pushUniforms(device, block) {
  const fresh = () => ({
    buffer: device.createBuffer({ size: CHUNK_SIZE, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST }),
    offset: 0,
  });
  const [chunk, size, alignment] = [
    cached(device, "uniforms", fresh),
    block.byteLength,
    device.limits.minUniformBufferOffsetAlignment,
  ];
  if (chunk.offset + size > CHUNK_SIZE) Object.assign(chunk, fresh());
  const binding = { ...chunk, size };
  device.queue.writeBuffer(chunk.buffer, chunk.offset, block);
  chunk.offset += Math.ceil(size / alignment) * alignment;
  return binding;
}
