// The playground: compiles the editor's text as it changes, and plays it in the chosen scene.

import { compile } from "../compiler/browser.js";
import { element, part } from "../player/element.js";
import { Player } from "../player/player.js";
import { Editor } from "./editor.js";
import { readLink, writeLink } from "./link.js";

/** @import { Diagnostic } from "../compiler/browser.js" */

/** In milliseconds. */
const TYPING_PAUSE = 150;
const PATH = "main.shader";

/**
 * `build.js` writes these.
 * @type {{ samples: Record<string, string>, scenes: string[] }}
 */
const { samples, scenes } = await (await fetch("scenes/index.json")).json();
const [sampleMenu, sceneMenu, moduleMenu] = /** @type {HTMLSelectElement[]} */ (
  ["sample", "scene", "module"].map(part)
);
const [source, output] = [new Editor(part("source"), updateSoon), new Editor(part("output"))];
const player = Object.assign(new Player(part("player")), { recompile: update });

/**
 * Absent in a browser that has no WebGPU, where the compiler still works.
 * @type {Player["world"]}
 */
let world;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function updateSoon() {
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_PAUSE);
}

function update() {
  clearTimeout(timer);
  const edits = Object.fromEntries(
    Object.entries(world?.edits ?? {}).flatMap(([name, value]) => (typeof value === "number" ? [[name, value]] : [])),
  );
  const variants = world?.baked.requests.flatMap((request) => [
    { ...request, values: { ...request.values, ...edits } },
    request,
  ]);
  const start = performance.now();
  const { shader, diagnostics } = compile(source.text, { path: PATH, variants, colorSpace: world?.baked.colorSpace });
  part("status").textContent = shader ? `Compiled in ${(performance.now() - start).toFixed(1)} ms` : "Not compiled";
  showDiagnostics(diagnostics);
  writeLink(sceneMenu.value, source.text);
  if (!shader) return;

  const chosen = Math.min(Math.max(moduleMenu.selectedIndex, 0), shader.modules.length - 1);
  moduleMenu.replaceChildren(...shader.manifest.programs.map(({ file }) => new Option(file)));
  moduleMenu.selectedIndex = chosen;
  (moduleMenu.onchange = () => (output.text = shader.modules[moduleMenu.selectedIndex] ?? ""))();
  if (world) player.show(world, shader);
}

/** @param {Diagnostic[]} diagnostics */
function showDiagnostics(diagnostics) {
  // A fault in another file is marked where the shader brings that file in.
  const placed = diagnostics.map((one) => ({
    ...one,
    ...[one, ...one.includedFrom].find(({ file }) => file === PATH),
  }));
  source.mark(placed);
  const rows = placed.map((one) => {
    const onclick = () => (part("source-tab").click(), source.goTo(one));
    const text = [`${one.line}:${one.column}  ${one.message}`, ...one.help].join("\n    ");
    return element("li", {}, element("button", { className: one.severity, onclick }, text));
  });
  part("diagnostics").replaceChildren(...rows);
}

/** @param {string} scene @param {string} [text] Without it, the editor keeps its text. */
async function open(scene, text) {
  sceneMenu.value = scene;
  part("player").ariaBusy = "true";
  const loaded = await player.load(await (await fetch(`scenes/${scene}.json`)).json());
  if (sceneMenu.value !== scene) return;
  world = loaded;
  source.text = text ?? source.text;
  sampleMenu.value = Object.keys(samples).find((name) => samples[name] === source.text) ?? "";
  update();
  part("player").ariaBusy = "false";
}

/** @param {string} name */
function knownScene(name) {
  return scenes.includes(name) ? name : scenes[0];
}

async function openLink() {
  const damaged = { scene: "", source: "// This link is damaged or incomplete.\n" };
  const link = await readLink().catch(() => damaged);
  const scene = knownScene(link.scene);
  await open(scene, link.source ?? samples[scene] ?? Object.values(samples)[0]);
}

sampleMenu.append(...Object.keys(samples).map((name) => new Option(name)));
sceneMenu.append(...scenes.map((name) => new Option(name)));
sampleMenu.onchange = () => open(knownScene(sampleMenu.value), samples[sampleMenu.value]);
sceneMenu.onchange = () => open(sceneMenu.value);
part("share").onclick = () =>
  writeLink(sceneMenu.value, source.text).then(() => navigator.clipboard.writeText(location.href));
addEventListener("hashchange", openLink);
await openLink();
