//! Has miniserde fill a [`Value`]. Its own tree is made of B-trees, whose code the wasm does
//! without.

use miniserde::de::{Deserialize, Map, Seq, Visitor};
use miniserde::{Error, Result, make_place};

use super::Value;

/// A tree is dropped by recursion, so it must not be as deep as a file can make it.
const DEEPEST: u8 = 32;

make_place!(Place);

impl Deserialize for Value {
    fn begin(out: &mut Option<Self>) -> &mut dyn Visitor {
        Place::new(out)
    }
}

/// Where a value goes.
trait Destination {
    fn put(&mut self, value: Value) -> Result<()>;
    fn depth(&self) -> u8;
}

/// A list or an object that is being read.
struct Open<'a> {
    parent: &'a mut dyn Destination,
    depth: u8,
    value: Value,
}

impl Destination for Place<Value> {
    fn put(&mut self, value: Value) -> Result<()> {
        self.out = Some(value);
        Ok(())
    }

    fn depth(&self) -> u8 {
        0
    }
}

impl Destination for Open<'_> {
    fn put(&mut self, value: Value) -> Result<()> {
        match &mut self.value {
            Value::List(items) => items.push(value),
            Value::Object(entries) => entries.last_mut().ok_or(Error)?.1 = value,
            _ => return Err(Error),
        }
        Ok(())
    }

    fn depth(&self) -> u8 {
        self.depth
    }
}

impl<'a> Open<'a> {
    fn inside(parent: &'a mut dyn Destination, value: Value) -> Result<Box<Self>> {
        let depth = parent.depth() + 1;
        if depth > DEEPEST {
            Err(Error)
        } else {
            Ok(Box::new(Self {
                parent,
                depth,
                value,
            }))
        }
    }

    fn close(&mut self) -> Result<()> {
        self.parent
            .put(std::mem::replace(&mut self.value, Value::Null))
    }
}

impl Seq for Open<'_> {
    fn element(&mut self) -> Result<&mut dyn Visitor> {
        Ok(self)
    }

    fn finish(&mut self) -> Result<()> {
        self.close()
    }
}

impl Map for Open<'_> {
    fn key(&mut self, key: &str) -> Result<&mut dyn Visitor> {
        if let Value::Object(entries) = &mut self.value {
            entries.push((key.to_owned(), Value::Null));
        }
        Ok(self)
    }

    fn finish(&mut self) -> Result<()> {
        self.close()
    }
}

macro_rules! visit_into {
    ($($destination:ty),*) => {$(
        impl Visitor for $destination {
            fn null(&mut self) -> Result<()> {
                self.put(Value::Null)
            }

            fn boolean(&mut self, flag: bool) -> Result<()> {
                self.put(Value::Flag(flag))
            }

            fn string(&mut self, text: &str) -> Result<()> {
                self.put(Value::Text(text.to_owned()))
            }

            fn nonnegative(&mut self, number: u64) -> Result<()> {
                self.put(Value::WholeNumber(number))
            }

            fn negative(&mut self, _: i64) -> Result<()> {
                self.put(Value::OtherNumber)
            }

            fn float(&mut self, _: f64) -> Result<()> {
                self.put(Value::OtherNumber)
            }

            fn seq(&mut self) -> Result<Box<dyn Seq + '_>> {
                Ok(Open::inside(self, Value::List(Vec::new()))?)
            }

            fn map(&mut self) -> Result<Box<dyn Map + '_>> {
                Ok(Open::inside(self, Value::Object(Vec::new()))?)
            }
        }
    )*};
}

visit_into!(Place<Value>, Open<'_>);
