//! The encryption between a room's host and its pages: Noise's NN handshake, with fresh keys for
//! each connection.
//!
//! It keeps out whoever listens. It does not prove who is at the other end: whoever could stand in
//! for the host could also alter the page, which comes over plain HTTP.

use snow::{Builder, HandshakeState, TransportState};

const PROTOCOL: &str = "Noise_NN_25519_ChaChaPoly_BLAKE2s";
/// Of one Noise message. Anything longer is several in a row.
const LONGEST: usize = 65_535;
const TAG: usize = 16;
const LONGEST_GREETING: usize = 32 + TAG;

/// The other end does not speak this protocol, or its bytes were changed on the way.
#[derive(Debug, PartialEq, Eq)]
pub struct Broken;

/// A page's half of the handshake, until the host has replied.
pub struct Greeting(Box<HandshakeState>);

/// Messages must be opened in the order in which they were sealed.
pub struct Channel(TransportState);

impl std::error::Error for Broken {}

impl std::fmt::Display for Broken {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("the encrypted channel is broken")
    }
}

impl From<snow::Error> for Broken {
    fn from(_: snow::Error) -> Self {
        Self
    }
}

fn next_message(handshake: &mut HandshakeState) -> Result<Vec<u8>, Broken> {
    let mut message = [0; LONGEST_GREETING];
    let length = handshake.write_message(&[], &mut message)?;
    Ok(message[..length].to_vec())
}

impl Greeting {
    /// With the bytes to send.
    pub fn new() -> Result<(Self, Vec<u8>), Broken> {
        let mut handshake = Builder::new(PROTOCOL.parse()?).build_initiator()?;
        let message = next_message(&mut handshake)?;
        Ok((Self(Box::new(handshake)), message))
    }

    pub fn finish(mut self, reply: &[u8]) -> Result<Channel, Broken> {
        self.0.read_message(reply, &mut [])?;
        Ok(Channel(self.0.into_transport_mode()?))
    }
}

impl Channel {
    /// The host's half of the handshake, with the bytes to send back.
    pub fn accept(greeting: &[u8]) -> Result<(Self, Vec<u8>), Broken> {
        let mut handshake = Builder::new(PROTOCOL.parse()?).build_responder()?;
        handshake.read_message(greeting, &mut [])?;
        let reply = next_message(&mut handshake)?;
        Ok((Self(handshake.into_transport_mode()?), reply))
    }

    pub fn seal(&mut self, plain: &[u8]) -> Result<Vec<u8>, Broken> {
        let mut sealed = vec![0; plain.len() + plain.len().div_ceil(LONGEST - TAG) * TAG];
        for (from, to) in plain.chunks(LONGEST - TAG).zip(sealed.chunks_mut(LONGEST)) {
            self.0.write_message(from, to)?;
        }
        Ok(sealed)
    }

    pub fn open(&mut self, sealed: &[u8]) -> Result<Vec<u8>, Broken> {
        let (mut plain, mut length) = (vec![0; sealed.len()], 0);
        for part in sealed.chunks(LONGEST) {
            length += self.0.read_message(part, &mut plain[length..])?;
        }
        plain.truncate(length);
        Ok(plain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair() -> (Channel, Channel) {
        let (greeting, message) = Greeting::new().unwrap();
        let (host, reply) = Channel::accept(&message).unwrap();
        (host, greeting.finish(&reply).unwrap())
    }

    #[test]
    fn a_message_of_any_length_arrives_whole() {
        let (mut host, mut page) = pair();
        for length in [0, 1, LONGEST - TAG, LONGEST - TAG + 1, 3 * LONGEST] {
            let plain: Vec<_> = (0..length).map(|index| index as u8).collect();
            assert_eq!(page.open(&host.seal(&plain).unwrap()).unwrap(), plain);
            assert_eq!(host.open(&page.seal(&plain).unwrap()).unwrap(), plain);
        }
    }

    #[test]
    fn a_message_opens_once_unchanged_and_on_its_own_channel() {
        let (mut host, mut page) = pair();
        let sealed = page.seal(b"an answer").unwrap();
        let mut changed = sealed.clone();
        changed[0] ^= 1;
        assert_eq!([pair().0.open(&sealed), host.open(&changed)], [Err(Broken), Err(Broken)]);
        assert_eq!(
            [host.open(&sealed), host.open(&sealed)],
            [Ok(b"an answer".into()), Err(Broken)]
        );
    }
}
