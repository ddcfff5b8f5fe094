// Headless Chromium with WebGPU in software, and the pictures that its pages draw.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { preview } from "vite";
import { folderWith, run, shaderport } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? run("sh", ["-c", "command -v chromium"]).trim(),
  args: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-angle=swiftshader"],
});
after(() => browser.close());

/**
 * Opens a page, gives it to `use`, and fails if it threw or asked anything of another site.
 * Reduced motion keeps the player paused at its scene's time.
 * @param {string} url @param {(page: Page) => Promise<unknown>} use
 */
export async function visit(url, use) {
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 1400, height: 860 } });
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const site = url.startsWith("file:") ? url : new URL(url).origin;
  page.on("request", (request) => request.url().startsWith(site) || faults.push(`fetched ${request.url()}`));
  try {
    await page.goto(url);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Serves a folder until the tests end, and gives its address.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = await preview({
    root: folder,
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: "." },
    preview: { port: 0, host: "127.0.0.1" },
  });
  server.httpServer.unref();
  return `${server.resolvedUrls?.local[0]}`;
}

/**
 * What a page's canvas shows.
 * @param {Page} page
 */
export async function canvasPicture(page) {
  const url = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

/**
 * What the player shows once it has caught up.
 * @param {Page} page
 */
export async function playerPicture(page) {
  await page.waitForSelector("#player:not([aria-busy=true]) canvas[aria-busy=false], .problem:not(:empty)");
  assert.equal(await page.textContent(".problem"), "");
  return canvasPicture(page);
}

/**
 * What `shaderport render` draws.
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function rendered(args, cwd) {
  const file = join(folderWith(), "picture.png");
  shaderport(["render", ...args, "-o", file], { cwd });
  return PNG.sync.read(readFileSync(file));
}

/**
 * The share of pixels in which some channel differs by more than two rasterizers do.
 * @param {PNG} a
 * @param {PNG} b
 */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    count += Number([at, at + 1, at + 2].some((channel) => Math.abs(a.data[channel] - b.data[channel]) > 8));
  }
  return count / (a.width * a.height);
}

/**
 * Drivers choose mip levels and cover edges a little differently.
 * @param {PNG} a
 * @param {PNG} b
 */
export function assertAlike(a, b) {
  const share = difference(a, b);
  assert.ok(share < 0.02, `${(100 * share).toFixed(2)}% of the pixels differ`);
}

/**
 * The red, green and blue at a picture's centre.
 * @param {PNG} picture
 */
export function centre({ width, height, data }) {
  const at = 4 * (width * (height >> 1) + (width >> 1));
  return [...data.subarray(at, at + 3)];
}

/**
 * Waits for something to become true, for up to a minute.
 * @param {() => Promise<boolean>} holds
 */
export async function until(holds) {
  for (const end = Date.now() + 60_000; !(await holds()); await setTimeout(100)) {
    assert.ok(Date.now() < end, `This never held: ${holds}`);
  }
}
