// A scene as `shaderport export` bakes it, in `runtime/src/stage/bake.rs`. Its parts name each other by index.

import type { KeywordRequest, Shader } from "../webgpu/index.js";
import type { SamplerState, TextureDimension } from "../manifest.js";

export interface Baked {
  size: number[];
  samples: number;
  time: number;
  colorSpace: "gamma" | "linear";
  background: number[];
  camera: { position: number[] };
  engine: { keywords: string[]; base: Record<string, number[]>; unlit: Record<string, number[]> };
  inputs: Record<string, Input>;
  globals: BakedValues;
  shaders: Shader[];
  materials: { shader: number; keywords: string[]; queue: number | null; values: BakedValues }[];
  requests: KeywordRequest[];
  objects: BakedObject[];
  effects: { mesh: number; material: number; pass: number | null }[];
  meshes: { attributes: Record<string, string>; indices: string; center: number[] }[];
  textures: { images: string[]; dimension: TextureDimension; sampler: SamplerState; mipmaps: boolean; srgb: boolean }[];
}

export interface BakedValues {
  numbers: Record<string, number | boolean | number[] | number[][]>;
  textures: Record<string, number>;
}

export interface BakedObject {
  mesh: number;
  material: number;
  position: number[];
  rotation: number[];
  scale: number[];
  spin: number[];
  fitting: number[];
}

export type Input =
  | {
      source: "time";
      from: number | number[];
      to: number | number[];
      period: number;
      wave: "sine" | "triangle" | "ramp";
    }
  | { source: "cursor"; smoothing: number }
  | { source: "keys"; increase: string; decrease: string; speed: number; min: number | null; max: number | null };
