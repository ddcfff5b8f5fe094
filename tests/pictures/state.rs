//! Several objects: their order, and each pass's state.

use glam::Vec3;

use crate::studio::{Studio, WALL, flat, pass, shader};

const TRANSPARENT: &str = r#""Queue" = "Transparent""#;

#[test]
fn the_picture_is_upright_and_unmirrored() {
    let studio = Studio::new(&shader("", &pass("", "", "float4(i.uv, 0, 1)")));
    studio.draw(WALL).expect([1.0, -1.5], [0.7, 0.2, 0.0]);
}

#[test]
fn transparent_objects_blend_from_far_to_near_over_the_opaque_ones() {
    let studio = Studio::new(&flat(TRANSPARENT, "Blend SrcAlpha OneMinusSrcAlpha ZWrite Off"))
        .with("solid.shader", flat("", ""));
    let picture = studio.draw(
        r#"objects = [
            { mesh = "quad", position = [0, 0, -1], material = "near" },
            { mesh = "quad" },
            { mesh = "quad", position = [0, 0, 1], material = "solid" },
            { mesh = "quad", position = [0, 0, 2] },
        ]
        material._Color = [0, 1, 0, 0.5]
        materials.near._Color = [1, 0, 0, 0.25]
        materials.solid = { shader = "solid.shader", _Color = [0, 0, 1] }"#,
    );
    picture.expect([0.0, 0.0], Vec3::Z.lerp(Vec3::Y, 0.5).lerp(Vec3::X, 0.25));
}

#[test]
fn a_materials_queue_outranks_its_shaders() {
    let scene = |queue| {
        format!(
            r#"objects = [{{ mesh = "quad", material = "red" }}, {{ mesh = "quad" }}]
                   materials.red = {{ queue = {queue}, _Color = [1, 0, 0] }}"#
        )
    };
    let studio = Studio::new(&flat("", "ZTest Always"));
    studio.draw(&scene(1999)).expect([0.0, 0.0], Vec3::ONE);
    studio.draw(&scene(2001)).expect([0.0, 0.0], Vec3::X);
}

#[test]
fn a_stencil_mask_lets_an_object_through_only_where_it_is() {
    let mask = flat(r#""Queue" = "Geometry-1""#, "ColorMask 0 ZWrite Off Stencil { Ref 3 Pass Replace }");
    let studio = Studio::new(&flat("", "Stencil { Ref 3 Comp Equal }")).with("mask.shader", mask);
    let picture = studio.draw(
        r#"objects = [{ mesh = "quad", scale = [5, 5, 1] }, { mesh = "quad", position = [1, 1, -1], material = "mask" }]
        materials.mask.shader = "mask.shader""#,
    );
    picture.expect([1.0, 1.0], Vec3::ONE).expect([0.0, 0.0], Vec3::ZERO);
}

#[test]
fn an_x_ray_pass_shows_only_what_is_hidden() {
    let passes = pass("ZTest Greater ZWrite Off", "", "float4(1, 0, 0, 1)") + &pass("", "", "float4(0, 1, 0, 1)");
    let studio =
        Studio::new(&shader("", &format!("Tags {{ {TRANSPARENT} }} {passes}"))).with("wall.shader", flat("", ""));
    let picture = studio.draw(
        r#"objects = [{ mesh = "quad", scale = [5, 5, 1] }, { mesh = "quad", position = [1, 0, -1], material = "wall" }]
        materials.wall.shader = "wall.shader""#,
    );
    picture.expect([1.0, 0.0], Vec3::X).expect([0.0, 0.0], Vec3::Y);
}

#[test]
fn state_follows_each_materials_property() {
    let studio = Studio::new(&shader(r#"_Cull ("", Float) = 2"#, &pass("Cull [_Cull]", "", "1")));
    let picture = studio.draw(
        r#"objects = [{ mesh = "quad" }, { mesh = "quad", position = [1.5, 0, 0], material = "culled" }]
        materials.culled._Cull = 1"#,
    );
    picture.expect([0.0, 0.0], Vec3::ONE).expect([1.5, 0.0], Vec3::ZERO);
}

#[test]
fn a_mirrored_object_keeps_its_front() {
    let studio = Studio::new(&shader("", &pass("", "", "float4(i.uv, -unity_WorldTransformParams.w, 1)")));
    studio.draw(r#"objects = [{ mesh = "quad", scale = [-5, 5, 1] }]"#).expect([1.0, 0.0], [0.3, 0.5, 1.0]);
}

#[test]
fn a_negative_offset_brings_a_surface_nearer() {
    let passes = pass("Offset -1, -100", "", "float4(1, 0, 0, 1)") + &pass("", "", "1");
    Studio::new(&shader("", &passes)).draw(WALL).expect([0.0, 0.0], Vec3::X);
}

#[test]
fn four_samples_blend_an_edge() {
    let scene = "samples = 4\nobjects = [{ mesh = \"quad\", scale = [2, 2, 1] }]";
    Studio::new(&flat("", "")).draw(scene).expect([1.0, 0.0], Vec3::splat(0.5));
}

#[test]
fn a_skybox_lies_behind_the_objects_and_sees_directions() {
    let studio = Studio::new(&flat("", "")).with_image("up.png", 1, &[[255, 0, 0, 255]]);
    let sides = r#"_FrontTex = "up.png", _BackTex = "black", _LeftTex = "black", _RightTex = "black""#;
    let scene = |rotation| {
        format!(
            r#"camera = {{ position = [0, 0, -5], rotation = [0, {rotation}, 0] }}
            objects = [{{ mesh = "quad", position = [0, 0, 90], scale = [5, 5, 1] }}]
            skybox.material = "sky"
            materials.sky = {{ shader = "Skybox/6 Sided", {sides} }}"#
        )
    };
    studio.draw(&scene(0)).expect([0.0, 0.0], Vec3::ONE).expect([1.5, 1.5], Vec3::X);
    studio.draw(&scene(180)).expect([1.5, 1.5], Vec3::ZERO);
}
