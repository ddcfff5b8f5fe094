//! Shadows: a small quad at z = -1 stands before a wall at z = 0, and each light comes from its left.

use glam::Vec3;

use crate::lights::point_light;
use crate::studio::{LAMBERT, Picture, Studio, WALL};

fn draw(studio: &Studio, light: &str, wall: &str, caster: &str) -> Picture {
    studio.draw(&format!(
        r#"objects = [{{ mesh = "quad", scale = [5, 5, 1], {wall} }}, {{ mesh = "quad", position = [-1, 0.5, -1], {caster} }}]
        lights = [{light}]"#
    ))
}

const SUN: &str = r#"{ rotation = [0, 45, 0], shadows = "hard", shadow_strength = 0.75 }"#;
const COSINE: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[test]
fn a_directional_shadow_falls_along_the_light_and_has_its_strength() {
    for kind in ["hard", "soft"] {
        let picture = draw(&Studio::new(LAMBERT), &SUN.replace("hard", kind), "", "");
        for shaded in [[0.0, 0.5], [0.4, 0.9], [-0.4, 0.1]] {
            picture.expect(shaded, Vec3::splat(COSINE * 0.25));
        }
        for lit in [[0.6, 0.5], [0.0, 1.1], [0.0, -0.1], [-1.0, 0.5]] {
            picture.expect(lit, Vec3::splat(COSINE));
        }
    }
}

#[test]
fn an_object_can_decline_to_cast_or_receive() {
    let studio = Studio::new(LAMBERT);
    draw(&studio, SUN, "receive_shadows = false", "").expect([0.0, 0.5], Vec3::splat(COSINE));
    draw(&studio, SUN, "", "cast_shadows = false").expect([0.0, 0.5], Vec3::splat(COSINE));
}

#[test]
fn a_second_directional_light_has_its_own_shadow() {
    let lights = format!(
        "{{ rotation = [0, 0, 0], color = [0, 1, 0] }}, {}",
        SUN.replace("shadows =", "color = [1, 0, 0], shadows =")
    );
    let picture = draw(&Studio::new(LAMBERT), &lights, "", "");
    picture.expect([0.0, 0.5], [COSINE * 0.25, 1.0, 0.0]).expect([0.0, -0.5], [COSINE, 1.0, 0.0]);
}

#[test]
fn point_and_spot_shadows_spread_from_the_light() {
    // From (-2, 0, -2), the quad's shadow covers x from -1 to 1 and y from 0 to 2.
    for kind in ["type = 'point'", "type = 'spot', rotation = [0, 45, 0], spot_angle = 100"] {
        let light = format!("{{ {kind}, position = [-2, 0, -2], range = 20, shadows = 'hard' }}");
        let picture = draw(&Studio::new(LAMBERT), &light, "", "");
        for shaded in [[0.0, 1.0], [0.8, 0.2], [-0.3, 1.8]] {
            picture.expect(shaded, Vec3::ZERO);
        }
        for [x, y] in [[0.0, -0.2], [1.2, 1.0], [0.5, -1.0]] {
            picture.expect([x, y], Vec3::splat(point_light(f32::hypot(x + 2.0, y), 2.0, 20.0)));
        }
    }
}

#[test]
fn a_hole_that_the_surface_clips_lets_light_through() {
    let holed = LAMBERT
        .replace("fullforwardshadows", "addshadow")
        .replace("o.Albedo", "clip(i.worldPos.z > -0.5 ? 1 : i.worldPos.y - 0.5); o.Albedo");
    let picture = draw(&Studio::new(&holed), SUN, "", "");
    picture.expect([0.0, 0.8], Vec3::splat(COSINE * 0.25)).expect([0.0, 0.2], Vec3::splat(COSINE));
}

#[test]
fn a_wall_does_not_shade_itself_where_a_point_lights_faces_meet() {
    let [plain, soft] = ["none", "soft"].map(|shadows| {
        Studio::new(LAMBERT)
            .draw(&format!("{WALL}\nlights = [{{ type = 'point', position = [0, 0, -0.49], shadows = '{shadows}' }}]"))
    });
    assert!(plain.color_count() > 10);
    assert_eq!(plain.difference(&soft), 0.0);
}

#[test]
fn what_is_close_to_a_far_reaching_light_casts_a_shadow() {
    let scene = r#"lights = [{ type = "point", position = [0, 0, -1], range = 1000, shadows = "hard" }]
        objects = [{ mesh = "quad", scale = [5, 5, 1] }, { mesh = "quad", position = [0.5, 0, -0.5], scale = [0.2, 0.2, 1] }]"#;
    let lit = Vec3::splat(std::f32::consts::FRAC_1_SQRT_2);
    Studio::new(LAMBERT).draw(scene).expect([1.0, 0.0], Vec3::ZERO).expect([-1.0, 0.0], lit);
}
