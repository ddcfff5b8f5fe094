// Plays a baked scene on a canvas, with controls for its first material. An exported page and the playground share it.

import { createTexture } from "../webgpu/index.js";
import { choosesVariant, controlRow } from "./controls.js";
import { element } from "./element.js";
import { Frame } from "./frame.js";
import { Inputs } from "./inputs.js";
import { decodeImage, World } from "./world.js";

/** @import { Shader } from "../webgpu/index.js" */
/** @import { Property } from "../manifest.js" */

export class Player {
  /**
   * Compiles the shader again. Without it, properties that choose variants get no controls.
   * @type {(() => void) | undefined}
   */
  recompile;
  /** @type {World | undefined} */
  world;
  #canvas = element("canvas");
  #problem = element("p", { className: "problem", role: "alert" });
  #pause = element("button", { className: "pause", onclick: () => this.#setPlaying(!this.#isPlaying) });
  #controls = element("div", { className: "controls" });
  #inputs = new Inputs(this.#canvas);
  #device = this.#openDevice();
  #isPlaying = false;
  #isStale = false;
  #time = 0;

  /** @param {HTMLElement} container */
  constructor(container) {
    container.append(element("div", { className: "screen" }, this.#canvas, this.#pause, this.#problem), this.#controls);
    this.#setPlaying(!matchMedia("(prefers-reduced-motion)").matches);
    this.#device.then((device) => this.#run(device)).catch((error) => this.#report(error));
  }

  /**
   * Loads a scene for `show`, or else tells the viewer why not.
   * @param {import("./baked.js").Baked} baked
   */
  load(baked) {
    return this.#device.then((device) => World.load(device, baked)).catch((error) => void this.#report(error));
  }

  /** @param {World} world @param {Shader} shader In place of the scene's first. */
  show(world, shader = world.baked.shaders[0]) {
    if (world !== this.world) {
      [this.#canvas.width, this.#canvas.height] = world.baked.size;
      [this.world, this.#time] = [world, world.baked.time];
    }
    world.wear(shader);
    world.drive(this.#inputs.values(world, this.#time, 0));
    const properties = shader.manifest.properties.filter((property) => this.recompile || !choosesVariant(property));
    const change = (/** @type {Property} */ property) => (/** @type {number | number[] | File} */ value) =>
      this.#edit(world, property, value).catch((error) => this.#report(error));
    this.#controls.replaceChildren(
      ...properties.flatMap((property) => controlRow(world.materials[0], property, change(property))),
    );
    this.#invalidate();
  }

  /** @param {World} world @param {Property} property @param {number | number[] | File} value */
  async #edit(world, property, value) {
    const srgb = world.baked.colorSpace === "linear" && property.default !== "bump";
    world.edit(
      property.name,
      value instanceof File ? createTexture(world.device, await decodeImage(value), { srgb }) : value,
    );
    if (choosesVariant(property)) this.recompile?.();
    this.#invalidate();
  }

  async #openDevice() {
    const adapter = await navigator.gpu?.requestAdapter();
    if (!adapter)
      throw new Error("This browser has no WebGPU here. It needs a GPU, and HTTPS, localhost or a local file.");
    const requiredFeatures = /** @type {const} */ (["depth-clip-control"]).filter((feature) =>
      adapter.features.has(feature),
    );
    const device = await adapter.requestDevice({ requiredFeatures });
    device.lost.then(({ message }) => this.#report(`The GPU was lost; reload the page. ${message}`));
    return device;
  }

  /** @param {GPUDevice} device */
  async #run(device) {
    const context = /** @type {GPUCanvasContext} */ (this.#canvas.getContext("webgpu"));
    context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: "opaque" });
    for (let last = await nextFrame(), now; ; last = now) {
      now = await nextFrame();
      const isMoving = (this.#isPlaying || this.#inputs.isActive) && !this.#problem.textContent;
      if (!this.world || !(this.#isStale || isMoving)) continue;
      // A tab that was hidden goes on from where it was.
      const step = Math.min((now - last) / 1000, 0.25);
      this.#time += this.#isPlaying ? step : 0;
      this.#isStale = false;
      device.pushErrorScope("validation");
      let problem;
      try {
        this.world.drive(this.#inputs.values(this.world, this.#time, step));
        new Frame(this.world, this.#time).draw(context.getCurrentTexture());
      } catch (error) {
        problem = error;
      }
      const [refusal] = await Promise.all([device.popErrorScope(), device.queue.onSubmittedWorkDone()]);
      this.#report(problem ?? refusal?.message ?? "");
      this.#canvas.ariaBusy = `${this.#isStale}`;
    }
  }

  #invalidate() {
    this.#isStale = true;
    this.#canvas.ariaBusy = "true";
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#pause.textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {unknown} problem */
  #report(problem) {
    this.#problem.textContent = problem instanceof Error ? problem.message : `${problem}`;
  }
}

/** @returns {Promise<number>} */
function nextFrame() {
  return new Promise(requestAnimationFrame);
}
