//! Reads people's ratings of noun pairs from a table, as spreadsheets and people save it.

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use crate::{language::Files, statistics::mean};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A title and notes may stand above the header.
const MAX_ROWS_ABOVE_HEADER: usize = 30;

#[derive(Debug, PartialEq)]
pub struct Ratings {
    /// Each query's nouns with their mean rating, in the file's order.
    pub by_query: IndexMap<String, Vec<(String, f64)>>,
    pub answers: usize,
    pub dont_know: usize,
}

struct Columns {
    query: usize,
    noun: usize,
    ratings: Vec<usize>,
    width: usize,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

pub fn parse_ratings(table: &str) -> Result<Ratings> {
    let table = table.replace("\r\n", "\n").replace('\r', "\n");
    let (delimiter, header, columns) = DELIMITERS
        .into_iter()
        .find_map(|delimiter| {
            let mut first_rows = rows(&table, delimiter).take(MAX_ROWS_ABOVE_HEADER);
            first_rows.find_map(|row| Some((delimiter, row.line, Columns::named_by(&row)?)))
        })
        .context("no row names the columns; start the table with the row query,noun,rating")?;

    let mut answers: IndexMap<(String, String), Vec<f64>> = IndexMap::new();
    let mut dont_know = 0;
    for row in rows(&table, delimiter).filter(|row| row.line > header) {
        let mut read = || {
            let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
            let (query, noun) = (cell(columns.query), cell(columns.noun));
            if (cell(0).starts_with('#') && noun.is_empty()) || Columns::named_by(&row).is_some() {
                return Ok(());
            }
            ensure!(
                !query.is_empty() && !noun.is_empty(),
                "the query or the noun is missing; fill it in, or delete the row"
            );
            ensure!(
                row.cells.len() <= columns.width,
                "there are more cells than headings; put quotes around a cell that holds a comma"
            );
            for &column in &columns.ratings {
                match rating(cell(column), delimiter)? {
                    Some(value) => {
                        answers.entry((query.into(), noun.into())).or_default().push(value)
                    }
                    None => dont_know += 1,
                }
            }
            Ok(())
        };
        read().with_context(|| format!("line {}", row.line))?;
    }
    ensure!(
        !answers.is_empty(),
        "there is no rating under the header; add rows such as volcano,lava,4"
    );

    let mut ratings = Ratings { by_query: IndexMap::new(), answers: 0, dont_know };
    for ((query, noun), values) in answers {
        ratings.answers += values.len();
        ratings.by_query.entry(query).or_default().extend(mean(values).map(|mean| (noun, mean)));
    }
    Ok(ratings)
}

/// The rows that hold anything, with their cells trimmed and in their ordinary width.
fn rows(table: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(table.as_bytes());
    // Text in memory, in rows of any length, cannot fail to be read.
    reader.into_records().map_while(Result::ok).filter_map(|record| {
        let plain = |cell: &str| {
            let is_edge = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{200B}' | '\u{FEFF}');
            cell.trim_matches(is_edge).nfkc().collect::<String>()
        };
        let mut cells: Vec<String> = record.iter().map(plain).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        // The reader's position is that before any empty lines.
        let position = record.position()?;
        let skipped =
            table.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n');
        Some(Row { line: position.line() + skipped.count() as u64, cells })
    })
}

impl Columns {
    fn named_by(row: &Row) -> Option<Self> {
        let headings: Vec<String> =
            row.cells.iter().map(|cell| bare(cell.split('(').next().unwrap_or(cell))).collect();
        let is_in = |heading: &str, names| Files::all(names).any(|name: &str| name == heading);
        let named = |names| headings.iter().position(|heading| is_in(heading, names));
        let (query, noun) =
            (named(|files| files.query_headings)?, named(|files| files.noun_headings)?);
        // With a column a rater, each heading ends in a number or a letter.
        let is_one_raters = |heading: &str| {
            let mut marks = Files::all(|files| files.rating_headings)
                .chain(Files::all(|files| files.rater_headings))
                .filter_map(|name| heading.strip_prefix(name));
            marks.any(|mark| mark.len() == 1 || mark.parse::<u32>().is_ok())
        };
        let is_rating = |column: &usize| is_in(&headings[*column], |files| files.rating_headings);
        let mut ratings: Vec<usize> = (0..headings.len()).filter(is_rating).collect();
        if ratings.is_empty() {
            ratings.extend((0..headings.len()).filter(|&column| is_one_raters(&headings[column])));
        }
        (!ratings.is_empty()).then_some(Self { query, noun, ratings, width: headings.len() })
    }
}

fn bare(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `None` is "don't know".
fn rating(cell: &str, delimiter: u8) -> Result<Option<f64>> {
    // `?` and `-` leave nothing, as an empty cell does.
    let words = bare(cell);
    let is_unsure = words.is_empty() || Files::all(|files| files.dont_know).any(|one| one == words);
    if is_unsure && !cell.contains(['○', '◎', '△', '×', '★', '☆']) {
        return Ok(None);
    }
    let may_group_thousands = cell.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    if may_group_thousands && delimiter == b',' {
        bail!("the comma in {cell:?} may mark decimals or thousands; write a point, or nothing");
    }
    let number = cell.replace(',', ".").replace('−', "-").parse::<f64>();
    let number = number.ok().filter(|number| number.is_finite());
    Ok(Some(number.with_context(|| {
        format!("the rating {cell:?} is not a number; for \"don't know\", leave the cell empty")
    })?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raters_are_averaged_however_the_table_is_laid_out() {
        for table in [
            "query,noun,rating\n地震,津波,4\n地震,津波,3\n地震,津波,don't know\n地震,送料,1",
            "調査の結果;;\r\n\r\nRating;Noun;Query;\r\n3,5;津波;地震;\r\n;;;\r\n1;送料;地震;\r\n",
            "クエリ\t名詞\t評価者1\t評価者2\t評価者3\r地震\t津波\t４\t3\tわからない\r 地震\t送料\t1",
            "rater,query,noun,rating (1-4)\n7,地震,津波,3.5\n7,地震,送料,1\n8,地震,断層,N/A",
        ] {
            let expected = [("津波".to_owned(), 3.5), ("送料".to_owned(), 1.0)];
            assert_eq!(parse_ratings(table).unwrap().by_query["地震"], expected, "{table}");
        }
    }

    #[test]
    fn a_doubtful_row_is_named_by_its_line() {
        for (row, cause) in [
            ("地震,津波,high", "not a number"),
            ("地震,津波,inf", "not a number"),
            ("地震,津波,3,5", "more cells"),
            (",津波,3", "missing"),
            ("地震,津波,\"1,250\"", "thousands"),
        ] {
            let error = parse_ratings(&format!("query,noun,rating\r\n\r\n{row}")).unwrap_err();
            let message = format!("{error:#}");
            assert!(message.starts_with("line 3") && message.contains(cause), "{message}");
        }
    }
}
