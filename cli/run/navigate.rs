//! Moves the camera and the light with the pointer.

use eframe::egui::{PointerButton, Response, Ui, Vec2};
use glam::{Quat, Vec3};
use shaderport_runtime::Scene;
use shaderport_runtime::scene::{Camera, Light, LightType, orientation, rotation_toward};

pub const HELP: [(&str, &str); 5] = [
    ("Drag", "Orbit"),
    ("Shift or middle drag", "Pan"),
    ("Scroll", "Zoom"),
    ("Right drag", "Move the light"),
    ("Double-click", "Reset the camera"),
];

const DEGREES_PER_POINT: f32 = 0.4;
const ZOOM_PER_POINT: f32 = 0.003;
/// In degrees. Straight up or down, a camera has no heading.
const STEEPEST: f32 = 89.0;

pub fn follow_pointer(ui: &Ui, picture: &Response, scene: &mut Scene, original: &Scene) {
    let (drag, pivot) = (picture.drag_delta(), pivot(scene));
    if drag != Vec2::ZERO {
        if picture.dragged_by(PointerButton::Secondary) {
            let view = Quat::from_mat4(&scene.camera.pose());
            if let Some(light) = scene.lights.first_mut() {
                swing(light, pivot, view, drag * DEGREES_PER_POINT);
            }
        } else if picture.dragged_by(PointerButton::Middle) || ui.input(|input| input.modifiers.shift) {
            pan(&mut scene.camera, pivot, drag / picture.rect.height());
        } else {
            orbit(&mut scene.camera, pivot, drag * DEGREES_PER_POINT);
        }
    }
    let factor = ui.input(|input| (-input.smooth_scroll_delta.y * ZOOM_PER_POINT).exp() / input.zoom_delta());
    if picture.hovered() && factor != 1.0 {
        zoom(&mut scene.camera, pivot, factor);
    }
    if picture.double_clicked() {
        scene.camera = original.camera.clone();
    }
}

/// The point that the camera looks at, or else the one ahead that is as deep as the subject.
fn pivot(scene: &Scene) -> Vec3 {
    let (position, forward) = (Vec3::from(scene.camera.position), scene.camera.pose().z_axis.truncate());
    let subject = scene.objects.iter().find(|object| object.material.is_none());
    let depth = (subject.map_or(Vec3::ZERO, |object| object.position.into()) - position).dot(forward);
    scene.camera.look_at.map_or(position + forward * depth.max(2.0 * scene.camera.near), Vec3::from)
}

fn place(camera: &mut Camera, position: Vec3, pivot: Vec3) {
    (camera.position, camera.look_at) = (position.into(), Some(pivot.into()));
}

fn orbit(camera: &mut Camera, pivot: Vec3, degrees: Vec2) {
    let sight = pivot - Vec3::from(camera.position);
    let [pitch, yaw, _] = rotation_toward(sight);
    let turned = orientation([(pitch + degrees.y).clamp(-STEEPEST, STEEPEST), yaw + degrees.x, 0.0]);
    place(camera, pivot - turned * Vec3::Z * sight.length(), pivot);
}

/// `drag` is in heights of the picture. What is at the pivot stays under the pointer.
fn pan(camera: &mut Camera, pivot: Vec3, drag: Vec2) {
    let position = Vec3::from(camera.position);
    let in_perspective = position.distance(pivot) * (camera.field_of_view.to_radians() / 2.0).tan();
    let height = 2.0 * camera.orthographic_size.unwrap_or(in_perspective);
    let shift = camera.pose().transform_vector3(Vec3::new(-drag.x, drag.y, 0.0)) * height;
    place(camera, position + shift, pivot + shift);
}

fn zoom(camera: &mut Camera, pivot: Vec3, factor: f32) {
    if let Some(size) = &mut camera.orthographic_size {
        *size = (*size * factor).clamp(camera.near / 10.0, camera.far);
    } else {
        let offset = (Vec3::from(camera.position) - pivot) * factor;
        place(camera, pivot + offset.clamp_length(camera.near, camera.far), pivot);
    }
}

/// Takes a light around the pivot, the way the pointer goes as the camera sees it.
fn swing(light: &mut Light, pivot: Vec3, view: Quat, degrees: Vec2) {
    let turn = view * orientation([-degrees.y, -degrees.x, 0.0]) * view.inverse();
    light.rotation = rotation_toward(turn * -light.backward());
    if light.r#type != LightType::Directional {
        light.position = (pivot + turn * (Vec3::from(light.position) - pivot)).into();
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;

    use super::*;

    #[test]
    fn orbiting_keeps_the_distance_and_stops_short_of_the_pole() {
        let mut camera = Camera::default();
        orbit(&mut camera, Vec3::ZERO, vec2(90.0, 0.0));
        assert!(Vec3::from(camera.position).abs_diff_eq(Vec3::new(-2.0, 0.0, 0.0), 1e-5), "{camera:?}");
        orbit(&mut camera, Vec3::ZERO, vec2(0.0, 500.0));
        assert!(camera.position[1] > 1.99 && camera.position[0] < 0.0, "{camera:?}");
    }

    #[test]
    fn panning_keeps_the_pivot_under_the_pointer() {
        let mut camera = Camera::default();
        pan(&mut camera, Vec3::ZERO, vec2(0.25, -0.1));
        let (origin, direction) = camera.ray([0.75, 0.4], 1.0);
        assert!(origin.cross(direction).length() < 1e-5, "{camera:?}");
    }

    #[test]
    fn the_light_goes_where_the_pointer_does() {
        let mut light = Light { rotation: [0.0; 3], ..Light::default() };
        swing(&mut light, Vec3::ZERO, Quat::IDENTITY, vec2(30.0, -30.0));
        assert!(light.backward().x > 0.4 && light.backward().y > 0.4, "{light:?}");
    }
}
