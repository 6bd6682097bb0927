//! Lines of `mallette-cli api`.
#![no_main]

use mallette_cli::commands::api::{answer, parse};

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    for request in lines.split(|&byte| byte == b'\n').filter_map(|line| parse(line).ok()?) {
        mallette_fuzz::with_device(|_, app| {
            let answer = answer(app, request);
            assert_ne!(answer["error"]["kind"], "internal", "{answer}");
        });
    }
});
