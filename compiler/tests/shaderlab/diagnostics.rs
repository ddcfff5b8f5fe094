//! Errors and warnings as users see them.

use shaderport_compiler::{MAX_REPORTS, Variants};

use super::*;

#[test]
fn one_run_reports_the_mistakes_of_a_file() {
    let body = format!(
        r#"Properties {{
    _Tint ("Tint", Colour) = (1,1,1,1)
    _Size ("Size", Range(0)) = 1
    _Shift ("Shift", Vector) = 0
}}
SubShader {{
    Tags {{ "Queue" = "Transparant" "LightingMode" = "ForwardBase" }}
    ZWirte Off
    Blend SrcAlpha OneMinusSrcAlhpa
    Cull [_Side]
    {}
    UsePass "Unlit/Colour/BASE"
}}"#,
        pass("Ref 1", "#pragma multi_compile_fwdbasse")
    );
    insta::assert_snapshot!(compile_body(&body).diagnostics.render(false));
}

#[test]
fn an_error_in_an_include_shows_the_trail() {
    let files = [
        ("project/Assets/Shaders/a.cginc", "\n#include \"b.cginc\""),
        ("project/Assets/Shaders/b.cginc", "#include \"UnityGC.cginc\""),
    ];
    let compilation =
        compile_in(&format!("SubShader {{ {} }}", pass("", "#include \"a.cginc\"")), &files, &Options::default());
    insta::assert_snapshot!(compilation.diagnostics.render(false));
}

#[test]
fn a_fault_that_passes_share_is_reported_once() {
    let compilation =
        compile_body(&format!("CGINCLUDE\n#error stop\nENDCG SubShader {{ {} }}", pass("", "").repeat(3)));
    assert_eq!(messages(&compilation).len(), 1);
}

#[test]
fn an_error_in_a_later_variant_names_it() {
    let body = format!("SubShader {{ {} }}", pass("", "#pragma multi_compile A B\n#if B\n#error stop\n#endif"));
    let compilation = compile_in(&body, &[], &Options { variants: Variants::All, ..Options::default() });
    assert_eq!(compilation.diagnostics.reports()[0].help, ["this is in the variant with the keywords [B]"]);
}

#[test]
fn many_errors_on_a_long_line_make_a_short_message() {
    let compilation =
        compile_body(&format!("SubShader {{ {} Cull {} }}", "Cull Up ".repeat(5000), "x".repeat(100_000)));
    assert_eq!(messages(&compilation).len(), MAX_REPORTS);
    let text = compilation.diagnostics.render(false);
    assert!(text.contains("4971 more errors and warnings are not shown"));
    assert!(text.lines().all(|line| line.len() < 400));
    assert!(text.contains("main.shader:2:250"));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let text = compile_body("SubShader { UsePass \"\u{1B}[2J/A\" }").diagnostics.render(false);
    assert!(text.contains("[2J") && !text.contains('\u{1B}'));
}

#[test]
fn text_in_brackets_never_becomes_code() {
    let compilation = compile_body("SubShader { Pass { Color [x;\n#include \"a\"\n] } }");
    assert_eq!(messages(&compilation), ["expected a property's name in the brackets"]);
}
