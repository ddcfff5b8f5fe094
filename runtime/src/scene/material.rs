//! A material as a scene file writes it.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::is_default;

/// A shader's name and the values to give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MaterialSettings {
    pub shader: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Vec<String>,
    pub queue: Option<i32>,
    #[serde(flatten)]
    pub values: BTreeMap<String, Value>,
}

/// The value of a property or global.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, a list of numbers, a list of such lists or the name of a texture")]
pub enum Value {
    Number(f32),
    Switch(bool),
    /// A colour, a vector, a matrix row by row, or an array of numbers.
    Numbers(Vec<f32>),
    /// An array of vectors or matrices.
    Array(Vec<Vec<f32>>),
    Texture(String),
}

/// Textures for the properties that materials leave unset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StandIns {
    pub normal: Vec<String>,
    pub color: Vec<String>,
    pub cube: Vec<String>,
}

impl Value {
    /// The value as one number, if it is one.
    pub fn number(&self) -> Option<f32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Switch(on) => Some(f32::from(*on)),
            _ => None,
        }
    }

    /// The numbers of a number or a flat list.
    pub fn numbers(&self) -> Option<Vec<f32>> {
        match self {
            Self::Numbers(numbers) => Some(numbers.clone()),
            other => other.number().map(|number| vec![number]),
        }
    }

    /// The numbers of each element of a uniform. In an array, each number of a flat list is an element.
    pub(crate) fn elements(&self, is_array: bool) -> Vec<Vec<f32>> {
        match self {
            Self::Array(elements) => elements.clone(),
            Self::Numbers(numbers) if is_array => numbers.iter().map(|&number| vec![number]).collect(),
            other => other.numbers().into_iter().collect(),
        }
    }
}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl<const N: usize> From<[f32; N]> for Value {
    fn from(numbers: [f32; N]) -> Self {
        Self::Numbers(numbers.into())
    }
}

impl FromStr for Value {
    type Err = std::convert::Infallible;

    /// Reads a value as a command line gives it: `0.5`, `1,0,0`, `#ff8800`, any TOML value, or else a texture.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let listed: Result<Vec<f32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        Ok(match listed.ok().or_else(|| hex_color(text)) {
            Some(numbers) if numbers.len() == 1 => Self::Number(numbers[0]),
            Some(numbers) => Self::Numbers(numbers),
            None => toml::de::ValueDeserializer::parse(text)
                .and_then(Self::deserialize)
                .unwrap_or_else(|_| Self::Texture(text.into())),
        })
    }
}

fn hex_color(text: &str) -> Option<Vec<f32>> {
    let digits = text.strip_prefix('#').filter(|digits| matches!(digits.len(), 6 | 8))?;
    let bytes = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(bytes[4 - digits.len() / 2..].iter().map(|&byte| f32::from(byte) / 255.0).collect())
}

#[cfg(test)]
mod tests {
    use super::Value;

    #[test]
    fn reads_values_as_people_type_them() {
        let read = |text: &str| text.parse::<Value>().unwrap();
        assert_eq!(read(".5"), Value::Number(0.5));
        assert_eq!(read("true"), Value::Switch(true));
        assert_eq!(read("1, 0,2"), Value::Numbers(vec![1.0, 0.0, 2.0]));
        assert_eq!(read("[1, 0.5]"), Value::Numbers(vec![1.0, 0.5]));
        assert_eq!(read("#ff0033"), Value::Numbers(vec![1.0, 0.0, 0.2]));
        assert_eq!(read("[[1], [2]]"), Value::Array(vec![vec![1.0], vec![2.0]]));
        assert_eq!(read("rock.png"), Value::Texture("rock.png".into()));
    }
}
