// A pass's state when some of it follows properties, as in `Cull [_Cull]`.

/** @import { BlendComponent, State, StencilFace, Target } from "../manifest.js" */
/** @import { DrawPass } from "./material.js" */

// Each table is indexed by Unity's number.
const CULL_MODES = /** @type {const} */ (["none", "front", "back"]);
const COMPARISONS = /** @type {const} */ ([
  "always",
  "never",
  "less",
  "equal",
  "less-equal",
  "greater",
  "not-equal",
  "greater-equal",
  "always",
]);
const REVERSED_COMPARISONS = /** @type {const} */ ([
  "always",
  "never",
  "greater",
  "equal",
  "greater-equal",
  "less",
  "not-equal",
  "less-equal",
  "always",
]);
const STENCIL_OPERATIONS = /** @type {const} */ ([
  "keep",
  "zero",
  "replace",
  "increment-clamp",
  "decrement-clamp",
  "invert",
  "increment-wrap",
  "decrement-wrap",
]);
const BLEND_FACTORS = /** @type {const} */ ([
  "zero",
  "one",
  "dst",
  "src",
  "one-minus-dst",
  "src-alpha",
  "one-minus-src",
  "dst-alpha",
  "one-minus-dst-alpha",
  "src-alpha-saturated",
  "one-minus-src-alpha",
]);
const BLEND_OPERATIONS = /** @type {const} */ (["add", "subtract", "reverse-subtract", "min", "max"]);

/**
 * @param {DrawPass} pass
 * @param {(name: string) => number} numberOf The value of a property or global.
 * @returns {State}
 */
export function stateOf({ state, settings = [] }, numberOf) {
  if (settings.length === 0) return state;

  /**
   * The last setting of a field, or else Unity's default.
   * @type {(field: string, unset: number, target?: number) => number}
   */
  const number = (field, unset, target = 0) => {
    const value = settings.findLast((one) => one.field === field && (one.target ?? target) === target)?.value ?? unset;
    return typeof value === "string" ? numberOf(value) : value;
  };
  /** @type {<T>(table: readonly T[], field: string, unset: number, target?: number) => T} */
  const named = (table, field, unset, target) => {
    const value = number(field, unset, target);
    const name = table[Math.max(0, Math.trunc(value))];
    if (!name) throw new Error(`WebGPU has no ${field} state for the value ${value}.`);
    return name;
  };
  /** @type {(side: string) => StencilFace} */
  const stencil = (side) => ({
    compare: named(COMPARISONS, `comp${side}`, 8),
    passOp: named(STENCIL_OPERATIONS, `pass${side}`, 0),
    failOp: named(STENCIL_OPERATIONS, `fail${side}`, 0),
    depthFailOp: named(STENCIL_OPERATIONS, `zFail${side}`, 0),
  });
  /** @type {(part: string, target: number) => BlendComponent} */
  const blend = (part, target) => ({
    srcFactor: named(BLEND_FACTORS, `src${part}`, 1, target),
    dstFactor: named(BLEND_FACTORS, `dst${part}`, 0, target),
    operation: named(BLEND_OPERATIONS, `${part.toLowerCase()}Op`, 0, target),
  });
  return {
    primitive: { frontFace: "cw", cullMode: named(CULL_MODES, "cull", 2), unclippedDepth: !number("zClip", 1) },
    depthStencil: {
      depthWriteEnabled: number("zWrite", 1) !== 0,
      depthCompare: named(REVERSED_COMPARISONS, "zTest", 4),
      depthBias: 0 - Math.trunc(number("offsetUnits", 0)),
      depthBiasSlopeScale: 0 - number("offsetFactor", 0),
      stencilFront: stencil("Front"),
      stencilBack: stencil("Back"),
      stencilReadMask: number("stencilReadMask", 255) & 255,
      stencilWriteMask: number("stencilWriteMask", 255) & 255,
    },
    targets: state.targets.map((_, index) =>
      target(blend("Color", index), blend("Alpha", index), number("colorMask", 15, index)),
    ),
    alphaToCoverageEnabled: number("alphaToMask", 0) !== 0,
    stencilReference: number("stencilRef", 0) & 255,
  };
}

/** @param {BlendComponent} color @param {BlendComponent} alpha @param {number} mask @returns {Target} */
function target(color, alpha, mask) {
  // Unity counts its mask bits from alpha, WebGPU from red.
  const writeMask = ((mask & 8) >> 3) | ((mask & 4) >> 1) | ((mask & 2) << 1) | ((mask & 1) << 3);
  if ([color, alpha].every((part) => part.srcFactor === "one" && part.dstFactor === "zero")) return { writeMask };
  /**
   * WebGPU wants no factors for `min` and `max`.
   * @type {(part: BlendComponent) => BlendComponent}
   */
  const legal = (part) =>
    ["min", "max"].includes(part.operation) ? { ...part, srcFactor: "one", dstFactor: "one" } : part;
  return { blend: { color: legal(color), alpha: legal(alpha) }, writeMask };
}
