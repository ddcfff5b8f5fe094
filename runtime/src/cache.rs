//! Keeps GPU objects from one frame to the next, for as long as frames ask for them.

use std::convert::Infallible;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(crate) struct Cache<K, V> {
    /// Each value with the number of frames that have ended since it was last asked for.
    entries: FxHashMap<K, (V, u32)>,
    lifetime: u32,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    /// An entry is dropped once `lifetime` frames in a row have not asked for it.
    pub fn new(lifetime: u32) -> Self {
        Self { entries: FxHashMap::default(), lifetime }
    }

    pub fn get(&mut self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let Ok(value) = self.try_get(key, |key| Ok::<_, Infallible>(make(key)));
        value
    }

    pub fn try_get<E>(&mut self, key: K, make: impl FnOnce(&K) -> Result<V, E>) -> Result<V, E> {
        if let Some((value, age)) = self.entries.get_mut(&key) {
            *age = 0;
            return Ok(value.clone());
        }
        let value = make(&key)?;
        self.entries.insert(key, (value.clone(), 0));
        Ok(value)
    }

    pub fn end_frame(&mut self) {
        self.entries.retain(|_, (_, age)| {
            *age += 1;
            *age <= self.lifetime
        });
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }
}
