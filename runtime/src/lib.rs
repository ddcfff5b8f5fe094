//! Draws shaders compiled by shaderport on wgpu, as Unity's forward renderer would.
//!
//! A [`Stage`] draws a whole [`Scene`], with shadows, screen textures and image effects. A [`Painter`] draws
//! [`Material`]s into the render pass of another wgpu program.
//!
//! The runtime knows a shader only through its manifest, and needs neither the compiler nor a window.

mod assets;
mod cache;
mod draw;
mod engine;
mod error;
mod forward;
mod gpu;
mod material;
mod mesh;
mod mipmaps;
mod painter;
pub mod scene;
mod stage;
mod texture;

pub use assets::Files;
pub use assets::image::image_size;
pub use assets::mesh::{Bounds, MeshData, UV_SETS, Vertex};
pub use assets::unity::{UnityMaterial, project_color_space};
pub use engine::has_forward_pass;
pub use error::{Error, Result};
pub use gpu::Gpu;
pub use material::{Material, Values};
pub use mesh::{Mesh, Stream};
pub use painter::{Eye, Host, Painter, Painting};
pub use scene::Scene;
pub use stage::{Baked, Shaders, Stage};
pub use texture::Texture;
pub use {glam, shaderport_manifest as manifest, wgpu};
