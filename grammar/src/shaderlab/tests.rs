//! The trees and errors of odd but real ShaderLab, and properties that hold for any text.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// The tree in one line, or the errors with the text that each points at.
fn outline(source: &str) -> Result<String, Vec<String>> {
    let mut errors = Vec::new();
    let shader = parse(Text::at(source, 0), &mut errors);
    let marked = |span: Span| source[span.start as usize..span.end as usize].lines().next().unwrap_or_default();
    match shader {
        Some(shader) if errors.is_empty() => Ok(items(&shader.items)),
        _ => Err(errors.iter().map(|error| format!("{} @ {}", error.message, marked(error.span))).collect()),
    }
}

fn items(list: &[Item<'_>]) -> String {
    let item = |item: &Item<'_>| match item {
        Item::Properties(block) => block.node.iter().map(property).collect::<Vec<_>>().join(", "),
        Item::Command(Command { keyword, values: given, block, .. }) => {
            let block = block.as_ref().map(|block| format!("{{{}}}", items(block))).unwrap_or_default();
            format!("{keyword}({}){block}", values(given))
        }
        Item::Code(code) => format!("{:?}<{}>", code.language, code.text.text.trim()),
        Item::Values(loose) => values(loose),
        Item::Block(_) => "{}".to_owned(),
    };
    list.iter().map(item).collect::<Vec<_>>().join(" ")
}

fn property(property: &Property<'_>) -> String {
    let Property { attributes, name, kind, default, .. } = property;
    format!("{attributes:?} {}: {} = {}", name.node, kind.node, values(std::slice::from_ref(default)))
}

fn values(list: &[Spanned<Value<'_>>]) -> String {
    let value = |value: &Spanned<Value<'_>>| match &value.node {
        Value::Word(word) => word.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => format!("'{text}'"),
        Value::Property(name) => format!("[{name}]"),
        Value::Symbol(symbol) => symbol.to_string(),
        Value::Group(group) => format!("({})", values(group)),
    };
    list.iter().map(value).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(body: &str, tree: &str) {
    assert_eq!(outline(&format!("Shader \"S\" {{ {body} }}")), Ok(tree.to_owned()));
}

#[track_caller]
fn refuse(source: &str, errors: &[&str]) {
    assert_eq!(outline(source).unwrap_err(), errors);
}

#[test]
fn commands_need_no_separator_and_no_particular_case() {
    check(
        "cull off ZWRITE On; Blend[_A][ _B ] Offset -1, - .5f",
        "Cull(off) ZWrite(On) Blend([_A] [_B]) Offset(-1 , -0.5)",
    );
    check("ColorMaterial Emission Color(1,0,0,1)", "ColorMaterial(Emission) Color((1 0 0 1))");
    check("Stencil { Pass Replace } Pass {}", "Stencil(){Pass(Replace)} Pass(){}");
    check(r#"GrabPass { Tags { "a" = "b" } "_Name" }"#, "GrabPass(){Tags(){'a' = 'b'} '_Name'}");
}

#[test]
fn properties_take_odd_forms() {
    check(
        r#"Properties { Color ("a // b", color) = (1,1,1) _T ("", 2D) = "white" _C ("", Cube) = "" { TexGen CubeReflect } }"#,
        "[] Color: color = (1 1 1), [] _T: 2D = 'white', [] _C: Cube = ''",
    );
    check(
        r#"Properties { [Header(It's 5% (or so) [sic])] [Toggle(A] _N ("", Range(-1, 1e2)) = 1e-2; }"#,
        r#"["Header(It's 5% (or so) [sic])", "Toggle(A"] _N: Range = 0.01"#,
    );
}

#[test]
fn comments_hide_the_ends_of_programs() {
    check(
        "// CGPROGRAM\n/* ENDCG */ CGPROGRAM // ENDCG\n/* ENDCG */ MY_ENDCG ENDCG2 ENDCG",
        "Cg<// ENDCG\n/* ENDCG */ MY_ENDCG ENDCG2>",
    );
    check("hlslprogram #include \"a//b\" endhlsl", "Hlsl<#include \"a//b\">");
}

#[test]
fn pragmas_are_found_outside_comments() {
    let text = "// #pragma a\n/* #pragma b */ # pragma vertex /* c */ vert; // d\n#pragma e \\\n f\n#include_with_pragmas \"a b/c.h\"";
    let words = |directive: Directive<'static>| match directive {
        Directive::Pragma(words) => words.iter().map(|word| word.node).collect(),
        Directive::Include(path) => vec![path.node],
    };
    let found: Vec<_> = directives(Text::at(text, 0)).into_iter().map(words).collect();
    assert_eq!(found, [vec!["vertex", "vert"], vec!["e", "f"], vec!["a b/c.h"]]);
}

#[test]
fn a_name_is_read_without_the_rest() {
    assert_eq!(name("/* Shader \"No\" */ shader \"A/B\" { ???"), Some("A/B"));
    assert_eq!(name("float4 x;"), None);
}

#[test]
fn each_bad_property_is_reported() {
    refuse(
        r#"Shader "S" { Properties { _A ("a" Float) = 1  _B ("b", Float) = 2  _C (c, Color) = (1,1,1,1) } }"#,
        &["expected `,`, found `Float` @ Float", "expected a string in quotes, found `c` @ c"],
    );
}

#[test]
fn what_is_left_open_is_named() {
    refuse("Shader \"S\" { SubShader { }", &["this `{` is never closed @ {"]);
    refuse("Shader \"S\" { CGPROGRAM // ENDCG }", &["this `CGPROGRAM` has no `ENDCG` outside a comment @ CGPROGRAM"]);
    refuse("Shader \"S\" { /* }", &["this `/*` has no closing `*/` @ /*"]);
    refuse(
        "Shader \"S\" { Properties {\n_A (\"a, Float) = 1\n_B (\"b\", Float) = 2 } }",
        &["this string has no closing `\"` on its line @ \"a, Float) = 1"],
    );
    refuse("Shader \"S\" { } }", &["`}` comes after the end of the shader @ }"]);
    refuse("", &["expected `Shader`, but the file ends @ "]);
}

#[test]
fn nesting_and_length_are_limited() {
    let too_long = "the ShaderLab around the programs has more than 1000000 tokens @ 1";
    refuse(&format!("Shader \"S\" {{ {}", "1 ".repeat(1_000_000)), &[too_long]);
    refuse(&format!("Shader \"S\" {}", "{ Category ".repeat(100_000)), &["blocks nest more than 32 deep @ {"]);
}

#[test]
fn long_comments_and_programs_need_no_stack() {
    let filler = "x ".repeat(200_000);
    assert!(outline(&format!("Shader \"S\" {{ // {filler}\n CGPROGRAM {filler} ENDCG }}")).is_ok());
}

#[rustfmt::skip]
const VALID: &[&str] = &[
    "Shader", "\"S\"", "{", "Properties", "{", "[HDR]", "_C", "(", "\"c\"", ",", "Color", ")", "=", "(", "1", ",",
    "-2", ",", "3", ")", "}", "SubShader", "{", "Tags", "{", "\"Queue\"", "=", "\"Overlay\"", "}", "Pass", "{",
    "Blend", "One", "[_D]", "CGPROGRAM\n#pragma vertex v\nENDCG", "}", "}", "Fallback", "Off", "}",
];

fn fragment() -> impl Strategy<Value = String> {
    prop_oneof![4 => prop::sample::select(VALID).prop_map(str::to_owned), 1 => "[ -~\n\u{FFFD}é日]{1,3}"]
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_a_tree_or_an_error_within_it(fragments in prop::collection::vec(fragment(), 0..40), kept in 0..VALID.len()) {
        let source = format!("{} {}", VALID[..kept].join(" "), fragments.join(" "));
        let (text, mut errors) = (Text::at(&source, 100), Vec::new());
        prop_assert!(parse(text, &mut errors).is_some() || !errors.is_empty());
        for Diagnostic { span, .. } in errors {
            prop_assert!(text.span().contains(span) && source.is_char_boundary(span.start as usize - 100));
        }
    }

    #[test]
    fn spaces_and_comments_change_nothing(gaps in prop::collection::vec("[ \t\n]{1,3}|/\\*[a-z{\"\n]*\\*/|//[a-z{\"]*\n", VALID.len())) {
        let spaced: String = VALID.iter().zip(&gaps).flat_map(|(token, gap)| [*token, gap]).collect();
        prop_assert_eq!(outline(&spaced), Ok(outline(&VALID.join(" ")).unwrap()));
    }

    #[test]
    fn numbers_read_as_rust_writes_them(number in prop::num::f64::NORMAL) {
        prop_assert_eq!(outline(&format!("Shader \"S\" {{ LOD {number:e} }}")), Ok(format!("LOD({number})")));
    }
}
