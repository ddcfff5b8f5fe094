//! `shaderport export`: writes one web page that plays a scene with WebGPU.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use shaderport_runtime::Baked;
use shaderport_runtime::scene::Shadows;

use crate::render::save;
use crate::samples;
use crate::show::{Show, ShowArgs};

static SCRIPTS: [Dir<'_>; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/web/webgpu"), include_dir!("$CARGO_MANIFEST_DIR/web/player")];

#[derive(clap::Args)]
pub struct Args {
    /// A .shader, .mat or scene file, or a sample
    #[arg(value_name = "FILE|SAMPLE")]
    subject: PathBuf,
    /// The .html page to write, or a .json file for the page's data alone
    #[arg(short, long, value_name = "PAGE", value_parser = page_path)]
    output: PathBuf,
    /// Leave out the scene's shadows, which a page cannot draw
    #[arg(long)]
    no_shadows: bool,
    #[command(flatten)]
    show: ShowArgs,
}

fn page_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_known = [".html", ".htm", ".json"].iter().any(|end| text.to_lowercase().ends_with(end));
    is_known.then(|| text.into()).ok_or("the name must end in .html or .json")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files = samples::files();
    let mut show = Show::load(&args.subject, &args.show, &files)?;
    if args.no_shadows || show.is_stock {
        show.scene.lights.iter_mut().for_each(|light| light.shadows = Shadows::None);
        show.shaders.clear();
        show.compile()?;
    }
    eprint!("{}", show.render_warnings());
    show.check_names(&args.show)?;
    let json = serde_json::to_string(&Baked::new(&show.scene, &show.shaders, &files)?)?;
    let is_data = args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let text = if is_data { json } else { page(&json) };
    save(&args.output, |file| Ok(file.write_all(text.as_bytes())?))?;
    Ok(ExitCode::SUCCESS)
}

fn page(json: &str) -> String {
    include_str!("../web/player/page.html")
        .replace("/* style */", include_str!("../web/player/style.css"))
        .replace("/* imports */", &import_map())
        // With no `<` in it, a shader's text cannot end the element that holds it.
        .replace("/* scene */", &json.replace('<', "\\u003c"))
}

/// Maps each module's file name to its text. A `data:` URL has no folder, so imports lose theirs.
fn import_map() -> String {
    let scripts = SCRIPTS.iter().flat_map(Dir::files).filter(|file| file.path().extension() == Some("js".as_ref()));
    let imports = scripts.map(|file| {
        let text = String::from_utf8_lossy(file.contents())
            .replace("from \"./", "from \"")
            .replace("from \"../webgpu/", "from \"");
        (
            file.path().display().to_string(),
            format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(text)).into(),
        )
    });
    serde_json::json!({ "imports": imports.collect::<serde_json::Map<_, _>>() }).to_string()
}
