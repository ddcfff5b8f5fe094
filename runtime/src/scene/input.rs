//! Values that follow time, the cursor or keys.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::Value;

/// What drives a property or global. A stage follows time itself; a window supplies the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "source", rename_all = "lowercase", deny_unknown_fields)]
pub enum Input {
    /// Goes from one number or vector to the other and back once a period.
    Time {
        #[serde(default = "number::<0>")]
        from: Value,
        #[serde(default = "number::<1>")]
        to: Value,
        #[serde(default = "float::<2>")]
        period: f32,
        #[serde(default)]
        wave: Wave,
    },
    /// The world position under the cursor, trailing it by `smoothing` seconds.
    Cursor {
        #[serde(default)]
        smoothing: f32,
    },
    /// Changes by `speed` a second while a key is held.
    Keys {
        increase: String,
        decrease: String,
        #[serde(default = "float::<1>")]
        speed: f32,
        min: Option<f32>,
        max: Option<f32>,
    },
}

/// The course of a value over one period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Ramp,
}

impl Input {
    /// The value of an input that follows time, if its two ends are alike.
    pub fn at(&self, time: f32) -> Option<Value> {
        let Self::Time { from, to, period, wave } = self else { return None };
        let phase = (time / period).rem_euclid(1.0);
        let amount = match wave {
            Wave::Sine => (1.0 - (phase * TAU).cos()) / 2.0,
            Wave::Triangle => 1.0 - (2.0 * phase - 1.0).abs(),
            Wave::Ramp => phase,
        };
        let mix = |(from, to): (&f32, &f32)| from + (to - from) * amount;
        match (from, to) {
            (Value::Number(from), Value::Number(to)) => Some(Value::Number(mix((from, to)))),
            (Value::Numbers(from), Value::Numbers(to)) if from.len() == to.len() => {
                Some(Value::Numbers(from.iter().zip(to).map(mix).collect()))
            }
            _ => None,
        }
    }
}

fn float<const N: u8>() -> f32 {
    N.into()
}

fn number<const N: u8>() -> Value {
    Value::Number(N.into())
}
