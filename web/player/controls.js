// A control for each of a shader's properties, as Unity's inspector has.

import { attribute, keywordOf } from "../webgpu/keywords.js";
import { element } from "./element.js";

/** @import { Material } from "../webgpu/index.js" */
/** @import { Property } from "../manifest.js" */

/** @typedef {(value: number | number[] | File) => void} Change */

/**
 * Whether a property's value chooses among variants.
 * @param {Property} property
 */
export function choosesVariant(property) {
  return [0, 1].some((value) => keywordOf(property, value));
}

/** @param {Material} material @param {Property} property @param {Change} change */
export function controlRow(material, property, change) {
  const value = [/** @type {number | number[]} */ (material.get(property.name))].flat().map(Number);
  const inputs = attribute(property, "HideInInspector") ? [] : control(property, value, change);
  inputs.forEach((input) => (input.ariaLabel = property.label || property.name));
  const header = attribute(property, "Header");
  const name = element("span", { title: property.name }, property.label || property.name);
  const row = element("div", { className: "row" }, name, element("div", {}, ...inputs));
  return [...(header ? [element("h3", {}, header.join(", "))] : []), ...(inputs.length ? [row] : [])];
}

/** @param {Property} property @param {number[]} value @param {Change} change @returns {HTMLElement[]} */
function control(property, value, change) {
  const lane = (/** @type {number} */ index) => (/** @type {number} */ number) =>
    change(
      (value = [0, 1, 2, 3].map((at) => (at === index ? number : (value[at] ?? Number(property.type === "color"))))),
    );
  switch (property.type) {
    case "texture":
      return property.dimension === "2d" ? [imageInput(change)] : [];
    case "vector":
      return [0, 1, 2, 3].map((index) => numberInput(value[index] ?? 0, lane(index)));
    case "color": {
      // The picker holds bytes, so a colour above 1 keeps its brightness apart.
      const brightness = Math.max(1, ...value.slice(0, 3));
      const hex = value.slice(0, 3).map((channel) =>
        Math.round((255 * Math.max(channel, 0)) / brightness)
          .toString(16)
          .padStart(2, "0"),
      );
      const picker = element("input", { type: "color", value: `#${hex.join("")}` });
      picker.oninput = () =>
        [1, 3, 5].forEach((at, index) =>
          lane(index)((brightness * parseInt(picker.value.slice(at, at + 2), 16)) / 255),
        );
      return [picker, ...slider(value[3] ?? 1, 0, 1, "any", lane(3))];
    }
    default:
      return scalar(property, value[0], change);
  }
}

/** @param {Property} property @param {number} value @param {Change} change */
function scalar(property, value, change) {
  if (["Toggle", "ToggleOff", "ToggleUI"].some((name) => attribute(property, name))) {
    const box = element("input", { type: "checkbox", checked: value !== 0 });
    box.oninput = () => change(Number(box.checked));
    return [box];
  }
  const pairs = attribute(property, "Enum") ?? [];
  const options =
    attribute(property, "KeywordEnum")?.map((name, index) => new Option(name, `${index}`)) ??
    pairs.flatMap((number, index) => (index % 2 ? new Option(pairs[index - 1], `${Number(number)}`) : []));
  if (options.length) {
    const menu = Object.assign(element("select", {}, ...options), { value: `${value}` });
    menu.oninput = () => change(Number(menu.value));
    return [menu];
  }
  if (property.type !== "range") return [numberInput(value, change)];
  return slider(value, property.min, property.max, attribute(property, "IntRange") ? "1" : "any", change);
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 * @param {string} step
 * @param {(value: number) => void} change
 */
function slider(value, min, max, step, change) {
  const range = element("input", {
    type: "range",
    min: `${Math.min(min, max)}`,
    max: `${Math.max(min, max)}`,
    step,
    value: `${value}`,
  });
  const number = numberInput(value, (typed) => change((range.valueAsNumber = typed)));
  range.oninput = () => change((number.valueAsNumber = rounded(range.valueAsNumber)));
  return [range, number];
}

/** @param {number} value @param {(value: number) => void} change */
function numberInput(value, change) {
  const input = element("input", { type: "number", step: "any", value: `${rounded(value)}` });
  input.oninput = () => Number.isFinite(input.valueAsNumber) && change(input.valueAsNumber);
  return input;
}

/** @param {Change} change */
function imageInput(change) {
  const input = element("input", { type: "file", accept: "image/*" });
  input.oninput = () => input.files?.[0] && change(input.files[0]);
  return input;
}

/** @param {number} value */
function rounded(value) {
  return Number(value.toPrecision(4));
}
