//! Chooses a scene that suits a shader.

use shaderport_manifest::{Compare, CullMode, Manifest, PropertyKind, Resource, State, TextureDimension};
use shaderport_runtime::Scene;
use shaderport_runtime::scene::{Effect, MaterialSettings, Object, Skybox, Value};

/// `is_effect` says that the user has called it one.
pub fn scene(manifest: &Manifest, is_effect: bool) -> Scene {
    let mut scene = Scene::from_toml(include_str!("stock.toml")).expect("the stock scene is valid");
    let preview_type = manifest.tags.get("previewtype").map(|kind| kind.to_ascii_lowercase());
    if is_effect || looks_like_effect(manifest) {
        scene.effects.push(Effect::default());
        add_props(&mut scene);
    } else if preview_type.as_deref() == Some("skybox") || manifest.name.starts_with("Skybox/") {
        scene.skybox = Some(Skybox::default());
        scene.objects.clear();
        (scene.camera.look_at, scene.camera.rotation, scene.camera.field_of_view) = (None, [-15.0, 0.0, 0.0], 70.0);
        scene.lights[0].rotation = [25.0, 200.0, 0.0];
    } else {
        // What writes no depth and culls nothing is made for flat cards, and muddles the two sides of a sphere.
        let is_card = all_states(manifest, |state| {
            state.primitive.cull_mode == CullMode::None && !state.depth_stencil.depth_write_enabled
        });
        let mesh = if is_card || preview_type.as_deref() == Some("plane") { "quad" } else { "sphere" };
        scene.objects.push(Object { mesh: mesh.into(), ..Object::default() });
    }
    scene
}

/// The main texture, if it is plain white until it is set. A pattern there shows what the shader does with it.
pub fn blank_main_texture(manifest: &Manifest) -> Option<&str> {
    let marked = manifest.properties.iter().find(|property| property.attribute("MainTexture").is_some());
    let main = marked.or(manifest.property("_MainTex")).or(manifest.property("_BaseMap"))?;
    let is_blank = matches!(&main.kind, PropertyKind::Texture { dimension: TextureDimension::D2, default } if default != "bump" && default != "black");
    is_blank.then_some(&main.name)
}

fn looks_like_effect(manifest: &Manifest) -> bool {
    let bindings = manifest.programs.iter().flat_map(|program| &program.bindings);
    let reads = |wanted: &str| {
        bindings.clone().any(|binding| matches!(&binding.resource, Resource::Texture { name, .. } if name == wanted))
    };
    let ignores_depth = all_states(manifest, |state| {
        let depth = &state.depth_stencil;
        depth.depth_compare == Compare::Always && !depth.depth_write_enabled
    });
    reads("_BlitTexture") || (reads("_MainTex") && ignores_depth && manifest.queue == 2000)
}

/// A `ShadowCaster` pass does not count, since it often comes from the fallback.
fn all_states(manifest: &Manifest, holds: impl Fn(&State) -> bool) -> bool {
    manifest.draw_passes().filter(|pass| pass.light_mode != "shadowcaster").all(|pass| holds(&pass.state))
}

/// Something for an effect to work on.
fn add_props(scene: &mut Scene) {
    let props = [
        ("sphere", [0.0, -0.15, 0.0], 0.8, [0.9, 0.3, 0.25]),
        ("cube", [-0.75, -0.3, 0.5], 0.5, [0.3, 0.55, 0.95]),
        ("capsule", [0.75, -0.15, 0.7], 0.4, [0.95, 0.8, 0.3]),
    ];
    for (mesh, position, size, color) in props {
        let values = [("_Color".into(), Value::from(color))].into();
        let material = MaterialSettings { shader: Some("Legacy Shaders/Diffuse".into()), values, ..Default::default() };
        scene.materials.insert(mesh.into(), material);
        let (material, rotation, scale) = (Some(mesh.into()), [0.0, 30.0, 0.0], [size; 3]);
        scene.objects.push(Object { mesh: mesh.into(), material, position, rotation, scale, ..Object::default() });
    }
}
