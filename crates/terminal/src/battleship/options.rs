//! The options that several commands take, and how their values are read.

use anyhow::Context;
use battleship::{Level, Method, Preset, Rules, RulesError, Setup, Size};
use clap::Args;

use crate::{choice::one_of, text};

#[derive(Args, Default, PartialEq)]
pub struct RulesOptions {
    /// The rules to start from [default: classic]
    #[arg(long, ignore_case = true, value_parser = one_of(Preset::ALL, Preset::name))]
    preset: Option<Preset>,
    /// Another board, rows by columns, like 8x12
    #[arg(long, value_parser = size)]
    size: Option<Size>,
    /// Another fleet: the length of every ship, like 5,4,3,3,2
    #[arg(long, value_name = "LENGTHS", value_parser = lengths)]
    fleet: Option<Lengths>,
    /// Ships may not touch, even at corners
    #[arg(long)]
    apart: bool,
}

/// Under its own name, clap takes this for one value and not for a repeated option.
type Lengths = Vec<u8>;

impl RulesOptions {
    pub fn rules(self) -> Result<Rules, RulesError> {
        let mut setup = Setup::from(self.preset.unwrap_or(Preset::Classic).rules());
        if let Some(size) = self.size {
            (setup.rows, setup.columns) = (size.rows(), size.columns());
        }
        setup.fleet = self.fleet.unwrap_or(setup.fleet);
        setup.apart |= self.apart;
        setup.try_into()
    }

    /// The rules for a board and a fleet, written as the options take them.
    pub fn parse(board: &str, fleet: &str, apart: bool) -> anyhow::Result<Rules> {
        let (size, fleet) = (Some(size(board)?), Some(lengths(fleet)?));
        Ok(Self { preset: None, size, fleet, apart }.rules()?)
    }
}

#[derive(Args, Default, PartialEq)]
pub struct LevelOption {
    /// How well the computer plays [default: medium, or admiral with --samples]
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
}

impl LevelOption {
    /// Only the Admiral fires from the odds, so to ask for samples is to ask for the Admiral.
    pub fn level(&self, method: Method) -> Level {
        self.level.unwrap_or(if method == Method::Best { Level::default() } else { Level::Admiral })
    }
}

/// `Classic (10×10; ships 5, 4, 3, 3 and 2)`.
pub fn describe(rules: Rules) -> String {
    let preset = Preset::ALL.iter().find(|preset| preset.rules() == rules);
    let name = preset.map_or("House rules", |preset| preset.name());
    let lengths = text::list(rules.ships().map(battleship::Ship::length), "and");
    let apart = if rules.apart() { ", kept apart" } else { "" };
    format!("{name} ({}; ships {lengths}{apart})", rules.size())
}

/// The items of a list, however it is punctuated.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty())
}

fn size(text: &str) -> anyhow::Result<Size> {
    let side = |text: &str| text.trim().parse::<u32>().ok();
    let (rows, columns) = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| side(rows).zip(side(columns)))
        .context("A size is rows by columns, like 10x10.")?;
    let sides = u8::try_from(rows).ok().zip(u8::try_from(columns).ok());
    Ok(sides.and_then(|(rows, columns)| Size::new(rows, columns)).ok_or(RulesError::Size)?)
}

fn lengths(text: &str) -> anyhow::Result<Lengths> {
    let lengths = items(text).flat_map(str::split_whitespace).map(|length| length.parse().ok());
    lengths.collect::<Option<_>>().context("A fleet is its ships' lengths, like 5,4,3,3,2.")
}
