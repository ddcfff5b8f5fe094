// The script of a page that `shaderport export` writes.

import { part } from "./element.js";
import { Player } from "./player.js";

/** @type {import("./baked.js").Baked} */
const baked = JSON.parse(part("scene").textContent);
document.title = part("name").textContent = baked.shaders[0].manifest.name;

const player = new Player(part("player"));
const world = await player.load(baked);
if (world) player.show(world);
