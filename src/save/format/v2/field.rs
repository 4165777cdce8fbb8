//! How each type of field is stored.

use crate::save::format::tags::{narrow, Tagged};
use crate::save::format::wire::{List, Number, Variants, Word};
use crate::save::format::Unusable;
use nanoserde::{DeBin, SerBin};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub struct Reader<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl Reader<'_> {
    pub fn take<T: DeBin>(&mut self) -> Result<T, Unusable> {
        T::de_bin(&mut self.at, self.bytes).map_err(|_| Unusable::Damaged)
    }
}

pub trait Field: Sized {
    fn write(&self, out: &mut Vec<u8>);

    fn read(from: &mut Reader) -> Result<Self, Unusable>;

    fn write_list<'a>(items: impl ExactSizeIterator<Item = &'a Self>, out: &mut Vec<u8>)
    where
        Self: 'a,
    {
        Number(items.len() as u64).ser_bin(out);
        items.for_each(|item| item.write(out));
    }

    /// Collecting results reserves nothing, so a false count only runs into the end of the bytes.
    fn read_list<All: FromIterator<Self>>(from: &mut Reader) -> Result<All, Unusable> {
        (0..u64::read(from)?).map(|_| Self::read(from)).collect()
    }
}

/// Stores structs as a count of fields and then the fields, in the order listed.
///
/// A new field goes at the end of its list. A save from before it has a lower count, and the field keeps the value
/// that the struct's `Default` gives it. The compiler refuses a list that leaves a field out.
macro_rules! records {
    ($($kind:ident { $($field:ident),+ $(,)? })+) => {$(
        impl Field for $kind {
            fn write(&self, out: &mut Vec<u8>) {
                let $kind { $($field),+ } = self;
                ([$(stringify!($field)),+].len() as u64).write(out);
                $($field.write(out);)+
            }

            fn read(from: &mut Reader) -> Result<$kind, Unusable> {
                let (mut value, mut stored) = ($kind::default(), 0..u64::read(from)?);
                $(if stored.next().is_some() {
                    value.$field = Field::read(from)?;
                })+
                // Writing it back would lose the fields that this version does not know.
                if stored.is_empty() { Ok(value) } else { Err(Unusable::Newer) }
            }
        }
    )+};
}

pub(super) use records;

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl Field for $kind {
            fn write(&self, out: &mut Vec<u8>) {
                Number((*self).into()).ser_bin(out);
            }

            fn read(from: &mut Reader) -> Result<$kind, Unusable> {
                narrow(from.take::<Number>()?.0).ok_or(Unusable::Damaged)
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64);

impl Field for bool {
    fn write(&self, out: &mut Vec<u8>) {
        self.ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<bool, Unusable> {
        from.take()
    }
}

impl Field for String {
    fn write(&self, out: &mut Vec<u8>) {
        Word(self.clone()).ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<String, Unusable> {
        Ok(from.take::<Word>()?.0)
    }
}

impl<T: Tagged> Field for T {
    fn write(&self, out: &mut Vec<u8>) {
        self.to_variant().ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<T, Unusable> {
        T::from_variant(from.take()?).ok_or(Unusable::Newer)
    }

    fn write_list<'a>(items: impl ExactSizeIterator<Item = &'a T>, out: &mut Vec<u8>)
    where
        T: 'a,
    {
        Variants(List(items.map(T::to_variant).collect())).ser_bin(out);
    }

    fn read_list<All: FromIterator<T>>(from: &mut Reader) -> Result<All, Unusable> {
        let Variants(List(variants)) = from.take()?;
        variants.into_iter().map(|variant| T::from_variant(variant).ok_or(Unusable::Newer)).collect()
    }
}

impl<T: Field> Field for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        self.iter().for_each(|value| value.write(out));
    }

    fn read(from: &mut Reader) -> Result<Option<T>, Unusable> {
        bool::read(from)?.then(|| T::read(from)).transpose()
    }
}

impl<T: Field> Field for Arc<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }

    fn read(from: &mut Reader) -> Result<Arc<T>, Unusable> {
        T::read(from).map(Arc::new)
    }
}

impl<T: Field> Field for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write_list(self.iter(), out);
    }

    fn read(from: &mut Reader) -> Result<Vec<T>, Unusable> {
        T::read_list(from)
    }
}

impl<T: Field + Ord> Field for BTreeSet<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write_list(self.iter(), out);
    }

    fn read(from: &mut Reader) -> Result<BTreeSet<T>, Unusable> {
        T::read_list(from)
    }
}

/// As a record's fields do, an array may grow at its end.
impl<T: Field + Default, const N: usize> Field for [T; N] {
    fn write(&self, out: &mut Vec<u8>) {
        T::write_list(self.iter(), out);
    }

    fn read(from: &mut Reader) -> Result<[T; N], Unusable> {
        let mut items = Vec::<T>::read(from)?.into_iter();
        let array = std::array::from_fn(|_| items.next().unwrap_or_default());
        items.next().map_or(Ok(array), |_| Err(Unusable::Newer))
    }
}

impl<K: Field + Ord, T: Field> Field for BTreeMap<K, T> {
    fn write(&self, out: &mut Vec<u8>) {
        K::write_list(self.keys(), out);
        self.values().for_each(|value| value.write(out));
    }

    fn read(from: &mut Reader) -> Result<BTreeMap<K, T>, Unusable> {
        Vec::<K>::read(from)?.into_iter().map(|key| Ok((key, T::read(from)?))).collect()
    }
}
