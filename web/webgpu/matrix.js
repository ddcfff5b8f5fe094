// The little vector and matrix arithmetic that the engine's uniforms need.

/**
 * Sixteen numbers, row by row.
 * @typedef {number[]} Matrix
 */

/** @param {(row: number, column: number) => number} element @returns {Matrix} */
function matrix(element) {
  return Array.from({ length: 16 }, (_, index) => element(index >> 2, index & 3));
}

/** @param {number[]} factors */
export function scaling(factors) {
  return matrix((row, column) => (row === column ? (factors[row] ?? 1) : 0));
}

/** @param {Matrix[]} matrices */
export function multiply(...matrices) {
  return matrices.reduce((a, b) =>
    matrix((row, column) =>
      dot(
        rowOf(a, row),
        [0, 4, 8, 12].map((at) => b[at + column]),
      ),
    ),
  );
}

/** @param {Matrix} m @param {number} row */
export function rowOf(m, row) {
  return m.slice(4 * row, 4 * row + 4);
}

/** @param {Matrix} m @param {number[]} point */
export function project(m, point) {
  const [x, y, z, w] = [0, 1, 2, 3].map((row) => dot(rowOf(m, row), [...point, 1]));
  return [x / w, y / w, z / w];
}

/** @param {Matrix} m @param {number} row @param {number} column */
function cofactor(m, row, column) {
  const [a, b, c] = [0, 1, 2, 3].filter((other) => other !== row).map((other) => rowOf(m, other).toSpliced(column, 1));
  return dot(a, cross(b, c)) * (-1) ** (row + column);
}

/** @param {Matrix} m */
export function determinant(m) {
  return dot(
    rowOf(m, 0),
    [0, 1, 2, 3].map((column) => cofactor(m, 0, column)),
  );
}

/**
 * Zeros for a matrix that has no inverse.
 * @param {Matrix} m
 */
export function invert(m) {
  const volume = determinant(m);
  return matrix((row, column) => volume && cofactor(m, column, row) / volume);
}

/**
 * The matrix of a Unity transform. `rotation` is in Euler degrees, applied about z, then x, then y.
 * @param {{ position?: number[], rotation?: number[], scale?: number[] }} parts
 */
export function transform({ position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] } = {}) {
  const turns = [1, 0, 2].map((axis) => {
    const [turn, from, to, angle] = [scaling([]), (axis + 1) % 3, (axis + 2) % 3, (rotation[axis] * Math.PI) / 180];
    turn[5 * from] = turn[5 * to] = Math.cos(angle);
    turn[4 * to + from] = Math.sin(angle);
    turn[4 * from + to] = -Math.sin(angle);
    return turn;
  });
  const move = matrix((row, column) => (column === 3 && row < 3 ? position[row] : Number(row === column)));
  return multiply(move, ...turns, scaling(scale));
}

/** @param {number[]} a @param {number[]} b */
export function dot(a, b) {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** @param {number[]} a @param {number[]} b */
export function cross(a, b) {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** @param {number[]} a @param {number[]} b */
export function subtract(a, b) {
  return a.map((value, index) => value - b[index]);
}

/** @param {number[]} from @param {number[]} to @param {number} amount */
export function mix(from, to, amount) {
  return from.map((value, index) => value + (to[index] - value) * amount);
}
