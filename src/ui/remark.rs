/// Something said to the player in place of the last move.
#[derive(Clone, PartialEq, Eq)]
pub enum Remark {
    Advice(String),
    Refusal(String),
}
