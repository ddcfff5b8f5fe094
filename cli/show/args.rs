//! The options that choose and change a scene.

use std::path::PathBuf;
use std::sync::Arc;

use shaderport_compiler::Compiler;
use shaderport_runtime::scene::Value;

#[derive(Clone, Default, clap::Args)]
pub struct ShowArgs {
    /// A scene file; without one, a scene is chosen to suit the shader
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
    /// Seconds since the start
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub time: Option<f32>,
    /// Set a property or global to 0.5, 1,0,0, '#ff8800' or rock.png; MATERIAL.NAME reaches a scene's other materials
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub set: Vec<(String, Value)>,
    /// Turn a keyword on
    #[arg(short, long = "keyword", value_name = "KEYWORD", value_delimiter = ',')]
    pub keywords: Vec<String>,
    /// Draw the shader on a glTF, OBJ or FBX file, or a sphere, cube, quad, plane, cylinder, capsule or torus
    #[arg(long, value_name = "MESH")]
    pub mesh: Option<String>,
    /// Apply the shader to this picture, as an image effect
    #[arg(long, value_name = "FILE", conflicts_with = "mesh")]
    pub image: Option<String>,
    /// Apply the shader as an image effect with just this pass, counted from 0; repeat it to chain passes
    #[arg(long = "pass", value_name = "N", value_delimiter = ',')]
    pub passes: Vec<usize>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Draw as a project in linear colour space does
    #[arg(long)]
    pub linear: bool,
    /// Also search this folder for includes
    #[arg(short = 'I', long = "include-dir", value_name = "FOLDER")]
    pub include_dirs: Vec<PathBuf>,
    /// Let includes read files outside the project root and the -I folders
    #[arg(long)]
    pub allow_outside_includes: bool,
    /// The project root of a shader that has no Unity project above it.
    #[arg(skip)]
    pub default_root: Option<PathBuf>,
    /// Shared among the shaders of a folder, so that their project is searched once.
    #[arg(skip)]
    pub compiler: Option<Arc<Compiler<'static>>>,
}

fn assignment(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    let Ok(value) = value.trim().parse();
    Ok((name.trim().into(), value))
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let length = |text: &str| text.parse().ok().filter(|&length| length > 0);
    let size = text.split_once('x').and_then(|(width, height)| Some([length(width)?, length(height)?]));
    size.ok_or("write it as WIDTHxHEIGHT, such as 800x600")
}
