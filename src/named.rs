//! The names that users type for an enum's variants.

/// Gives an enum `ALL`, `NAMES` and `name`. The compiler checks that no variant is left out.
macro_rules! named {
    ($type:ident { $($variant:ident: $name:literal),+ $(,)? }) => {
        #[allow(dead_code, reason = "few enums need all of these")]
        impl $type {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];
            pub(crate) const NAMES: [(&'static str, Self); Self::ALL.len()] =
                [$(($name, Self::$variant)),+];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|variant| variant.name() == name)
            }

            /// The variant after it, or the first after the last.
            pub(crate) const fn next(self) -> Self {
                Self::ALL[(self as usize + 1) % Self::ALL.len()]
            }
        }
    };
}

pub(crate) use named;
