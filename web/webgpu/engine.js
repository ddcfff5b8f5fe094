// The uniforms that Unity's engine derives from a camera, the time and a transform, under Unity's names.

import { determinant, invert, multiply, rowOf, scaling, subtract, transform } from "./matrix.js";

/**
 * @typedef {object} Camera
 * @property {number[]} size The target's width and height in pixels.
 * @property {number[]} [position]
 * @property {number[]} [rotation] Euler degrees. The camera looks along its own +z.
 * @property {number[] | null} [lookAt] A point to face, in place of `rotation`.
 * @property {number} [fieldOfView] Vertical, in degrees.
 * @property {number | null} [orthographicSize] Half the view's height, for an orthographic camera.
 * @property {number} [near]
 * @property {number} [far]
 * @property {boolean} [flipped] Draws bottom row first, as Unity does into a render texture.
 */

const DEGREE = Math.PI / 180;

/** @param {Camera} camera @returns {Record<string, number[]>} */
export function cameraValues(camera) {
  const {
    size: [width, height],
    position = [0, 0, -2],
    lookAt,
    orthographicSize,
    near = 0.1,
    far = 100,
  } = camera;
  const pose = transform({ position, rotation: lookAt ? rotationToward(subtract(lookAt, position)) : camera.rotation });
  const view = multiply(scaling([1, 1, -1]), invert(pose));
  const y = 1 / (orthographicSize ?? Math.tan(((camera.fieldOfView ?? 40) * DEGREE) / 2));
  const [x, range, sign] = [(y * height) / width, far - near, camera.flipped ? -1 : 1];
  // Depth is reversed: 1 at the near plane and 0 at the far one.
  const depthRows = orthographicSize
    ? [0, 0, 1 / range, far / range, 0, 0, 0, 1]
    : [0, 0, near / range, (far * near) / range, 0, 0, -1, 0];
  const upright = [x, 0, 0, 0, 0, y, 0, 0, ...depthRows];
  const projection = multiply(scaling([1, sign]), upright);
  const toOpenGlDepth = transform({ position: [0, 0, 1], scale: [1, 1, -2] });
  const screen = [width, height, 1 + 1 / width, 1 + 1 / height];
  return {
    ...pair("unity_MatrixV", "unity_MatrixInvV", view),
    ...pair("glstate_matrix_projection", "unity_MatrixInvP", projection),
    ...pair("unity_MatrixVP", "unity_MatrixInvVP", multiply(projection, view)),
    ...pair("unity_CameraToWorld", "unity_WorldToCamera", pose),
    ...pair("unity_CameraProjection", "unity_CameraInvProjection", multiply(toOpenGlDepth, upright)),
    unity_CameraWorldClipPlanes: clipPlanes(multiply(upright, view)),
    unity_OrthoParams: [1 / x, 1 / y, 0, orthographicSize ? 1 : 0],
    _WorldSpaceCameraPos: [...position, 1],
    _ProjectionParams: [sign, near, far, 1 / far],
    _ZBufferParams: [range / near, 1, range / near / far, 1 / far],
    _ScreenParams: screen,
    _ScaledScreenParams: screen,
    _ScreenSize: [width, height, 1 / width, 1 / height],
  };
}

/** @param {number} time In seconds. @param {number} step Seconds since the last frame. */
export function timeValues(time, step = 1 / 60) {
  const angles = [time / 8, time / 4, time / 2, time];
  return {
    _Time: [time / 20, time, time * 2, time * 3],
    _SinTime: angles.map(Math.sin),
    _CosTime: angles.map(Math.cos),
    _TimeParameters: [time, Math.sin(time), Math.cos(time), 0],
    unity_DeltaTime: [step, 1 / step, step, 1 / step],
  };
}

/** @param {number[]} matrix From the object's axes to the world's, row by row. @returns {Record<string, number[]>} */
export function objectValues(matrix = transform()) {
  return {
    ...pair("unity_ObjectToWorld", "unity_WorldToObject", matrix),
    unity_WorldTransformParams: [0, 0, 0, determinant(matrix) < 0 ? -1 : 1],
  };
}

/** @param {string} name @param {string} inverseName @param {number[]} matrix */
function pair(name, inverseName, matrix) {
  return { [name]: matrix, [inverseName]: invert(matrix) };
}

/** @param {number[]} direction */
function rotationToward([x, y, z]) {
  return [Math.atan2(-y, Math.hypot(x, z)) / DEGREE, Math.atan2(x, z) / DEGREE, 0];
}

/**
 * Left, right, bottom, top, near and far.
 * @param {number[]} toClip
 */
function clipPlanes(toClip) {
  const [x, y, z, w] = [0, 1, 2, 3].map((row) => rowOf(toClip, row));
  const negative = (/** @type {number[]} */ row) => row.map((value) => -value);
  const planes = [...[negative(x), x, negative(y), y, z].map((row) => subtract(w, row)), z];
  return planes.flatMap((plane) => plane.map((value) => value / Math.hypot(...plane.slice(0, 3))));
}
