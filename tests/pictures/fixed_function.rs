//! Passes without a program: lighting, each form of `combine`, and the alpha test.

use glam::{Vec3, Vec4};

use crate::studio::{Picture, Studio, WALL, shader};

const TEXTURE: Vec4 = Vec4::new(0.2, 0.4, 0.6, 0.8);
const PRIMARY: Vec4 = Vec4::new(0.5, 0.3, 0.1, 0.25);
const CONSTANT: Vec4 = Vec4::new(0.1, 0.2, 0.3, 0.6);

fn draw(commands: &str, scene: &str) -> Picture {
    let studio = Studio::new(&shader(r#"_Tex ("", 2D) = "" {}"#, &format!("Pass {{ {commands} }}")));
    studio.with_image("texel.png", 1, &[[51, 102, 153, 204]]).draw(&format!("material._Tex = 'texel.png'\n{scene}"))
}

fn stage(formula: &str) -> String {
    format!("SetTexture [_Tex] {{ constantColor (0.1, 0.2, 0.3, 0.6) combine {formula} }}")
}

#[test]
fn each_form_of_combine_follows_its_formula() {
    let forms = [
        ("texture", TEXTURE),
        ("texture * primary", TEXTURE * PRIMARY),
        ("texture + constant", TEXTURE + CONSTANT),
        ("texture - previous", TEXTURE - PRIMARY),
        ("texture * primary + constant", TEXTURE * PRIMARY + CONSTANT),
        ("texture +- primary", TEXTURE + PRIMARY - 0.5),
        ("texture lerp(constant) primary", PRIMARY.lerp(TEXTURE, CONSTANT.w)),
        ("one - texture", 1.0 - TEXTURE),
        ("primary * texture alpha", PRIMARY * TEXTURE.w),
        ("texture * primary double", TEXTURE * PRIMARY * 2.0),
        ("texture * constant quad", TEXTURE * CONSTANT * 4.0),
    ];
    for (formula, color) in forms {
        draw(&format!("Color (0.5, 0.3, 0.1, 0.25) {}", stage(formula)), WALL).expect([0.0, 0.0], color.truncate());
    }
}

#[test]
fn stages_chain_and_alpha_has_its_own_formula() {
    let commands = format!(
        "Color (0.5, 0.3, 0.1, 0.25) Blend SrcAlpha Zero {} {}",
        stage("texture + primary"),
        stage("previous * texture, constant")
    );
    draw(&commands, WALL).expect([0.0, 0.0], ((TEXTURE + PRIMARY) * TEXTURE * CONSTANT.w).truncate());
}

#[test]
fn the_alpha_test_keeps_what_passes() {
    for (test, color) in [("Greater 0.7", TEXTURE.truncate()), ("Greater 0.9", Vec3::ZERO), ("Less 0.7", Vec3::ZERO)] {
        draw(&format!("AlphaTest {test} {}", stage("texture")), WALL).expect([0.0, 0.0], color);
    }
}

#[test]
fn lighting_sums_emission_half_the_ambient_and_half_of_each_light() {
    let picture = draw(
        "Lighting On Material { Diffuse (1, 0.5, 0.8, 1) Ambient (0.5, 1, 0, 1) Emission (0, 0, 0.2, 0) }",
        r#"objects = [{ mesh = "quad" }]
        ambient = { sky = [0.4, 0.4, 0.4] }
        lights = [{ rotation = [60, 0, 0] }, { type = "point", position = [0, 0, -1], color = [1, 0, 0] }]"#,
    );
    let at_corners = 1.0 / 1.5_f32.sqrt() / (1.0 + 1.5 * 25.0 / 100.0);
    let light = Vec3::splat(0.5) + Vec3::X * at_corners;
    picture.expect(
        [0.0, 0.0],
        Vec3::Z * 0.2 + Vec3::new(0.5, 1.0, 0.0) * 0.4 / 2.0 + Vec3::new(1.0, 0.5, 0.8) * light / 2.0,
    );
}

/// All four blocks reach its vertex stage, which once crashed the software adapter.
#[test]
fn a_lit_colour_can_follow_a_property() {
    let commands = "Pass { Lighting On Material { Diffuse [_Color] Ambient [_Color] } }";
    let studio = Studio::new(&shader(r#"_Color ("", Color) = (1, 0.5, 0, 1)"#, commands));
    studio.draw(&format!("{WALL}\nlights = [{{ rotation = [0, 0, 0] }}]")).expect([0.0, 0.0], [0.5, 0.25, 0.0]);
}

#[test]
fn a_separate_highlight_is_added_after_the_texture() {
    let commands = format!(
        "Lighting On SeparateSpecular On Material {{ Specular (1, 0.5, 0, 1) Shininess 0.0625 }} {}",
        stage("texture")
    );
    let picture =
        draw(&commands, "objects = [{ mesh = 'quad', scale = [0.15, 0.15, 1] }]\nlights = [{ rotation = [40, 0, 0] }]");
    let highlight = 20_f32.to_radians().cos().powf(128.0 * 0.0625);
    picture.expect([0.0, 0.0], TEXTURE.truncate() + Vec3::new(1.0, 0.5, 0.0) * highlight / 2.0);
}
