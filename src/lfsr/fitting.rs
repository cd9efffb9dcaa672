//! Every register of a stated width that gives some output.
//!
//! Each bit after the first few is a sum of the bits before it, which is one equation in the
//! taps. Gaussian elimination solves them all together.

use super::{Gate, Kind, Lfsr, Output, Polynomial, Word, WordWidth};

/// An equation has a 1 for each term in its sum, and then the sum itself in this place.
const SUM: u32 = WordWidth::MAX.get() as u32;

#[derive(Clone, Debug)]
pub struct Fitting<'a> {
    output: &'a [u8],
    kind: Kind,
    width: WordWidth,
    /// For each term, the equation in which it is the highest. A term that has none is free.
    equations: Vec<Option<u128>>,
}

impl<'a> Fitting<'a> {
    /// `None` if no register fits, or the output is shorter than the width.
    pub fn of(output: &'a [u8], kind: Kind, width: WordWidth) -> Option<Self> {
        let cells = usize::from(width.get());
        let mut equations = vec![None; cells];
        for bits in output.windows(cells + 1) {
            let sum = bits[cells] ^ u8::from(kind.gate == Gate::Xnor);
            let terms = bits[..cells].iter().rfold(0, |terms, &bit| terms << 1 | u128::from(bit));
            let mut equation = terms | u128::from(sum) << SUM;
            while let Some(highest) = (equation as u64).checked_ilog2() {
                equation ^= *equations[highest as usize].get_or_insert(equation);
            }
            // No terms are left, so this says that 0 = 1.
            if equation != 0 {
                return None;
            }
        }
        (output.len() >= cells).then_some(Self { output, kind, width, equations })
    }

    pub fn count(&self) -> u128 {
        1 << self.equations.iter().filter(|equation| equation.is_none()).count()
    }

    /// Each register with its seed. Those that can step back come first.
    pub fn registers(&self) -> impl Iterator<Item = (Lfsr, Word)> {
        // A register that cannot step back may have no state from which these bits enter.
        let kinds = [self.kind, Kind { output: Output::Leaving, ..self.kind }];
        (0..self.count()).filter_map(move |index| {
            let mut wirings =
                kinds.into_iter().map(|kind| kind.wired(self.width, self.terms(index)));
            wirings.find_map(|lfsr| Some((lfsr, lfsr.state_giving(self.output)?)))
        })
    }

    /// The solution whose free terms are the bits of `index`. The term that steps back is inverted.
    fn terms(&self, index: u128) -> Polynomial {
        let (mut terms, mut place) = (0, self.count());
        for (power, equation) in self.equations.iter().enumerate() {
            let is_tapped = match equation {
                Some(equation) => (equation & (terms | 1 << SUM)).count_ones() % 2 == 1,
                None => {
                    place >>= 1;
                    (index & place != 0) != (power == 0)
                }
            };
            terms |= u128::from(is_tapped) << power;
        }
        Polynomial(terms)
    }
}
