//! The search of every reading of some taps and a seed for those that give what a book prints.

use std::iter;

use itertools::{Itertools, iproduct};

use super::{
    Message, ParseError, Settings,
    bits::{digits_width, marked_number, written_out},
    digits, is_separator, quoted,
    taps::Taps,
    tidy,
};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Form, Gate, Output, Setup, Shift, Word, WordWidth},
};

/// Far more than any page prints, and than it takes to tell registers of 64 bits apart.
const LONGEST: usize = 4096;
/// Two registers that agree on this many bits of output agree for ever.
const ENOUGH: usize = 2 * WordWidth::MAX.get() as usize + 1;

/// What a book prints. `0011 0001` could be output or states, so both are kept.
pub struct Printed {
    pub bits: Option<Vec<u8>>,
    states: Vec<u128>,
    /// The width that the states are written in.
    width: Option<WordWidth>,
    /// In binary, that width is exact. Hex rounds it up.
    is_binary: bool,
}

/// A reading that gives what is printed, with the settings to add to get it.
pub struct Fit {
    pub added: Settings,
    pub setup: Setup,
    gives: Evidence,
}

/// The reading that agrees with the most of what is printed.
pub struct Miss {
    pub added: Settings,
    pub setup: Setup,
    /// As in `bit 9`, counting from 1.
    pub place: String,
    pub gives: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Output,
    States,
}

impl Printed {
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let text = tidy(typed).replace("->", " ").replace(['→', '…'], " ");
        let text = text.trim_end_matches('.');
        // In `(0,1,1) (1,0,1)`, the brackets part the states.
        let words = match text.matches([')', ']']).count() > 1 {
            true => text
                .split([')', ']'])
                .map(|group| group.replace(|c| is_separator(c) || "([".contains(c), ""))
                .collect_vec(),
            false => {
                text.split(|c| is_separator(c) || "()[]".contains(c)).map(str::to_owned).collect()
            }
        };
        let words = words.into_iter().filter(|word| !word.is_empty()).collect_vec();
        let is_binary = words.iter().all(|word| digits(word, 2).is_some());
        let state =
            |word: &String| marked_number(word).or(digits(word, if is_binary { 2 } else { 10 }));
        let states: Option<Vec<u128>> = words.iter().map(state).collect();
        let states = states.filter(|states| {
            states.len() > 1 && !words.iter().all(|word| is_binary && word.len() == 1)
        });
        let bits = match Message::parse(typed) {
            Err(error) if states.is_none() => return Err(error),
            message => message.ok().map(|message| message.bits),
        };
        match bits.as_ref().map_or(words.len(), Vec::len) {
            0 => Err(ParseError::unrecognised(format!(
                "{} holds no bits and no states",
                quoted(typed)
            ))),
            count if count > LONGEST => {
                Err(ParseError::too_long("more than 4,096 bits or states; give the first few"))
            }
            _ => {
                let width = states.as_ref().and_then(|_| digits_width(&words[0]));
                Ok(Self { bits, states: states.unwrap_or_default(), width, is_binary })
            }
        }
    }

    /// The readings of `typed` that fit, simplest first, or else the nearest. Whatever `typed` gives
    /// is kept, but that its seed may be reversed and its taps counted another way.
    pub fn search(&self, typed: &Settings) -> Result<Result<Vec<Fit>, Box<Miss>>, ParseError> {
        let typed = &Settings { expect: None, ..typed.clone() };
        let (mut fits, mut nearest) = (Vec::new(), None::<(usize, Miss)>);
        for (added, setup) in self.readings(typed) {
            let (agreed, wanted, gives) = self.agreement(setup);
            if agreed == wanted {
                fits.push(Fit { added, setup, gives });
                continue;
            }
            let (score, unit) = match gives {
                Evidence::Output => (agreed, "bit"),
                Evidence::States => (agreed * usize::from(setup.lfsr.width().get()), "state"),
            };
            if nearest
                .as_ref()
                .is_none_or(|(best, miss)| (score, count(&miss.added)) > (*best, count(&added)))
            {
                nearest = Some((
                    score,
                    Miss { added, setup, place: format!("{unit} {}", agreed + 1), gives },
                ));
            }
        }
        let starts_at_seed =
            |fit: &Fit| self.states.first() == Some(&fit.setup.state.value().into());
        if fits.iter().any(starts_at_seed) {
            fits.retain(|fit| fit.gives == Evidence::Output || starts_at_seed(fit));
        }
        fits.sort_by_cached_key(|fit| count(&fit.added));
        match (fits.into_iter().unique_by(Fit::behaviour).collect_vec(), nearest) {
            (fits, _) if !fits.is_empty() => Ok(Ok(fits)),
            (_, Some((_, miss))) => Ok(Err(miss.into())),
            _ => Err(typed.setup_over(Jungle::first_setup()).map_or_else(
                |misread| misread.error.remedied_by([]),
                |_| ParseError::out_of_range("no reading of these taps can step back"),
            )),
        }
    }

    /// Why there is more than one fit, if there is.
    pub fn doubt(&self, fits: &[Fit]) -> Option<String> {
        let outputs = fits
            .iter()
            .map(|fit| Vec::from_iter(fit.setup.lfsr.stream(fit.setup.state).take(ENOUGH)));
        let outputs = outputs.collect_vec();
        let parting = (0..ENOUGH).find(|&at| !outputs.iter().map(|bits| bits[at]).all_equal());
        let advice = match parting {
            _ if fits.len() == 1 => return None,
            _ if fits.iter().any(|fit| fit.gives == Evidence::States) => {
                "give more states".to_owned()
            }
            Some(at) => format!("their output first differs at bit {}, so give more bits", at + 1),
            None => {
                "they all give the same output, so only the book's states can choose".to_owned()
            }
        };
        Some(format!("that is too little to tell {} readings apart; {advice}", fits.len()))
    }

    /// How much of the output or the states it gives, and out of how much.
    fn agreement(&self, Setup { lfsr, state, .. }: Setup) -> (usize, usize, Evidence) {
        // A book's table may start with the seed, or with the state after it.
        let states = |skipped| {
            let made = lfsr.states(state).skip(skipped).zip(&self.states);
            made.take_while(|&(made, &printed)| u128::from(made.value()) == printed).count()
        };
        let is_as_wide = !self.is_binary || self.width.is_none_or(|width| width == lfsr.width());
        let by_states = (
            if is_as_wide { states(0).max(states(1)) } else { 0 },
            self.states.len(),
            Evidence::States,
        );
        let Some(bits) = &self.bits else { return by_states };
        let agreed =
            lfsr.stream(state).zip(bits).take_while(|&(made, &printed)| made == printed).count();
        let is_states = by_states.0 > 0
            && agreed < bits.len()
            && by_states.0 * bits.len() >= agreed * by_states.1;
        if is_states { by_states } else { (agreed, bits.len(), Evidence::Output) }
    }

    /// Every reversible register that `typed` could be, with the settings to add.
    fn readings(&self, typed: &Settings) -> impl Iterator<Item = (Settings, Setup)> {
        let books = Convention::choices().map(|(_, book)| book);
        let books =
            books.into_iter().filter(|&book| typed.convention.is_none_or(|named| named == book));
        let spellings = iproduct!(books, self.widths(typed)).flat_map(move |(book, width)| {
            let added = Settings { convention: Some(book), width, ..Settings::default() };
            iter::once(None)
                .chain(recounted(typed, &added))
                .map(move |taps| Settings { taps, ..added.clone() })
        });
        let kinds = spellings.flat_map(move |added| {
            let usual = added.convention.unwrap_or(&Convention::PITFALL).kind;
            let shifts = changes(typed.shift, usual.shift, Shift::ALL);
            let forms = changes(typed.form, usual.form, Form::ALL);
            let gates = changes(typed.gate, usual.gate, Gate::ALL);
            iproduct!(shifts, forms, gates).map(move |(shift, form, gate)| Settings {
                shift,
                form,
                gate,
                ..added.clone()
            })
        });
        // A seed that does not fit as it stands may yet fit as binary.
        let wired = kinds.filter_map(move |added| {
            let all = added.clone().or(typed.clone());
            let unseeded =
                || Settings { seed: None, ..all.clone() }.setup_over(Jungle::first_setup());
            let setup = all.setup_over(Jungle::first_setup()).or_else(|_| unseeded()).ok()?;
            setup.lfsr.is_reversible().then_some((added, setup))
        });
        wired.flat_map(move |(added, setup)| {
            let emits = changes(typed.emit, setup.lfsr.kind.output, Output::ALL);
            emits.into_iter().flat_map(move |emit| {
                let added = Settings { emit, ..added.clone() };
                let mut setup = setup;
                setup.lfsr.kind.output = emit.unwrap_or(setup.lfsr.kind.output);
                self.seeds(typed, setup).into_iter().filter_map(move |seed| {
                    let added = Settings { seed, ..added.clone() };
                    let setup =
                        added.clone().or(typed.clone()).setup_over(Jungle::first_setup()).ok()?;
                    setup.lfsr.is_reversible().then_some((added, setup))
                })
            })
        })
    }

    /// No width, and then each that the seed, the states or the taps suggest.
    fn widths(&self, typed: &Settings) -> Vec<Option<WordWidth>> {
        let holding = |top: Option<u32>| WordWidth::new(top?.saturating_add(1));
        let seed = tidy(typed.seed.as_deref().unwrap_or_default());
        let of_taps = match &typed.taps {
            Some((Taps::List(cells), _)) => {
                let highest = cells.iter().copied().max();
                [highest.and_then(WordWidth::new), holding(highest)]
            }
            Some((Taps::Mask(mask), text)) => [holding(mask.checked_ilog2()), digits_width(text)],
            _ => [None; 2],
        };
        let of_seed =
            [digits_width(&seed), holding(marked_number(&seed).and_then(u128::checked_ilog2))];
        let widths = [self.width]
            .into_iter()
            .chain(of_seed)
            .chain(of_taps)
            .filter(|_| typed.width.is_none());
        iter::once(None).chain(widths).unique().collect()
    }

    /// The seed as it is, as binary and reversed. With none, those that what is printed implies.
    fn seeds(&self, typed: &Settings, Setup { lfsr, .. }: Setup) -> Vec<Option<String>> {
        let width = lfsr.width();
        let others = match typed.seed.as_deref().map(tidy) {
            Some(text) => {
                let bits = written_out(&text).filter(|bits| bits.width() == width);
                let number = || Word::new(width, marked_number(&text).or(digits(&text, 10))?);
                [bits, bits.or_else(number).map(Word::mirrored)]
            }
            None => [
                self.states.first().and_then(|&first| Word::new(width, first)),
                self.bits
                    .as_ref()
                    .and_then(|bits| lfsr.state_giving(bits.get(..width.get().into())?)),
            ],
        };
        let spelled = others.into_iter().flatten().map(|seed| Some(format!("0b{}", seed.binary())));
        iter::once(None).chain(spelled).collect()
    }
}

impl Fit {
    /// Equal for two readings that no more of the same evidence could tell apart. By its output,
    /// that includes a register and its mirror image.
    fn behaviour(&self) -> (Vec<Word>, Vec<u8>) {
        let Setup { lfsr, state, .. } = self.setup;
        let is_mirrored = self.gives == Evidence::Output && lfsr.kind.shift == Shift::Right;
        let states =
            lfsr.states(state).map(|state| if is_mirrored { state.mirrored() } else { state });
        let output =
            lfsr.stream(state).take(if self.gives == Evidence::Output { ENOUGH } else { 0 });
        (states.take(usize::from(lfsr.width().get()) + 2).collect(), output.collect())
    }
}

/// How many settings there are, which is how far a reading is from a book's own.
fn count(added: &Settings) -> usize {
    added.texts().count()
}

/// No change, and then each other value, unless one was given.
fn changes<T: Copy + PartialEq, const N: usize>(
    given: Option<T>,
    usual: T,
    all: [T; N],
) -> Vec<Option<T>> {
    let others = all.into_iter().filter(|&value| given.is_none() && value != usual);
    iter::once(None).chain(others.map(Some)).collect()
}

/// Cells that are counted from 1, or from the other end, as source code would number them.
fn recounted(typed: &Settings, added: &Settings) -> Vec<Option<(Taps, String)>> {
    let width = added.width.or(typed.width).filter(|_| added.convention == Some(&Convention::CODE));
    let masks = match (&typed.taps, width) {
        (Some((Taps::List(cells), _)), Some(_)) => {
            let mask =
                cells.iter().try_fold(0, |mask, &cell| Some(mask | 1_u128.checked_shl(cell)?));
            [mask, mask.filter(|mask| mask & 1 == 0).map(|mask| mask >> 1)]
        }
        (Some((Taps::Mask(mask), _)), Some(_)) => [Some(*mask), None],
        _ => return Vec::new(),
    };
    let [from_zero, from_one] = masks.map(|mask| Word::new(width?, mask?));
    let others = [from_one, from_zero.map(Word::mirrored), from_one.map(Word::mirrored)];
    let spelled = |cells: Word| Some((Taps::Mask(cells.value().into()), cells.to_string()));
    others.into_iter().flatten().map(spelled).collect()
}
