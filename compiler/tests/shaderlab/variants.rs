//! Keyword sets, and the variants that are built.

use shaderport_compiler::Variants;
use shaderport_compiler::manifest::{ColorSpace, KeywordRequest};

use super::*;

fn with_variants(properties: &str, head: &str, variants: Variants) -> Compilation {
    let body = format!("Properties {{ {properties} }} SubShader {{ {} }}", pass("", head));
    compile_in(&body, &[], &Options { variants, ..Options::default() })
}

fn keywords(shader: &Shader) -> Vec<String> {
    draws(shader)[0].variants.iter().map(|variant| variant.keywords.join(" ")).collect()
}

#[test]
fn a_fresh_material_gets_the_first_keyword_of_a_set_that_needs_one() {
    let fresh = |head| keywords(&built(with_variants("", head, Variants::default()))).concat();
    assert_eq!(fresh("#pragma multi_compile A B\n#pragma shader_feature_local_fragment C D"), "A C");
    assert_eq!(fresh("#pragma multi_compile __ A\n#pragma shader_feature B\n#pragma multi_compile_fog"), "");
    assert_eq!(fresh("#pragma multi_compile A B\n#pragma skip_variants A"), "B");
    assert_eq!(fresh("#pragma multi_compile_fwdbase"), "DIRECTIONAL LIGHTPROBE_SH");
}

#[test]
fn properties_and_requests_choose_keywords() {
    let properties = r#"[Toggle] _Glow ("", Float) = 1  [KeywordEnum(X, Y)] _Axis ("", Float) = 1"#;
    let head = "#pragma shader_feature _GLOW_ON\n#pragma multi_compile _AXIS_X _AXIS_Y";
    let other =
        KeywordRequest { enabled: vec!["_AXIS_X".into()], disabled: vec!["_GLOW_ON".into()], ..Default::default() };
    let requests = vec![KeywordRequest::default(), other, KeywordRequest::default()];
    let shader = built(with_variants(properties, head, Variants::Requested(requests)));
    assert_eq!(keywords(&shader), ["_GLOW_ON _AXIS_Y", "_AXIS_X"]);
}

#[test]
fn identical_variants_share_a_module() {
    let head = "#pragma multi_compile _ A\n#pragma multi_compile B C\n#if A\n#define RESULT 0.25\n#endif";
    let compilation = with_variants("", head, Variants::All);
    assert_eq!(compilation.naga_modules.len(), 2);
    let shader = built(compilation);
    assert_eq!(keywords(&shader), ["B", "A B", "A C", "C"]);
    let programs: Vec<_> = draws(&shader)[0].variants.iter().map(|variant| variant.program).collect();
    assert_eq!(programs, [0, 1, 1, 0]);
    assert!(shader.modules[1].contains("0.25"));
}

#[test]
fn too_many_variants_are_refused_before_any_is_built() {
    let sets = |count| (0..count).map(|index| format!("#pragma multi_compile _ K{index}\n")).collect::<String>();
    let refusal = |count| messages(&with_variants("", &sets(count), Variants::All)).concat();
    assert_eq!(refusal(13), "this shader has 8192 variants, and the limit is 4096");
    assert_eq!(refusal(200), "this shader has too many variants, and the limit is 4096");
}

#[test]
fn macros_tell_the_pass_the_target_and_the_colour_space() {
    let head = "#pragma target 3.5
        #if SHADER_TARGET == 35 && defined(UNITY_PASS_FORWARDADD) && defined(UNITY_COLORSPACE_GAMMA)
        #define RESULT 0.25
        #endif";
    let body = format!("SubShader {{ {} }}", pass(r#"Tags { "LightMode" = "ForwardAdd" }"#, head));
    let holds = |color_space| {
        built(compile_in(&body, &[], &Options { color_space, ..Options::default() })).modules[0].contains("0.25")
    };
    assert_eq!([ColorSpace::Gamma, ColorSpace::Linear].map(holds), [true, false]);
}

#[test]
fn pragmas_can_come_from_an_include() {
    let file = "#pragma once\n#pragma multi_compile A B\n#include_with_pragmas \"sets.hlsl\"";
    let body = format!("SubShader {{ {} }}", pass("", "#include_with_pragmas \"sets.hlsl\""));
    let shader = built(compile_in(&body, &[("project/Assets/Shaders/sets.hlsl", file)], &Options::default()));
    assert_eq!(keywords(&shader), ["A"]);
}
