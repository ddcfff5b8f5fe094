// Which variant of a pass a material's keywords and properties select.

/** @import { Property } from "../manifest.js" */
/** @import { DrawPass } from "./material.js" */

/**
 * How a variant differs from that of a fresh material.
 * @typedef {object} KeywordRequest
 * @property {string[]} [enabled]
 * @property {string[]} [disabled]
 * @property {Record<string, number>} [values] In place of the defaults of `[Toggle]` and `[KeywordEnum]` properties.
 */

/**
 * The arguments of an attribute, in any letter case and with or without Unity's `Material` prefix.
 * @param {Property} property @param {string} name
 */
export function attribute(property, name) {
  const found = property.attributes?.find(
    (own) => own.name.replace(/^Material/, "").toLowerCase() === name.toLowerCase(),
  );
  return found && (found.arguments ?? []);
}

/**
 * The keyword that Unity's inspector turns on for a value.
 * @param {Property} property
 * @param {number} value
 */
export function keywordOf(property, value) {
  const suffixed = (/** @type {string} */ suffix) => `${property.name}_${suffix}`.replaceAll(" ", "_").toUpperCase();
  const [on, off] = [attribute(property, "Toggle"), attribute(property, "ToggleOff")];
  if (on) return value === 0 ? undefined : (on[0] ?? suffixed("ON"));
  if (off) return value === 0 ? (off[0] ?? suffixed("OFF")) : undefined;
  const choice = attribute(property, "KeywordEnum")?.[Math.trunc(value)];
  return choice && suffixed(choice);
}

/**
 * The index of the program for these keywords, strongest first.
 * @param {DrawPass} pass
 * @param {string[]} enabled
 */
export function programOf(pass, enabled) {
  const chosen = pass.keywordSets.flatMap(
    ({ keywords, optional }) => enabled.find((one) => keywords.includes(one)) ?? keywords.slice(0, optional ? 0 : 1),
  );
  const variant = pass.variants.find(({ keywords }) => keywords.join() === chosen.join());
  if (!variant) throw new Error(`The variant [${chosen.join(" ")}] of the ${pass.lightMode} pass was not built.`);
  return variant.program;
}
