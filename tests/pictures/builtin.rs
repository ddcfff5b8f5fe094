//! Our versions of Unity's built-in shaders.

use shaderport_compiler::builtin_shader;

use crate::studio::{Studio, WALL, shader};

/// A sphere that shadows a wall, under two lights and in fog.
const LIT: &str = r#"camera = { position = [0, 0.5, -3], look_at = [0, 0, 0] }
    fog = { density = 0.15 }
    lights = [{ shadows = "hard" }, { type = "point", position = [-1, 0, -1], color = [1, 0, 0] }]
    objects = [{}, { mesh = "quad", position = [0, 0, 1], scale = [5, 5, 1] }]"#;

fn surface(model: &str, body: &str) -> String {
    let program = format!(
        "CGPROGRAM
        #pragma surface surf {model} addshadow
        #pragma target 3.0
        struct Input {{ float3 worldPos; }};
        void surf(Input i, inout SurfaceOutput{model} o) {{ o.Albedo = float3(0.9, 0.6, 0.3); o.Smoothness = 0.7; {body} }}
        ENDCG"
    );
    shader("", &program)
}

#[test]
fn standard_draws_what_the_surface_model_of_its_name_draws() {
    let cases = [
        ("Standard", "_Metallic = 0.4", surface("Standard", "o.Metallic = 0.4;")),
        ("Standard (Specular setup)", "_SpecColor = [0.3, 0.3, 0.3]", surface("StandardSpecular", "o.Specular = 0.3;")),
    ];
    for (name, value, surface) in cases {
        let expected = Studio::new(&surface).draw(LIT);
        let material = format!("material = {{ _Color = [0.9, 0.6, 0.3], _Glossiness = 0.7, {value} }}");
        assert!(expected.color_count() > 50);
        let picture = Studio::new(builtin_shader(name).unwrap()).draw(&format!("{LIT}\n{material}"));
        assert_eq!(picture.difference(&expected), 0.0, "{name}");
    }
}

#[test]
fn unlit_shaders_blend_a_texel_as_their_names_say() {
    // The texel is (0.8, 0.4, 0) with alpha 0.4, and the background is 0.2.
    let cases = [
        ("Unlit/Texture", [0.8, 0.4, 0.0]),
        ("Unlit/Transparent Cutout", [0.2, 0.2, 0.2]),
        ("Unlit/Transparent", [0.44, 0.28, 0.12]),
        ("Sprites/Default", [0.44, 0.28, 0.12]),
        ("UI/Default", [0.44, 0.28, 0.12]),
        ("Legacy Shaders/Particles/Alpha Blended", [0.44, 0.28, 0.12]),
        ("Legacy Shaders/Particles/Additive", [0.52, 0.36, 0.2]),
        ("Legacy Shaders/Particles/Multiply", [0.184, 0.152, 0.12]),
    ];
    let scene = format!("background = [0.2, 0.2, 0.2]\n{WALL}\nmaterial._MainTex = 'texel.png'");
    for (name, color) in cases {
        let studio = Studio::new(builtin_shader(name).unwrap()).with_image("texel.png", 1, &[[204, 102, 0, 102]]);
        studio.draw(&scene).expect([0.0, 0.0], color);
    }
}
