//! What `render` says about scenes, files and values that it cannot draw.

use shaderport_runtime::{Files, Gpu, Scene, Shaders, Stage};

use crate::assets::GLTF;
use crate::studio::{Studio, flat, pass, shader};

fn textured() -> Studio {
    let properties = r#"_Tex ("", 2D) = "" {} _Color ("", Color) = (1, 1, 1, 1)"#;
    Studio::new(&shader(properties, &pass("", "sampler2D _Tex; float4 _Color;", "tex2D(_Tex, i.uv) * _Color")))
}

#[test]
fn each_fault_is_named_with_its_file_or_key() {
    let studio = textured()
        .with("cut.png", b"\x89PNG\r\n\x1a\n")
        .with("art.psd", "8BPS")
        .with("bad.fbx", "Kaydara")
        .with("bad.obj", "f 1 2 3");
    let studio = studio.with("long.gltf", GLTF.replace("\"count\": 3", "\"count\": 9")).with("a.bin", [0; 60]);
    let studio = studio
        .with_image("wide.png", 70_000, &vec![[0; 4]; 70_000])
        .with("lfs.png", "version https://git-lfs.github.com/spec/v1");
    let studio = studio.with("lone.gltf", GLTF.replace("a.bin", "my%20data.bin"));
    let faults = [
        ("objects = [{ mesh = 'lone.gltf' }]", "lone.gltf: cannot read my data.bin"),
        ("lihgts = []", "unknown field `lihgts`"),
        ("[[lights]]\ncolor = [1]", "a colour has three or four numbers"),
        ("format = 2", "scene.toml: the scene has format 2"),
        ("camera = { near = 0 }", "`near` must lie between 0 and `far`"),
        ("size = [9000, 9000]", "over the limit"),
        ("size = [70000, 1]", "a picture of 70000 by 1 is beyond this device"),
        ("objects = [{ material = 'flor' }]\n[materials.floor]", "no material named `flor`; did you mean `floor`?"),
        ("objects = [{ mesh = 'spere' }]", "did you mean `sphere`?"),
        ("objects = [{ mesh = 'bad.fbx' }]", "bad.fbx: "),
        ("objects = [{ mesh = 'bad.obj' }]", "bad.obj: the file is damaged"),
        ("objects = [{ mesh = 'long.gltf' }]", "long.gltf: accessor 0 is damaged"),
        ("materials.a.shader = 'Standart'", "did you mean `Standard`?"),
        ("material._Colour = 1", "did you mean `_Color`?"),
        ("material._Color = 1", "`_Color` takes three or four numbers"),
        ("material._Color = 'white'", "`_Color` takes numbers, not a texture"),
        ("material._Tex = 1", "`_Tex` takes a texture, not numbers"),
        ("material._Tex = 'gone.png'", "cannot read gone.png"),
        ("material._Tex = 'cut.png'", "cut.png: the image is damaged"),
        ("material._Tex = 'art.psd'", "art.psd: it is not a PNG, JPEG, TGA, TIFF, BMP, HDR or EXR image"),
        ("material._Tex = 'lfs.png'", "run `git lfs pull`"),
        ("material._Tex = 'wide.png'", "wide.png: it is 70000 by 1, and this device allows"),
    ];
    for (scene, expected) in faults {
        let message = studio.refusal(scene);
        assert!(message.contains(expected), "{scene}\n{message}");
    }
}

#[test]
fn a_misspelt_global_or_sample_gets_a_suggestion() {
    let studio = Studio::new(&shader("", &pass("", "float GLOBALmask_Softness;", "GLOBALmask_Softness")));
    assert!(
        studio
            .refuse(&["main.shader", "--set", "GLOBALmask_softness=1"])
            .contains("did you mean `GLOBALmask_Softness`?")
    );
    assert!(studio.refuse(&["holgram"]).contains("did you mean `hologram`?"));
}

#[test]
fn a_shader_that_will_not_be_seen_gets_a_warning() {
    let studio = Studio::new(&flat("", r#"Tags { "LightMode" = "Deferred" }"#));
    let other = "objects = [{ material = 'a' }]\nmaterials.a.shader = 'Diffuse'";
    for (scene, expected) in
        [("", "no pass that a forward renderer draws, only: deferred"), (other, "nothing in the scene wears Test")]
    {
        studio.set(scene);
        let output = studio.run(&["render", "main.shader", "--scene", "scene.toml", "-o", "out.png"]);
        assert!(output.status.success() && String::from_utf8(output.stderr).unwrap().contains(expected));
    }
}

#[test]
fn a_picture_never_replaces_its_own_input() {
    let studio = textured().with_image("photo.png", 1, &[[1, 2, 3, 255]]);
    let before = std::fs::read(studio.path("photo.png")).unwrap();
    assert_eq!(
        studio.run(&["render", "main.shader", "--image", "photo.png", "-o", "./photo.png"]).status.code(),
        Some(1)
    );
    assert_eq!(studio.run(&["render", "main.shader", "-o", "main.shader"]).status.code(), Some(2));
    assert_eq!(std::fs::read(studio.path("photo.png")).unwrap(), before);
}

#[test]
fn one_failure_in_a_folder_does_not_stop_the_rest() {
    let studio = textured().with("all/a.shader", "Shader {").with("all/deep/b.v2.shader", flat("", ""));
    let output = studio.run(&["render", "all", "--size", "8x8", "-o", "out"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().ends_with("1 rendered, 1 failed\n"));
    assert!(studio.path("out/deep/b.v2.png").exists() && !studio.path("out/a.png").exists());
}

#[test]
fn a_lost_device_is_an_error() {
    let gpu = Gpu::open().unwrap();
    let (mut stage, scene) = (Stage::new(&gpu, Files::default()), Scene { size: [4, 4], ..Scene::default() });
    stage.picture(&scene, &Shaders::new()).unwrap();
    gpu.device.destroy();
    let error = stage.picture(&scene, &Shaders::new()).unwrap_err();
    assert!(error.to_string().starts_with("the GPU device was lost"), "{error}");
}
