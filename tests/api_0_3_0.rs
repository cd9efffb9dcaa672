//! What 0.3.0 added to the library, and the links that it made. None of this may stop working.

use pitfall81::screens::Options;

/// 0.3.0 made each line of the file. Opened, it must still hold every part of that state.
#[test]
fn its_links_open_whole() {
    for link in include_str!("data/v0_3_0/links.txt").lines() {
        let pairs = Vec::from_iter(link.split('&').map(|pair| pair.split_once('=').unwrap()));
        let options =
            pairs.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value));
        let mut kept = options.unwrap().browser().unwrap().options();
        // It left out the usual view, and spelled out a step's own state beside a guess.
        kept.retain(|option| *option != ("view", "jungle".to_owned()));
        let is_steps_guess = link.ends_with("lesson=7") || link.ends_with("lesson=9");
        let stored =
            pairs.iter().filter(|(name, _)| !is_steps_guess || ["guess", "lesson"].contains(name));
        let mut stored = Vec::from_iter(stored.map(|&(name, value)| (name, value.to_owned())));
        stored.sort();
        kept.sort();
        assert_eq!(kept, stored, "{link}");
    }
}
