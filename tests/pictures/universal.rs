//! The universal pipeline: its passes, lights, shadows and screen textures.

use glam::Vec3;

use crate::studio::{LAMBERT, Studio, WALL, flat, pass, shader, to_linear, to_srgb};

const PACKAGE: &str = "Packages/com.unity.render-pipelines.universal";

/// A pass that returns `color`, which may use `i.world`, `i.normal`, `i.uv`, `i.screen` and `_Color`.
fn universal_pass(state: &str, color: &str) -> String {
    format!(
        r#"Pass {{ {state}
        HLSLPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "{PACKAGE}/ShaderLibrary/Lighting.hlsl"
        #include "{PACKAGE}/ShaderLibrary/DeclareDepthTexture.hlsl"
        #include "{PACKAGE}/ShaderLibrary/DeclareOpaqueTexture.hlsl"
        float4 _Color;
        struct Varyings {{ float4 pos : SV_POSITION; float3 world : TEXCOORD0; float3 normal : TEXCOORD1; float2 uv : TEXCOORD2; float4 screen : TEXCOORD3; }};
        Varyings vert(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD0) {{
            float4 pos = TransformObjectToHClip(position);
            Varyings o = {{ pos, TransformObjectToWorld(position), TransformObjectToWorldNormal(normal), uv, ComputeScreenPos(pos) }};
            return o;
        }}
        float4 frag(Varyings i) : SV_Target {{ return {color}; }}
        ENDHLSL }}"#
    )
}

fn universal(tags: &str, passes: &str) -> String {
    shader(
        r#"_Color ("", Color) = (1, 1, 1, 1)"#,
        &format!(r#"Tags {{ "RenderPipeline" = "UniversalPipeline" {tags} }} {passes}"#),
    )
}

const FORWARD: &str = r#"Tags { "LightMode" = "UniversalForward" }"#;

#[test]
fn unlit_lambert_and_transparent_shaders_draw_alike_in_both_pipelines() {
    let (queue, blend) = (r#""Queue" = "Transparent""#, "Blend SrcAlpha OneMinusSrcAlpha ZWrite Off");
    let lambert = "float4(_Color.rgb * (LightingLambert(GetMainLight().color, GetMainLight().direction, i.normal) + SampleSH(i.normal)), 1)";
    let pairs = [
        (
            shader(r#"_Color ("", Color) = (1, 1, 1, 1)"#, &pass("", "float4 _Color;", "_Color * i.uv.xyxy")),
            universal("", &universal_pass("", "_Color * i.uv.xyxy")),
        ),
        (LAMBERT.into(), universal("", &universal_pass(FORWARD, lambert))),
        (flat(queue, blend), universal(queue, &universal_pass(blend, "_Color"))),
    ];
    let scene = r#"color_space = "linear"
        camera = { position = [0, 1, -4], look_at = [0, 0, 0] }
        ambient = { sky = [0.3, 0.4, 0.5] }
        lights = [{ color = [1, 0.9, 0.7] }]
        objects = [{ scale = [2, 2, 2] }, { mesh = "cube", position = [0.8, 0, -1], rotation = [0, 30, 0] }]
        material._Color = [0.9, 0.6, 0.3, 0.5]"#;
    for (built_in, universal) in pairs {
        let pictures = [built_in, universal].map(|shader| Studio::new(&shader).draw(scene));
        assert!(pictures[0].color_count() > 2);
        assert_eq!(pictures[0].difference(&pictures[1]), 0.0);
    }
}

#[test]
fn passes_are_chosen_by_light_mode() {
    let adding =
        |mode: &str, color| universal_pass(&format!(r#"Tags {{ "LightMode" = "{mode}" }} Blend One One"#), color);
    let passes = [
        ("UniversalForward", "float4(0.5, 0, 0, 0)"),
        ("UniversalForward", "1"),
        ("SRPDefaultUnlit", "float4(0, 0.5, 0, 0)"),
        ("UniversalGBuffer", "1"),
        ("Meta", "1"),
    ];
    Studio::new(&universal("", &passes.map(|(mode, color)| adding(mode, color)).concat()))
        .draw(WALL)
        .expect([0.0, 0.0], [0.5, 0.5, 0.0]);
}

const ALBEDO: Vec3 = Vec3::new(0.8, 0.5, 0.3);

/// What the Lit shader below shows of a white light, seen along the normal of a surface that faces -z.
fn brdf(to_light: Vec3) -> Vec3 {
    let (albedo, metallic, roughness) = (to_linear(ALBEDO), 0.5, 0.6_f32.powi(2));
    let half = (to_light + Vec3::NEG_Z).normalize();
    let spread = half.z * half.z * (roughness * roughness - 1.0) + 1.00001;
    let highlight =
        roughness * roughness / (spread * spread * half.dot(to_light).powi(2).max(0.1) * (4.0 * roughness + 2.0));
    (albedo * 0.96 * (1.0 - metallic) + Vec3::splat(0.04).lerp(albedo, metallic) * highlight) * -to_light.z
}

fn lit(scene: &str) -> crate::studio::Picture {
    let studio = Studio::new("");
    studio.set(&format!("color_space = 'linear'\nmaterial = {{ _BaseColor = [0.8, 0.5, 0.3], _Metallic = 0.5, _Smoothness = 0.4 }}\n{scene}"));
    studio.render(&["Universal Render Pipeline/Lit", "--scene", "scene.toml"])
}

#[test]
fn lit_output_follows_the_brdf_and_is_shadowed() {
    let picture = lit(r#"objects = [{ mesh = "quad", scale = [5, 5, 1] }, { mesh = "quad", position = [-1, 0.5, -1] }]
        lights = [{ rotation = [0, 45, 0], intensity = 1.5, shadows = "soft", shadow_strength = 0.75 }]"#);
    let color = brdf(Vec3::new(-1.0, 0.0, -1.0).normalize()) * 1.5;
    picture.expect([0.0, -0.5], to_srgb(color)).expect([0.0, 0.5], to_srgb(color * 0.25));
}

#[test]
fn additional_lights_fall_off_by_the_inverse_square_within_their_cones() {
    let from_light = |x: f32| {
        let squared = x * x + 1.0;
        to_srgb(brdf(Vec3::new(-x, 0.0, -1.0).normalize()) * (1.0 - (squared / 9.0).powi(2)).powi(2) / squared)
    };
    let light = |kind| {
        lit(&format!(
            "{WALL}\nlights = [{{ type = '{kind}', position = [0, 0, -1], rotation = [0, 0, 0], range = 3, spot_angle = 90 }}]"
        ))
    };
    light("point").expect([0.5, 0.0], from_light(0.5)).expect([1.5, 0.0], from_light(1.5));
    light("spot").expect([0.5, 0.0], from_light(0.5)).expect([1.5, 0.0], Vec3::ZERO);
}

#[test]
fn point_and_spot_lights_cast_shadows_on_every_side() {
    // The wall is 0.5 behind the light, so it takes five faces of a cubemap. Each quad is halfway to its shadow.
    let shaded = [[0.3, 0.2], [1.2, 0.4], [-1.2, -0.5], [0.5, 1.2], [-0.4, -1.2]];
    let quads = shaded.map(|[x, y]| {
        format!("{{ mesh = 'quad', position = [{}, {}, -0.25], scale = [0.1, 0.1, 1] }}", x / 2.0, y / 2.0)
    });
    let from_light = |[x, y]: [f32; 2], share: f32| {
        let to_light = Vec3::new(-x, -y, -0.5);
        let squared = to_light.length_squared();
        to_srgb(brdf(to_light.normalize()) * (1.0 - (squared / 25.0).powi(2)).powi(2) / squared * share * 0.5)
    };
    // A dark first light puts the one that counts at a later layer.
    let draw = |settings: &str| {
        lit(&format!(
            "objects = [{{ mesh = 'quad', scale = [5, 5, 1] }}, {}]
            lights = [{{ type = 'point', position = [0, 0, -3], intensity = 0, shadows = 'hard' }},
                {{ position = [0, 0, -0.5], rotation = [0, 0, 0], range = 5, intensity = 0.5, shadow_strength = 0.75, {settings} }}]",
            quads.join(", ")
        ))
    };
    for shadows in ["hard", "soft"] {
        let picture = draw(&format!("type = 'point', shadows = '{shadows}'"));
        for [x, y] in shaded {
            picture.expect([x, y], from_light([x, y], 0.25));
            picture.expect([x, -y], from_light([x, -y], 1.0)).expect([-x, y], from_light([-x, y], 1.0));
        }
    }
    let [x, y] = shaded[0];
    let picture = draw("type = 'spot', spot_angle = 120, shadows = 'hard'");
    picture.expect([x, y], from_light([x, y], 0.25)).expect([x, -y], from_light([x, -y], 1.0));
}

#[test]
fn a_transparent_shader_reads_the_opaque_colour_and_depth() {
    let color = "float4(SampleSceneColor(i.screen.xy / i.screen.w).gr, SampleSceneDepth(i.screen.xy / i.screen.w), 1)";
    let studio = Studio::new(&universal(r#""Queue" = "Transparent""#, &universal_pass("", color)));
    let picture = studio.with("wall.shader", universal("", &universal_pass("", "i.uv.xyxy"))).draw(
        r#"objects = [{ mesh = "quad", scale = [5, 5, 1], material = "wall" }, { mesh = "quad", position = [1, 1.5, -1] }]
        materials.wall.shader = "wall.shader""#,
    );
    picture.expect([1.0, 1.5], [0.8, 0.7, (11.0 - 5.0) / 10.0]);
}

#[test]
fn a_blit_covers_the_picture_the_right_way_up() {
    let program = format!(
        r#"Pass {{ HLSLPROGRAM
        #pragma vertex Vert
        #pragma fragment frag
        #include "{PACKAGE}/ShaderLibrary/Core.hlsl"
        #include "Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl"
        float4 frag(Varyings i) : SV_Target {{ return float4(FragNearest(i).r, i.texcoord.y, 0, 1); }}
        ENDHLSL }}"#
    );
    let studio = Studio::new(&universal("", &program)).with_image("photo.png", 1, &[[10, 0, 0, 255], [20, 0, 0, 255]]);
    let picture = studio.render(&["main.shader", "--image", "photo.png"]);
    assert_eq!(picture.0.into_raw(), [10, 191, 0, 255, 20, 64, 0, 255]);
}
