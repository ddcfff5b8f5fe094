//! Feeds the cursor and the keys to a scene's inputs.

use std::collections::BTreeMap;

use glam::Vec3;

use super::{Input, Scene, Value};
use crate::Shaders;

/// A trailing position counts as arrived within this distance, so that a still scene can stop being drawn.
const ARRIVED: f32 = 1e-4;

/// What the user is doing, as a window sees it.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// The world position under the cursor, from [`Stage::pick`](crate::Stage::pick).
    pub cursor: Option<Vec3>,
    /// The keys that are down, spelt as [`Scene::keys`] gives them.
    pub held: Vec<String>,
}

impl Scene {
    /// The keys that the inputs name.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        let pairs = self.inputs.values().filter_map(|input| match input {
            Input::Keys { increase, decrease, .. } => Some([increase, decrease]),
            _ => None,
        });
        pairs.flatten()
    }

    /// Whether any input needs [`Controls::cursor`].
    pub fn follows_cursor(&self) -> bool {
        self.inputs.values().any(|input| matches!(input, Input::Cursor { .. }))
    }

    /// Moves the values that follow the cursor or keys on by `seconds`, and says whether any has changed.
    pub fn follow(&mut self, controls: &Controls, seconds: f32, shaders: &Shaders) -> bool {
        let Self { inputs, material, materials, globals, .. } = self;
        let main_shader = material.shader.clone();
        let mut has_changed = false;
        for (name, input) in inputs.iter() {
            let mut advance = |values: &mut BTreeMap<String, Value>, default: Option<f32>| {
                let now = values.get(name).and_then(Value::numbers).unwrap_or(vec![default.unwrap_or(0.0)]);
                if let Some(next) = step(input, now, controls, seconds) {
                    values.insert(name.clone(), next);
                    has_changed = true;
                }
            };
            let mut is_global = true;
            for settings in materials.values_mut().chain([&mut *material]) {
                let shader = settings.shader.as_ref().or(main_shader.as_ref()).and_then(|name| shaders.get(name));
                let property = shader.and_then(|shader| shader.manifest.property(name));
                if property.is_some() || settings.values.contains_key(name) {
                    advance(&mut settings.values, property.and_then(|property| property.default_number()));
                    is_global = false;
                }
            }
            if is_global || globals.contains_key(name) {
                advance(globals, None);
            }
        }
        has_changed
    }
}

/// The value that follows `now`, unless it stays.
fn step(input: &Input, mut now: Vec<f32>, controls: &Controls, seconds: f32) -> Option<Value> {
    match input {
        Input::Time { .. } => None,
        Input::Cursor { smoothing } => {
            now.resize(now.len().max(3), 0.0);
            let (position, target) = (Vec3::from_slice(&now), controls.cursor?);
            let lag = if *smoothing > 0.0 { (-seconds / smoothing).exp() } else { 0.0 };
            let next = target.lerp(position, lag);
            let next = if next.distance(target) < ARRIVED * target.length().max(1.0) { target } else { next };
            next.write_to_slice(&mut now);
            (next != position).then_some(Value::Numbers(now))
        }
        Input::Keys { increase, decrease, speed, min, max } => {
            let direction = f32::from(controls.held.contains(increase)) - f32::from(controls.held.contains(decrease));
            let (min, max) = (min.unwrap_or(f32::MIN), max.unwrap_or(f32::MAX));
            let next: Vec<_> =
                now.iter().map(|number| (number + direction * speed * seconds).max(min).min(max)).collect();
            let value = if let [number] = next[..] { Value::Number(number) } else { Value::Numbers(next.clone()) };
            (direction != 0.0 && next != now).then_some(value)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follow(scene: &mut Scene, cursor: Option<[f32; 3]>, held: &[&str], seconds: f32) -> bool {
        let controls = Controls { cursor: cursor.map(Vec3::from), held: held.iter().map(|&key| key.into()).collect() };
        scene.follow(&controls, seconds, &Shaders::new())
    }

    #[test]
    fn a_position_trails_the_cursor_at_any_frame_rate_and_arrives() {
        let text = "globals._At = [0, 0, 0, 7]\ninputs._At = { source = 'cursor', smoothing = 0.5 }";
        for frames in [1, 30] {
            let mut scene = Scene::from_toml(text).unwrap();
            assert!((0..frames).all(|_| follow(&mut scene, Some([1.0, 0.0, 0.0]), &[], 0.5 / frames as f32)));
            let x = scene.globals["_At"].numbers().unwrap()[0];
            assert!((x - (1.0 - (-1f32).exp())).abs() < 1e-5, "{x}");

            assert!(!follow(&mut scene, None, &[], 1.0));
            assert!(follow(&mut scene, Some([1.0, 0.0, 0.0]), &[], 10.0));
            assert_eq!(scene.globals["_At"], [1.0, 0.0, 0.0, 7.0].into());
            assert!(!follow(&mut scene, Some([1.0, 0.0, 0.0]), &[], 1.0));
        }
    }

    #[test]
    fn keys_move_a_value_within_its_limits() {
        let text =
            "material._R = 1\ninputs._R = { source = 'keys', increase = 'W', decrease = 'S', speed = 2, min = 0 }";
        let mut scene = Scene::from_toml(text).unwrap();
        assert!(follow(&mut scene, None, &["W"], 0.25));
        assert_eq!(scene.material.values["_R"], 1.5.into());
        assert!(!follow(&mut scene, None, &["W", "S"], 0.25));
        assert!(follow(&mut scene, None, &["S"], 5.0));
        assert!(!follow(&mut scene, None, &["S"], 5.0));
        assert_eq!((&scene.material.values["_R"], scene.globals.len()), (&0.0.into(), 0));
    }
}
