//! Enums whose variants have names, for users to type or to read.

/// Declares a plain enum with `ALL`, `NAMES` and `name`. It prints as its name.
macro_rules! named {
    ($($(#[$meta:meta])* $visibility:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$meta])*
        $visibility enum $type {
            $($(#[$variant_meta])* $variant),+
        }

        #[allow(dead_code, reason = "few enums need all of these")]
        impl $type {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];
            pub(crate) const NAMES: [(&'static str, Self); Self::ALL.len()] =
                [$(($name, Self::$variant)),+];

            pub(crate) const fn name(self) -> &'static str {
                Self::NAMES[self as usize].0
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|variant| variant.name() == name)
            }

            /// The variant after it, or the first after the last.
            pub(crate) const fn next(self) -> Self {
                Self::ALL[(self as usize + 1) % Self::ALL.len()]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    )+};
}

pub(crate) use named;
