//! Which SubShader runs, and what passes it has.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use shaderport_compiler::manifest::{BlendFactor, Pass, RenderPipeline};
use shaderport_compiler::{Compiler, Entry, Loader};

use super::*;

fn modes(shader: &Shader) -> Vec<&str> {
    draws(shader).into_iter().map(|pass| pass.light_mode.as_str()).collect()
}

fn mode(light_mode: &str) -> String {
    format!(r#"Tags {{ "LightMode" = "{light_mode}" }}"#)
}

fn surface(options: &str) -> String {
    format!(
        "CGPROGRAM\n#pragma surface surf {options}\nstruct Input {{ float3 worldPos; }};
        void surf(Input i, inout SurfaceOutput o) {{ o.Albedo = i.worldPos; }}\nENDCG"
    )
}

#[test]
fn a_subshader_that_webgpu_cannot_run_gives_way() {
    let geometry = format!("SubShader {{ LOD 200 {} }}", pass("", "#pragma geometry geom"));
    let alone = compile_body(&geometry);
    assert_eq!((messages(&alone), alone.shader.is_some()), (vec!["WebGPU has no geometry shaders"], false));

    let second = compile_body(&format!("{geometry} SubShader {{ LOD 100 {} }}", pass("", "")));
    assert_eq!(messages(&second), ["WebGPU has no geometry shaders, so another SubShader is used instead"]);
    assert_eq!(second.shader.unwrap().manifest.lod, 100);

    let fallback = compile_body(&format!(r#"{geometry} Fallback "Unlit/Color""#));
    assert_eq!(messages(&fallback), ["WebGPU has no geometry shaders, so the fallback `Unlit/Color` is used instead"]);
    assert!(fallback.shader.unwrap().manifest.property("_Color").is_some());
}

#[test]
fn a_subshader_for_another_platform_is_a_last_resort() {
    let mobile = format!("SubShader {{ LOD 1 {} }}", pass("", "#pragma only_renderers gles"));
    assert_eq!(build(&mobile).manifest.lod, 1);
    assert_eq!(build(&format!("{mobile} SubShader {{ LOD 2 {} }}", pass("", ""))).manifest.lod, 2);
}

#[test]
fn passes_that_are_never_drawn_cannot_fail_a_build() {
    let others =
        [pass(&mode("Meta"), "nonsense"), pass(&mode("Deferred"), "#pragma hull h"), pass(&mode("Outline"), "")];
    let shader = build(&format!(r#"SubShader {{ {} {} UsePass "Standard/META" }}"#, pass("", ""), others.concat()));
    assert_eq!(modes(&shader), ["always", "outline"]);
    assert_eq!(modes(&build(&format!("SubShader {{ {} }}", pass(&mode("Universal2D"), "")))), ["universal2d"]);
}

#[test]
fn the_pipeline_shows_in_tags_passes_or_includes() {
    let recognise = |tags: &str, commands: &str, head: &str| {
        let shader = build(&format!("SubShader {{ {tags} {} }}", pass(commands, head).replace("CG", "HLSL")));
        (shader.manifest.pipeline, modes(&shader)[0].to_owned())
    };
    let tag = r#"Tags { "RenderPipeline" = "UniversalPipeline" }"#;
    let core = r#"#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl""#;
    assert_eq!(recognise("", "", ""), (RenderPipeline::BuiltIn, "always".into()));
    assert_eq!(recognise(tag, "", ""), (RenderPipeline::Universal, "srpdefaultunlit".into()));
    assert_eq!(recognise("", "", core), (RenderPipeline::Universal, "srpdefaultunlit".into()));
    assert_eq!(recognise("", &mode("UniversalForward"), ""), (RenderPipeline::Universal, "universalforward".into()));
    assert_eq!(recognise(tag, &mode("ForwardBase"), ""), (RenderPipeline::BuiltIn, "forwardbase".into()));
}

#[test]
fn shared_code_goes_before_programs_of_its_language_wherever_it_stands() {
    let shared = "CGINCLUDE\n#define RESULT 0.25\nENDCG HLSLINCLUDE nonsense ENDHLSL";
    let other = "SubShader { CGINCLUDE nonsense ENDCG }";
    assert!(build(&format!("SubShader {{ {} }} {other} {shared}", pass("", ""))).modules[0].contains("0.25"));
}

#[test]
fn a_surface_program_makes_its_passes() {
    let passes = |options| modes(&build(&format!("SubShader {{ {} }}", surface(options)))).join(" ");
    assert_eq!(passes("Lambert"), "forwardbase forwardadd");
    assert_eq!(passes("Lambert noforwardadd addshadow"), "forwardbase shadowcaster");
}

#[test]
fn a_surface_programs_alpha_mode_sets_its_state() {
    use BlendFactor::{One, OneMinusSrcAlpha, SrcAlpha};
    let states = |options| {
        let shader = build(&format!("SubShader {{ {} }}", surface(options)));
        let summary = |pass: &DrawPass| {
            let (target, writes_depth) = (pass.state.target(0), pass.state.depth_stencil.depth_write_enabled);
            (
                target.blend.map(|blend| (blend.color.src_factor, blend.color.dst_factor)),
                target.write_mask,
                writes_depth,
            )
        };
        draws(&shader).into_iter().map(summary).collect::<Vec<_>>()
    };
    assert_eq!(states("Lambert"), [(None, 15, true), (Some((One, One)), 15, false)]);
    assert_eq!(
        states("Lambert alpha"),
        [(Some((SrcAlpha, OneMinusSrcAlpha)), 7, false), (Some((SrcAlpha, One)), 7, false)]
    );
    assert_eq!(
        states("Lambert alpha:premul"),
        [(Some((One, OneMinusSrcAlpha)), 7, false), (Some((One, One)), 7, false)]
    );
    assert_eq!(states("Lambert alphatest:_Cut"), [(None, 7, true), (Some((One, One)), 7, false)]);
    assert_eq!(states("Lambert decal:add"), [(Some((One, One)), 15, false); 2]);
}

#[test]
fn a_grab_pass_names_its_texture() {
    let shader = build(&format!(r#"SubShader {{ GrabPass {{}} GrabPass {{ Name "A" "_Behind" }} {} }}"#, pass("", "")));
    let grab = |texture: &str| Pass::Grab { texture: texture.into() };
    assert_eq!(shader.manifest.passes[..2], [grab("_GrabTexture"), grab("_Behind")]);
}

#[test]
fn use_pass_takes_every_pass_of_that_name() {
    let passes = [pass(r#"Name "Rim""#, "#define RESULT 0.25"), pass("", "nonsense"), pass(r#"Name "RIM""#, "")];
    let other = shader("Other/Toon", &format!("SubShader {{ {} }}", passes.concat()));
    let files = [("project/Assets/Elsewhere/toon.shader", other.as_str())];
    let compilation = compile_in(r#"SubShader { UsePass "Other/Toon/RIM" }"#, &files, &Options::default());
    assert_eq!(compilation.dependencies, [Path::new(MAIN), &Path::new("/").join(files[0].0)]);
    let shader = built(compilation);
    assert_eq!(draws(&shader).len(), 2);
    assert!(shader.modules[0].contains("0.25"));
}

#[test]
fn shaders_that_use_each_other_are_refused() {
    let other = shader("Other", r#"SubShader { UsePass "Main/A" }"#);
    let files = [("project/Assets/other.shader", other.as_str())];
    let compilation = compile_in(r#"SubShader { UsePass "Other/A" }"#, &files, &Options::default());
    assert_eq!(messages(&compilation), ["the shader `Other` has no pass named `A`"]);
}

#[test]
fn a_fallback_lends_its_shadow_caster() {
    let with = |fallback| modes(&build(&format!("SubShader {{ {} }} Fallback {fallback}", pass("", "")))).join(" ");
    assert_eq!([r#""Diffuse""#, r#""Legacy Shaders/VertexLit""#].map(with), ["always shadowcaster"; 2]);
    assert_eq!([r#""No/Such/Shader""#, r#""Main""#, "off"].map(with), ["always"; 3]);
}

#[test]
fn lit_fixed_function_passes_get_vertex_lights() {
    let shader = build("SubShader { Pass { Lighting On Material { Diffuse (1,0,0,1) } } Pass { Color (0,1,0) } }");
    assert_eq!(modes(&shader), ["vertex", "always"]);
    assert_eq!([0, 1].map(|index| shader.modules[index].contains("unity_LightColor")), [true, false]);
}

/// Counts the folders that are listed.
struct Counting(Memory, AtomicUsize);

impl Loader for Counting {
    fn read(&self, path: &Path) -> io::Result<String> {
        self.0.read(path)
    }

    fn locate(&self, path: &Path) -> Option<Entry> {
        self.0.locate(path)
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.list(folder)
    }
}

#[test]
fn a_project_is_searched_once_and_only_if_needed() {
    let with = |fallback| shader("S", &format!(r#"SubShader {{ {} }} Fallback "{fallback}""#, pass("", "")));
    let files = Memory::from_iter([("a.shader", with("Diffuse")), ("b.shader", with("B")), ("c.shader", with("C"))]);
    let (loader, options) = (Counting(files, AtomicUsize::new(0)), Options::default());
    let compiler = Compiler::new(&loader);
    let listed_after = |path| {
        built(compiler.compile(path, &options));
        loader.1.load(Ordering::Relaxed)
    };
    assert_eq!(["a.shader", "b.shader", "c.shader"].map(listed_after), [0, 1, 1]);
}

#[test]
fn a_program_that_excludes_direct3d_may_use_what_cg_allowed() {
    let body = |pragma: &str| {
        format!(
            "SubShader {{ Pass {{ CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            {pragma}
            struct v2f {{ float4 position : SV_Position; float3 turned; }};
            v2f vert(float4 p : POSITION) {{ v2f o = {{ p, mul(float3x3(UNITY_MATRIX_V), p.xyz) }}; return o; }}
            float4 frag(v2f i) : COLOR {{ return float4(0.5) * i.turned.x; }}
            ENDCG }} }}"
        )
    };
    assert!(compile_body(&body("")).shader.is_none());
    let wgsl = compile_body(&body("#pragma exclude_renderers d3d11")).shader.unwrap().modules.remove(0);
    assert!(wgsl.contains("fn frag(@location(0) turned: vec3<f32>)"), "{wgsl}");
}
