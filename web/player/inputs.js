// The values of a scene's inputs, which follow time, the cursor and keys.

import { cross, dot, invert, mix, multiply, project, subtract } from "../webgpu/matrix.js";
import { placeOf } from "./world.js";

/** @import { Values } from "../webgpu/index.js" */
/** @import { Input } from "./baked.js" */
/** @import { World } from "./world.js" */

/** How far along its way a value is, by the share of the period that has passed. */
const WAVES = {
  sine: (/** @type {number} */ phase) => (1 - Math.cos(2 * Math.PI * phase)) / 2,
  triangle: (/** @type {number} */ phase) => 1 - Math.abs(2 * phase - 1),
  ramp: (/** @type {number} */ phase) => phase,
};

export class Inputs {
  /**
   * In clip space, while the cursor is over the canvas.
   * @type {number[] | undefined}
   */
  #cursor;
  /** @type {Set<string>} */
  #held = new Set();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const name = (/** @type {KeyboardEvent} */ event) => event.code.replace(/^(Arrow|Key|Digit)/, "").toLowerCase();
    canvas.tabIndex = 0;
    canvas.onpointermove = ({ offsetX, offsetY }) => {
      this.#cursor = [(2 * offsetX) / canvas.clientWidth - 1, (2 * offsetY) / canvas.clientHeight - 1];
    };
    canvas.onpointerleave = () => (this.#cursor = undefined);
    canvas.onkeydown = (event) => this.#held.add(name(event));
    canvas.onkeyup = (event) => this.#held.delete(name(event));
    canvas.onblur = () => this.#held.clear();
  }

  /** Whether a value may change even while time stands still. */
  get isActive() {
    return this.#cursor !== undefined || this.#held.size > 0;
  }

  /** @param {World} world @param {number} time @param {number} step Seconds since the last frame. @returns {Values} */
  values(world, time, step) {
    const entries = Object.entries(world.baked.inputs).map(([name, input]) => {
      const last = /** @type {number | number[]} */ (world.materials[0].get(name) ?? world.globals[name] ?? 0);
      return [name, this.#value(input, [last].flat(), world, time, step)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** @param {Input} input @param {number[]} last @param {World} world @param {number} time @param {number} step */
  #value(input, last, world, time, step) {
    switch (input.source) {
      case "time": {
        const turns = time / input.period;
        const value = mix([input.from].flat(), [input.to].flat(), WAVES[input.wave](turns - Math.floor(turns)));
        return Array.isArray(input.from) ? value : value[0];
      }
      case "cursor": {
        const point = this.#cursor && pick(world, this.#cursor, time);
        return point && mix(point, [...last, 0, 0], input.smoothing && Math.exp(-step / input.smoothing));
      }
      case "keys": {
        const [up, down] = [input.increase, input.decrease].map((key) => Number(this.#held.has(key.toLowerCase())));
        if (up === down) return undefined;
        return Math.min(
          Math.max(last[0] + (up - down) * input.speed * step, input.min ?? -Infinity),
          input.max ?? Infinity,
        );
      }
    }
  }
}

/**
 * The nearest world position on any object under a point of the picture.
 * @param {World} world
 * @param {number[]} point
 * @param {number} time
 */
function pick({ baked, meshes }, point, time) {
  const toWorld = baked.engine.base.unity_MatrixInvVP;
  const ray = (/** @type {number[]} */ matrix) => [1, 0].map((depth) => project(matrix, [...point, depth]));
  let nearest = Infinity;
  for (const object of baked.objects) {
    const { positions, corners } = meshes[object.mesh];
    const [near, far] = ray(multiply(invert(placeOf(object, time)), toWorld));
    const corner = (/** @type {number} */ at) => [...positions.subarray(3 * corners[at], 3 * corners[at] + 3)];
    for (let at = 0; at < corners.length; at += 3) {
      nearest = Math.min(nearest, hit(near, subtract(far, near), corner(at), corner(at + 1), corner(at + 2)));
    }
  }
  const [near, far] = ray(toWorld);
  return nearest < Infinity ? mix(near, far, nearest) : undefined;
}

/**
 * How many lengths of `direction` a ray travels to a triangle.
 * @type {(...vectors: number[][]) => number}
 */
const hit = (origin, direction, a, b, c) => {
  const [first, second, offset] = [b, c, origin].map((point) => subtract(point, a));
  const [across, up] = [cross(direction, second), cross(offset, first)];
  const [u, v, distance] = [dot(offset, across), dot(direction, up), dot(second, up)].map(
    (x) => x / dot(first, across),
  );
  return u >= 0 && v >= 0 && u + v <= 1 && distance > 0 ? distance : Infinity;
};
