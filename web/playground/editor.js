// The views of the shader's text and of its WGSL.

import { indentWithTab } from "@codemirror/commands";
import { indentUnit, StreamLanguage } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";

/** @import { Diagnostic } from "../compiler/browser.js" */

const KEYWORDS = `Shader Properties SubShader Pass GrabPass UsePass Tags Stencil Fallback Blend Cull ZWrite ZTest
  CGPROGRAM CGINCLUDE ENDCG HLSLPROGRAM HLSLINCLUDE ENDHLSL
  struct if else for while do loop switch case break continue return discard const static in out inout fn let var`;

const mode = clike({
  name: "shader",
  keywords: Object.fromEntries(KEYWORDS.split(/\s+/).map((word) => [word, true])),
  types: (/** @type {string} */ word) =>
    /^((float|half|fixed|u?int|bool|vec|mat)([2-4](x[2-4])?)?|[fiu]32|void|sampler\w*)$/.test(word),
  hooks: {
    "#": (/** @type {import("@codemirror/language").StringStream} */ stream) => (stream.eatWhile(/\w/), "meta"),
  },
});

const language = StreamLanguage.define({
  ...mode,
  // The theme paints variables red, which would look like errors.
  token: (stream, state) => mode.token(stream, state)?.replace("variable", "") || null,
});

export class Editor {
  #view;

  /**
   * Without `onChange`, the text cannot be edited.
   * @param {HTMLElement} parent
   * @param {() => void} [onChange]
   */
  constructor(parent, onChange) {
    const listener = EditorView.updateListener.of((update) => update.docChanged && onChange?.());
    const editing = onChange ? [lintGutter(), keymap.of([indentWithTab]), listener] : EditorState.readOnly.of(true);
    this.#view = new EditorView({
      parent,
      extensions: [basicSetup, oneDark, language, indentUnit.of("    "), editing],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  set text(text) {
    if (text !== this.text)
      this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  /** @param {Diagnostic[]} diagnostics */
  mark(diagnostics) {
    const marks = diagnostics.map(({ severity, message, line, column, endColumn }) => {
      return { severity, message, from: this.#offset(line, column), to: this.#offset(line, endColumn) };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {Diagnostic} diagnostic */
  goTo({ line, column }) {
    this.#view.dispatch({ selection: { anchor: this.#offset(line, column) }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * The compiler counts characters, and the editor UTF-16 units.
   * @param {number} line
   * @param {number} column
   */
  #offset(line, column) {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
  }
}
