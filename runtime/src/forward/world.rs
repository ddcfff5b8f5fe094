//! A scene with its names resolved: what one frame draws.

use glam::Mat4;

use crate::draw::Surface;
use crate::material::textures_read;
use crate::scene::Scene;
use crate::{Bounds, Material, Mesh, Texture, Values};

/// The last render queue that counts as opaque.
const LAST_OPAQUE_QUEUE: i32 = 2500;

pub(crate) struct World<'a> {
    pub scene: &'a Scene,
    pub materials: Vec<Material>,
    pub globals: Values,
    pub batches: Vec<Batch>,
    pub items: Vec<Item>,
    pub image: Option<Texture>,
    pub reflection: Option<Texture>,
    /// One for each light.
    pub cookies: Vec<Option<Texture>>,
    /// An index into `materials`, as are the first numbers of `effects`.
    pub skybox: Option<usize>,
    pub effects: Vec<(usize, Option<usize>)>,
}

/// What objects that differ only in their transforms share.
pub(crate) struct Batch {
    pub material: usize,
    pub mesh: Mesh,
    pub bounds: Bounds,
    pub mirrored: bool,
    pub casts_shadows: bool,
    pub receives_shadows: bool,
}

/// One object.
pub(crate) struct Item {
    pub batch: usize,
    pub transform: Mat4,
}

impl World<'_> {
    pub fn surface<'a>(&'a self, batch: &'a Batch) -> Surface<'a> {
        Surface { material: &self.materials[batch.material], mesh: &batch.mesh, mirrored: batch.mirrored }
    }

    pub fn is_opaque(&self, batch: &Batch) -> bool {
        self.materials[batch.material].queue <= LAST_OPAQUE_QUEUE
    }

    pub fn bounds(&self, item: &Item) -> Bounds {
        self.batches[item.batch].bounds.transformed(item.transform)
    }

    /// Whether any shader reads the texture of this name.
    pub fn reads(&self, name: &str) -> bool {
        self.materials.iter().any(|material| textures_read(&material.shader().manifest).any(|(other, _)| other == name))
    }
}
