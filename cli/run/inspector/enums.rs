//! The choices of `[Enum]` and `[KeywordEnum]` properties.

use shaderport_manifest::Property;

/// The members of the C# enums that shaders name, in order from 0. A dash is a number without a name.
const ENGINE_ENUMS: [(&str, &str); 6] = [
    (
        "BlendMode",
        "Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha OneMinusDstAlpha \
         SrcAlphaSaturate OneMinusSrcAlpha",
    ),
    ("BlendOp", "Add Subtract ReverseSubtract Min Max"),
    ("ColorWriteMask", "None Alpha Blue - Green - - - Red - - - - - RGB All"),
    ("CompareFunction", "Disabled Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"),
    ("CullMode", "Off Front Back"),
    ("StencilOp", "Keep Zero Replace IncrementSaturate DecrementSaturate Invert IncrementWrap DecrementWrap"),
];

/// Each choice's name and number. An enum from the project's own scripts has none that we know.
pub fn options(property: &Property) -> Option<Vec<(String, f32)>> {
    if let Some(keywords) = property.attribute("KeywordEnum") {
        return Some(counted(keywords.arguments.iter().map(String::as_str)));
    }
    match &property.attribute("Enum")?.arguments[..] {
        [] => None,
        [path] => {
            let (_, members) = ENGINE_ENUMS.iter().find(|(name, _)| path.rsplit('.').next() == Some(name))?;
            Some(counted(members.split(' ')))
        }
        pairs => pairs.chunks(2).map(|pair| Some((pair[0].clone(), pair.get(1)?.parse().ok()?))).collect(),
    }
}

fn counted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(String, f32)> {
    names.enumerate().filter(|(_, name)| *name != "-").map(|(number, name)| (name.into(), number as f32)).collect()
}

#[cfg(test)]
mod tests {
    use shaderport_compiler::{Options, compile_source};

    fn options(attribute: &str) -> Option<String> {
        let source =
            format!("Shader \"A\" {{ Properties {{ {attribute} _A (\"\", Float) = 0 }} SubShader {{ Pass {{ }} }} }}");
        let shader = compile_source("a", &source, &Options::default()).shader.unwrap();
        let options = super::options(&shader.manifest.properties[0])?;
        Some(options.iter().map(|(name, number)| format!("{name}={number} ")).collect())
    }

    #[test]
    fn reads_each_way_to_write_an_enum() {
        assert_eq!(options("[KeywordEnum(None, Add)]").unwrap(), "None=0 Add=1 ");
        assert_eq!(options("[Enum(Not at all, 1, Very, 5)]").unwrap(), "Not at all=1 Very=5 ");
        assert_eq!(options("[Enum(UnityEngine.Rendering.CullMode)]").unwrap(), "Off=0 Front=1 Back=2 ");
        assert!(options("[Enum(UnityEngine.Rendering.ColorWriteMask)]").unwrap().ends_with("Red=8 RGB=14 All=15 "));
        assert_eq!(options("[Enum(MyGame.Mode)]"), None);
    }
}
