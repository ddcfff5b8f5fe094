//! Values from scenes, the command line and Unity's `.mat` files.

use glam::Vec3;

use crate::studio::{Studio, WALL, pass, shader};

#[test]
fn a_property_hides_a_global_and_other_uniforms_start_at_zero() {
    let studio =
        Studio::new(&shader(r#"_A ("", Float) = 0.2"#, &pass("", "float _A, _B, _C;", "float4(_A, _B, _C, 1)")));
    studio.draw(&format!("{WALL}\nglobals = {{ _A = 1, _B = 0.6 }}")).expect([0.0, 0.0], [0.2, 0.6, 0.0]);
    studio
        .render(&["main.shader", "--scene", "scene.toml", "--set", "_A=0.4", "--set", "_C=1"])
        .expect([0.0, 0.0], [0.4, 0.6, 1.0]);
}

#[test]
fn matrices_and_arrays_reach_the_shader() {
    let studio = Studio::new(&shader(
        "",
        &pass("", "float4x4 _M; float _F[3]; float4 _V[2];", "float4(_M._m03, _F[2], _V[1].y, 1)"),
    ));
    let matrix = "[0, 0, 0, 0.2,  0, 0, 0, 0,  0, 0, 0, 0,  1, 0, 0, 0]";
    let picture =
        studio.draw(&format!("{WALL}\nglobals = {{ _M = {matrix}, _F = [1, 1, 0.4], _V = [[1, 1], [1, 0.6]] }}"));
    picture.expect([0.0, 0.0], [0.2, 0.4, 0.6]);
}

#[test]
fn an_input_follows_time() {
    let studio =
        Studio::new(&shader(r#"_A ("", Float) = 0"#, &pass("", "float _A, _B;", "float4(_A, _B, _Time.y / 10, 1)")));
    let picture = studio.draw(&format!(
        r#"{WALL}
        time = 5
        inputs._A = {{ source = "time", from = 0.2, to = 1, period = 4, wave = "ramp" }}
        inputs._B = {{ source = "time", period = 30 }}"#
    ));
    picture.expect([0.0, 0.0], [0.4, 0.25, 0.5]);
}

fn project() -> Studio {
    let properties = r#"_Tex ("", 2D) = "black" {} _Tint ("", Color) = (0, 0, 0, 0) _Gain ("", Float) = 0"#;
    let declarations = "#pragma shader_feature _BLUE\nsampler2D _Tex; float4 _Tex_ST, _Tint; float _Gain;\n\
                        #ifdef _BLUE\n#define EXTRA float4(0, 0, 0.6, 0)\n#else\n#define EXTRA 0\n#endif";
    let source =
        shader(properties, &pass("", declarations, "tex2D(_Tex, TRANSFORM_TEX(i.uv, _Tex)) * _Tint * _Gain + EXTRA"));
    let studio = Studio::new("").with("Assets/Shaders/Rock.shader", source);
    let studio = studio
        .with("Assets/Shaders/Rock.shader.meta", "fileFormatVersion: 2\r\nguid: 00000000000000001234567890123e45\r\n");
    studio.set(WALL);
    studio
        .with_image("Assets/Art/rock.png", 2, &[[0, 0, 0, 255], [255, 255, 0, 255]])
        .with("Assets/Art/rock.png.meta", "guid: abc\n")
}

const HEADER: &str = "%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Shader: {fileID: 4800000, guid: 00000000000000001234567890123e45, type: 3}
";

const RECENT: &str = "  m_ValidKeywords:
  - _BLUE
  m_SavedProperties:
    m_TexEnvs:
    - _Tex:
        m_Texture: {fileID: 2800000, guid: abc, type: 3}
        m_Scale: {x: 0, y: 1}
        m_Offset: {x: 0.75, y: 0}
    m_Floats:
    - _Gain: 0.5
    - _Glossiness: 1
    m_Colors:
    - _Tint: {r: 0.8, g: 0.4, b: 1, a: 1}
";

const OLD: &str = "  m_ShaderKeywords: _BLUE _OTHER
  m_SavedProperties:
    m_TexEnvs:
      data:
        first:
          name: _Tex
        second:
          m_Texture: {fileID: 2800000, guid: abc, type: 3}
          m_Scale: {x: 0, y: 1}
          m_Offset: {x: .75, y: 0}
    m_Floats:
      data:
        first:
          name: _Gain
        second: .5
      data:
        first:
          name: _Glossiness
        second: 1
    m_Colors:
      data:
        first:
          name: _Tint
        second: {r: .8, g: .4, b: 1, a: 1}
";

#[test]
fn a_unity_material_brings_its_shader_textures_values_and_keywords() {
    for text in [[HEADER, RECENT].concat(), [HEADER, OLD].concat().replace('\n', "\r\n")] {
        let studio = project().with("Assets/Rock.mat", text);
        studio.render(&["Assets/Rock.mat", "--scene", "scene.toml"]).expect([0.0, 0.0], [0.4, 0.2, 0.6]);
        let warnings = studio.run(&["render", "Assets/Rock.mat", "-o", "out.png"]).stderr;
        assert_eq!(
            String::from_utf8(warnings).unwrap(),
            "warning: Assets/Rock.mat: Test has no property for _Glossiness\n"
        );
    }
}

#[test]
fn a_missing_texture_is_an_error_unless_it_is_replaced() {
    let studio = project().with("Assets/Rock.mat", [HEADER, &RECENT.replace("abc", "def")].concat());
    assert!(
        studio
            .refuse(&["Assets/Rock.mat"])
            .contains("Assets/Rock.mat: `_Tex`: no .meta file in the project has the GUID def")
    );
    studio
        .render(&["Assets/Rock.mat", "--scene", "scene.toml", "--set", "_Tex=black"])
        .expect([0.0, 0.0], Vec3::Z * 0.6);
}
