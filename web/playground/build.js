// Builds the playground into `dist`: a static site that any web server can serve. It needs `web/build` to have run.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

const MESHES = ["sphere", "cube", "torus", "quad"];
const root = import.meta.dirname;
const [samplesFolder, scenesFolder, starter] = ["../../samples", "dist/scenes", "starter.shader"].map((path) =>
  join(root, path),
);
const [program, ...prefix] = process.env.SHADERPORT ? [process.env.SHADERPORT] : ["cargo", "run", "-q", "--"];

/** @param {string} name @param {string[]} args */
function bake(name, ...args) {
  const output = join(scenesFolder, `${name}.json`);
  execFileSync(program, [...prefix, "export", ...args, "--no-shadows", "-o", output], { stdio: "inherit" });
}

await build({ root, base: "./", logLevel: "warn", build: { chunkSizeWarningLimit: 1000 } });

const names = readdirSync(samplesFolder).filter((name) => existsSync(join(samplesFolder, name, "scene.toml")));
MESHES.forEach((mesh) => bake(mesh, starter, "--mesh", mesh));
names.forEach((name) => bake(name, name));
const paths = [["ripple", starter], ...names.map((name) => [name, join(samplesFolder, name, `${name}.shader`)])];
const samples = Object.fromEntries(paths.map(([name, path]) => [name, readFileSync(path, "utf8")]));
writeFileSync(join(scenesFolder, "index.json"), JSON.stringify({ samples, scenes: [...MESHES, ...names] }));
