//! The compiler reads a library item only when a shader reaches it, so these tests reach every one.

use std::collections::BTreeSet;

use shaderport_compiler::{Options, Variants, builtin_shader, compile_source};
use shaderport_manifest::{ColorSpace, KeywordRequest};

use crate::files::{self, File, Item, words};

/// Keywords that select code only when they are on together.
const COMBINATIONS: [&str; 6] = [
    "SPOT SHADOWS_DEPTH",
    "SPOT SHADOWS_DEPTH SHADOWS_SOFT",
    "POINT SHADOWS_CUBE SHADOWS_SOFT",
    "LIGHTPROBE_SH VERTEXLIGHT_ON",
    "_MAIN_LIGHT_SHADOWS _SHADOWS_SOFT",
    "_ADDITIONAL_LIGHT_SHADOWS _SHADOWS_SOFT",
];

/// Types that cannot be local variables.
const RESOURCES: [&str; 9] = [
    "sampler2D",
    "sampler3D",
    "samplerCUBE",
    "Texture2D",
    "Texture2DArray",
    "Texture3D",
    "TextureCube",
    "SamplerState",
    "SamplerComparisonState",
];

/// The global that stands for a resource. A sampler without a texture takes its state from its name.
fn resource(r#type: &str) -> String {
    match r#type {
        "SamplerState" => "probe_linear_repeat".into(),
        "SamplerComparisonState" => "probe_linear_clamp_compare".into(),
        _ => format!("probe_{type}"),
    }
}

/// The compiler's errors and warnings, under a heading.
fn complaints(heading: &str, source: &str, options: &Options) -> Option<String> {
    let compilation = compile_source("test.shader", source, options);
    let clean = compilation.shader.is_some() && compilation.diagnostics.is_empty();
    (!clean).then(|| format!("{heading}\n{}", compilation.diagnostics.render(false)))
}

fn assert_none(complaints: impl IntoIterator<Item = String>) {
    let all: Vec<String> = complaints.into_iter().collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

/// A block that calls a function with a variable for each parameter.
fn call(function: &str, parameters: &str) -> String {
    let (mut locals, mut arguments) = (String::new(), Vec::new());
    let has_comparison = parameters.contains("SamplerComparisonState");
    for parameter in parameters.split(',').filter(|parameter| !parameter.is_empty()) {
        let declaration = parameter.split([':', '=']).next().unwrap();
        let (r#type, name, length) =
            match words(declaration).filter(|word| !matches!(*word, "out" | "inout")).collect::<Vec<_>>()[..] {
                [r#type, name] => (r#type, name, None),
                [r#type, name, length] => (r#type, name, Some(length)),
                _ => panic!("cannot read a parameter of {function}"),
            };
        arguments.push(match r#type {
            "Texture2D" if has_comparison => "probe_depth".into(),
            "Texture2DArray" if has_comparison => "probe_depths".into(),
            _ if RESOURCES.contains(&r#type) => resource(r#type),
            _ => {
                locals += &match length {
                    Some(length) => format!("{type} my_{name}[{length}] = ({type}[{length}])probe; "),
                    None => format!("{type} my_{name} = ({type})probe; "),
                };
                format!("my_{name}")
            }
        });
    }
    format!("{{ {locals}{function}({}); }}\n", arguments.join(", "))
}

/// Statements that use each function, struct and variable of a file, under the file's own conditions.
fn uses(file: &File) -> String {
    let statement = |item| match item {
        Item::Conditional(line) => format!("{line}\n"),
        Item::Struct(name) => format!("{{ {name} value = ({name})probe; }}\n"),
        Item::Variable { r#type, name } if !RESOURCES.contains(&r#type) => format!("sum += (float){name};\n"),
        Item::Function { name, parameters } => call(name, parameters),
        _ => String::new(),
    };
    file.items().into_iter().map(statement).collect()
}

/// A whole pass of the universal pipeline reads the material that the author included before it.
fn material_for(file: &File) -> String {
    let name = file.path.rsplit('/').next().unwrap();
    if !file.path.starts_with("urp/") || !(name.ends_with("Pass.hlsl") || name == "Universal2D.hlsl") {
        return String::new();
    }
    let material = ["SimpleLit", "Unlit"].into_iter().find(|material| name.starts_with(material)).unwrap_or("Lit");
    format!("#include \"Packages/com.unity.render-pipelines.universal/Shaders/{material}Input.hlsl\"")
}

fn probe(file: &File, statements: &str, keywords: &str, target: &str) -> String {
    let language = if file.path.starts_with("builtin/") { "CG" } else { "HLSL" };
    let defines: String = words(keywords).map(|keyword| format!("#define {keyword} 1\n")).collect();
    let resources: String = RESOURCES.map(|r#type| format!("{type} {};\n", resource(r#type))).concat();
    format!(
        "Shader \"Probe\" {{ SubShader {{ Pass {{ {language}PROGRAM
        #pragma vertex probe_vertex
        #pragma fragment probe_fragment
        #pragma target {target}
        {defines}{material}
        #include \"{path}\"
        {resources}Texture2D probe_depth; Texture2DArray probe_depths;
        float4 probe_vertex(float4 position : POSITION) : SV_POSITION {{ return position; }}
        float4 probe_fragment(float4 position : SV_POSITION) : SV_Target {{
            float probe = position.x, sum = 0;\n{statements}return sum;
        }}
        END{language} }} }} }}",
        material = material_for(file),
        path = file.include_path().unwrap(),
    )
}

/// The names that a file's conditions test.
fn tested_names(file: &File) -> impl Iterator<Item = &str> {
    let conditions =
        file.text.lines().map(str::trim).filter(|line| line.starts_with("#if") || line.starts_with("#elif"));
    conditions.flat_map(words).filter(|word| word.starts_with(|c: char| c == '_' || c.is_uppercase()))
}

#[test]
fn every_item_compiles_under_every_keyword_that_its_file_tests() {
    let library = files::read("library");
    let is_macro = |name: &str| library.iter().any(|file| file.text.contains(&format!("#define {name} ")));
    let linear = Options { color_space: ColorSpace::Linear, ..Options::default() };
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    for file in library.iter().filter(|file| file.include_path().is_some()) {
        let parts: Vec<_> = file.parts(&library).into_iter().filter(|part| seen.insert(&part.path)).collect();
        let statements: String = parts.iter().copied().map(uses).collect();
        let tested: BTreeSet<_> = parts.iter().copied().flat_map(tested_names).collect();
        let alone = tested.iter().copied().filter(|&name| !is_macro(name) && name != "SHADER_TARGET");
        let together = COMBINATIONS.into_iter().filter(|keywords| words(keywords).any(|word| tested.contains(word)));

        found.extend(complaints(&file.path, &probe(file, &statements, "", "2.5"), &Options::default()));
        found.extend([""].into_iter().chain(alone).chain(together).find_map(|keywords| {
            complaints(&format!("{} with [{keywords}]", file.path), &probe(file, &statements, keywords, "3.0"), &linear)
        }));
    }
    assert_none(found);
}

#[test]
fn every_builtin_shader_is_found_by_name_and_builds_with_each_of_its_features() {
    assert_none(files::read("shaders").iter().filter_map(|file| {
        let name = file.text.split('"').nth(1).unwrap();
        assert_eq!(builtin_shader(name), Some(file.text.as_str()), "{name}");

        let features = file.text.lines().filter_map(|line| line.trim().strip_prefix("#pragma shader_feature"));
        let features: BTreeSet<_> = features.flat_map(words).filter(|word| *word != "_").collect();
        let scenes = ["", "FOG_EXP2 SHADOWS_SCREEN VERTEXLIGHT_ON"].into_iter().chain(COMBINATIONS);
        let request = |keywords| KeywordRequest {
            enabled: words(keywords).map(Into::into).collect(),
            ..KeywordRequest::default()
        };
        let variants = Variants::Requested(scenes.chain(features).map(request).collect());
        complaints(name, &file.text, &Options { variants, ..Options::default() })
    }));
}

#[test]
fn the_lighting_macros_compile_for_every_light_and_shadow() {
    let options = Options { variants: Variants::All, ..Options::default() };
    assert_none(complaints("macros.shader", include_str!("macros.shader"), &options));
}
