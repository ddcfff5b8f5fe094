// Finds each uniform and texture by name, in the material and then among the draw's values, and packs uniform blocks.

import { attribute } from "./keywords.js";

/** @import { Block, Manifest, Property } from "../manifest.js" */
/** @import { Texture } from "./texture.js" */

/**
 * A number, a colour, a vector, a matrix row by row, an array, a texture, or the buffer of a `StructuredBuffer`.
 * @typedef {number | boolean | number[] | Float32Array | number[][] | Texture | GPUBuffer} Value
 */
/** @typedef {Record<string, Value>} Values */

/** The vectors that follow a texture property in the material block. */
export const TEXTURE_VECTORS = ["_ST", "_TexelSize", "_HDR"];
const LANES = { f32: 1, i32: 1, vec4f: 4, mat4x4f: 16 };

export class Scope {
  #manifest;
  #own;
  #shared;

  /** @param {Manifest} manifest @param {Map<string, Value>} own @param {Values} shared */
  constructor(manifest, own, shared) {
    this.#manifest = manifest;
    this.#own = own;
    this.#shared = shared;
  }

  /**
   * A property hides a global of the same name, as in Unity.
   * @param {string} name
   * @returns {Value | string | undefined}
   */
  value(name) {
    return (
      this.#own.get(name) ?? this.#manifest.properties.find((one) => one.name === name)?.default ?? this.#shared[name]
    );
  }

  /**
   * A texture, or the name of the default one that takes its place.
   * @param {string} name
   */
  texture(name) {
    const value = this.value(name);
    return typeof value === "string" || isTexture(value) ? value : undefined;
  }

  /** @param {string} name */
  number(name) {
    return this.#numbers(name).flat()[0] ?? 0;
  }

  materialBlock() {
    const floats = new Float32Array(this.#manifest.material.size / 4);
    for (const property of this.#manifest.properties) {
      const words = property.type === "integer" ? new Int32Array(floats.buffer) : floats;
      words.set(this.#stored(property), property.offset / 4);
    }
    return floats;
  }

  /**
   * In an array of globals each number of a flat list is an element, whereas the engine's arrays are simply packed.
   * @param {Block} block @param {boolean} isEngine
   */
  block({ size, members }, isEngine) {
    const floats = new Float32Array(size / 4);
    for (const { name, type, offset, count } of members) {
      const [words, lanes, numbers] = [
        type === "i32" ? new Int32Array(floats.buffer) : floats,
        LANES[type],
        this.#numbers(name),
      ];
      const isByElement = count && (!isEngine || Array.isArray(numbers[0]));
      const packed = isByElement ? numbers.flatMap((element) => padded([element].flat(), lanes)) : numbers.flat();
      if (packed.length > lanes * (count ?? 1)) throw new RangeError(`Too many numbers for ${name}.`);
      words.set(packed, offset / 4);
    }
    return floats;
  }

  /** @param {string} name @returns {(number | number[])[]} */
  #numbers(name) {
    const value = this.value(name) ?? this.#textureVector(name);
    if (typeof value === "number" || typeof value === "boolean") return [Number(value)];
    return Array.isArray(value) || value instanceof Float32Array ? [...value] : [];
  }

  /**
   * What a name such as `_MainTex_TexelSize` holds unless it is set.
   * @param {string} name
   */
  #textureVector(name) {
    if (!name.endsWith("_TexelSize")) return /_(ST|HDR)$/.test(name) ? [1, 1, 0, 0] : [];
    const found = this.texture(name.slice(0, -"_TexelSize".length));
    const { width, height } = isTexture(found) ? found.texture : { width: 4, height: 4 };
    return [1 / width, 1 / height, width, height];
  }

  /** @param {Property} property */
  #stored(property) {
    const { name, type } = property;
    if (type === "texture") return TEXTURE_VECTORS.flatMap((suffix) => padded(this.#numbers(name + suffix).flat(), 4));
    const numbers = padded(
      this.#numbers(name).flat(),
      type === "color" || type === "vector" ? 4 : 1,
      Number(type === "color"),
    );
    const isSrgb = (type === "color" && !attribute(property, "HDR")) || attribute(property, "Gamma");
    const isLinear = this.#manifest.conventions.colorSpace === "linear";
    return numbers.map((number, lane) => (isSrgb && isLinear && lane < 3 ? toLinear(number) : number));
  }
}

/** @param {unknown} value @returns {value is Texture} */
export function isTexture(value) {
  return value instanceof Object && "texture" in value;
}

/** @param {number[]} numbers @param {number} length */
function padded(numbers, length, filler = 0) {
  return Array.from({ length }, (_, index) => numbers[index] ?? filler);
}

/**
 * Unity's sRGB curve, which goes on as a plain power above 1.
 * @param {number} value
 */
function toLinear(value) {
  if (value <= 0.04045) return value / 12.92;
  return value < 1 ? ((value + 0.055) / 1.055) ** 2.4 : value ** 2.2;
}
