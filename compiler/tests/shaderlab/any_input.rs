//! Whatever commands a file holds, it builds or gets an error.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shaderport_compiler::manifest::Manifest;
use shaderport_grammar::shaderlab::Keyword;

use super::*;

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "Off", "On", "One", "Less", "RGB", "Max", "Replace", "0", "1", "-3", "9", "1e99", "[_N]", "[_C]", "[_T]", "[é]",
    ",", "*", "+", "-", "(1,1,1)", "(texture)", "texture", "previous", "lerp", "one", "alpha", "double", "\"Main/A\"",
    "\"A\"", "\"Queue\" = \"é+99999\"",
];
const PROPERTIES: &str = r#"Properties { _N ("", Float) = 2  _C ("", Color) = (1,1,1,1)  _T ("", 2D) = "" {} }"#;

fn commands() -> impl Strategy<Value = String> {
    let values = || prop::collection::vec(prop::sample::select(VALUES), 0..3).prop_map(|values| values.join(" "));
    let command = move || {
        (prop::sample::select(Keyword::NAMES), values()).prop_map(|(name, values)| format!("{name} {values}\n"))
    };
    command().prop_recursive(3, 8, 3, move |inner| {
        (command(), values(), prop::collection::vec(inner, 0..3))
            .prop_map(|(head, loose, block)| format!("{head} {{ {loose} {} }}", block.concat()))
    })
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn commands_build_or_are_refused(commands in commands(), place in 0..3usize) {
        let [outer, middle, inner] = [0, 1, 2].map(|index| if index == place { commands.as_str() } else { "" });
        let compilation = compile_body(&format!("{PROPERTIES} {outer} SubShader {{ {middle} Pass {{ {inner} }} }}"));
        match compilation.shader {
            Some(shader) => prop_assert_eq!(Manifest::from_json(&shader.manifest.to_json()).unwrap(), shader.manifest),
            None => prop_assert!(compilation.diagnostics.render(false).starts_with("error: ")),
        }
    }
}
