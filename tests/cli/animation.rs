//! `render --frames` and `render --sheet`.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use image::{AnimationDecoder, Frame, RgbaImage};

use crate::Project;

fn shader(result: &str) -> String {
    crate::shader("", result).replace("return position", "return UnityObjectToClipPos(position)")
}

/// Its red is the time, in fifths.
fn clock() -> Project {
    Project::new(&[("p/clock.shader", &shader("float4(_Time.y / 5, 0, 0, 1)")), ("s.toml", SCENE)])
}

const SCENE: &str = "objects = [{ mesh = 'quad' }]\nsize = [64, 48]";
const CLOCK: &str = "render p/clock.shader --scene s.toml --time 1";

fn frames(project: &Project, file: &str) -> Vec<Frame> {
    let bytes = Cursor::new(std::fs::read(project.path(file)).unwrap());
    let frames = match file.ends_with(".gif") {
        true => GifDecoder::new(bytes).unwrap().into_frames(),
        false => PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames(),
    };
    frames.collect_frames().unwrap()
}

fn picture(project: &Project, file: &str) -> RgbaImage {
    image::open(project.path(file)).unwrap().into_rgba8()
}

fn milliseconds(frame: &Frame) -> u128 {
    std::time::Duration::from(frame.delay()).as_millis()
}

#[test]
fn each_format_holds_the_frames_from_the_scene_s_time_on() {
    let project = clock();
    let run = |output: &str| project.succeeds(&format!("{CLOCK} --frames 3 --fps 0.5 -o {output}"));
    run("frames");
    let numbered = project.files("frames");
    assert_eq!(numbered, ["0000.png", "0001.png", "0002.png"]);
    let expected: Vec<_> = numbered.iter().map(|name| picture(&project, &format!("frames/{name}"))).collect();
    assert_eq!(expected.iter().map(|frame| frame[(32, 24)][0]).collect::<Vec<_>>(), [51, 153, 255]);
    for file in ["a.gif", "a.png"] {
        run(file);
        let frames = frames(&project, file);
        assert!(frames.iter().map(Frame::buffer).eq(&expected), "{file}");
        assert!(frames.iter().all(|frame| milliseconds(frame) == 2000), "{file}");
    }
    run("named/f-%02d.png");
    assert_eq!(project.files("named"), ["f-00.png", "f-01.png", "f-02.png"]);
}

#[test]
fn a_gif_keeps_a_rate_that_is_not_whole_hundredths() {
    let project = clock();
    project.succeeds(&format!("{CLOCK} --frames 6 --fps 30 -o a.gif"));
    assert_eq!(frames(&project, "a.gif").iter().map(milliseconds).sum::<u128>(), 200);
}

#[test]
fn a_gif_of_many_colours_stays_near_the_true_frames() {
    let project = Project::new(&[]);
    for file in ["a.gif", "a.png"] {
        project.succeeds(&format!("render fire --size 128x96 --frames 6 -o {file}"));
    }
    for (coarse, exact) in frames(&project, "a.gif").iter().zip(frames(&project, "a.png")) {
        let errors = coarse.buffer().iter().zip(exact.buffer().iter()).map(|(a, b)| u32::from(a.abs_diff(*b)));
        let (worst, total) = (errors.clone().max().unwrap(), errors.sum::<u32>());
        assert!(worst < 32 && total < 2 * 128 * 96 * 3, "{worst} {total}");
    }
}

#[test]
fn refuses_what_it_cannot_write_and_leaves_nothing() {
    let project = clock();
    for (options, message) in [
        ("--frames 0 -o out/a.gif", "--frames"),
        ("--frames 2 --fps 0 -o out/a.gif", "from 0.01"),
        ("--fps 10 -o out/a.png", "--frames"),
        ("-o out/a.gif", "needs --frames"),
        ("--frames 2 --fps 60 -o out/a.gif", "at most 50"),
        ("--frames 2 -o out/a.mp4", ".gif"),
        ("--sheet -o out/a.png", "takes a folder"),
    ] {
        project.exits(2, &format!("{CLOCK} {options}"), message);
    }
    project.exits(1, "render p --sheet --frames 4000000000 -o out/a.gif", "fewer --frames");
    project.exits(1, "render fire --set _Noise=missing.png --frames 2 -o out/a.gif", "missing.png");
    assert!(!project.path("out").exists());
}

#[test]
fn a_sheet_labels_every_shader_and_marks_those_that_fail() {
    let project = clock();
    project.write("p/broken.shader", "Shader {");
    project.write("p/초록.shader", &shader("float4(0, 1, 0, 1)"));
    let sheet = "render p --sheet --scene s.toml --time 1 --size 100x50 --columns 2";
    project.exits(1, &format!("{sheet} -o sheet.png"), "2 rendered, 1 failed");
    let still = picture(&project, "sheet.png");
    let corners = [(6, 6), (112, 6), (6, 82)];
    let middles = corners.map(|(x, y)| still[(x + 50, y + 25)].0);
    assert_eq!(middles, [[70, 26, 28, 255], [51, 0, 0, 255], [0, 255, 0, 255]]);
    for (left, top) in corners {
        let label = (left..left + 100).flat_map(|x| (top + 50..top + 70).map(move |y| (x, y)));
        assert!(label.filter(|&point| still[point][1] > 128).count() > 20);
    }

    project.exits(1, &format!("{sheet} --frames 2 --fps 1 -o moving.png"), "1 failed");
    let moving = frames(&project, "moving.png");
    assert!(*moving[0].buffer() == still);
    assert_eq!(moving[1].buffer()[(162, 31)].0, [102, 0, 0, 255]);
}

#[test]
fn a_page_embeds_the_pictures_and_keeps_names_as_text() {
    let project = Project::new(&[("p/a&lt.shader", &shader("1")), ("s.toml", SCENE)]);
    project.succeeds("render p --sheet --scene s.toml -o sheet.html");
    let page = project.read("sheet.html");
    assert!(page.contains("<figcaption>a&amp;lt</figcaption>"));
    let encoded = page.split_once("base64,").unwrap().1.split_once('"').unwrap().0;
    let picture = image::load_from_memory(&BASE64_STANDARD.decode(encoded).unwrap()).unwrap().into_rgb8();
    assert_eq!(picture[(128, 96)].0, [255; 3]);
}
