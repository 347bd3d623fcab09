//! The names that `-W` takes, and which are on by default.

#[derive(Clone, Debug, Default)]
pub struct Warnings {}

impl Warnings {
    pub fn is_on(&self, _name: &str) -> bool {
        true
    }
}
