//! A long hunt for texts that panic, or that take a time out of step with their length. It is run by hand.

use crate::pasting::SAMPLES;
use pathplay::studio::Random;
use pathplay::text::{self, Hints};
use std::time::{Duration, Instant};

const SCRAPS: &str = "\n~\r~ ~\t~,~;~|~-~->~[~]~{~}~(~)~\"~'~`~\"\"\"~/*~//~\\~:~=~0~1~-1~4097~4294967295~é~۴~＝~\u{a0}~🎉~A~B~\
                      ..~#~top:~title:~chain: yes\n~ladders~moves~maze~Input:~│~```";

fn seconds_to_read(text: &str) -> f64 {
    let start = Instant::now();
    let outcome = std::panic::catch_unwind(|| text::read(text, Hints::default()).is_ok());
    assert!(outcome.is_ok(), "panicked on {:?}", text::shortened(text, 1000));
    start.elapsed().as_secs_f64()
}

#[test]
#[ignore = "runs for FUZZ_MINUTES"]
fn no_text_panics_or_takes_too_long() {
    let minutes = std::env::var("FUZZ_MINUTES").map_or(1, |minutes| minutes.parse().unwrap());
    let (start, mut random) = (Instant::now(), Random::seeded(&std::process::id().to_string()).unwrap());
    let mut below = |count: usize| random.below(count);
    let samples: Vec<&str> = SAMPLES.iter().flat_map(|(clean, texts)| texts.iter().chain([clean])).copied().collect();
    let scraps: Vec<&str> = SCRAPS.split('~').collect();
    let (mut texts, mut slow) = (0_u64, Vec::new());
    while start.elapsed() < Duration::from_mins(minutes) && slow.len() < 10 {
        let mut parts: Vec<&str> = samples[below(samples.len())].split_inclusive(|_| true).collect();
        for _ in 0..below(6) {
            let place = below(parts.len());
            parts[place] = ["", scraps[below(scraps.len())], samples[below(samples.len())]][below(7) / 3];
        }
        seconds_to_read(&parts.concat());
        texts += 1;
        if texts % 5000 == 0 {
            // Some of the text, over and over.
            let from = below(parts.len());
            let to = parts.len().min(from + 1 + below(12).pow(2) / 3);
            let [before, middle, after] = [&parts[..from], &parts[from..to], &parts[to..]].map(<[_]>::concat);
            let time = |bytes: usize| {
                seconds_to_read(&format!("{before}{}{after}", middle.repeat(bytes / middle.len().max(1))))
            };
            let grows = || time(80_000) > 0.05 && time(640_000) > 24.0 * time(80_000);
            if grows() && grows() {
                slow.push(format!("{before:?} {middle:?} {after:?}"));
            }
        }
    }
    println!("{texts} texts");
    assert!(slow.is_empty(), "{}", slow.join("\n"));
}
