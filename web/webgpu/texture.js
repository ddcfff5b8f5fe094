// Textures laid out as Unity's are: bottom row first, and with mipmaps.

import { cached } from "./cache.js";

/** @import { SamplerState, TextureDimension } from "../manifest.js" */

/**
 * A texture whose first row is its bottom one, except in a cubemap's faces.
 * @typedef {object} Texture
 * @property {GPUTexture} texture
 * @property {TextureDimension} [dimension] By default, `2d`.
 * @property {Partial<SamplerState>} [sampler] By default, bilinear and repeating.
 */

/**
 * Uploads an image, or a cubemap's faces, or the layers of a 3D or array texture.
 * Set `srgb` for colours that a shader in linear colour space reads.
 * @param {GPUDevice} device
 * @param {ImageBitmap | HTMLCanvasElement | ImageBitmap[]} source
 * @param {Omit<Texture, "texture"> & { mipmaps?: boolean, srgb?: boolean }} options
 * @returns {Texture}
 */
export function createTexture(device, source, { dimension = "2d", sampler, mipmaps = true, srgb = false } = {}) {
  const images = [source].flat();
  const { width, height } = images[0];
  const texture = device.createTexture({
    size: [width, height, images.length],
    dimension: dimension === "3d" ? "3d" : "2d",
    format: srgb ? "rgba8unorm-srgb" : "rgba8unorm",
    mipLevelCount: mipmaps && dimension !== "3d" ? 32 - Math.clz32(Math.max(width, height)) : 1,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  // Images can only be uploaded to, and mipmaps drawn into, a 2D texture.
  const layer = device.createTexture({
    size: [width, height],
    format: texture.format,
    mipLevelCount: texture.mipLevelCount,
    usage: texture.usage | GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const level = (/** @type {number} */ baseMipLevel) => layer.createView({ baseMipLevel, mipLevelCount: 1 });
  images.forEach((source, z) => {
    device.queue.copyExternalImageToTexture({ source, flipY: !dimension.startsWith("cube") }, { texture: layer }, [
      width,
      height,
    ]);
    const encoder = device.createCommandEncoder();
    for (let mipLevel = 0; mipLevel < texture.mipLevelCount; mipLevel++) {
      if (mipLevel > 0) blit(device, encoder, level(mipLevel - 1), level(mipLevel), texture.format);
      const size = [width, height].map((length) => Math.max(1, length >> mipLevel));
      encoder.copyTextureToTexture({ texture: layer, mipLevel }, { texture, mipLevel, origin: { z } }, size);
    }
    device.queue.submit([encoder.finish()]);
  });
  layer.destroy();
  return { texture, dimension, sampler };
}

const BLIT = `
  override flip: f32;
  @group(0) @binding(0) var source: texture_2d<f32>;
  @group(0) @binding(1) var bilinear: sampler;
  struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }
  @vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(vec2(index & 2, (index << 1) & 2));
    return Corner(vec4(uv * vec2(2, -2) + vec2(-1, 1), 0, 1), uv);
  }
  @fragment fn copy(corner: Corner) -> @location(0) vec4f {
    return textureSample(source, bilinear, vec2(corner.uv.x, abs(flip - corner.uv.y)));
  }`;

/**
 * Stretches one view over another.
 * @param {GPUDevice} device @param {GPUCommandEncoder} encoder
 * @param {GPUTextureView} from @param {GPUTextureView} to @param {GPUTextureFormat} format
 */
export function blit(device, encoder, from, to, format, flip = false) {
  const pipeline = cached(device, ["blit", format, flip], () => {
    const module = device.createShaderModule({ code: BLIT });
    const fragment = { module, targets: [{ format }], constants: { flip: Number(flip) } };
    return device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment });
  });
  const entries = [from, sampler(device, {}, "filtering", "clamp-to-edge")].map((resource, binding) => ({
    binding,
    resource,
  }));
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view: to, loadOp: "clear", storeOp: "store" }] });
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.draw(3);
  pass.end();
}

/**
 * @param {GPUDevice} device @param {Partial<SamplerState>} state @param {GPUSamplerBindingType} type
 * @param {GPUAddressMode} wrap For a state that names none.
 */
export function sampler(device, state, type, wrap = "repeat") {
  const filters = type === "non-filtering" ? /** @type {const} */ ({ filter: "nearest" }) : state;
  const { filter = "linear", mipmapFilter = "nearest", maxAnisotropy } = /** @type {Partial<SamplerState>} */ (filters);
  const [addressModeU, addressModeV, addressModeW] = state.addressModes ?? [wrap, wrap, wrap];
  /** @type {GPUSamplerDescriptor} */
  const descriptor = {
    magFilter: filter,
    minFilter: filter,
    mipmapFilter,
    maxAnisotropy,
    addressModeU,
    addressModeV,
    addressModeW,
  };
  if (type === "comparison") descriptor.compare = "greater-equal";
  return cached(device, descriptor, () => device.createSampler(descriptor));
}

/** @type {Record<string, number[]>} */
const DEFAULT_COLORS = {
  white: [255, 255, 255, 255],
  black: [0, 0, 0, 0],
  red: [255, 0, 0, 0],
  bump: [128, 128, 255, 255],
};
/** @type {Partial<Record<GPUTextureSampleType, GPUTextureFormat>>} */
const EMPTY_FORMATS = { depth: "depth32float", sint: "rgba8sint", uint: "rgba8uint" };

/**
 * One of Unity's default textures, such as `white`.
 * @param {GPUDevice} device @param {string} name
 * @param {{ viewDimension: TextureDimension, sampleType: GPUTextureSampleType }} binding @param {boolean} isLinear
 */
export function defaultView(device, name, { viewDimension: dimension, sampleType }, isLinear) {
  const isSrgb = isLinear && !/^(bump|linear)/i.test(name);
  const format = EMPTY_FORMATS[sampleType] ?? (isSrgb ? "rgba8unorm-srgb" : "rgba8unorm");
  const color = (dimension === "2d" && DEFAULT_COLORS[name.toLowerCase()]) || [128, 128, 128, 128];
  return cached(device, [color, dimension, format], () => {
    const size = [4, 4, dimension.startsWith("cube") ? 6 : 1];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const texture = device.createTexture({ size, format, usage, dimension: dimension === "3d" ? "3d" : "2d" });
    const texels = Uint8Array.from({ length: 4 * 16 * size[2] }, (_, index) => color[index % 4]);
    if (!EMPTY_FORMATS[sampleType])
      device.queue.writeTexture({ texture }, texels, { bytesPerRow: 16, rowsPerImage: 4 }, size);
    return texture.createView({ dimension });
  });
}
