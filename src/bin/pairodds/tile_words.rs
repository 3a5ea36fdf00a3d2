//! The arguments that are tiles: the hand, and the words after each `--seen`.
//!
//! A derived parser would run the lots of seen tiles together, though each may be in a notation of its
//! own. Nor would it tell in which order the words came.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

const HAND_HELP: &str = "13 or 14 tiles, as 1122m 3344p 567s 12z; or a pasted list or link";
const SEEN_HELP: &str = "\
The tiles that are face up: discards, called sets and dora indicators. A called tile counts once, \
though it lies in both a river and a set. This takes every word up to the next flag, and may be \
repeated. After a call, give them all, or add --unseen";

pub struct TileWords {
    pub hand: Vec<String>,
    /// The words after each `--seen`, joined by spaces.
    pub seen_lots: Vec<String>,
    /// Whether the parser has given the hand a word that may be meant for `--seen`.
    pub are_mixed: bool,
}

impl Args for TileWords {
    fn augment_args(command: Command) -> Command {
        let words = |id| Arg::new(id).num_args(1..).action(ArgAction::Append);
        let hand = words("hand").value_name("HAND").help(HAND_HELP);
        let seen = words("seen").value_name("TILES").help(SEEN_HELP);
        command
            .arg(hand.required_unless_present("seen"))
            .arg(seen.long("seen").requires("clock"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for TileWords {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let hand = matches.get_many("hand").into_iter().flatten();
        let mut seen_lots = Vec::new();
        for words in matches.get_occurrences("seen").into_iter().flatten() {
            seen_lots.push(words.cloned().collect::<Vec<String>>().join(" "));
        }
        Ok(Self {
            hand: hand.cloned().collect(),
            seen_lots,
            are_mixed: are_mixed(matches),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Whether a word of the hand may be meant for `--seen`. clap ends a flag's words at one that is
/// attached by `=`, so in `--seen=5s 1z` the hand gets the `1z`.
fn are_mixed(matches: &ArgMatches) -> bool {
    let places_of = |id| matches.indices_of(id).into_iter().flatten();
    let (Some(first), Some(last)) = (places_of("hand").min(), places_of("hand").max()) else {
        return false;
    };
    places_of("seen").any(|place| place + 1 == first || (first..last).contains(&place))
}
