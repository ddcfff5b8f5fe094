// Draws a world's objects in order, and then its effects. Like `shaderport render`, it draws bottom row first.

import { cached } from "../webgpu/cache.js";
import { objectValues, timeValues, transform } from "../webgpu/index.js";
import { forwardPasses } from "../webgpu/material.js";
import { project, subtract } from "../webgpu/matrix.js";
import { blit } from "../webgpu/texture.js";
import { placeOf, setWhatFits } from "./world.js";

/** @import { Material, Texture, Values } from "../webgpu/index.js" */
/** @import { World } from "./world.js" */

const LAST_OPAQUE_QUEUE = 2500;
const BASE_MODES = /forward|universal|srp/;
/** From the square that `Graphics.Blit` draws to a flipped target. */
const BLIT_PROJECTION = transform({ position: [-1, 1, 100 / 101], scale: [2, -2, 1 / 101] });

export class Frame {
  #world;
  #encoder;
  /**
   * The textures that have been drawn so far.
   * @type {Values}
   */
  #drawn = {};
  /** @type {GPUTextureFormat} */
  #format;
  #time;

  /** @param {World} world @param {number} time */
  constructor(world, time) {
    this.#world = world;
    this.#time = time;
    this.#encoder = world.device.createCommandEncoder();
    this.#format = world.baked.colorSpace === "linear" ? "rgba8unorm-srgb" : "rgba8unorm";
  }

  /** @param {GPUTexture} canvas */
  draw(canvas) {
    const { device, baked } = this.#world;
    const items = this.#sortedItems();
    if (this.#reads("_CameraDepthTexture")) this.#drawDepth(items);
    const picture = baked.effects.reduce(
      (source, effect, turn) => this.#apply(effect, source, turn),
      this.#drawObjects(items),
    );
    blit(
      device,
      this.#encoder,
      picture.texture.createView({ format: "rgba8unorm" }),
      canvas.createView(),
      canvas.format,
      true,
    );
    device.queue.submit([this.#encoder.finish()]);
  }

  /** By queue, and within a transparent one from far to near. */
  #sortedItems() {
    const { baked, materials, meshes } = this.#world;
    const items = baked.objects.map((object) => {
      const [material, mesh, place] = [materials[object.material], meshes[object.mesh], placeOf(object, this.#time)];
      const queue = baked.materials[object.material].queue ?? material.shader.manifest.queue;
      const distance = Math.hypot(...subtract(project(place, mesh.center), baked.camera.position));
      return { material, mesh, values: objectValues(place), queue, rank: queue > LAST_OPAQUE_QUEUE ? -distance : 0 };
    });
    return items.sort((a, b) => a.queue - b.queue || a.rank - b.rank);
  }

  /** @param {Item[]} items */
  #drawDepth(items) {
    const depth = this.#texture("camera depth", "depth32float");
    // A pass cannot read the texture that it draws into.
    this.#drawn._CameraDepthTexture = this.#texture("no depth yet", this.#format);
    const pass = this.#encoder.beginRenderPass({
      colorAttachments: [],
      depthStencilAttachment: {
        view: depth.texture.createView(),
        depthLoadOp: "clear",
        depthClearValue: 0,
        depthStoreOp: "store",
      },
    });
    for (const { material, mesh, values } of items.filter((item) => item.queue <= LAST_OPAQUE_QUEUE)) {
      const { manifest } = material.shader;
      const isUniversal = manifest.pipeline === "universal";
      const own = drawPasses(material).find(
        ({ lightMode }) => lightMode === (isUniversal ? "depthonly" : "shadowcaster"),
      );
      const passes = own ? [own] : isUniversal ? forwardPasses(manifest) : [];
      material.draw(pass, { mesh, passes, target: { depthFormat: "depth32float" }, ...this.#engine(false, values) });
    }
    pass.end();
    this.#drawn._CameraDepthTexture = depth;
  }

  /** @param {Item[]} items */
  #drawObjects(items) {
    const { samples: sampleCount, background } = this.#world.baked;
    const picture = this.#texture("picture", this.#format);
    const target = { format: this.#format, depthFormat: /** @type {const} */ ("depth24plus-stencil8"), sampleCount };
    let pass = this.#begin(picture, sampleCount, background);
    const grab = (/** @type {string} */ name) => {
      pass.end();
      this.#drawn[name] = this.#copy(picture, `grab ${name}`);
      pass = this.#begin(picture, sampleCount);
    };
    for (const { material, mesh, values, queue } of items) {
      const { manifest } = material.shader;
      const isFirstTransparent = queue > LAST_OPAQUE_QUEUE && !this.#drawn._CameraOpaqueTexture;
      if (isFirstTransparent && this.#reads("_CameraOpaqueTexture")) grab("_CameraOpaqueTexture");
      const wanted = forwardPasses(manifest);
      if (wanted.length === 0 && material === this.#world.materials[0]) {
        throw new Error(`${manifest.name} has no pass that a forward renderer draws under one directional light.`);
      }
      for (const step of manifest.pipeline === "universal" ? wanted : manifest.passes) {
        if (step.kind === "grab" && (step.texture === "_GrabTexture" || !this.#drawn[step.texture])) grab(step.texture);
        if (step.kind === "grab" || !wanted.includes(step)) continue;
        material.draw(pass, { mesh, target, passes: [step], ...this.#engine(BASE_MODES.test(step.lightMode), values) });
      }
    }
    pass.end();
    return picture;
  }

  /** @param {World["baked"]["effects"][0]} effect @param {Texture} source @param {number} turn */
  #apply(effect, source, turn) {
    const material = this.#world.materials[effect.material];
    const all = drawPasses(material);
    const passes = all.filter((pass, index) =>
      effect.pass === null ? pass.lightMode !== "shadowcaster" : index === effect.pass,
    );
    setWhatFits(material, { _MainTex: source, _BlitTexture: source, _MainTex_ST: [1, 1, 0, 0] });
    const readsVertices = material.shader.manifest.programs.some((program) => program.vertexInputs.length > 0);
    const mesh = readsVertices ? this.#world.meshes[effect.mesh] : { attributes: {}, count: 3 };
    const matrices = {
      unity_MatrixV: transform(),
      unity_MatrixVP: BLIT_PROJECTION,
      glstate_matrix_projection: BLIT_PROJECTION,
    };

    // A pass that blends or discards shows the picture as it was.
    const result = this.#copy(source, `effect ${turn % 2}`);
    const pass = this.#encoder.beginRenderPass({
      colorAttachments: [{ view: result.texture.createView(), loadOp: "load", storeOp: "store" }],
    });
    material.draw(pass, {
      mesh,
      passes,
      target: { format: this.#format },
      cullMode: "none",
      ...this.#engine(false, { ...objectValues(), ...matrices }),
    });
    pass.end();
    return result;
  }

  /** @param {boolean} isBase Whether the pass takes the main light. @param {Values} own */
  #engine(isBase, own) {
    const {
      baked: { engine },
      globals,
    } = this.#world;
    const values = {
      ...(isBase ? engine.base : engine.unlit),
      ...timeValues(this.#time),
      ...this.#drawn,
      ...globals,
      ...own,
    };
    return { values, keywords: engine.keywords };
  }

  /**
   * Without a background, it goes on with what has been drawn.
   * @param {Texture} picture
   * @param {number} samples
   * @param {number[]} [background]
   */
  #begin({ texture }, samples, background) {
    const loadOp = background ? "clear" : "load";
    const view = (/** @type {GPUTextureFormat} */ format) =>
      this.#texture("attachment", format, samples).texture.createView();
    const color =
      samples > 1 ? { view: view(this.#format), resolveTarget: texture.createView() } : { view: texture.createView() };
    return this.#encoder.beginRenderPass({
      colorAttachments: [{ ...color, loadOp, storeOp: "store", clearValue: background }],
      depthStencilAttachment: {
        view: view("depth24plus-stencil8"),
        depthClearValue: 0,
        depthLoadOp: loadOp,
        depthStoreOp: "store",
        stencilLoadOp: loadOp,
        stencilStoreOp: "store",
      },
    });
  }

  /** @param {Texture} source @param {string} purpose */
  #copy(source, purpose) {
    const copy = this.#texture(purpose, this.#format);
    this.#encoder.copyTextureToTexture(source, copy, this.#world.baked.size);
    return copy;
  }

  /**
   * A texture of the picture's size, the same from frame to frame.
   * @param {string} purpose
   * @param {GPUTextureFormat} format
   * @returns {Texture}
   */
  #texture(purpose, format, sampleCount = 1) {
    const {
      device,
      baked: { size },
    } = this.#world;
    const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_SRC, COPY_DST } = GPUTextureUsage;
    const usage = RENDER_ATTACHMENT | TEXTURE_BINDING | COPY_SRC | COPY_DST;
    const viewFormats = format === "rgba8unorm-srgb" ? [/** @type {const} */ ("rgba8unorm")] : [];
    const make = () => device.createTexture({ size, format, sampleCount, usage, viewFormats });
    const texture = cached(this.#world, [purpose, format], make);
    return { texture, sampler: { addressModes: ["clamp-to-edge", "clamp-to-edge", "clamp-to-edge"] } };
  }

  /** @param {string} name */
  #reads(name) {
    const programs = this.#world.materials.flatMap((material) => material.shader.manifest.programs);
    return programs.some(({ bindings }) =>
      bindings.some((binding) => binding.kind === "texture" && binding.name === name),
    );
  }
}

/** @typedef {{ material: Material, mesh: World["meshes"][0], values: Values, queue: number }} Item */

/** @param {Material} material */
function drawPasses(material) {
  return material.shader.manifest.passes.filter((pass) => pass.kind === "draw");
}
