//! A record in its one spelling: compact JSON with sorted keys. A checksum of it survives
//! indentation and line ends. It is made without a tree, which would take thirty times its size.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize};
use sha2::{Digest, Sha256};

use super::layout::{MAX_VALUES, hexadecimal};
use crate::failure::FileFault;

const MAX_DEPTH: u8 = 32;
/// A record is in a section, in the file.
const RECORD_DEPTH: u8 = 2;

#[derive(Default)]
pub struct Canonical {
    text: Vec<u8>,
    values: u32,
    /// Serde's errors carry only a message, so a passed limit is kept here.
    pub(super) fault: Option<FileFault>,
}

impl Canonical {
    /// It fails on a record that a reader would refuse.
    pub fn of(record: &impl Serialize) -> Result<Self, FileFault> {
        let json = serde_json::to_string(record).map_err(FileFault::bad_entry)?;
        let mut canonical = Self::default();
        match canonical.next().deserialize(&mut serde_json::Deserializer::from_str(&json)) {
            Ok(()) => Ok(canonical),
            Err(error) => Err(canonical.fault.unwrap_or_else(|| FileFault::bad_entry(error))),
        }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.text).expect("JSON is UTF-8")
    }

    pub fn digest(&self) -> String {
        hexadecimal(&Sha256::digest(&self.text))
    }

    /// Reads another record in place of this one.
    pub(super) fn next(&mut self) -> Respelling<'_> {
        self.text.clear();
        self.values = 0;
        Respelling { record: self, depth: RECORD_DEPTH }
    }
}

/// Appends one value to a record.
pub(super) struct Respelling<'a> {
    record: &'a mut Canonical,
    depth: u8,
}

impl Respelling<'_> {
    fn write<E: de::Error>(&mut self, scalar: impl Serialize) -> Result<(), E> {
        serde_json::to_writer(&mut self.record.text, &scalar).map_err(E::custom)
    }

    fn refuse<E: de::Error>(&mut self, fault: FileFault) -> Result<(), E> {
        self.record.fault = Some(fault);
        Err(E::custom("past a limit"))
    }

    fn open<E: de::Error>(&mut self, bracket: u8) -> Result<(), E> {
        if self.depth == MAX_DEPTH {
            return self.refuse(FileFault::TooDeep { most: MAX_DEPTH });
        }
        self.record.text.push(bracket);
        Ok(())
    }

    fn close(&mut self, bracket: u8) {
        self.record.text.pop_if(|last| *last == b',');
        self.record.text.push(bracket);
    }

    fn inner(&mut self) -> Respelling<'_> {
        Respelling { record: self.record, depth: self.depth + 1 }
    }
}

impl<'de> DeserializeSeed<'de> for Respelling<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(mut self, json: D) -> Result<(), D::Error> {
        if self.record.values > MAX_VALUES {
            return self.refuse(FileFault::TooManyValues { most: MAX_VALUES });
        }
        self.record.values += 1;
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Respelling<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E: de::Error>(mut self) -> Result<(), E> {
        self.write(())
    }

    fn visit_bool<E: de::Error>(mut self, value: bool) -> Result<(), E> {
        self.write(value)
    }

    fn visit_i64<E: de::Error>(mut self, value: i64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_u64<E: de::Error>(mut self, value: u64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_f64<E: de::Error>(mut self, value: f64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_str<E: de::Error>(mut self, value: &str) -> Result<(), E> {
        self.write(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.open(b'[')?;
        while items.next_element_seed(self.inner())?.is_some() {
            self.record.text.push(b',');
        }
        self.close(b']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<(), A::Error> {
        self.open(b'{')?;
        let start = self.record.text.len();
        let (mut spans, mut is_sorted) = (BTreeMap::<String, _>::new(), true);
        while let Some(key) = entries.next_key::<String>()? {
            let from = self.record.text.len() - start;
            self.write(&key)?;
            self.record.text.push(b':');
            entries.next_value_seed(self.inner())?;
            self.record.text.push(b',');
            is_sorted &= spans.last_key_value().is_none_or(|(last, _)| *last < key);
            spans.insert(key, from..self.record.text.len() - start);
        }
        if !is_sorted {
            let unsorted = self.record.text.split_off(start);
            spans.into_values().for_each(|span| self.record.text.extend(&unsorted[span]));
        }
        self.close(b'}');
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn a_record_is_spelt_as_its_sorted_tree_would_be() {
        let json = r#"{ "z": [1, -2, 0.5, 1e2, [], {}, ","], "\u00e9": {"b": null, "a": true},
            "a\"": "first", "a#": "tab\t", "a\"": "last" }"#;
        let mut record = Canonical::default();
        record.next().deserialize(&mut serde_json::Deserializer::from_str(json)).unwrap();
        let mut tree: Value = serde_json::from_str(json).unwrap();
        tree.sort_all_objects();
        assert_eq!(record.as_str(), tree.to_string());
    }
}
