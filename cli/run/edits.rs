//! Carries what the user has changed in the window over to a scene that was loaded again.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use shaderport_manifest::PropertyKind;
use shaderport_runtime::scene::Value;
use shaderport_runtime::{Material, Scene, Shaders};

/// `reloaded`, with the differences between `original` and `edited`. Where a file and the user have both changed a
/// value, the file wins, being the later. An edit that no longer fits its shader is dropped.
pub fn carry_over(original: &Scene, edited: &Scene, reloaded: &Scene, shaders: &Shaders) -> Scene {
    let merged = merge(&to_json(original), &to_json(edited), &to_json(reloaded));
    let mut scene: Scene = serde_json::from_value(merged).unwrap_or_else(|_| reloaded.clone());
    let fits = |shader: &str, name: &str, value: &Value| {
        let Some(shader) = shaders.get(shader) else { return false };
        match (value, shader.manifest.property(name)) {
            (Value::Texture(_), Some(property)) => matches!(property.kind, PropertyKind::Texture { .. }),
            (Value::Texture(_), None) => false,
            _ => Material::new(shader.clone()).set(name, value.clone()).is_ok(),
        }
    };
    for (material, given) in reloaded.all_materials() {
        let settings = material.and_then(|name| scene.materials.get_mut(name)).unwrap_or(&mut scene.material);
        let shader = reloaded.shader_of(given).unwrap_or_default();
        settings.values.retain(|name, value| given.values.get(name) == Some(value) || fits(shader, name, value));
    }
    scene.globals.retain(|name, value| {
        reloaded.globals.get(name) == Some(value) || shaders.keys().any(|shader| fits(shader, name, value))
    });
    scene
}

/// A scene leaves its empty tables out, which would make the first entry of one a change to the whole.
fn to_json(scene: &Scene) -> Json {
    let mut tree = json!(scene);
    tree["globals"] = json!(scene.globals);
    tree["inputs"] = json!(scene.inputs);
    tree
}

/// A three-way merge, in which null stands for a missing key.
fn merge(base: &Json, ours: &Json, theirs: &Json) -> Json {
    match (base, ours, theirs) {
        _ if base == theirs => ours.clone(),
        (Json::Object(_), Json::Object(our_keys), Json::Object(their_keys)) => {
            let keys: BTreeSet<_> = our_keys.keys().chain(their_keys.keys()).collect();
            let entries = keys.into_iter().map(|key| (key.clone(), merge(&base[key], &ours[key], &theirs[key])));
            entries.filter(|(_, value)| !value.is_null()).collect()
        }
        // Objects and lights are matched by their place, while a vector is one value.
        (Json::Array(items), Json::Array(_), Json::Array(their_items))
            if items.len() == their_items.len() && items.iter().all(Json::is_object) =>
        {
            (0..items.len()).map(|index| merge(&base[index], &ours[index], &theirs[index])).collect()
        }
        _ => theirs.clone(),
    }
}

#[cfg(test)]
mod tests {
    use shaderport_compiler::{Options, compile_source};

    use super::*;

    fn carried(properties: &str, [original, edited, reloaded]: [&str; 3]) -> Scene {
        let source = format!("Shader \"A\" {{ Properties {{ {properties} }} SubShader {{ Pass {{ }} }} }}");
        let shader = compile_source("a", &source, &Options::default()).shader.unwrap();
        carry_over(&scene(original), &scene(edited), &scene(reloaded), &[("a".into(), shader.into())].into())
    }

    fn scene(text: &str) -> Scene {
        Scene::from_toml(&format!("material.shader = 'a'\n{text}")).unwrap()
    }

    #[test]
    fn edits_survive_unless_the_file_changes_the_same_value() {
        let versions = [
            "material._A = 1\nmaterial._B = 1\nlights = [{ intensity = 1 }]",
            "material._A = 2\nmaterial._B = 2\nlights = [{ intensity = 2 }]\ntime = 9",
            "material._A = 1\nmaterial._B = 3\nlights = [{ intensity = 1, range = 3 }]",
        ];
        let expected = "material._A = 2\nmaterial._B = 3\nlights = [{ intensity = 2, range = 3 }]\ntime = 9";
        assert_eq!(carried("_A (\"\", Float) = 0 _B (\"\", Float) = 0", versions), scene(expected));
    }

    #[test]
    fn an_edit_goes_with_its_property_or_that_property_s_type() {
        let edited = "material._Kept = 2\nmaterial._Retyped = 2\nmaterial._Gone = 'white'\nglobals._Unread = 1";
        let properties = "_Kept (\"\", Float) = 0 _Retyped (\"\", Color) = (1, 1, 1, 1)";
        assert_eq!(carried(properties, ["", edited, ""]), scene("material._Kept = 2"));
    }
}
