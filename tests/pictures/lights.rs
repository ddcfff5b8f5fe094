//! Lights, ambient light, fog and colour spaces.

use glam::Vec3;

use crate::studio::{LAMBERT, Studio, WALL, pass, shader, to_linear, to_srgb};

/// What a white wall at z = 0 shows of a white point light, at `x` from the point nearest the light.
pub fn point_light(x: f32, distance: f32, range: f32) -> f32 {
    let squared = (x * x + distance * distance) / (range * range);
    distance / x.hypot(distance) * ((1.0 - squared) / 0.36).clamp(0.0, 1.0) / (1.0 + 25.0 * squared)
}

fn lit(lights: &str) -> crate::studio::Picture {
    Studio::new(LAMBERT).draw(&format!("{WALL}\nlights = [{lights}]"))
}

#[test]
fn directional_lights_add_by_the_cosine() {
    let picture = lit(
        "{ rotation = [60, 0, 0], color = [1, 0, 0.5] }, { rotation = [0, 45, 0], color = [0, 1, 1], intensity = 0.5 }",
    );
    picture.expect([0.0, 0.0], Vec3::new(1.0, 0.0, 0.5) * 0.5 + Vec3::new(0.0, 0.5, 0.5) * 0.5_f32.sqrt());
}

#[test]
fn a_point_light_falls_off_and_ends_at_its_range() {
    let picture = lit(r#"{ type = "point", position = [0, 0, -0.5], range = 2, intensity = 2 }"#);
    for x in [0.0, 0.5, 1.0, 1.7, 2.0] {
        picture.expect([x, 0.0], Vec3::splat(2.0 * point_light(x, 0.5, 2.0)));
    }
}

#[test]
fn a_spot_light_keeps_to_its_cone() {
    let picture = lit(r#"{ type = "spot", position = [0, 0, -1], rotation = [0, 0, 0], spot_angle = 90 }"#);
    picture.expect([0.5, 0.0], Vec3::splat(point_light(0.5, 1.0, 10.0))).expect([0.0, 1.1], Vec3::ZERO);
}

#[test]
fn a_cookie_masks_its_light() {
    let studio = Studio::new(LAMBERT).with_image("cookie.png", 2, &[[0, 0, 0, 255], [0; 4], [0; 4], [0; 4]]);
    let cookie = r#"textures.cookie = { image = "cookie.png", filter = "point", mipmaps = false }"#;
    for (light, brightness) in
        [("type = 'spot', spot_angle = 90", point_light(0.5_f32.sqrt(), 1.0, 10.0)), ("cookie_size = 4", 1.0)]
    {
        let light = format!("{{ {light}, position = [0, 0, -1], rotation = [0, 0, 0], cookie = 'cookie' }}");
        let picture = studio.draw(&format!("{WALL}\n{cookie}\nlights = [{light}]"));
        picture
            .expect([-0.5, 0.5], Vec3::splat(brightness))
            .expect([0.5, 0.5], Vec3::ZERO)
            .expect([-0.5, -0.5], Vec3::ZERO);
    }
}

#[test]
fn a_shader_without_an_additive_pass_gets_point_lights_per_vertex() {
    let studio = Studio::new(&LAMBERT.replace("fullforwardshadows", "noforwardadd"));
    let picture = studio.draw(
        r#"objects = [{ mesh = "quad" }]
        lights = [{ type = "point", position = [0, 0, -1] }]"#,
    );
    let squared_to_corner = 1.5_f32;
    picture.expect([0.0, 0.0], Vec3::splat(1.0 / squared_to_corner.sqrt() / (1.0 + squared_to_corner * 25.0 / 100.0)));
}

#[test]
fn ambient_light_runs_from_the_ground_to_the_sky() {
    let picture = Studio::new(LAMBERT).draw(
        r#"ambient = { sky = [0.2, 0.4, 0.9], equator = [0.5, 0.5, 0.5], ground = [0.6, 0.3, 0.1] }
        objects = [{ mesh = "quad", rotation = [30, 0, 0] }]"#,
    );
    let [sky, equator, ground] = [[0.2, 0.4, 0.9], [0.5; 3], [0.6, 0.3, 0.1]].map(|color| to_linear(color.into()));
    let y = 0.5;
    picture.expect([0.0, 0.0], to_srgb(equator + (sky - ground) / 2.0 * y + ((sky + ground) / 2.0 - equator) * y * y));
}

#[test]
fn old_code_is_told_that_there_is_no_lightmap() {
    let declarations = "#ifdef LIGHTMAP_OFF\n#define LIVE 1\n#else\n#define LIVE 0\n#endif";
    Studio::new(&shader("", &pass("", declarations, "LIVE"))).draw(WALL).expect([0.0, 0.0], Vec3::ONE);
}

#[test]
fn fog_thickens_by_its_mode_and_is_added_only_once() {
    // Unity's fog depth runs from 0 at the near plane to `far` at the far one.
    let depth = (5.0 - 1.0) / (11.0 - 1.0) * 11.0_f32;
    let modes =
        [("linear", (10.0 - depth) / 8.0), ("exp", (-0.2 * depth).exp()), ("exp2", (-(0.2 * depth).powi(2)).exp())];
    for (mode, kept) in modes {
        let picture = Studio::new(LAMBERT).draw(&format!(
            r#"{WALL}
            camera = {{ position = [0, 0, -5], near = 1, far = 11 }}
            lights = [{{ rotation = [0, 0, 0], color = [1, 0, 0] }}, {{ rotation = [0, 0, 0], color = [0, 0.2, 0] }}]
            fog = {{ mode = "{mode}", color = [0, 0, 1], density = 0.2, start = 2, end = 10 }}"#
        ));
        picture.expect([0.0, 0.0], Vec3::Z.lerp(Vec3::new(1.0, 0.2, 0.0), kept));
    }
}

#[test]
fn linear_space_lights_decoded_colours() {
    let picture = Studio::new(LAMBERT).draw(&format!(
        r#"{WALL}
        color_space = "linear"
        lights = [{{ rotation = [60, 0, 0], color = [1, 1, 0.8], intensity = 0.9 }}]
        material._Color = [1, 0.5, 0.6]"#
    ));
    picture.expect(
        [0.0, 0.0],
        to_srgb(to_linear(Vec3::new(1.0, 0.5, 0.6)) * to_linear(Vec3::new(1.0, 1.0, 0.8) * 0.9) * 0.5),
    );
}

#[test]
fn linear_space_blends_in_linear_light_and_leaves_data_alone() {
    let properties = r#"_A ("", 2D) = "" {} _B ("", 2D) = "" {} [HDR] _C ("", Color) = (0, 0, 0.4, 0)"#;
    let color = "float4(tex2D(_A, 0).r, tex2D(_B, 0).r, _C.b, 0.5)";
    let studio = Studio::new(&shader(
        properties,
        &pass("Blend SrcAlpha OneMinusSrcAlpha", "sampler2D _A, _B; float4 _C;", color),
    ));
    let picture = studio.with_image("gray.png", 1, &[[102; 4]]).draw(&format!(
        r#"{WALL}
        color_space = "linear"
        background = [0.6, 0.6, 0.6]
        material = {{ _A = "gray.png", _B = "data" }}
        textures.data = {{ image = "gray.png", srgb = false }}"#
    ));
    let source = Vec3::new(to_linear(Vec3::splat(0.4)).x, 0.4, 0.4);
    picture.expect([0.0, 0.0], to_srgb(source.midpoint(to_linear(Vec3::splat(0.6)))));
}
