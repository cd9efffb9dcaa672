//! The choices that a question offers.

use itertools::Itertools;

use super::{
    Prose,
    marking::{folded, unspaced},
};

#[derive(Clone, Debug)]
pub struct Choice {
    /// The block of the step's words that it is. The board's rows count on from those.
    pub block: usize,
    /// A small letter or a number.
    pub label: String,
    /// The choice's text without and with its label, folded for comparing with a reply.
    pub spellings: [String; 2],
}

impl Choice {
    /// The lines that start with a letter such as `a)`, or else a numbered list that ends the step.
    pub fn all_in(words: &Prose, board: &[Vec<String>]) -> Vec<Self> {
        let blocks = words.0.iter().map(|block| block.lead.clone() + &block.text());
        let lines = blocks.chain(board.iter().map(|row| row.join(" "))).collect_vec();
        let all = lines.iter().enumerate().filter_map(|(block, line)| {
            let line = line.trim_start_matches(['-', '*', '+', ' ']);
            let (marker, text) = line.split_once(' ')?;
            let label = Self::label_in(marker)?.to_lowercase();
            Some(Self { block, label, spellings: [text, line].map(|text| unspaced(&folded(text))) })
        });
        let (numbered, lettered): (Vec<_>, Vec<_>) =
            all.partition(|choice| choice.label.starts_with(char::is_numeric));
        let ends_step = numbered.last().is_some_and(|last| last.block + 1 == lines.len());
        let choices = if lettered.is_empty() && ends_step { numbered } else { lettered };
        if choices.len() > 1 { choices } else { Vec::new() }
    }

    /// The `b` of `b)`, `(b)` or `b.`.
    pub fn label_in(marker: &str) -> Option<&str> {
        let label = marker.strip_prefix('(').unwrap_or(marker).strip_suffix([')', '.'])?;
        let is_letter =
            label.len() == 1 && label.starts_with(|c| matches!(c, 'a'..='h' | 'A'..='H'));
        (is_letter || label.parse().is_ok_and(|number: u8| (1..=9).contains(&number)))
            .then_some(label)
    }
}
