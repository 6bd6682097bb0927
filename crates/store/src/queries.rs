//! Short ways to read a row, a value, or all of either.

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Params, Row};

use crate::{Result, Store};

/// A tuple with a member for each column.
pub(crate) trait Columns: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Columns for T {}

impl Store {
    pub(crate) fn rows<T: Columns>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_map(values, |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }

    pub(crate) fn row<T: Columns>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_row(values, |row| row.try_into()).optional()?)
    }

    pub(crate) fn values<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        Ok(self.rows(sql, values)?.into_iter().map(|(value,)| value).collect())
    }

    pub(crate) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.row(sql, values)?.map(|(value,)| value))
    }
}
