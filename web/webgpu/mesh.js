// Vertex buffers by semantic, with Unity's defaults for what a mesh lacks.

import { cached } from "./cache.js";

/** @typedef {{ buffer: GPUBuffer, format: GPUVertexFormat, stride: number, offset?: number }} Attribute */

/**
 * Triangles in Unity's axes, with clockwise front faces. The buffers may be your own.
 * @typedef {object} Mesh
 * @property {Record<string, Attribute>} attributes By semantic: `POSITION`, `NORMAL`, `TEXCOORD0` and so on.
 * @property {{ buffer: GPUBuffer, format: GPUIndexFormat }} [indices]
 * @property {number} count How many indices to draw, or vertices if there are none.
 */

/** @type {Record<string, number[]>} */
const DEFAULTS = { NORMAL: [0, 0, 1, 1], TANGENT: [1, 0, 0, 1], COLOR: [1, 1, 1, 1] };

/**
 * Uploads flat lists of numbers. `POSITION` has three for each vertex, and any other list has two to four.
 * @param {GPUDevice} device
 * @param {{ POSITION: ArrayLike<number> } & Record<string, ArrayLike<number>>} lists
 * @param {ArrayLike<number>} [indices]
 * @returns {Mesh}
 */
export function createMesh(device, lists, indices) {
  const vertices = lists.POSITION.length / 3;
  const attributes = Object.entries(lists).map(([semantic, list]) => {
    const width = list.length / vertices;
    if (![2, 3, 4].includes(width)) throw new RangeError(`${semantic} must have 2 to 4 numbers for each vertex.`);
    const buffer = upload(device, Float32Array.from(list), GPUBufferUsage.VERTEX);
    return [semantic, { buffer, format: `float32x${width}`, stride: 4 * width }];
  });
  return {
    attributes: Object.fromEntries(attributes),
    indices: indices && { buffer: upload(device, Uint32Array.from(indices), GPUBufferUsage.INDEX), format: "uint32" },
    count: indices?.length ?? vertices,
  };
}

/**
 * The buffers that feed a program, each with its layout. A missing uv set repeats the last one before it.
 * @param {GPUDevice} device @param {Mesh} mesh @param {import("../manifest.js").VertexInput[]} inputs
 */
export function feed(device, mesh, inputs) {
  /** @type {Map<GPUBuffer, { arrayStride: number, attributes: GPUVertexAttribute[] }>} */
  const layouts = new Map();
  for (const { semantic, location } of inputs) {
    const uvSets = Object.keys(mesh.attributes).filter(
      (own) => semantic.startsWith("TEXCOORD") && own >= "TEXCOORD0" && own <= semantic,
    );
    const {
      buffer,
      format,
      stride,
      offset = 0,
    } = mesh.attributes[uvSets.sort().at(-1) ?? semantic] ?? constant(device, semantic);
    const layout = layouts.get(buffer) ?? { arrayStride: stride, attributes: [] };
    layout.attributes.push({ shaderLocation: location, format, offset });
    layouts.set(buffer, layout);
  }
  return layouts;
}

/** @param {GPUDevice} device @param {string} semantic @returns {Attribute} */
function constant(device, semantic) {
  const numbers = DEFAULTS[semantic] ?? [0, 0, 0, 1];
  const buffer = cached(device, ["vertex", numbers], () =>
    upload(device, Float32Array.from(numbers), GPUBufferUsage.VERTEX),
  );
  return { buffer, format: "float32x4", stride: 0 };
}

/** @param {GPUDevice} device @param {ArrayBufferView<ArrayBuffer>} data @param {number} usage */
function upload(device, data, usage) {
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}
