/// Something said to the player in place of the last move.
#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Advice(String),
    Refusal(String),
}

impl Notice {
    pub fn text(self) -> String {
        let (Self::Advice(text) | Self::Refusal(text)) = self;
        text
    }
}
