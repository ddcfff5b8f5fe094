//! Fills the frame block: camera, time, ambient light and fog.

use std::f32::consts::LN_2;

use glam::{Mat4, Vec3, Vec4, Vec4Swizzles};
use shaderport_manifest::{ColorSpace, engine};

use super::{Block, View, rows, working_color};
use crate::scene::{Ambient, Fog, Scene};

/// The step of `unity_DeltaTime`, which is fixed so that a picture depends on the time alone.
const DELTA_TIME: f32 = 1.0 / 60.0;

pub(crate) fn frame_block(scene: &Scene, view: &View) -> Block {
    let mut block = Block::new(engine::FRAME);
    block.set_camera(view);
    block.set_time(scene.time);
    block.set_ambient(&scene.ambient, scene.color_space);
    block.set_fog(&scene.fog.clone().unwrap_or_default(), scene.color_space);
    block
}

impl Block {
    /// Sets the matrices that place vertices. A shadow map or an effect has its own, and the camera's other values.
    pub fn set_matrices(&mut self, view: Mat4, projection: Mat4, flipped: bool) {
        let sign = if flipped { -1.0 } else { 1.0 };
        let projection = Mat4::from_scale(Vec3::new(1.0, sign, 1.0)) * projection;
        self.set_pair("unity_MatrixV", "unity_MatrixInvV", view);
        self.set_pair("glstate_matrix_projection", "unity_MatrixInvP", projection);
        self.set_pair("unity_MatrixVP", "unity_MatrixInvVP", projection * view);
        self.member("_ProjectionParams")[0].x = sign;
    }

    fn set_pair(&mut self, name: &str, inverse_name: &str, matrix: Mat4) {
        self.set_matrix(name, matrix);
        self.set_matrix(inverse_name, matrix.inverse());
    }

    fn set_camera(&mut self, view: &View) {
        let &View { projection, near, far, .. } = view;
        let [width, height] = view.size.map(|length| length as f32);
        self.set("_ProjectionParams", [1.0, near, far, 1.0 / far]);
        self.set_matrices(view.view, projection, view.flipped);
        self.set("_ZBufferParams", [far / near - 1.0, 1.0, (far / near - 1.0) / far, 1.0 / far]);
        self.set("_ScreenSize", [width, height, 1.0 / width, 1.0 / height]);
        for name in ["_ScreenParams", "_ScaledScreenParams"] {
            self.set(name, [width, height, 1.0 + 1.0 / width, 1.0 + 1.0 / height]);
        }
        let half_extents = [1.0 / projection.x_axis.x, 1.0 / projection.y_axis.y];
        self.set("unity_OrthoParams", [half_extents[0], half_extents[1], 0.0, f32::from(view.is_orthographic())]);
        self.set("_WorldSpaceCameraPos", view.pose().w_axis);
        self.set_pair("unity_CameraToWorld", "unity_WorldToCamera", view.pose());

        let to_opengl_depth = Mat4::from_translation(Vec3::Z) * Mat4::from_scale(Vec3::new(1.0, 1.0, -2.0));
        self.set_pair("unity_CameraProjection", "unity_CameraInvProjection", to_opengl_depth * projection);
        let [x, y, z, w] = rows(projection * view.view);
        let planes = [w + x, w - x, w + y, w - y, w - z, z].map(|plane| plane / plane.xyz().length());
        self.member("unity_CameraWorldClipPlanes").copy_from_slice(&planes);
    }

    fn set_time(&mut self, time: f32) {
        let angles = Vec4::new(0.125, 0.25, 0.5, 1.0) * time;
        self.set("_Time", [time / 20.0, time, time * 2.0, time * 3.0]);
        self.set("_SinTime", angles.map(f32::sin));
        self.set("_CosTime", angles.map(f32::cos));
        self.set("_TimeParameters", [time, time.sin(), time.cos(), 0.0]);
        self.set("unity_DeltaTime", [DELTA_TIME, 1.0 / DELTA_TIME, DELTA_TIME, 1.0 / DELTA_TIME]);
    }

    fn set_ambient(&mut self, ambient: &Ambient, color_space: ColorSpace) {
        let colors = [ambient.sky, ambient.equator, ambient.ground];
        let [sky, equator, ground] = colors.map(|color| working_color(color, color_space));
        self.set("unity_AmbientSky", sky);
        self.set("unity_AmbientEquator", equator);
        self.set("unity_AmbientGround", ground);
        self.set("glstate_lightmodel_ambient", sky / 2.0);
        self.set("unity_IndirectSpecColor", equator);
        self.set("_GlossyEnvironmentColor", equator);
        self.set("unity_SpecCube0_HDR", [1.0, 1.0, 0.0, 0.0]);

        // A normal receives equator + slope y + 2 bend y², and 2 y² = 1 - z² - (x² - y²).
        let [sky, equator, ground] = colors.map(|color| working_color(color, ColorSpace::Linear));
        let (slope, bend) = ((sky - ground) / 2.0, (sky + ground) / 4.0 - equator / 2.0);
        let names = [["unity_SHAr", "unity_SHBr"], ["unity_SHAg", "unity_SHBg"], ["unity_SHAb", "unity_SHBb"]];
        for (channel, [linear, quadratic]) in names.into_iter().enumerate() {
            self.set(linear, [0.0, slope[channel], 0.0, equator[channel] + bend[channel]]);
            self.set(quadratic, [0.0, 0.0, -bend[channel], 0.0]);
        }
        self.set("unity_SHC", (-bend).with_w(1.0));
    }

    fn set_fog(&mut self, fog: &Fog, color_space: ColorSpace) {
        let length = fog.end - fog.start;
        self.set("unity_FogColor", working_color(fog.color, color_space));
        self.set("unity_FogParams", [fog.density / LN_2.sqrt(), fog.density / LN_2, -1.0 / length, fog.end / length]);
    }
}
