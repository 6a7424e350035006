//! Whatever a browser sends, the host writes whole JSON frames, one for each frame that it got.

#![no_main]

use std::cell::RefCell;

use mayutsuba::{
    messaging::{
        Server,
        frame::{self, Frame},
    },
    store::{Store, StoreError},
};

type Open = fn(mayutsuba::language::Language) -> Result<Store, StoreError>;

thread_local! {
    static SERVER: RefCell<Server<Open>> = Server::new(mayutsuba_fuzz::starter as Open).into();
}

fn count_replies(mut input: &[u8]) -> usize {
    let mut output = Vec::new();
    // Input that ends inside a frame is an error of the pipe.
    let _ = SERVER.with_borrow_mut(|server| server.serve(&mut input, &mut output));
    let (mut output, mut replies) = (&output[..], 0);
    while let Some(reply) = frame::read(&mut output).unwrap() {
        let Frame::Body(body) = reply else { panic!("the reply is too large") };
        assert!(serde_json::from_slice::<serde_json::Value>(&body).unwrap()["type"].is_string());
        replies += 1;
    }
    replies
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    count_replies(bytes);
    // Random bytes hardly ever start with their own length.
    let mut framed = Vec::new();
    frame::write(&mut framed, bytes).unwrap();
    assert_eq!(count_replies(&framed), 1);
});
