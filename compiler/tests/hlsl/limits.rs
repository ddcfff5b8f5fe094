//! Huge and hostile programs build, or get one error that names the limit.

use shaderport_compiler::{MAX_REPORTS, Memory, Options, compile};

use super::*;

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

/// Repeats `form` as lines, with each `@` standing for the line's number and each `$` for the next.
fn numbered(form: &str, count: usize) -> String {
    (0..count).map(|n| form.replace('@', &n.to_string()).replace('$', &(n + 1).to_string()) + "\n").collect()
}

#[track_caller]
fn assert_stopped(head: &str, body: &str, limit: &str) {
    let diagnostics = refused(&shader(head, body));
    let is_alone = matches!(diagnostics.reports(), [only] if only.message.contains(limit));
    assert!(is_alone, "expected one error with `{limit}`:\n{}", diagnostics.render(false));
}

#[track_caller]
fn assert_compiles(head: &str, body: &str) {
    let compilation = shaderport_compiler::compile_source("test.shader", &shader(head, body), &Options::default());
    assert!(compilation.shader.is_some(), "{}", compilation.diagnostics.render(false));
}

fn deep_bodies(depth: usize) -> Vec<String> {
    let statements = [("{", "}"), ("if (x.x > 0) {", "}"), ("if (true) { x++;", "}"), ("if (x.y > 0) x++; else ", "")];
    let expressions = [
        ("(", ")"),
        ("- ", ""),
        ("(int4)", ""),
        ("x + ", ""),
        ("x.x > 0 ? x : ", ""),
        ("", ".yxzw"),
        ("sin(", ")"),
        ("x = ", ""),
        ("(x * 2)[(", ").x]"),
    ];
    let statements = statements.map(|(open, close)| nest(open, "x++;", close, depth));
    let expressions = expressions.map(|(open, close)| format!("x = {};", nest(open, "x", close, depth)));
    statements.into_iter().chain(expressions).collect()
}

#[test]
fn deep_code_builds() {
    deep_bodies(200).iter().for_each(|body| _ = built(&shader("", body)));
    deep_bodies(3000).iter().for_each(|body| assert_compiles("", body));
}

#[test]
fn long_chains_of_declarations_build() {
    let calls = numbered("float f$(float a) { return f@(a) + 1; }", 3000);
    assert_compiles(&format!("float f0(float a) {{ return a; }} {calls}"), "x = f3000(x.x);");
    assert_compiles(&format!("float s0; {}", numbered("static float s$ = s@ + 1;", 3000)), "x = s3000;");
    assert_compiles(&format!("typedef int T0; {}", numbered("typedef T@ T$;", 3000)), "x = (T3000)x;");
    let constants = numbered("static const int c$ = c@;", 30_000);
    assert_compiles(&format!("static const int c0 = 1; {constants}"), "float a[c30000];");
    assert_compiles(&numbered("#define M$ M@", 3000), "float M0 = 1; x = M3000;");
}

#[test]
fn nesting_is_limited() {
    deep_bodies(11_000).iter().for_each(|body| assert_stopped("", body, "nests more than 10000"));
    assert_stopped("", &nest("while (x.x > 0) {", "x--;", "}", 70), "nest more than 60");
    assert_stopped(&nest("namespace a {", "", "}", 100), "", "namespaces nest");
    assert_stopped(&format!("struct S0 {{ float a; }}; {}", numbered("struct S$ { S@ a; };", 100)), "", "15 deep");
    assert_stopped(&format!("#if {}\n#endif", nest("(", "1", ")", 600)), "", "nests too deep");
    assert_stopped("#define M(a) a", &nest("M(", "", ")", 600), "macro calls nest");
}

#[test]
fn macro_bombs_are_stopped() {
    assert_stopped(&format!("#define M0\n{}", numbered("#define M$ M@ M@", 40)), "M40", "tokens");
    assert_stopped("#define M(a) a a", &nest("M(", "x;", ")", 40), "tokens");
    assert_stopped("#define P(a) a##a\n#define M(a) P(a)", &nest("M(", "x", ")", 40), "tokens");
    assert_stopped(&format!("#define M(a) {}", "a ".repeat(5000)), &"M()".repeat(5000), "tokens");
}

#[test]
fn include_bombs_and_cycles_are_stopped() {
    let twice = |n| (format!("{n}.h"), format!("#include \"{0}.h\"\n#include \"{0}.h\"\n{1}", n + 1, ";".repeat(200)));
    for (last, limit) in [("", "tokens"), ("#include \"0.h\"", "includes itself")] {
        let mut files: Memory = (0..30).map(twice).collect();
        files.insert("30.h", last);
        files.insert("test.shader", shader("#include \"0.h\"", ""));
        let diagnostics = compile("test.shader", &files, &Options::default()).diagnostics;
        assert!(matches!(diagnostics.reports(), [only] if only.message.contains(limit)), "{diagnostics:?}");
    }
}

#[test]
fn code_that_multiplies_is_stopped() {
    let bases = numbered("struct S$ : S@, S@ {};", 60);
    assert_stopped(&format!("struct S0 {{ void f(); }}; {bases}"), "", "expressions and statements");
    let defaults = numbered("float f$(float a = f@() + f@()) { return a; }", 60);
    assert_stopped(&format!("float f0() {{ return 1; }} {defaults}"), "", "expressions and statements");
    let empties = numbered("struct S$ { S@ a, b, c, d, e, f, g, h; };", 12);
    assert_stopped(&format!("struct S0 {{}}; {empties}"), "", "65536 numbers");
    assert_stopped("", &format!("float a[30000]; {}", "a = (float[30000])x.x;".repeat(900)), "operations");
}

#[test]
fn counts_and_lengths_are_limited() {
    assert_stopped("", "float a[32768];", "from 1 to 32767");
    assert_stopped("", "float4x4 a[5000];", "65536 numbers");
    assert_stopped("", &format!("float {};", "a".repeat(1025)), "longer than 1024");
    assert_stopped(&numbered("struct S@ { int a; }; void f(S@ s) {}", 1100), "", "overloads");
    assert_stopped("", &format!("switch (1) {{ {} break; }}", numbered("case @:", 17_000)), "labels");
    assert_stopped(&numbered("float4 u@[3000];", 50), &numbered("x += u@[1];", 50), "65536 bytes");
    assert_stopped(&numbered("float u@;", 16_384), &numbered("x += u@;", 16_384), "65536 bytes");
    assert_stopped(&numbered("sampler2D t@;", 600), &numbered("x += tex2D(t@, x.xy);", 600), "600 textures");
    assert_stopped("float f(float a) { return f(a); }", "x = f(1);", "recursive");
}

#[test]
fn what_once_crashed_is_refused() {
    assert_stopped("", "const float a = a; x += a;", "from itself");
    assert_stopped("sampler2D f() { discard; }", "x = tex2D(f(), x.xy);", "cannot return a texture");
    assert_stopped("struct S { sampler2D a; int b; }; S f() { discard; }", "x = f().b;", "cannot return a texture");
}

#[test]
fn the_properties_must_fit_in_a_uniform_buffer() {
    let properties = format!("Properties {{ {} }} SubShader", numbered("_P@ (\"\", Vector) = (0,0,0,0)", 4097));
    assert!(refused(&shader("", "").replace("SubShader", &properties)).render(false).contains("65536 bytes"));
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    for form in ["static float a@ = missing@;", "#wrong", "struct S@ {}", "float a@；"] {
        assert_eq!(refused(&shader(&numbered(form, 5000), "")).reports().len(), MAX_REPORTS, "{form}");
    }
    let warnings = numbered("#warning @", 5000);
    assert!(refused(&shader(&warnings, "x = missing;")).reports()[0].message.contains("missing"));
}
