//! `shaderport run`, driven with the pointer and keys and judged by the screen.

use std::fs;
use std::time::Duration;

use image::RgbaImage;

use crate::Project;
use crate::desktop::{Desktop, PICTURE_TOP, Rgb};

/// Points in the picture, which is 400 by 300.
const MIDDLE: [usize; 2] = [200, PICTURE_TOP + 150];
const LEFT: [usize; 2] = [100, PICTURE_TOP + 100];
const RIGHT: [usize; 2] = [300, PICTURE_TOP + 100];
/// The inspector's first row, and the two ends of a control in it.
const FIRST_ROW: usize = 81;
const CONTROL: [usize; 2] = [542, 668];

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// A quad that fills the picture.
const SCENE: &str = "background = [0.2, 0.2, 0.2]\nobjects = [{ mesh = 'quad', scale = [2, 2, 1] }]\n";

/// `result` may use `world` and whatever `head` declares.
fn shader(properties: &str, head: &str, result: &str) -> String {
    format!(
        "Shader \"Test\" {{ Properties {{ {properties} }} SubShader {{ Pass {{ CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        {head}
        float4 vert(float4 position : POSITION, out float3 world : TEXCOORD0) : SV_Position {{
            world = mul(unity_ObjectToWorld, position);
            return UnityObjectToClipPos(position);
        }}
        float4 frag(float3 world : TEXCOORD0) : SV_Target {{ return {result}; }}
        ENDCG }} }} }}"
    )
}

fn slider_shader(result: &str) -> String {
    shader("_Level (\"밝기\", Range(0, 1)) = 0", "float _Level;", result)
}

fn open(project: &Project, arguments: &str) -> Desktop {
    Desktop::run(env!("CARGO_BIN_EXE_shaderport").as_ref(), &project.path(""), &format!("{arguments} --size 400x300"))
}

fn paused(shader: &str, scene: &str) -> (Project, Desktop) {
    let project = Project::new(&[("a.shader", shader), ("scene.toml", &format!("{SCENE}{scene}"))]);
    let desktop = open(&project, "a.shader --scene scene.toml --paused");
    (project, desktop)
}

impl Desktop {
    fn pixel(&self, [x, y]: [usize; 2]) -> Rgb {
        self.row(y)[x]
    }

    #[track_caller]
    fn expect(&self, point: [usize; 2], color: Rgb) {
        self.wait_for(&format!("{color:?} at {point:?}"), || self.pixel(point) == color);
    }

    /// Whether the long red edge of an error's box crosses the picture.
    fn shows_error(&self) -> bool {
        let is_edge = |[red, green, blue]: &Rgb| *red > 240 && (100..130).contains(green) && (100..130).contains(blue);
        (MIDDLE[1]..PICTURE_TOP + 300).any(|y| self.row(y)[50..350].iter().all(is_edge))
    }

    fn point_at(&self, [x, y]: [usize; 2]) {
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    /// Takes the first row's slider to its upper end, which must turn the picture from black to `color`.
    fn drag_slider(&self, color: Rgb) {
        self.expect(MIDDLE, BLACK);
        self.point_at([CONTROL[0] + 40, FIRST_ROW]);
        self.xdotool("mousedown 1");
        self.wait_for("a value in between", || ![BLACK, color].contains(&self.pixel(MIDDLE)));
        self.point_at([CONTROL[1] + 20, FIRST_ROW]);
        self.expect(MIDDLE, color);
        self.xdotool("mouseup 1");
    }
}

#[test]
fn a_sample_animates_until_it_is_paused_and_then_uses_no_cpu() {
    let desktop = open(&Project::new(&[]), "fire");
    let picture = || desktop.row(MIDDLE[1])[..400].to_vec();
    desktop.wait_for("a flame", || picture().iter().any(|[red, _, blue]| *red > 200 && blue < red));
    let first = picture();
    desktop.wait_for("another frame", || picture() != first);
    assert!(!desktop.cpu_during(Duration::from_secs(1)).is_zero());

    desktop.xdotool("key space");
    desktop.wait_for("an idle second", || desktop.cpu_during(Duration::from_secs(1)).is_zero());
}

#[test]
fn a_dragged_value_outlives_an_edit_a_mistake_and_its_repair() {
    let (project, desktop) = paused(&slider_shader("float4(_Level, 0, 0, 1)"), "");
    desktop.drag_slider([255, 0, 0]);

    project.write("a.shader", &slider_shader("float4(0, _Level, 0, 1)"));
    desktop.expect(MIDDLE, [0, 255, 0]);

    project.write("a.shader", &slider_shader("float4(0, 0, _Levle, 1)"));
    desktop.wait_for("the error", || desktop.shows_error());
    assert_eq!(desktop.pixel(LEFT), [0, 255, 0]);

    // Twice, since a watch on the file itself would be lost with the first.
    for (result, color) in [("float4(0, 0, _Level, 1)", [0, 0, 255]), ("_Level", WHITE)] {
        project.write("draft", &slider_shader(result));
        fs::rename(project.path("draft"), project.path("a.shader")).unwrap();
        desktop.expect(LEFT, color);
        desktop.wait_for("the error to go", || !desktop.shows_error());
    }
}

#[test]
fn includes_textures_and_the_scene_are_reloaded_even_if_they_were_missing() {
    let head = "#include \"parts/tint.cginc\"\nsampler2D _Map;";
    let source = shader("_Map (\"\", 2D) = \"white\" {}", head, "tex2D(_Map, 0.5) * TINT");
    let (project, desktop) = paused(&source, "");
    desktop.wait_for("the missing include", || desktop.shows_error());
    project.write("parts/tint.cginc", "#define TINT float4(1, 0, 1, 1)");
    desktop.expect(LEFT, [255, 0, 255]);
    project.write("parts/tint.cginc", "#define TINT 1");
    desktop.expect(LEFT, WHITE);

    project.write("scene.toml", &format!("{SCENE}material._Map = 'map.png'"));
    desktop.wait_for("the missing texture", || desktop.shows_error());
    assert_eq!(desktop.pixel(LEFT), WHITE);
    for [red, green, blue] in [[0, 255, 255], [255, 255, 0]] {
        RgbaImage::from_pixel(2, 2, [red, green, blue, 255].into()).save(project.path("map.png")).unwrap();
        desktop.expect(LEFT, [red, green, blue]);
    }
}

#[test]
fn the_mask_sample_follows_the_cursor_and_the_arrow_keys() {
    let desktop = open(&Project::new(&[]), "spherical-mask --paused");
    let colorfulness = |[x, y]: [usize; 2]| {
        let spread = |pixel: &Rgb| usize::from(pixel.iter().max().unwrap() - pixel.iter().min().unwrap());
        (y - 10..y + 10).map(|y| desktop.row(y)[x - 10..x + 10].iter().map(spread).sum::<usize>()).sum::<usize>() / 400
    };
    let (left, right) = ([30, MIDDLE[1]], [370, MIDDLE[1]]);
    for (near, far) in [(left, right), (right, left)] {
        desktop.point_at(near);
        desktop.wait_for("colour under the cursor alone", || colorfulness(near) > 40 && colorfulness(far) < 15);
    }
    desktop.xdotool("keydown Up");
    desktop.wait_for("the colour to spread", || colorfulness(left) > 40 && colorfulness(right) > 40);
}

#[test]
fn the_cursor_places_a_global_and_keys_change_another() {
    let source = shader("", "float3 _At; float _Radius;", "distance(world, _At) < _Radius");
    let inputs = "globals._Radius = 0.05
        inputs._At = { source = 'cursor', smoothing = 0.05 }
        inputs._Radius = { source = 'keys', increase = 'Up', decrease = 'Down', speed = 10, max = 2 }";
    let (_project, desktop) = paused(&source, inputs);
    desktop.expect(MIDDLE, WHITE);
    desktop.point_at(LEFT);
    desktop.expect(LEFT, WHITE);
    assert_eq!([MIDDLE, RIGHT].map(|point| desktop.pixel(point)), [BLACK; 2]);
    desktop.xdotool("keydown Up");
    desktop.expect(RIGHT, WHITE);
}

#[test]
fn a_toggle_builds_its_variant() {
    let head = "#pragma shader_feature _LIT_ON\n#ifdef _LIT_ON\n#define LEVEL 1\n#else\n#define LEVEL 0\n#endif";
    let properties = "[HideInInspector] _Unseen (\"\", Float) = 0 [Toggle] _Lit (\"Lit\", Float) = 0";
    let (_project, desktop) = paused(&shader(properties, head, "LEVEL"), "");
    desktop.expect(MIDDLE, BLACK);
    desktop.point_at([CONTROL[0] + 5, FIRST_ROW]);
    desktop.xdotool("click 1");
    desktop.expect(MIDDLE, WHITE);
}

#[test]
fn saves_the_values_and_the_picture_under_free_names() {
    let (project, desktop) = paused(&slider_shader("_Level"), "");
    desktop.drag_slider(WHITE);
    project.write("a.toml", "precious");
    for (key, file) in [("s", "a-2.toml"), ("p", "a.png")] {
        desktop.xdotool(&format!("key ctrl+{key}"));
        desktop.wait_for("the dialog", || desktop.pixel([5, MIDDLE[1]]) != WHITE);
        desktop.xdotool("key Return");
        desktop.wait_for(file, || project.path(file).exists());
        desktop.expect([5, MIDDLE[1]], WHITE);
    }
    assert_eq!(project.read("a.toml"), "precious");
    project.succeeds("render a-2.toml -o again.png");
    let [screenshot, again] = ["a.png", "again.png"].map(|file| image::open(project.path(file)).unwrap().into_rgb8());
    assert_eq!((screenshot.dimensions(), screenshot[(200, 150)].0), ((400, 300), WHITE));
    assert!(screenshot == again);
}

#[test]
fn refuses_before_opening_what_no_edit_of_the_shader_would_mend() {
    let scene = "inputs._Level = { source = 'keys', increase = 'Upp', decrease = 'Down' }";
    let project =
        Project::new(&[("a.shader", &slider_shader("_Level")), ("keys.toml", scene), ("folder/b.shader", "")]);
    project.exits(1, "run fier", "did you mean `fire`?");
    project.exits(1, "run missing.shader", "missing.shader");
    project.exits(1, "run folder", "is a folder");
    project.exits(1, "run a.shader --set _level=1", "did you mean `_Level`?");
    project.exits(1, "run a.shader --scene keys.toml", "no key named `Upp`; did you mean `Up`?");
}
