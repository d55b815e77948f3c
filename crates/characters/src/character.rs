use strum::{IntoStaticStr, VariantArray};

/// One of the computer's characters, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    /// A child, who is thrilled by everything.
    Pip,
    /// The ship's cook, who talks only of food.
    Cook,
    /// A tidy officer, who likes things in order.
    Plumb,
    /// The ship's doctor, who plays only chess.
    Finch,
    /// A cool captain, who counts.
    Vane,
    /// An old hand, who has seen it all.
    Admiral,
}
