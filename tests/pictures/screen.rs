//! Textures of the screen: GrabPass, depth, normals and image effects.

use glam::Vec3;

use crate::studio::{LAMBERT, Studio, WALL, pass, shader};

const OVERLAY: &str = r#"Tags { "Queue" = "Overlay" }"#;

fn gradient() -> String {
    shader("", &pass("", "", "float4(i.uv, 0, 1)"))
}

/// Two panes, one before the other, over a wall of uv colours.
fn through_two_panes(grab: &str, name: &str, samples: u32) -> crate::studio::Picture {
    let halving = pass("", &format!("sampler2D {name};"), &format!("tex2Dproj({name}, i.grab) / 2"));
    let studio =
        Studio::new(&shader("", &format!("{OVERLAY} GrabPass {{ {grab} }} {halving}"))).with("wall.shader", gradient());
    studio.draw(&format!(
        r#"samples = {samples}
        objects = [
            {{ mesh = "quad", scale = [5, 5, 1], material = "wall" }},
            {{ mesh = "quad", position = [1, 1.5, -1] }},
            {{ mesh = "quad", position = [1, 1.5, -2] }},
        ]
        materials.wall.shader = "wall.shader""#
    ))
}

#[test]
fn an_unnamed_grab_is_taken_for_each_object() {
    for samples in [1, 4] {
        through_two_panes("", "_GrabTexture", samples)
            .expect([1.0, 1.5], Vec3::new(0.7, 0.8, 0.0) / 4.0)
            .expect([0.0, 0.0], [0.5, 0.5, 0.0]);
    }
}

#[test]
fn a_named_grab_is_taken_once() {
    through_two_panes("\"_Behind\"", "_Behind", 1).expect([1.0, 1.5], Vec3::new(0.7, 0.8, 0.0) / 2.0);
}

/// A pane that shows `color` over a cube whose nearest face is 5.5 from the camera.
fn before_a_cube(declarations: &str, color: &str, rotation: f32) -> crate::studio::Picture {
    let opaque = LAMBERT.replace("CGPROGRAM", "Tags { \"RenderType\" = \"Opaque\" }\nCGPROGRAM");
    let studio =
        Studio::new(&shader("", &format!("{OVERLAY} {}", pass("", declarations, color)))).with("cube.shader", opaque);
    studio.draw(&format!(
        r#"camera = {{ position = [0, 0, -5], near = 1, far = 11, field_of_view = 40.89 }}
        objects = [
            {{ mesh = "quad", position = [0, 0, -1], scale = [5, 5, 1] }},
            {{ mesh = "cube", position = [0, 1, 1], rotation = [0, {rotation}, 0], material = "cube" }},
        ]
        materials.cube.shader = "cube.shader""#
    ))
}

#[test]
fn the_depth_texture_holds_the_opaque_objects() {
    let picture = before_a_cube(
        "sampler2D _CameraDepthTexture;",
        "LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) / 20",
        0.0,
    );
    picture.expect([0.0, 1.0], Vec3::splat(5.5 / 20.0)).expect([0.0, -1.0], Vec3::splat(11.0 / 20.0));
}

#[test]
fn the_depth_normals_texture_holds_view_normals_and_linear_depth() {
    let declarations = "sampler2D _CameraDepthNormalsTexture;
        float4 Show(float4 screen) {
            float depth; float3 normal;
            DecodeDepthNormal(tex2Dproj(_CameraDepthNormalsTexture, screen), depth, normal);
            return float4(normal.xz * 0.5 + 0.5, depth, 1);
        }";
    let (sin, cos) = 20_f32.to_radians().sin_cos();
    let picture = before_a_cube(declarations, "Show(i.screen)", 20.0);
    picture.expect([0.0, 1.0], [0.5 - sin / 2.0, 0.5 + cos / 2.0, (6.0 - 0.5 / cos) / 11.0]);
}

/// Pass 0 inverts, and pass 1 moves the picture up by one texel.
fn effect() -> String {
    let declarations = "sampler2D _MainTex; float4 _MainTex_TexelSize;";
    let colors = ["1 - tex2D(_MainTex, i.uv)", "tex2D(_MainTex, i.uv - float2(0, _MainTex_TexelSize.y))"];
    shader(
        r#"_MainTex ("", 2D) = "white" {}"#,
        &colors.map(|color| pass("Cull Off ZWrite Off ZTest Always", declarations, color)).concat(),
    )
}

#[test]
fn an_effect_on_an_image_keeps_its_size_and_runs_the_chosen_passes() {
    let studio =
        Studio::new(&effect()).with_image("photo.png", 1, &[[10, 0, 0, 255], [20, 0, 0, 255], [30, 0, 0, 255]]);
    for (passes, reds) in [("0", [245, 235, 225]), ("1", [20, 30, 30]), ("1,0", [235, 225, 225])] {
        let picture = studio.render(&["main.shader", "--image", "photo.png", "--pass", passes]);
        assert_eq!(picture.0.pixels().map(|pixel| pixel[0]).collect::<Vec<_>>(), reds);
    }
    assert!(studio.refuse(&["main.shader", "--image", "photo.png", "--pass", "2"]).contains("there is no pass 2"));
}

#[test]
fn an_effect_that_does_not_project_covers_the_picture() {
    let program = "Pass { Cull Off ZWrite Off ZTest Always CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        sampler2D _MainTex;
        float4 vert(float3 corner : POSITION, out float2 uv : TEXCOORD0) : SV_Position {
            uv = corner.xy * float2(0.5, -0.5) + 0.5;
            return float4(corner.xy, 0, 1);
        }
        float4 frag(float2 uv : TEXCOORD0) : SV_Target { return 1 - tex2D(_MainTex, uv); }
        ENDCG }";
    let studio =
        Studio::new(&shader("", program)).with_image("photo.png", 2, &[10, 20, 30, 40].map(|red| [red, 0, 0, 255]));
    let picture = studio.render(&["main.shader", "--image", "photo.png"]);
    assert_eq!(picture.0.pixels().map(|pixel| pixel[0]).collect::<Vec<_>>(), [245, 235, 225, 215]);
}

#[test]
fn an_image_takes_the_place_of_the_scenes_objects() {
    let studio = Studio::new(&effect()).with_image("photo.png", 1, &[[10, 20, 30, 255]]);
    studio.set("objects = [{ scale = [5, 5, 5], material = 'a' }]\nmaterials.a.shader = 'Diffuse'");
    let picture = studio.render(&["main.shader", "--scene", "scene.toml", "--image", "photo.png", "--pass", "0"]);
    assert_eq!(picture.0.into_raw(), [245, 235, 225, 255]);
}

#[test]
fn an_effect_on_a_scene_sees_colours_above_one_only_in_hdr() {
    let quarter = shader("", &pass("", "sampler2D _MainTex;", "tex2D(_MainTex, i.uv) / 4"));
    let studio = Studio::new(&shader("", &pass("", "", "float4(i.uv * 4, 0, 1)"))).with("effect.shader", quarter);
    let scene = format!("{WALL}\neffects = [{{ material = 'effect' }}]\nmaterials.effect.shader = 'effect.shader'");
    studio.draw(&scene).expect([1.0, -1.5], [0.25, 0.2, 0.0]);
    studio.draw(&format!("hdr = true\n{scene}")).expect([1.0, -1.5], [0.7, 0.2, 0.0]);
}
