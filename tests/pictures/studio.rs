//! A folder to write a test's files in, and `shaderport render` run there.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use glam::Vec3;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// Shows x and y from -2 to 2 in pixels a tenth of a unit across, with the origin at the middle of one. Tables that a
/// test leaves out are taken from here.
const SET: &str = r#"
size = [41, 41]
background = [0, 0, 0]
camera = { position = [0, 0, -5], orthographic_size = 2.05, near = 1, far = 11 }
ambient = { sky = [0, 0, 0], equator = [0, 0, 0], ground = [0, 0, 0] }
"#;

/// Fills the picture with the main material, at z = 0.
pub const WALL: &str = r#"objects = [{ mesh = "quad", scale = [5, 5, 1] }]"#;

pub const LAMBERT: &str = r#"Shader "Lambert" {
    Properties { _Color ("", Color) = (1, 1, 1, 1) }
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert fullforwardshadows
        struct Input { float3 worldPos; };
        fixed4 _Color;
        void surf(Input i, inout SurfaceOutput o) { o.Albedo = _Color; }
        ENDCG
    }
    Fallback "Diffuse"
}"#;

/// A pass that returns `color`, which may use `i.uv`, `i.screen` and `i.grab`.
pub fn pass(state: &str, declarations: &str, color: &str) -> String {
    format!(
        r#"Pass {{ {state}
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        {declarations}
        struct v2f {{ float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float4 screen : TEXCOORD1; float4 grab : TEXCOORD2; }};
        v2f vert(appdata_base v) {{
            float4 pos = UnityObjectToClipPos(v.vertex);
            v2f o = {{ pos, v.texcoord.xy, ComputeScreenPos(pos), ComputeGrabScreenPos(pos) }};
            return o;
        }}
        float4 frag(v2f i) : SV_Target {{ return {color}; }}
        ENDCG }}"#
    )
}

pub fn shader(properties: &str, subshader: &str) -> String {
    format!("Shader \"Test\" {{ Properties {{ {properties} }} SubShader {{ {subshader} }} }}")
}

/// A shader that draws its `_Color` with some state.
pub fn flat(tags: &str, state: &str) -> String {
    shader(
        r#"_Color ("", Color) = (1, 1, 1, 1)"#,
        &format!("Tags {{ {tags} }} {}", pass(state, "float4 _Color;", "_Color")),
    )
}

pub fn to_linear(color: Vec3) -> Vec3 {
    color.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

pub fn to_srgb(color: Vec3) -> Vec3 {
    color.map(|c| if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * c.powf(1.0 / 2.4) - 0.055 })
}

pub struct Studio(TempDir);

impl Studio {
    /// Its `main.shader` holds `shader`.
    pub fn new(shader: &str) -> Self {
        Self(TempDir::new().unwrap()).with("main.shader", shader)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Writes an image whose texels are given row by row from the top.
    pub fn with_image(self, name: &str, width: u32, texels: &[[u8; 4]]) -> Self {
        let studio = self.with(name, "");
        let image = RgbaImage::from_raw(width, texels.len() as u32 / width, texels.concat()).unwrap();
        image.save(studio.path(name)).unwrap();
        studio
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        Command::new(env!("CARGO_BIN_EXE_shaderport")).current_dir(self.0.path()).args(arguments).output().unwrap()
    }

    /// Renders `main.shader` in a scene.
    #[track_caller]
    pub fn draw(&self, scene: &str) -> Picture {
        self.set(scene);
        self.render(&["main.shader", "--scene", "scene.toml"])
    }

    /// The message with which that is refused.
    #[track_caller]
    pub fn refusal(&self, scene: &str) -> String {
        self.set(scene);
        self.refuse(&["main.shader", "--scene", "scene.toml"])
    }

    /// Writes `scene.toml`.
    pub fn set(&self, scene: &str) {
        let has_key =
            |line: &&str| scene.lines().any(|own| own.split_whitespace().next() == line.split_whitespace().next());
        let common: Vec<_> = SET.lines().filter(|line| !has_key(line)).collect();
        fs::write(self.path("scene.toml"), format!("{}\n{scene}", common.join("\n"))).unwrap();
    }

    #[track_caller]
    pub fn render(&self, arguments: &[&str]) -> Picture {
        let output = self.run(&[&["render", "-o", "out.png"], arguments].concat());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Picture(image::open(self.path("out.png")).unwrap().into_rgba8())
    }

    #[track_caller]
    pub fn refuse(&self, arguments: &[&str]) -> String {
        let output = self.run(&[&["render", "-o", "refused.png"], arguments].concat());
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(!self.path("refused.png").exists());
        message
    }
}

pub struct Picture(pub RgbaImage);

impl Picture {
    /// The colour at a place in the usual camera's view.
    pub fn at(&self, [x, y]: [f32; 2]) -> Vec3 {
        let Rgba([r, g, b, _]) = self.0[((20.0 + x * 10.0).round() as u32, (20.0 - y * 10.0).round() as u32)];
        Vec3::new(r.into(), g.into(), b.into()) / 255.0
    }

    /// Allows 2/255, as each 8-bit pass rounds.
    #[track_caller]
    pub fn expect(&self, place: [f32; 2], color: impl Into<Vec3>) -> &Self {
        let (found, wanted) = (self.at(place), color.into().clamp(Vec3::ZERO, Vec3::ONE));
        assert!(found.abs_diff_eq(wanted, 2.0 / 255.0), "at {place:?} the colour is {found:.3}, not {wanted:.3}");
        self
    }

    /// The share of pixels that differ by more than 2/255.
    pub fn difference(&self, other: &Self) -> f32 {
        let differs = |(a, b): &(&Rgba<u8>, &Rgba<u8>)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 2);
        self.0.pixels().zip(other.0.pixels()).filter(differs).count() as f32 / self.0.pixels().len() as f32
    }

    pub fn color_count(&self) -> usize {
        self.0.pixels().collect::<std::collections::HashSet<_>>().len()
    }
}
