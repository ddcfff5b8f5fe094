//! Textures and meshes in each format and shape.

use glam::Vec3;
use image::{DynamicImage, Rgb, Rgb32FImage, RgbImage};

use crate::studio::{Studio, WALL, pass, shader};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn sampling(kind: &str, sampler: &str, color: &str) -> Studio {
    Studio::new(&shader(
        &format!(r#"_Tex ("", {kind}) = "" {{}}"#),
        &pass("", &format!("{sampler}; float4 _Tex_ST;"), color),
    ))
}

fn plain() -> Studio {
    sampling("2D", "sampler2D _Tex", "tex2D(_Tex, TRANSFORM_TEX(i.uv, _Tex))")
}

fn with_texture(settings: &str) -> String {
    format!("{WALL}\nmaterial._Tex = 'it'\ntextures.it = {{ {settings} }}")
}

#[test]
fn every_image_format_stands_upright() {
    let studio = plain();
    let bytes: DynamicImage = RgbImage::from_fn(16, 32, |_, y| Rgb([if y < 16 { 204 } else { 51 }; 3])).into();
    let floats: DynamicImage =
        Rgb32FImage::from_fn(16, 32, |_, y| Rgb([if y < 16 { 0.8_f32 } else { 0.2 }.powf(2.2); 3])).into();
    for (name, image) in [
        ("a.png", &bytes),
        ("a.jpg", &bytes),
        ("a.TGA", &bytes),
        ("a.tif", &bytes),
        ("a.bmp", &bytes),
        ("a.hdr", &floats),
        ("a.exr", &floats),
    ] {
        image.save(studio.path(name)).unwrap();
        let picture = studio.draw(&with_texture(&format!("image = '{name}'")));
        picture.expect([0.0, 1.0], Vec3::splat(0.8)).expect([0.0, -1.0], Vec3::splat(0.2));
    }
}

#[test]
fn wrap_modes_come_from_the_scene_or_else_the_meta_file() {
    let meta = "guid: 1\nTextureImporter:\n  textureSettings:\n    filterMode: 0\n    wrapU: 1\n    wrapV: -1\n";
    let studio = plain().with_image("a.png", 3, &[RED, GREEN, BLUE]).with("a.png.meta", meta);
    // The two places read u = 1.1 and u = 1.9.
    for (wrap, near, far) in
        [("", Vec3::Z, Vec3::Z), ("wrap = 'repeat'", Vec3::X, Vec3::Z), ("wrap = 'mirror'", Vec3::Z, Vec3::X)]
    {
        let picture = studio.draw(&with_texture(&format!("image = 'a.png', offset = [1, 0], {wrap}")));
        picture.expect([-2.0, 0.0], near).expect([2.0, 0.0], far);
    }
}

#[test]
fn the_stereo_uv_adjustment_applies_tiling_without_stereo_too() {
    let studio = sampling("2D", "sampler2D _Tex", "float4(UnityStereoScreenSpaceUVAdjust(i.uv, _Tex_ST), 0, 1)");
    studio.draw(&format!("{WALL}\nmaterial._Tex_ST = [0.4, 1, 0, 0.3]")).expect([0.0, 0.0], [0.2, 0.8, 0.0]);
}

#[test]
fn a_mip_level_averages_the_one_before() {
    let studio = sampling("2D", "sampler2D _Tex", "tex2Dlod(_Tex, float4(0.25, 0.25, 0, 1))").with_image(
        "a.png",
        2,
        &[RED, GREEN, BLUE, BLUE],
    );
    studio.draw(&with_texture("image = 'a.png'")).expect([0.0, 0.0], [0.25, 0.25, 0.5]);
    studio.draw(&with_texture("image = 'a.png', mipmaps = false")).expect([0.0, 0.0], Vec3::Z);
}

#[test]
fn a_normal_map_is_not_decoded_and_loses_its_alpha() {
    let studio = sampling("2D", "sampler2D _Tex", "float4(GammaToLinearSpace(UnpackNormal(tex2D(_Tex, 0))), 1)");
    let studio =
        studio.with_image("a.png", 1, &[[204, 128, 230, 0]]).with("a.png.meta", "TextureImporter:\n  textureType: 1\n");
    studio
        .draw(&format!("color_space = 'linear'\n{}", with_texture("image = 'a.png'")))
        .expect([0.0, 0.0], [0.6, 0.0, 0.8]);
}

#[test]
fn a_cubemap_is_read_from_a_strip_a_cross_or_a_panorama() {
    let studio = sampling(
        "Cube",
        "samplerCUBE _Tex",
        "texCUBElod(_Tex, i.uv.x < 0.4 ? float4(1, 0, 0, 0) : i.uv.x < 0.6 ? float4(0, 1, 0, 0) : float4(0, 0, 1, 0))",
    );
    let o = [0; 4];
    let panorama: Vec<_> =
        (0..32 * 16).map(|i| if i < 32 * 4 { GREEN } else { [BLUE, RED, o, o][(i + 28) % 32 / 8] }).collect();
    let studio =
        studio.with_image("strip.png", 6, &[RED, o, GREEN, o, BLUE, o]).with_image("panorama.png", 32, &panorama);
    let studio = studio.with_image("cross.png", 4, &[o, GREEN, o, o, o, BLUE, RED, o, o, o, o, o]);
    for name in ["strip", "cross", "panorama"] {
        let picture = studio.draw(&with_texture(&format!("image = '{name}.png', filter = 'point'")));
        picture.expect([-1.5, 0.0], Vec3::X).expect([0.0, 0.0], Vec3::Y).expect([1.5, 0.0], Vec3::Z);
    }
}

#[test]
fn volumes_and_arrays_are_cut_from_a_row_of_slices() {
    let volume = sampling("3D", "sampler3D _Tex", "tex3D(_Tex, float3(0.5, 0.5, i.uv.x))");
    let array = sampling(
        "2DArray",
        "UNITY_DECLARE_TEX2DARRAY(_Tex)",
        "UNITY_SAMPLE_TEX2DARRAY(_Tex, float3(0.5, 0.5, i.uv.x * 3 - 0.5))",
    );
    for studio in [volume, array] {
        let picture =
            studio.with_image("a.png", 3, &[RED, GREEN, BLUE]).draw(&with_texture("image = 'a.png', filter = 'point'"));
        picture.expect([-1.5, 0.0], Vec3::X).expect([0.0, 0.0], Vec3::Y).expect([1.5, 0.0], Vec3::Z);
    }
}

// Each file holds one right-handed triangle that faces -z, with corners (0, 0), (0, 2) and (2, 0) in metres, and uv
// at half of that.
const OBJ: &str = "v 0 0 0\nv 0 2 0\nv 2 0 0\nvt 0 0\nvt 0 1\nvt 1 0\nf 1/1 2/2 3/3\n";
const FBX: &str = r#"; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400 }
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "", 1 } }
Objects: {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *9 { a: 0,0,0, 0,200,0, 200,0,0 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
        LayerElementUV: 0 {
            MappingInformationType: "ByPolygonVertex"
            ReferenceInformationType: "Direct"
            UV: *6 { a: 0,0, 0,1, 1,0 }
        }
    }
    Model: 2, "Model::Triangle", "Mesh" { }
}
Connections: {
    C: "OO",2,0
    C: "OO",1,2
}
"#;
pub const GLTF: &str = r#"{
    "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0, "scale": [2, 2, 2] }],
    "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 } }] }],
    "buffers": [{ "uri": "a.bin", "byteLength": 60 }], "bufferViews": [{ "buffer": 0, "byteLength": 60 }],
    "accessors": [
        { "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0] },
        { "bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC2", "count": 3 }
    ]
}"#;

#[test]
fn every_mesh_format_arrives_in_unitys_axes_with_tangents_and_defaults() {
    let program = r#"Pass { CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        void vert(appdata_full v, out float4 color : COLOR, out float4 pos : SV_POSITION) {
            pos = UnityObjectToClipPos(v.vertex);
            float3 bitangent = cross(v.normal, v.tangent.xyz) * v.tangent.w;
            color = float4(v.texcoord.x, v.texcoord1.y, v.normal.z * v.tangent.x * bitangent.y / 2, 1) * v.color;
        }
        float4 frag(float4 color : COLOR) : SV_Target { return color; }
        ENDCG }"#;
    let numbers: [f32; 15] = [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0];
    let studio = Studio::new(&shader("", program)).with("a.obj", OBJ).with("a.fbx", FBX).with("a.gltf", GLTF);
    let studio = studio.with("a.bin", numbers.map(f32::to_le_bytes).concat());
    for name in ["a.obj", "a.fbx", "a.gltf"] {
        let picture = studio.draw(&format!("objects = [{{ mesh = '{name}' }}]"));
        picture.expect([-0.4, 1.2], [0.2, 0.6, 0.5]).expect([0.4, 1.2], Vec3::ZERO);
    }
}
