//! A cell's value, as its author sees it.

use api::Language;
use calamine::Data;
use pure_rust_locales::{Locale, locale_match};
use ssfmt::{DateSystem, FormatOptions};

use crate::blocks::{Line, Loss};

/// The formats that show a date as the reader's own computer writes it.
const LOCAL_DATES: [u32; 2] = [14, 22];

/// Each by the last byte of Windows' number for its language.
const LOCALES: [(u32, &str, Locale); 34] = [
    (0x01, "ar", Locale::ar_EG),
    (0x02, "bg", Locale::bg_BG),
    (0x03, "ca", Locale::ca_ES),
    (0x04, "zh", Locale::zh_CN),
    (0x05, "cs", Locale::cs_CZ),
    (0x06, "da", Locale::da_DK),
    (0x07, "de", Locale::de_DE),
    (0x08, "el", Locale::el_GR),
    (0x09, "en", Locale::en_US),
    (0x0a, "es", Locale::es_ES),
    (0x0b, "fi", Locale::fi_FI),
    (0x0c, "fr", Locale::fr_FR),
    (0x0d, "he", Locale::he_IL),
    (0x0e, "hu", Locale::hu_HU),
    (0x10, "it", Locale::it_IT),
    (0x11, "ja", Locale::ja_JP),
    (0x12, "ko", Locale::ko_KR),
    (0x13, "nl", Locale::nl_NL),
    (0x14, "nb", Locale::nb_NO),
    (0x15, "pl", Locale::pl_PL),
    (0x16, "pt", Locale::pt_BR),
    (0x18, "ro", Locale::ro_RO),
    (0x19, "ru", Locale::ru_RU),
    (0x1a, "hr", Locale::hr_HR),
    (0x1b, "sk", Locale::sk_SK),
    (0x1d, "sv", Locale::sv_SE),
    (0x1e, "th", Locale::th_TH),
    (0x1f, "tr", Locale::tr_TR),
    (0x21, "id", Locale::id_ID),
    (0x22, "uk", Locale::uk_UA),
    (0x24, "sl", Locale::sl_SI),
    (0x27, "lt", Locale::lt_LT),
    (0x2a, "vi", Locale::vi_VN),
    (0x39, "hi", Locale::hi_IN),
];

/// How a workbook's numbers and dates are written where a cell's format names no locale.
pub struct Showing {
    locale: Locale,
    dates: DateSystem,
}

fn by_tag(tag: &str) -> Option<Locale> {
    LOCALES.iter().find(|known| Some(known.1) == tag.split('-').next()).map(|known| known.2)
}

/// That of "[$-407]d mmmm" or "[$-de-DE]d mmmm". A currency's says nothing of the digits.
fn named_in(code: &str) -> Option<Locale> {
    let name = code.split_once("[$-")?.1.split_once(']')?.0;
    let number = u32::from_str_radix(name, 16).ok();
    LOCALES
        .iter()
        .find(|known| Some(known.0) == number.map(|number| number & 0xff))
        .map(|known| known.2)
        .or_else(|| by_tag(name))
}

impl Showing {
    pub fn new(language: Language, has_1904_epoch: bool) -> Self {
        Self {
            locale: by_tag(language.tag()).unwrap_or(Locale::en_US),
            dates: if has_1904_epoch { DateSystem::Date1904 } else { DateSystem::Date1900 },
        }
    }

    /// A format has a built-in `id`, or else a `code`.
    pub fn cell(&self, value: &Data, id: Option<u32>, code: &str) -> Line {
        let mut line =
            Line::of(self.formatted(value, id, code).unwrap_or_else(|| self.plain(value)));
        if let Data::Error(_) = value {
            line.lose(Loss::CellError);
        }
        line
    }

    fn options(&self, locale: Locale) -> FormatOptions {
        let sign = |text: &str, usual| text.chars().next().unwrap_or(usual);
        let usual = ssfmt::Locale::default();
        let decimal_separator = sign(locale_match!(locale => LC_NUMERIC::DECIMAL_POINT), '.');
        let locale = ssfmt::Locale {
            decimal_separator,
            thousands_separator: sign(
                locale_match!(locale => LC_NUMERIC::THOUSANDS_SEP),
                if decimal_separator == ',' { '.' } else { ',' },
            ),
            month_names_short: locale_match!(locale => LC_TIME::ABMON)
                .try_into()
                .unwrap_or(usual.month_names_short),
            month_names_full: locale_match!(locale => LC_TIME::MON)
                .try_into()
                .unwrap_or(usual.month_names_full),
            day_names_short: locale_match!(locale => LC_TIME::ABDAY)
                .try_into()
                .unwrap_or(usual.day_names_short),
            day_names_full: locale_match!(locale => LC_TIME::DAY)
                .try_into()
                .unwrap_or(usual.day_names_full),
            ..usual
        };
        FormatOptions { date_system: self.dates, locale }
    }

    fn formatted(&self, value: &Data, id: Option<u32>, code: &str) -> Option<String> {
        let number = match value {
            Data::Int(number) => *number as f64,
            Data::Float(number) => *number,
            Data::DateTime(date) => date.as_f64(),
            _ => return None,
        };
        let code = match id {
            // Readers of English differ on which of day and month comes first.
            Some(id) if LOCAL_DATES.contains(&id) => {
                let locale = Some(self.locale).filter(|locale| *locale != Locale::en_US)?;
                let parts =
                    [(".", "\\."), ("%d", "dd"), ("%m", "mm"), ("%Y", "yyyy"), ("%y", "yyyy")];
                let date = parts.iter().fold(
                    locale_match!(locale => LC_TIME::D_FMT).to_owned(),
                    |code, (from, to)| code.replace(from, to),
                );
                Some(date + if id == LOCAL_DATES[0] { "" } else { " h:mm" })
                    .filter(|code| !code.contains('%'))?
            }
            id => id.and_then(ssfmt::format_code_from_id).unwrap_or(code).to_owned(),
        };
        let is_plain = ["", "@", "general"].contains(&&*code.to_lowercase());
        (!is_plain).then(|| {
            ssfmt::format(number, &code, &self.options(named_in(&code).unwrap_or(self.locale))).ok()
        })?
    }

    fn plain(&self, value: &Data) -> String {
        match value {
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            // A spreadsheet shows 15 digits, and so 0.3 for 0.1 + 0.2.
            Data::Float(number) => format!("{number:.14e}")
                .parse()
                .unwrap_or(*number)
                .to_string()
                .replace('.', locale_match!(self.locale => LC_NUMERIC::DECIMAL_POINT)),
            Data::DateTime(date) => match date.to_ymd_hms_milli() {
                (.., hour, minute, 0, _) if date.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
                (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
                    format!("{hour}:{minute:02}:{second:02}")
                }
                (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, ..) => {
                    format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
                }
            },
            other => other.to_string(),
        }
    }
}
