//! What the dictionaries cost: their size, their first use, a definition, a search, an import.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use mallette_lexicon::import::read_list;
use mallette_lexicon::{HouseWords, Language, Lexicon, Pattern, define};

const LIST: usize = 400_000;

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Processor time where Linux gives it, which a busy machine does not stretch. It moves in ticks.
fn timed_on_processor(work: impl FnOnce()) -> Duration {
    let used = || {
        let counters = fs::read_to_string("/proc/self/schedstat").ok()?;
        counters
            .split(' ')
            .next()?
            .parse()
            .ok()
            .filter(|nanos| *nanos > 0)
            .map(Duration::from_nanos)
    };
    let before = used();
    let elapsed = timed(work);
    used().zip(before).map_or(elapsed, |(after, before)| after - before)
}

fn main() {
    for language in Language::ALL {
        first_uses(language);
        definitions(language);
    }
    let french: Vec<_> = Lexicon::builtin(Language::Fr).words().take(LIST).collect();
    let one = import("French words", &french.join("\n"));
    import("random strings", &random_strings(LIST));
    let prefixed = |prefix| french.iter().map(move |word| format!("{prefix}{word}\n"));
    let prefixed: String = "BCDFGHJKLM".chars().flat_map(prefixed).collect();
    let ten = import("French words under ten prefixes", &prefixed);
    println!("ten times the words: {:.1} times the time", ten.div_duration_f64(one));
    sizes();
}

fn first_uses(language: Language) {
    let lexicon = || Lexicon::builtin(language);
    let house = HouseWords { accepted: ["KWYJIBO".into()].into(), banned: ["TABLE".into()].into() };
    let every_word = Pattern::parse("*").unwrap();
    println!(
        "{}: first check {:.1?}, first frequency {:.1?}, list for bots {:.1?}, house words {:.1?}, pattern * {:.1?}",
        language.code(),
        timed(|| lexicon().contains("TABLE")),
        timed(|| lexicon().usage("TABLE")),
        timed(|| lexicon().kind().is_empty()),
        timed(|| lexicon().with_house_words(&house)),
        timed(|| every_word.for_each_match(&lexicon(), |word| _ = black_box(word))),
    );
}

/// Short words have the most readings, so all of them are in the sample.
fn definitions(language: Language) {
    let words = Lexicon::builtin(language);
    let sample = words.words().enumerate().filter(|(rank, word)| rank % 200 == 0 || word.len() < 4);
    let mut times: Vec<_> =
        sample.map(|(_, word)| (timed(|| define(language, &word)), word)).collect();
    times.sort();
    let (count, median) = (times.len(), times[times.len() / 2].0);
    // One slow run may only have been interrupted: the slowest words are timed again, at length.
    let again = |word| {
        timed_on_processor(|| (0..20).for_each(|_| _ = black_box(define(language, word)))) / 20
    };
    let worst =
        times[count - count / 10..].iter().map(|(_, word)| again(word)).max().unwrap_or_default();
    println!(
        "{}: definition of {count} words: median {median:.2?}, worst {worst:.2?}",
        language.code()
    );
}

/// All that an import does between decoding the text and writing to the database.
fn import(what: &str, text: &str) -> Duration {
    // Linux: resets the peak of resident memory.
    fs::write("/proc/self/clear_refs", "5").ok();
    let (mut words, mut bytes) = (0, 0);
    let time = timed_on_processor(|| {
        let (lexicon, report) = read_list(text);
        (words, bytes) = (report.words, lexicon.to_bytes().len());
    });
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    let megabytes = bytes as f64 / 1e6;
    println!(
        "import of {words} {what}: {time:.2?}, {megabytes:.1} MB compiled, peak {}",
        peak.trim()
    );
    time
}

/// The worst case for a graph: words that share nothing.
fn random_strings(count: usize) -> String {
    let mut state = 1u64;
    let mut letter = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        char::from(b'A' + ((state >> 33) % 26) as u8)
    };
    (0..count * 10).map(|place| if place % 10 == 9 { '\n' } else { letter() }).collect()
}

/// Deflate at its usual level, as in an APK or a .deb.
fn sizes() {
    let mut total = 0.0;
    for language in Language::ALL.map(Language::code) {
        for file in ["words", "usage", "forms", "meanings", "marks"] {
            let root = env!("CARGO_MANIFEST_DIR");
            let bytes =
                fs::read(format!("{root}/../../dictionaries/{language}/{file}.bin")).unwrap();
            let packed = miniz_oxide::deflate::compress_to_vec(&bytes, 6).len() as f64 / 1e6;
            println!(
                "{language}/{file}.bin: {:.2} MB, {packed:.2} MB compressed",
                bytes.len() as f64 / 1e6
            );
            total += packed;
        }
    }
    println!("both languages: {total:.2} MB compressed");
}
