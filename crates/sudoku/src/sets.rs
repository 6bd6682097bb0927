//! Sets of digits and of cells, as bits. In JSON they are sorted arrays.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Digit};

macro_rules! bit_set {
    ($set:ident of $size:literal $item:ident in $bits:ty, $list:literal) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(from = $list, into = $list)]
        #[ts(as = $list)]
        pub struct $set($bits);

        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub fn contains(self, item: $item) -> bool {
                self.meets(Self::only(item))
            }

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros()))
            }

            /// Its member, if it has exactly one.
            pub fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self;
                std::iter::from_fn(move || {
                    let item = rest.first()?;
                    rest.0 &= rest.0 - 1;
                    Some(item)
                })
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | Self::only(item))
            }
        }

        impl From<Vec<$item>> for $set {
            fn from(items: Vec<$item>) -> Self {
                items.into_iter().collect()
            }
        }

        impl From<$set> for Vec<$item> {
            fn from(set: $set) -> Self {
                set.iter().collect()
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

bit_set!(Digits of 9 Digit in u16, "Vec<Digit>");
bit_set!(Cells of 81 Cell in u128, "Vec<Cell>");

impl Cells {
    pub(crate) fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    /// The cells that share a unit with each of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }
}
