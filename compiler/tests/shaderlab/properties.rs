//! Properties and the material block.

use shaderport_compiler::manifest::PropertyKind;

use super::*;

fn with_properties(properties: &str, head: &str) -> String {
    format!("Properties {{\n{properties}\n}} SubShader {{ {} }}", pass("", head))
}

#[test]
fn a_manifest_holds_every_kind_of_property() {
    let properties = r#"
        [HDR] _Tint ("Tint", color) = (1, .5, 0)
        [Toggle(GLOW)] [Header(Some (odd) prose)] _Glow ("Glow", Int) = 1
        _Count ("Count", Integer) = 16777217
        _MainTex ("Main", 2D) = "white" {}
        [Enum(One, 1, Two, 2)] _Size ("Size", Range(-1, 2)) = 5
        _Sky ("Sky", CUBE) = """#;
    let shader = build(&with_properties(properties, "float4 _Tint;\n#define RESULT _Tint * _Time.y"));
    insta::assert_snapshot!(shader.manifest.to_json());
}

#[test]
fn the_first_of_two_declarations_counts() {
    let compilation = compile_body(&with_properties(r#"_A ("", Float) = 1  _A ("", Float) = 2"#, ""));
    assert_eq!(messages(&compilation), ["the property `_A` is declared twice"]);
    assert_eq!(compilation.shader.unwrap().manifest.properties[0].kind, PropertyKind::Float { default: 1.0 });
}

#[test]
fn names_of_a_textures_vectors_do_not_collide() {
    let properties = r#"_T_ST ("", Vector) = (0,0,0,0)  _T ("", 2D) = "" {}  _T_HDR ("", Float) = 1"#;
    let material = build(&with_properties(properties, "")).manifest.material;
    let members: Vec<_> = material.members.iter().map(|member| (&*member.name, member.offset)).collect();
    assert_eq!(members, [("_T_ST", 0), ("_T_TexelSize", 16), ("_T_HDR_", 32), ("_T_HDR", 48)]);
}

#[test]
fn a_uniform_that_differs_only_in_case_earns_a_warning() {
    let properties = r#"_tint ("", Color) = (1,1,1,1)  _Maintex ("", 2D) = "" {}"#;
    let head = "float4 _Tint; sampler2D _MainTex;\n#define RESULT _Tint * tex2D(_MainTex, 0.5)";
    assert_eq!(
        messages(&compile_body(&with_properties(properties, head))),
        [
            "the property `_tint` does not reach the uniform `_Tint`",
            "the property `_Maintex` does not reach the uniform `_MainTex`"
        ]
    );
}
