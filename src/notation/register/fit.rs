//! Which readings give what a book prints, or else which comes nearest.

use itertools::{Itertools, iproduct};

use super::{
    Printed, Settings,
    readings::{Candidate, all_readings, usual_readings},
};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, DECIDING_BITS, Heading, Setup, Shift, Word},
    notation::{BitOrder, Fault, ParseError, Spelling},
};

/// Shares of what is printed are compared in this many parts.
const PARTS_OF_PRINTED: usize = 1 << 12;

pub struct Fits {
    /// The simplest first. There is at least one.
    pub readings: Vec<Candidate>,
    pub notes: Vec<Fault>,
}

/// The reading that agrees with the most of what is printed.
pub struct Miss {
    pub added: Settings,
    pub setup: Setup,
    /// As in `bit 9`, counting from 1.
    pub place: String,
    pub evidence: Evidence,
}

/// What the printed text is taken to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Output,
    States,
    /// States that run back in time from the seed.
    EarlierStates,
}

/// The printed output in one order, and the setting to add for that order.
type OutputInOrder = (Option<BitOrder>, Vec<u8>);

/// A reading, against what is printed.
struct Trial {
    added: Settings,
    setup: Setup,
    evidence: Evidence,
    /// How many bits or states it gives before the first that it does not.
    agreed: usize,
    printed: usize,
}

impl Printed {
    pub fn search(&self, typed: &Settings) -> Result<Result<Fits, Box<Miss>>, ParseError> {
        let typed = &Settings { expect: None, ..typed.clone() };
        let outputs = self.outputs(typed.bit_order)?;
        let readings = all_readings(typed, self).into_iter();
        let trials = readings.filter_map(|reading| self.best_trial(reading, &outputs, typed));
        let (fits, misses): (Vec<_>, Vec<_>) = trials.partition(Trial::fits);
        if !fits.is_empty() {
            return Ok(Ok(self.simplest(fits)));
        }
        // Of equals, the first is kept.
        let nearest = misses.into_iter().rev().max_by_key(|miss| {
            (miss.setup.lfsr.is_reversible(), miss.bits_agreed(), usize::MAX - miss.changes())
        });
        let Some(Trial { added, setup, evidence, agreed, .. }) = nearest else {
            let misread = typed.setup_over(Jungle::first_setup()).err();
            let no_state =
                || ParseError::out_of_range("no reading of these taps has states of that width");
            return Err(misread.map_or_else(no_state, |misread| misread.error.remedied_by([])));
        };
        let unit = if evidence == Evidence::Output { "bit" } else { "state" };
        Ok(Err(Miss { added, setup, place: format!("{unit} {}", agreed + 1), evidence }.into()))
    }

    /// If it is one state that some books' own readings soon reach: the step, and those readings.
    pub fn as_later_state(&self, typed: &Settings) -> Option<(usize, Vec<Settings>)> {
        let printed = Word::from_digits(&self.output.as_ref()?.bits)?;
        let soon = 2 * usize::from(printed.width().get());
        let books = usual_readings(typed).ok()?.into_iter();
        let books =
            books.filter(|(added, _)| (added.form, added.shift, added.gate) == (None, None, None));
        let reached = books.filter_map(|(added, setup)| {
            let mut states = setup.lfsr.states(setup.state).take(soon + 1);
            Some((states.position(|state| state == printed)?, added))
        });
        let soonest = reached.min_set_by_key(|&(step, _)| step);
        Some((soonest.first()?.0, soonest.into_iter().map(|(_, added)| added).collect()))
    }

    /// The output in each order that is worth trying.
    fn outputs(&self, given: Option<BitOrder>) -> Result<Vec<OutputInOrder>, ParseError> {
        let Some(output) = self.output.clone() else { return Ok(Vec::new()) };
        if let Some(order) = given {
            return Ok(vec![(None, output.in_order(order)?.bits)]);
        }
        let low_first = if output.spelling == Spelling::Bits {
            None
        } else {
            BitOrder::Lsb.arrange(&output.bits)
        };
        Ok([(None, output.bits)]
            .into_iter()
            .chain(low_first.map(|bits| (Some(BitOrder::Lsb), bits)))
            .collect())
    }

    /// Tries a reading against each thing that the printed text could be, and keeps the best.
    fn best_trial(
        &self,
        (added, setup): Candidate,
        outputs: &[OutputInOrder],
        typed: &Settings,
    ) -> Option<Trial> {
        let Setup { lfsr, state, .. } = setup;
        let by_output = outputs.iter().map(|(order, bits)| {
            let agreed =
                lfsr.stream(state).zip(bits).take_while(|&(made, &bit)| made == bit).count();
            (Evidence::Output, *order, agreed, bits.len())
        });
        // A table may start with the seed or with the state after it. One state alone is the next.
        let starts: &[usize] = match self.states.len() {
            _ if !self.allows(lfsr.width()) => &[],
            1 if typed.seed.is_some() => &[1],
            0 | 1 => &[],
            _ => &[0, 1],
        };
        let ways =
            [(Evidence::States, Some(lfsr)), (Evidence::EarlierStates, lfsr.going(Heading::Back))];
        let by_states = iproduct!(ways, starts).filter_map(|((evidence, going), &start)| {
            let made = going?.states(state).skip(start).zip(&self.states);
            let agreed = made
                .take_while(|(made, printed)| u128::from(made.value()) == printed.value)
                .count();
            let is_whole = start == 0 && agreed == self.states.len();
            (evidence == Evidence::States || is_whole).then_some((
                evidence,
                None,
                agreed,
                self.states.len(),
            ))
        });
        let tries = by_output.chain(by_states).collect_vec().into_iter().rev();
        let (evidence, bit_order, agreed, printed) =
            tries.max_by_key(|&(.., agreed, printed)| agreed * PARTS_OF_PRINTED / printed)?;
        Some(Trial { added: Settings { bit_order, ..added }, setup, evidence, agreed, printed })
    }

    /// Leaves out the fits that are far-fetched, and those that only repeat a simpler one.
    fn simplest(&self, mut fits: Vec<Trial>) -> Fits {
        prefer(&mut fits, |fit| fit.evidence != Evidence::EarlierStates);
        let first_state = self.states.first().map(|state| state.value);
        let starts_at_seed = |fit: &Trial| first_state == Some(fit.setup.state.value().into());
        if fits.iter().any(starts_at_seed) {
            fits.retain(|fit| fit.evidence == Evidence::Output || starts_at_seed(fit));
        }
        // A register that cannot step back is seldom meant, unless it is just as it was typed.
        prefer(&mut fits, |fit| fit.setup.lfsr.is_reversible() || fit.is_as_typed());
        fits.sort_by_cached_key(Trial::changes);

        let distinct = Vec::from_iter((0..fits.len()).unique_by(|&index| fits[index].behaviour()));
        let mut notes =
            Vec::from_iter(doubt(&distinct.iter().map(|&index| &fits[index]).collect_vec()));
        if fits[0].evidence == Evidence::EarlierStates {
            notes.push(
                "those states run back in time, as `lfsr trace --back` prints them".to_owned(),
            );
        }
        let kept = fits
            .into_iter()
            .enumerate()
            .filter(|(index, fit)| distinct.contains(index) || fit.adds_only_a_book());
        Fits {
            readings: kept.map(|(_, fit)| (fit.added, fit.setup)).collect(),
            notes: notes.into_iter().map(|note| Fault::new(note, [])).collect(),
        }
    }
}

impl Trial {
    const fn fits(&self) -> bool {
        self.agreed == self.printed
    }

    fn bits_agreed(&self) -> usize {
        let each =
            if self.evidence == Evidence::Output { 1 } else { self.setup.lfsr.width().get() };
        self.agreed * usize::from(each)
    }

    /// How many settings it adds, which is how far it is from a book's own reading.
    fn changes(&self) -> usize {
        self.added.texts().count()
    }

    fn is_as_typed(&self) -> bool {
        self.changes() == 1 && self.added.convention == Some(&Convention::PITFALL)
    }

    /// Every book whose reading fits is named, since a reader looks for their own.
    fn adds_only_a_book(&self) -> bool {
        self.changes() == 1 + self.added.bit_order.iter().len()
            && self.added.convention != Some(&Convention::CODE)
    }

    /// Equal for two readings that no more of the same evidence could tell apart. By its output,
    /// that includes a register and its mirror image.
    fn behaviour(&self) -> (Vec<Word>, Vec<u8>) {
        let (Setup { lfsr, state, .. }, is_output) =
            (self.setup, self.evidence == Evidence::Output);
        let is_mirrored = is_output && lfsr.kind.shift == Shift::Right;
        let states =
            lfsr.states(state).map(|state| if is_mirrored { state.mirrored() } else { state });
        let output = lfsr.stream(state).take(if is_output { DECIDING_BITS } else { 0 });
        (states.take(usize::from(lfsr.width().get()) + 2).collect(), output.collect())
    }
}

/// Keeps only those that pass the test, unless none does.
fn prefer(fits: &mut Vec<Trial>, test: impl Fn(&Trial) -> bool) {
    if fits.iter().any(&test) {
        fits.retain(test);
    }
}

/// Why there is more than one fit, if there is.
fn doubt(fits: &[&Trial]) -> Option<String> {
    let output =
        |fit: &&Trial| Vec::from_iter(fit.setup.lfsr.stream(fit.setup.state).take(DECIDING_BITS));
    let outputs = fits.iter().map(output).collect_vec();
    let advice = match (0..DECIDING_BITS)
        .find(|&at| !outputs.iter().map(|bits| bits[at]).all_equal())
    {
        _ if fits.len() == 1 => return None,
        _ if fits.iter().any(|fit| fit.evidence != Evidence::Output) => {
            "give more states".to_owned()
        }
        Some(at) => format!("their output first differs at bit {}, so give more bits", at + 1),
        None => "they all give the same output, so only the book's states can choose".to_owned(),
    };
    Some(format!("that is too little to tell {} readings apart; {advice}", fits.len()))
}
