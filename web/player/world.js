// A baked scene on the GPU: its meshes, textures and materials.

import { createMesh, createTexture, Material, transform } from "../webgpu/index.js";
import { multiply } from "../webgpu/matrix.js";

/** @import { Shader, Texture, Value, Values } from "../webgpu/index.js" */
/** @import { Baked, BakedObject, BakedValues } from "./baked.js" */

export class World {
  /**
   * What the viewer has set on the first material.
   * @type {Values}
   */
  edits = {};
  /** @type {Material[]} */
  materials = [];

  /** @param {GPUDevice} device @param {Baked} baked */
  static async load(device, baked) {
    const textures = baked.textures.map(async ({ images, ...options }) => {
      const bitmaps = await Promise.all(images.map((image) => decodeImage(new Blob([bytes(image)]))));
      return createTexture(device, bitmaps, options);
    });
    return new World(device, baked, await Promise.all(textures));
  }

  /** @param {GPUDevice} device @param {Baked} baked @param {Texture[]} textures */
  constructor(device, baked, textures) {
    this.device = device;
    this.baked = baked;
    this.textures = textures;
    this.globals = this.#resolve(baked.globals);
    this.meshes = baked.meshes.map(({ attributes, indices, center }) => {
      const lists = Object.fromEntries(
        Object.entries(attributes).map(([name, list]) => [name, new Float32Array(bytes(list))]),
      );
      const [positions, corners] = [lists.POSITION, new Uint32Array(bytes(indices))];
      return { ...createMesh(device, { ...lists, POSITION: positions }, corners), center, positions, corners };
    });
    this.wear(baked.shaders[0]);
  }

  /**
   * Puts a shader in place of the scene's first. Values that it does not take are passed over.
   * @param {Shader} shader
   */
  wear(shader) {
    this.materials = this.baked.materials.map(({ shader: index, keywords, values }, place) => {
      const material = Object.assign(new Material(this.device, index === 0 ? shader : this.baked.shaders[index]), {
        keywords,
      });
      setWhatFits(material, { ...this.#resolve(values), ...(place === 0 && this.edits) });
      return material;
    });
  }

  /** @param {string} name @param {Value} value */
  edit(name, value) {
    this.materials[0].set(name, value);
    this.edits[name] = value;
  }

  /**
   * Gives the values of the scene's inputs to whatever reads them and has not been edited.
   * @param {Values} values
   */
  drive(values) {
    const unedited = Object.fromEntries(Object.entries(values).filter(([name]) => !(name in this.edits)));
    Object.assign(this.globals, unedited);
    this.materials.forEach((material) => setWhatFits(material, unedited));
  }

  /** @param {BakedValues} values @returns {Values} */
  #resolve({ numbers, textures }) {
    return {
      ...numbers,
      ...Object.fromEntries(Object.entries(textures).map(([name, index]) => [name, this.textures[index]])),
    };
  }
}

/** @param {BakedObject} object @param {number} time */
export function placeOf(object, time) {
  const rotation = object.rotation.map((degrees, axis) => degrees + object.spin[axis] * time);
  return multiply(transform({ ...object, rotation }), object.fitting);
}

/**
 * Decodes an image to the numbers that its file holds, as Unity does.
 * @param {Blob} file
 */
export function decodeImage(file) {
  return createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

/** @param {Material} material @param {Values} values */
export function setWhatFits(material, values) {
  for (const [name, value] of Object.entries(values)) {
    if (material.takes(name, value)) material.set(name, value);
  }
}

/** @param {string} base64 */
export function bytes(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer;
}
