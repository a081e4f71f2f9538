//! Boils any serialisable value down to one number, in which a field at zero leaves no trace.
//!
//! Fields count by name, not by place. So a struct can gain a field, and while that is zero, false,
//! empty or `None`, its digest is what it was before.

use serde::ser::{self, Serialize, Serializer};

type Digested = Result<u64, std::fmt::Error>;

pub fn digest(value: &(impl Serialize + ?Sized)) -> u64 {
    value.serialize(Sum::default()).expect("run state is plain data")
}

/// A digest under a name. Zero stays zero.
pub fn named(name: &str, value: u64) -> u64 {
    if value == 0 { 0 } else { mix(digest(name), value) }
}

/// The finaliser of SplitMix64, after which every bit of both inputs affects every bit of the result.
pub fn mix(key: u64, value: u64) -> u64 {
    let mut bits = key.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ value;
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[derive(Default)]
struct Sum {
    total: u64,
    items: u64,
    /// In a list even a zero counts, because it makes the list longer.
    is_list: bool,
}

impl Sum {
    fn of_variant(variant: &str) -> Result<Self, std::fmt::Error> {
        Ok(Self { total: digest(variant), ..Self::default() })
    }

    fn add_field(&mut self, name: &str, value: u64) {
        self.total = self.total.wrapping_add(named(name, value));
    }

    fn add_item(&mut self, value: u64) {
        self.items += 1;
        if value != 0 || self.is_list {
            self.total = self.total.wrapping_add(mix(self.items, value));
        }
    }
}

macro_rules! whole_numbers {
    ($($method:ident($number:ty)),*) => {
        $(fn $method(self, value: $number) -> Digested {
            Ok(value as u64)
        })*
    };
}

impl Serializer for Sum {
    type Ok = u64;
    type Error = std::fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = ser::Impossible<u64, Self::Error>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    whole_numbers!(serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));
    whole_numbers!(serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    whole_numbers!(serialize_bool(bool), serialize_char(char));

    fn serialize_f32(self, value: f32) -> Digested {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Digested {
        // Platforms differ in which zero `min` and `max` return.
        Ok(if value == 0.0 { 0 } else { value.to_bits() })
    }

    fn serialize_str(self, text: &str) -> Digested {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Digested {
        Ok(crc32fast::hash(bytes).into())
    }

    fn serialize_none(self) -> Digested {
        Ok(0)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Digested {
        Ok(mix(0, digest(value)))
    }

    fn serialize_unit(self) -> Digested {
        Ok(0)
    }

    fn serialize_unit_struct(self, _: &str) -> Digested {
        Ok(1)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Digested {
        Ok(digest(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Digested {
        Ok(digest(value))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Digested {
        Ok(mix(digest(variant), digest(value)))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Self::Error> {
        Ok(Self { is_list: true, ..self })
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Self::Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Self::Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Self::Error> {
        Self::of_variant(variant)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Self::Error> {
        Err(std::fmt::Error)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Self::Error> {
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Self::Error> {
        Self::of_variant(variant)
    }
}

macro_rules! compound {
    ($kind:ident, $method:ident($($name:ident)?), $add:expr) => {
        impl ser::$kind for Sum {
            type Ok = u64;
            type Error = std::fmt::Error;

            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: &str,)?
                value: &T,
            ) -> Result<(), Self::Error> {
                $add(self, $($name,)? digest(value));
                Ok(())
            }

            fn end(self) -> Digested {
                Ok(self.total)
            }
        }
    };
}

compound!(SerializeSeq, serialize_element(), Sum::add_item);
compound!(SerializeTuple, serialize_element(), Sum::add_item);
compound!(SerializeTupleStruct, serialize_field(), Sum::add_item);
compound!(SerializeTupleVariant, serialize_field(), Sum::add_item);
compound!(SerializeStruct, serialize_field(name), Sum::add_field);
compound!(SerializeStructVariant, serialize_field(name), Sum::add_field);
