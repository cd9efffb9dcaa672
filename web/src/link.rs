//! A link's fragment: the command line's options, as `view=lfsr&taps=0xD8&moves=3R`.

use form_urlencoded::Serializer;
use pitfall81::screens::{Browser, OptionError, Options, ratatui::layout::Size};

/// The browser that a fragment opens, and the size of its grid if the link fixes that.
pub fn open(fragment: &str, mut options: Options) -> Result<(Browser, Option<Size>), OptionError> {
    let mut is_fixed = false;
    for pair in fragment.trim_start_matches('#').split('&') {
        // A plus is a space in a link, but people type polynomials as they are.
        let is_formula = pair.starts_with("taps=") && !pair.to_uppercase().contains("%2B");
        let pair = if is_formula { &pair.replace('+', "%2B") } else { pair };
        for (name, value) in form_urlencoded::parse(pair.as_bytes()) {
            options = options.set(&name, &value)?;
            is_fixed |= name == "size";
        }
    }
    let browser = options.browser()?;
    let size = is_fixed.then(|| browser.screen().buffer().area.as_size());
    Ok((browser, size))
}

pub fn fragment(browser: &Browser, size: Option<Size>) -> String {
    let size = size.map(|size| ("size", size.to_string()));
    let pairs = Serializer::new(String::new())
        .extend_pairs(browser.options().into_iter().chain(size))
        .finish();
    format!("#{}", pairs.replace("%2C", ",").replace("%40", "@"))
}
